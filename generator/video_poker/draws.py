"""The kernels that count draws and choose holds.

`subsets` is [hand, hold mask] and indexes the rows of `counts`, which is [subset class, line].
`dealt` is [hand] and has the line that pays each hand as it is dealt. `units` is [line] and has the
pays in whole units, below 2**36. `draw_weights` is [hold mask], below 2**25. A batch is [hold mask,
hand], laid flat so that the compiler knows its strides.
"""

import numpy as np

from ...schemas.video_poker.model.hands import HOLD_COUNT, WHOLE_HAND
from ..kernels import Int8Array, Int32Array, Int64Array, UInt16Array, inlined, kernel

CARDS_HELD = np.array([hold.bit_count() for hold in range(HOLD_COUNT)])
"""[hold mask]: how many cards each hold keeps."""

_SIGNS = 1 - 2 * (CARDS_HELD & 1)
"""[hold mask]: each hold's sign in inclusion-exclusion, which is -1 for an odd number of cards."""
# Hands are weighed this many at a time: enough for the loops to vectorise, few enough for cache.
_BATCH = 64


@kernel
def count_final_hands(
    subsets: UInt16Array,
    hand_weights: Int64Array,
    subset_weights: Int64Array,
    dealt: Int8Array,
    line_count: int,
) -> Int32Array:
    """Return [subset class, line]: how many final hands contain one given member of each class."""
    counts = np.zeros((len(subset_weights), line_count), np.int32)
    for hand in range(len(subsets)):
        line, weight = np.uint8(dealt[hand]), hand_weights[hand]
        for hold in range(WHOLE_HAND):
            counts[subsets[hand, hold], line] += weight
    for subset in range(len(counts)):
        for position in range(line_count):
            counts[subset, position] //= subset_weights[subset]
    return counts


@inlined
def _exclude_discard(totals: Int64Array, card: int) -> None:
    """Subtract the hands that contain one card from each hold that discards it.

    A discarded card cannot be drawn again. Once this is done for all five cards, a batch's totals
    over the hands that contain a hold have become totals over the draws to it.
    """
    for hold in range(HOLD_COUNT):
        if not hold & card:
            for hand in range(_BATCH):
                totals[hold * _BATCH + hand] -= totals[(hold | card) * _BATCH + hand]


@kernel
def _subset_totals(counts: Int32Array, units: Int64Array) -> Int64Array:
    """Return [subset class]: the total pay of all the final hands that contain the subset."""
    totals = np.zeros(len(counts), np.int64)
    for subset in range(len(counts)):
        for line in range(len(units)):
            totals[subset] += counts[subset, line] * units[line]
    return totals


@kernel
def _total_batch(
    subsets: UInt16Array,
    dealt: Int8Array,
    subset_totals: Int64Array,
    units: Int64Array,
    totals: Int64Array,
) -> None:
    """Fill `totals` with the total pay of each hold's draws, for the first `_BATCH` hands."""
    for hand in range(min(_BATCH, len(subsets))):
        for hold in range(WHOLE_HAND):
            totals[hold * _BATCH + hand] = subset_totals[subsets[hand, hold]]
        totals[WHOLE_HAND * _BATCH + hand] = units[dealt[hand]]
    # The five calls are written out, since the loops vectorise only if the card is a constant.
    _exclude_discard(totals, 0b00001)
    _exclude_discard(totals, 0b00010)
    _exclude_discard(totals, 0b00100)
    _exclude_discard(totals, 0b01000)
    _exclude_discard(totals, 0b10000)


@kernel
def hold_values(
    subsets: UInt16Array,
    dealt: Int8Array,
    counts: Int32Array,
    units: Int64Array,
    draw_weights: Int64Array,
    values: Int64Array,
) -> None:
    """Fill `values`, [hand, hold mask], with each hold's mean pay times the common denominator."""
    subset_totals = _subset_totals(counts, units)
    batch = np.zeros(HOLD_COUNT * _BATCH, np.int64)
    for start in range(0, len(subsets), _BATCH):
        _total_batch(subsets[start:], dealt[start:], subset_totals, units, batch)
        for hand in range(min(_BATCH, len(subsets) - start)):
            for hold in range(HOLD_COUNT):
                values[start + hand, hold] = batch[hold * _BATCH + hand] * draw_weights[hold]


@kernel
def best_holds(
    subsets: UInt16Array,
    dealt: Int8Array,
    counts: Int32Array,
    units: Int64Array,
    draw_weights: Int64Array,
) -> tuple[Int64Array, Int64Array]:
    """Return, for each hand, its highest hold value and a bit for each hold that has that value."""
    subset_totals = _subset_totals(counts, units)
    batch = np.zeros(HOLD_COUNT * _BATCH, np.int64)
    best_values = np.zeros(len(subsets) + _BATCH, np.int64)
    best_sets = np.zeros(len(subsets) + _BATCH, np.int64)
    for start in range(0, len(subsets), _BATCH):
        _total_batch(subsets[start:], dealt[start:], subset_totals, units, batch)
        best, reaching = best_values[start:], best_sets[start:]
        for hold in range(HOLD_COUNT):
            weight, bit = draw_weights[hold], 1 << hold
            for hand in range(_BATCH):
                value, top, tied = batch[hold * _BATCH + hand] * weight, best[hand], reaching[hand]
                reaching[hand] = bit if value > top else tied | bit if value == top else tied
                best[hand] = max(top, value)
    return best_values[: len(subsets)], best_sets[: len(subsets)]


@kernel
def count_outcomes(
    subsets: UInt16Array,
    hand_weights: Int64Array,
    dealt: Int8Array,
    counts: Int32Array,
    holds: Int8Array,
    draw_weights: Int64Array,
) -> Int64Array:
    """Return [line]: how often `holds` end on each line, out of deals times the denominator.

    A hold's outcomes are a signed sum of rows of `counts`. Adding up each row's multiples first
    leaves one pass over the rows instead of one for every hand.
    """
    outcomes = np.zeros(counts.shape[1], np.int64)
    multiples = np.zeros(len(counts), np.int64)
    for hand in range(len(subsets)):
        hold = np.int64(holds[hand])
        weight = hand_weights[hand] * draw_weights[hold] * _SIGNS[hold]
        superset = hold
        while superset != WHOLE_HAND:
            multiples[subsets[hand, superset]] += weight * _SIGNS[superset]
            superset = superset + 1 | hold
        outcomes[dealt[hand]] += weight * _SIGNS[WHOLE_HAND]
    # Partial sums may wrap around, which does no harm: the true totals fit.
    for subset in range(len(counts)):
        for line in range(len(outcomes)):
            outcomes[line] += multiples[subset] * counts[subset, line]
    return outcomes
