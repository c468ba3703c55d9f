"""The kernels that count draws and choose holds.

`hands` lists classes of hands by their place in the deck. `units` is [line] and has the pays in
whole units, below 2**36. A deck's `draw_weights` are below 2**25. A batch is [hold mask, hand],
laid flat so that the compiler knows its strides.
"""

from typing import NamedTuple

import numpy as np

from ...schemas.video_poker.model.hands import HOLD_COUNT, WHOLE_HAND
from ..kernels import Int8Array, Int32Array, Int64Array, UInt16Array, inlined, kernel
from .suit_classes import DeckClasses

CARDS_HELD = np.array([hold.bit_count() for hold in range(HOLD_COUNT)])
"""[hold mask]: how many cards each hold keeps."""

_SIGNS = 1 - 2 * (CARDS_HELD & 1)
"""[hold mask]: each hold's sign in inclusion-exclusion, which is -1 for an odd number of cards."""
# Hands are weighed this many at a time: enough for the loops to vectorise, few enough for cache.
_BATCH = 64


class FinalHandCounts(NamedTuple):
    """How a deck's final hands fall on a paytable's lines.

    The pays matter only in that a hand that fits two lines goes to the better paid. Paytables whose
    lines rank alike can therefore share their counts.
    """

    coins: int
    """The bet at which the hands were counted."""
    deck: DeckClasses
    dealt: Int8Array
    """[hand]: the line that pays each class of five cards."""
    containing: Int32Array
    """[subset class, line]: the number of final hands that contain the subset."""


@kernel
def count_final_hands(deck: DeckClasses, dealt: Int8Array, line_count: int) -> Int32Array:
    """Return [subset class, line]: how many final hands contain one given member of each class."""
    containing = np.zeros((len(deck.subset_weights), line_count), np.int32)
    for hand in range(len(dealt)):
        line, weight = np.uint8(dealt[hand]), deck.hand_weights[hand]
        for hold in range(WHOLE_HAND):
            containing[deck.subsets[hand, hold], line] += weight
    for subset in range(len(containing)):
        for position in range(line_count):
            containing[subset, position] //= deck.subset_weights[subset]
    return containing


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
def _subset_pays(containing: Int32Array, units: Int64Array) -> Int64Array:
    """Return [subset class]: the total pay of all the final hands that contain the subset."""
    pays = np.zeros(len(containing), np.int64)
    for subset in range(len(containing)):
        for line in range(len(units)):
            pays[subset] += containing[subset, line] * units[line]
    return pays


@kernel
def _total_batch(
    subsets: UInt16Array,
    dealt: Int8Array,
    hands: Int64Array,
    subset_pays: Int64Array,
    units: Int64Array,
    totals: Int64Array,
) -> None:
    """Fill `totals` with the total pay of each hold's draws, for the first `_BATCH` of `hands`."""
    for at in range(min(_BATCH, len(hands))):
        hand = np.uint64(hands[at])  # An unsigned index needs no check for counting from the end.
        for hold in range(WHOLE_HAND):
            totals[hold * _BATCH + at] = subset_pays[subsets[hand, hold]]
        totals[WHOLE_HAND * _BATCH + at] = units[dealt[hand]]
    # The five calls are written out, since the loops vectorise only if the card is a constant.
    _exclude_discard(totals, 0b00001)
    _exclude_discard(totals, 0b00010)
    _exclude_discard(totals, 0b00100)
    _exclude_discard(totals, 0b01000)
    _exclude_discard(totals, 0b10000)


@kernel
def hold_values(
    counts: FinalHandCounts, hands: Int64Array, units: Int64Array, values: Int64Array
) -> None:
    """Fill `values`, [hand, hold mask], with each hold's mean pay times the common denominator."""
    pays, draw_weights = _subset_pays(counts.containing, units), counts.deck.draw_weights
    batch = np.zeros(HOLD_COUNT * _BATCH, np.int64)
    for start in range(0, len(hands), _BATCH):
        _total_batch(counts.deck.subsets, counts.dealt, hands[start:], pays, units, batch)
        for hand in range(min(_BATCH, len(hands) - start)):
            for hold in range(HOLD_COUNT):
                values[start + hand, hold] = batch[hold * _BATCH + hand] * draw_weights[hold]


@kernel
def best_holds(counts: FinalHandCounts, units: Int64Array) -> tuple[Int64Array, Int64Array]:
    """Return, for each hand, its highest hold value and a bit for each hold that has that value."""
    hands, pays = np.arange(len(counts.dealt)), _subset_pays(counts.containing, units)
    batch = np.zeros(HOLD_COUNT * _BATCH, np.int64)
    best_values = np.zeros(len(hands) + _BATCH, np.int64)
    best_sets = np.zeros(len(hands) + _BATCH, np.int64)
    for start in range(0, len(hands), _BATCH):
        _total_batch(counts.deck.subsets, counts.dealt, hands[start:], pays, units, batch)
        best, reaching = best_values[start:], best_sets[start:]
        for hold in range(HOLD_COUNT):
            weight, bit = counts.deck.draw_weights[hold], 1 << hold
            for hand in range(_BATCH):
                value, top, tied = batch[hold * _BATCH + hand] * weight, best[hand], reaching[hand]
                reaching[hand] = bit if value > top else tied | bit if value == top else tied
                best[hand] = max(top, value)
    return best_values[: len(hands)], best_sets[: len(hands)]


@kernel
def count_outcomes(
    counts: FinalHandCounts, hands: Int64Array, weights: Int64Array, holds: Int8Array
) -> Int64Array:
    """Return [line]: how often the `holds` of `hands` end on each line, times the denominator.

    Each hand counts as many times as `weights` says. A hold's outcomes are a signed sum of rows of
    `counts.containing`. Adding up each row's multiples first leaves one pass over the rows instead
    of one for every hand.
    """
    outcomes = np.zeros(counts.containing.shape[1], np.int64)
    multiples = np.zeros(len(counts.containing), np.int64)
    for at, hand in enumerate(hands):
        hold = np.int64(holds[at])
        weight = weights[at] * counts.deck.draw_weights[hold] * _SIGNS[hold]
        superset = hold
        while superset != WHOLE_HAND:
            multiples[counts.deck.subsets[hand, superset]] += weight * _SIGNS[superset]
            superset = superset + 1 | hold
        outcomes[counts.dealt[hand]] += weight * _SIGNS[WHOLE_HAND]
    # Partial sums may wrap around, which does no harm: the true totals fit.
    for subset in range(len(multiples)):
        for line in range(len(outcomes)):
            outcomes[line] += multiples[subset] * counts.containing[subset, line]
    return outcomes
