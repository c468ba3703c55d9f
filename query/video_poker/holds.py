"""Reads all 32 holds of a hand off the stored subset counts."""

from collections.abc import Iterator, Sequence
from math import factorial, inf
from operator import mul, sub
from typing import NamedTuple

from ...schemas.cards import Card, spell
from ...schemas.video_poker.hands import (
    HAND_SIZE,
    HOLD_COUNT,
    WHOLE_HAND,
    canonical_order,
    draw_counts,
    draw_weights,
    subset_keys,
)
from ...schemas.video_poker.layout import SUBSETS, SUMMARIES
from ...schemas.video_poker.paytable import Paytable
from ...schemas.video_poker.readings import line_finder
from ...schemas.video_poker.sequences import SequenceBonus, sequence_bonus, sequential_draws
from ...schemas.video_poker.values import LineValues
from ..storage.store import Tables
from .results import Hold

_DISCARD_STEPS = [
    (hold, hold | 1 << position)
    for position in range(HAND_SIZE)
    for hold in range(HOLD_COUNT)
    if not hold >> position & 1
]


class _ValuedHold(NamedTuple):
    """Sorts as holds rank: by EV, then by the lowest variance, then by the most cards."""

    negated_value: int
    mean_square: float
    discards: int
    mask: int
    outcomes: list[int]


class HoldRanker:
    """Ranks holds for one paytable at one bet, in integers, exactly as the generator does."""

    def __init__(self, paytable: Paytable, coins: int, tables: Tables, values: LineValues) -> None:
        self._coins = coins
        self._tables = tables
        self._line_names = paytable.line_names
        self._units = values.units
        self._squares = [pay * pay for pay in self._units]
        self._bonus = sequence_bonus(paytable, coins)
        self._draws = draw_counts(paytable.deck_size, ordered=self._bonus is not None)
        self._weights = draw_weights(paytable.deck_size, ordered=self._bonus is not None)
        self._denominator = values.ev_denominator(paytable.deck_size, ordered=bool(self._bonus))
        self._line_of = line_finder(paytable, coins)
        self._counts: dict[int, list[int]] = {}

    def ranked(self, hand: Sequence[Card]) -> Iterator[Hold]:
        """The hand's holds, best first."""
        order = canonical_order(hand)
        valued = sorted(self._valued_holds(hand, order))
        cards = [(spell(card), 1 << order.index(at)) for at, card in enumerate(hand)]
        for each in valued:
            yield Hold(
                hold=tuple(card for card, bit in cards if each.mask & bit),
                ev=-each.negated_value / self._denominator,
                best=each.negated_value == valued[0].negated_value,
                draws=self._draws[each.mask],
                outcomes=dict(zip(self._line_names, each.outcomes, strict=True)),
            )

    def best_mask(self, hand: Sequence[Card]) -> int:
        """The first of `ranked`, with a bit for each place of the hand."""
        order = canonical_order(hand)
        mask = min(self._valued_holds(hand, order)).mask
        return sum(1 << place for bit, place in enumerate(order) if mask >> bit & 1)

    def _valued_holds(self, hand: Sequence[Card], order: list[int]) -> Iterator[_ValuedHold]:
        outcomes = self._outcomes(hand, order)
        if self._bonus:
            outcomes = list(_in_order(outcomes, hand, order, self._bonus))
        return map(self._valued, range(HOLD_COUNT), outcomes)

    def _valued(self, mask: int, outcomes: list[int]) -> _ValuedHold:
        value = sum(map(mul, outcomes, self._units)) * self._weights[mask]
        mean_square: float = sum(map(mul, outcomes, self._squares)) * self._weights[mask]
        if self._bonus and outcomes[self._bonus.line]:
            mean_square = inf  # A try for the sequence counts as the least steady of holds.
        return _ValuedHold(-value, mean_square, HAND_SIZE - mask.bit_count(), mask, outcomes)

    def _outcomes(self, hand: Sequence[Card], order: list[int]) -> list[list[int]]:
        """By hold mask and line: the hands that contain the hold and none of its discards."""
        counts = self._containing(subset_keys([hand[at] for at in order])[:WHOLE_HAND])
        dealt = self._line_of(hand)
        counts.append([int(line == dealt) for line in range(len(self._units))])
        for hold, with_discard in _DISCARD_STEPS:
            counts[hold] = list(map(sub, counts[hold], counts[with_discard]))
        return counts

    def _containing(self, keys: list[int]) -> list[list[int]]:
        """A first question reads just its own rows. A second one reads them all, to keep."""
        if not all(key in self._counts for key in keys):
            [(coins,)] = self._tables.select(
                SUMMARIES, "counts_coins", "WHERE coins = ?", [self._coins]
            )
            only = "" if self._counts else f"AND key IN ({', '.join(map(str, keys))})"
            rows = self._tables.select(SUBSETS, "key, counts", f"WHERE coins = ? {only}", [coins])
            self._counts.update(rows)
        return [self._counts[key] for key in keys]


def _in_order(
    outcomes: list[list[int]], hand: Sequence[Card], order: list[int], bonus: SequenceBonus
) -> Iterator[list[int]]:
    """Count each hold's draws in order, and move the royals in sequence to their own line."""
    for mask, unordered in enumerate(outcomes):
        held = [at for position, at in enumerate(order) if mask >> position & 1]
        orders = factorial(HAND_SIZE - len(held))
        counts = [count * orders for count in unordered]
        if counts[bonus.royal]:
            counts[bonus.line] = sequential_draws(hand, held, bonus.reversible)
            counts[bonus.royal] -= counts[bonus.line]
        yield counts
