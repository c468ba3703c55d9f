"""The kernels that count draws and choose holds.

`hands` lists classes of hands by their place in the deck. `units` is [line] and has the pays in
whole units, below 2**36. A deck's `draw_weights` are below 2**25. A batch is [hold mask, hand],
laid flat so that the compiler knows its strides.
"""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ...schemas.video_poker.model.hands import HAND_SIZE, HOLD_COUNT, WHOLE_HAND
from ..kernels import Int8Array, Int32Array, Int64Array, UInt32Array, inlined, kernel
from .suit_classes import DeckClasses

Totals: TypeAlias = NDArray[np.signedinteger]
"""Sums of pays, in 32 or 64 bits."""

CARDS_HELD = np.array([hold.bit_count() for hold in range(HOLD_COUNT)])
"""[hold mask]: how many cards each hold keeps."""

_SIGNS = 1 - 2 * (CARDS_HELD & 1)
"""[hold mask]: each hold's sign in inclusion-exclusion, which is -1 for an odd number of cards."""
# Hands are weighed this many at a time: enough for the loops to vectorise, few enough for cache.
_BATCH = 128
_BEATEN = -1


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


class Pays(NamedTuple):
    """The pays of a paytable's final hands, in 32 bits where they fit, which is quicker."""

    of_subset: Totals
    """[subset class]: the total pay of all the final hands that contain the subset."""
    of_line: Totals
    """[line]: the pay of one hand."""

    @classmethod
    def of(cls, counts: FinalHandCounts, units: ArrayLike) -> "Pays":
        """Return the pays of some counted hands, given each line's `units`."""
        of_line = np.asarray(units, np.int64)
        of_subset = counts.containing @ of_line
        width = np.int32 if of_subset.max() <= np.iinfo(np.int32).max else np.int64
        return cls(of_subset.astype(width), of_line.astype(width))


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
def _exclude_discard(totals: Totals, card: int) -> None:
    """Subtract the hands that contain one card from each hold that discards it.

    A discarded card cannot be drawn again. Once this is done for all five cards, a batch's totals
    over the hands that contain a hold have become totals over the draws to it.
    """
    for hold in range(HOLD_COUNT):
        if not hold & card:
            for hand in range(_BATCH):
                totals[hold * _BATCH + hand] -= totals[(hold | card) * _BATCH + hand]


@kernel
def _total_batch(counts: FinalHandCounts, hands: Int64Array, pays: Pays, totals: Totals) -> None:
    """Fill `totals` with the total pay of each hold's draws, for the first `_BATCH` of `hands`."""
    subsets, dealt = counts.deck.subsets, counts.dealt
    for at in range(min(_BATCH, len(hands))):
        hand = np.uint64(hands[at])  # An unsigned index needs no check for counting from the end.
        for hold in range(WHOLE_HAND):
            totals[hold * _BATCH + at] = pays.of_subset[subsets[hand, hold]]
        totals[WHOLE_HAND * _BATCH + at] = pays.of_line[dealt[hand]]
    # The five calls are written out, since the loops vectorise only if the card is a constant.
    _exclude_discard(totals, 0b00001)
    _exclude_discard(totals, 0b00010)
    _exclude_discard(totals, 0b00100)
    _exclude_discard(totals, 0b01000)
    _exclude_discard(totals, 0b10000)


@kernel
def hold_values(counts: FinalHandCounts, hands: Int64Array, pays: Pays, values: Int64Array) -> None:
    """Fill `values`, [hand, hold mask], with each hold's mean pay times the common denominator."""
    draw_weights = counts.deck.draw_weights
    batch = np.zeros(HOLD_COUNT * _BATCH, pays.of_line.dtype)
    for start in range(0, len(hands), _BATCH):
        _total_batch(counts, hands[start:], pays, batch)
        for hand in range(min(_BATCH, len(hands) - start)):
            for hold in range(HOLD_COUNT):
                values[start + hand, hold] = batch[hold * _BATCH + hand] * draw_weights[hold]


@kernel
def best_holds(
    counts: FinalHandCounts, hands: Int64Array, pays: Pays, values: Int64Array, sets: UInt32Array
) -> None:
    """Fill `values` with each hand's highest hold value, and `sets` with a bit for each such hold.

    Holds of one size have one weight, so only the highest total of each size is weighed.
    """
    batch = np.zeros(HOLD_COUNT * _BATCH, pays.of_line.dtype)
    highest = np.zeros((HAND_SIZE + 1, _BATCH), pays.of_line.dtype)  # [cards held, hand]
    for start in range(0, len(hands), _BATCH):
        _total_batch(counts, hands[start:], pays, batch)
        best, reaching = values[start : start + _BATCH], sets[start : start + _BATCH]
        highest[:] = 0
        for hold in range(HOLD_COUNT):
            size = CARDS_HELD[hold]
            for hand in range(_BATCH):
                highest[size, hand] = max(highest[size, hand], batch[hold * _BATCH + hand])
        _weigh_sizes(highest, counts.deck.draw_weights, best)
        for hold in range(HOLD_COUNT):
            size, bit = CARDS_HELD[hold], 1 << hold
            for hand in range(len(best)):
                reaching[hand] |= bit if batch[hold * _BATCH + hand] == highest[size, hand] else 0


@inlined
def _weigh_sizes(highest: Totals, draw_weights: Int64Array, best: Int64Array) -> None:
    """Fill `best` from the `highest` total of each size of hold, and mark the sizes that lose."""
    for size in range(len(highest)):
        weight = draw_weights[(1 << size) - 1]
        for hand in range(len(best)):
            best[hand] = max(best[hand], highest[size, hand] * weight)
    for size in range(len(highest)):
        weight = draw_weights[(1 << size) - 1]
        for hand in range(len(best)):
            total = highest[size, hand]
            highest[size, hand] = total if total * weight == best[hand] else _BEATEN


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
