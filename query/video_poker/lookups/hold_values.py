"""The exact values of all 32 holds, for many hands at once.

The method is that of `holds.py`, on arrays: look up what the final hands that contain each subset
pay in all, then take away those that contain a discard. A value is at most the top pay in units
(under 2**36) times the number of ordered draws (under 2**28). So values are unsigned 64-bit
integers; mixing them with signed arrays would turn them into floats.
"""

from collections.abc import Iterator
from functools import cache
from math import comb, factorial
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ....schemas.cards import DEUCE, JOKER, RANK_COUNT, SUIT_COUNT, TEN
from ....schemas.video_poker.model.hands import HAND_SIZE, HOLD_COUNT, SUIT_MASK, WHOLE_HAND
from ....schemas.video_poker.model.line_values import LineValues
from ....schemas.video_poker.model.paytable import Paytable
from ....schemas.video_poker.model.sequences import ROYAL_RANKS
from ...storage.store import Tables
from .holds import HoldRanker

Integers: TypeAlias = NDArray[np.integer]
Values: TypeAlias = NDArray[np.uint64]

CHUNK = 4096
"""How many hands are valued at a time, so that their arrays fit the processor's cache."""

_BITS = 1 << np.arange(HAND_SIZE)
_DRAW_ORDERS = np.array(
    [factorial(HAND_SIZE - hold.bit_count()) for hold in range(HOLD_COUNT)], dtype=np.uint64
)
"""[hold mask]: the number of orders in which a hold's draw can arrive."""
_JOKER_RANK = RANK_COUNT
"""The rank that a joker gets when a hand's ranks are sorted."""
_PATTERN_STEPS = np.array(
    [[comb(rank + at, at + 1) for rank in range(_JOKER_RANK + 1)] for at in range(HAND_SIZE)]
)
_RANK_PATTERNS = comb(_JOKER_RANK + HAND_SIZE, HAND_SIZE)
_UNKNOWN = -1


class HoldValuer(HoldRanker):
    """A ranker that also values the holds of many hands at once.

    `hands` is always an array [hand, place] of valid deals, as the cards lie. Bit `place` of a hold
    mask keeps that card. A value divided by `denominator` is the hold's EV per coin.
    """

    MEGABYTES = 3

    def __init__(self, paytable: Paytable, coins: int, tables: Tables, values: LineValues) -> None:
        super().__init__(paytable, coins, tables, values)
        self._paytable = paytable
        self._line_units = np.array(self._units, dtype=np.uint64)
        self._lines = np.full(2 * _RANK_PATTERNS, _UNKNOWN)
        self._sequence_weights = np.array(self._weights, dtype=np.uint64)
        self._draw_weights = self._sequence_weights * (_DRAW_ORDERS if self._bonus else 1)
        keys, counts = zip(*self._subset_rows("ORDER BY key"), strict=True)
        class_pays = np.array(counts, dtype=np.uint64) @ self._line_units
        self._subset_pays = class_pays[np.searchsorted(keys, _subset_keys(paytable.deck_size))]
        """By subset number, the total pay of all the final hands that contain the subset."""

    def values(self, hands: Integers) -> Iterator[Values]:
        """Yield arrays [hand, hold mask] of the holds' values, for `CHUNK` hands at a time."""
        for start in range(0, len(hands), CHUNK):
            yield self._values(hands[start : start + CHUNK].astype(np.int64))

    def best_and_chosen(self, hands: Integers, holds: Integers) -> tuple[Values, Values]:
        """Return each hand's highest value, and the value of its mask in `holds`."""
        best, chosen = np.empty((2, len(hands)), dtype=np.uint64)
        for number, values in enumerate(self.values(hands)):
            chunk = slice(number * CHUNK, (number + 1) * CHUNK)
            best[chunk] = values.max(axis=1)
            chosen[chunk] = values[np.arange(len(values)), holds[chunk]]
        return best, chosen

    def lines(self, hands: Integers) -> Integers:
        """Return the position of the line that pays each hand as dealt, ignoring its order."""
        suits, ranks = np.divmod(hands, RANK_COUNT)
        jokers = hands == JOKER
        wild = jokers | ((ranks == DEUCE) & self._paytable.deuces_wild)
        suited = np.where(wild, 0, suits).max(axis=1) <= np.where(wild, SUIT_COUNT, suits).min(1)
        # Only ranks and suitedness decide, so a few thousand patterns stand for all hands.
        ranks = np.sort(np.where(jokers, _JOKER_RANK, ranks), axis=1)
        patterns = 2 * _PATTERN_STEPS[np.arange(HAND_SIZE), ranks].sum(axis=1) + suited
        new = np.flatnonzero(self._lines[patterns] == _UNKNOWN)
        examples = new[np.unique(patterns[new], return_index=True)[1]]
        self._lines[patterns[examples]] = list(map(self._line_of, hands[examples].tolist()))
        lines: Integers = self._lines[patterns]
        return lines

    def _values(self, hands: Integers) -> Values:
        """Return an array [hand, hold mask] of the holds' values."""
        places = np.argsort(hands, axis=1)
        cards = np.take_along_axis(hands, places, axis=1)
        cards[:, -1] += cards[:, -2] == JOKER  # Numbering subsets needs two different jokers.
        pays = np.empty((HOLD_COUNT, len(hands)), dtype=np.uint64)
        pays[:WHOLE_HAND] = self._subset_pays[_subset_numbers(cards, self._paytable.deck_size)]
        pays[WHOLE_HAND] = self._line_units[self.lines(hands)]
        for position in range(HAND_SIZE):
            halves = pays.reshape(-1, 2, 1 << position, len(hands))
            halves[:, 0] -= halves[:, 1]
        pays *= self._draw_weights[:, None]
        values = np.empty_like(pays)
        np.put_along_axis(values, _masks_by_place(places), pays, axis=0)
        self._add_sequences(values, hands)
        return values.T

    def _add_sequences(self, values: Values, hands: Integers) -> None:
        """Add what a sequential royal pays extra to `values`, an array [hold mask, hand].

        Only a hold of all of one suit's royal cards, each in its place, can draw a sequence.
        """
        if self._bonus is None:
            return
        extra = self._line_units[self._bonus.line] - self._line_units[self._bonus.royal]
        suits, ranks = np.divmod(hands, RANK_COUNT)
        directions = [ROYAL_RANKS, ROYAL_RANKS[::-1]] if self._bonus.reversible else [ROYAL_RANKS]
        misplaced = [(ranks != np.array(wanted)) @ _BITS for wanted in directions]
        for suit in range(SUIT_COUNT):
            holds = ((suits == suit) & (ranks >= TEN)) @ _BITS
            for wrong in misplaced:
                tries = np.flatnonzero(holds & wrong == 0)
                values[holds[tries], tries] += extra * self._sequence_weights[holds[tries]]


def _masks_by_place(places: Integers) -> Integers:
    """Return an array [mask over the sorted cards, hand] of the same holds as the cards lie."""
    masks = np.zeros((HOLD_COUNT, len(places)), dtype=np.int64)
    for position, bit in enumerate(_BITS):
        masks[bit : 2 * bit] = masks[:bit] | 1 << places[:, position]
    return masks


def _subset_numbers(cards: Integers, deck_size: int) -> Integers:
    """Return an array [hold mask, hand] of each subset's place in `_subset_keys`.

    `cards` is [hand, card], sorted. The mask of all five cards has no row.
    """
    steps = _subset_steps(deck_size)
    numbers = np.zeros((WHOLE_HAND, len(cards)), dtype=np.int64)
    for mask in range(1, WHOLE_HAND):
        highest = mask.bit_length() - 1
        rest = mask - (1 << highest)
        numbers[mask] = numbers[rest] + steps[rest.bit_count()][cards[:, highest]]
    return numbers


@cache
def _subset_steps(deck_size: int) -> Integers:
    """Return an array [size, card] of how much a subset's number grows as a higher card joins."""
    return np.array(
        [
            [comb(deck_size, size) + comb(card, size + 1) for card in range(deck_size)]
            for size in range(HAND_SIZE - 1)
        ]
    )


def _subset_keys(deck_size: int) -> Integers:
    """Return the class key of every set of 0 to 4 cards, by size, then in colexicographic order."""
    by_size = [np.zeros(1, dtype=np.int64)]
    for size in range(HAND_SIZE - 1):
        joined = (by_size[size][: comb(c, size)] + (1 << min(c, JOKER)) for c in range(deck_size))
        by_size.append(np.concatenate(list(joined)))
    bits, shifts = np.concatenate(by_size), RANK_COUNT * np.arange(SUIT_COUNT)
    suits = np.sort(bits[:, None] >> shifts & SUIT_MASK, axis=1)
    keys: Integers = suits @ (1 << shifts) | bits >> JOKER << JOKER
    return keys
