"""Works out all 32 holds of one hand from the stored counts of its subsets."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from math import factorial, inf
from operator import mul
from struct import Struct
from typing import TypeAlias

from ....schemas.cards import Card, spell
from ....schemas.video_poker.model.final_hands import line_finder
from ....schemas.video_poker.model.hands import (
    DISCARD_STEPS,
    HAND_SIZE,
    WHOLE_HAND,
    canonical_order,
    draw_counts,
    draw_weights,
    subset_keys,
)
from ....schemas.video_poker.model.line_values import LineValues
from ....schemas.video_poker.model.paytable import Paytable
from ....schemas.video_poker.model.sequences import SequenceBonus, sequence_bonus, sequential_draws
from ....schemas.video_poker.tables.layout import SUBSETS, SUMMARIES
from ...storage.store import Tables
from .results import Hold

_BITS_A_COUNT = 32
_COUNTS_MEGABYTES = 3

_ValuedHold: TypeAlias = tuple[int, float, int, int, Sequence[int]]
"""A hold's negated value, mean square, number of discards, mask and outcome counts.

Such tuples sort as holds rank: by EV, then by the lowest variance, then by the most cards.
"""


class HoldRanker:
    """Ranks holds for one paytable at one bet, in integers, exactly as the generator does."""

    MEGABYTES: float = 0
    """The memory that a ranker takes, beside the counts that it keeps with its tables."""

    def __init__(self, paytable: Paytable, coins: int, tables: Tables, values: LineValues) -> None:
        self._coins = coins
        self._tables = tables
        self._line_names = paytable.line_names
        self._units = values.units
        self._squares = [pay * pay for pay in self._units]
        self._bonus = sequence_bonus(paytable, coins)
        self._draws = draw_counts(paytable.deck_size, ordered=self._bonus is not None)
        self._weights = draw_weights(paytable.deck_size, ordered=self._bonus is not None)
        self.denominator = values.ev_denominator(paytable.deck_size, ordered=bool(self._bonus))
        """A hold's value divided by this is its EV per coin."""
        self._line_of = line_finder(paytable, coins)
        self._packing = Struct(f"<{len(self._units)}I")

    def ranked(self, hand: Sequence[Card]) -> Iterator[Hold]:
        """Yield a hand's 32 holds, best first."""
        order = canonical_order(hand)
        valued = sorted(self._valued_holds(hand, order))
        held: list[tuple[int, tuple[str, ...]]] = [(0, ())]
        for at, card in enumerate(map(spell, hand)):
            bit = 1 << order.index(at)
            held += [(mask | bit, (*cards, card)) for mask, cards in held]
        cards_of, top = dict(held), valued[0][0]
        for negated, _, _, mask, outcomes in valued:
            by_line = dict(zip(self._line_names, outcomes, strict=False))
            ev = -negated / self.denominator
            yield Hold(cards_of[mask], ev, negated == top, self._draws[mask], by_line)

    def best_mask(self, hand: Sequence[Card]) -> int:
        """Return a hand's best hold as a mask, in which bit 0 keeps the leftmost card."""
        order = canonical_order(hand)
        *_, mask, _ = min(self._valued_holds(hand, order))
        return sum(1 << place for bit, place in enumerate(order) if mask >> bit & 1)

    def _valued_holds(self, hand: Sequence[Card], order: list[int]) -> Iterator[_ValuedHold]:
        """Yield a hand's 32 holds. Their masks go by the cards' canonical `order`."""
        outcomes = self._outcomes(hand, order)
        if self._bonus:
            outcomes = _in_order(outcomes, hand, order, self._bonus)
        for mask, (counts, weight) in enumerate(zip(outcomes, self._weights, strict=True)):
            value = sum(map(mul, counts, self._units)) * weight
            mean_square: float = sum(map(mul, counts, self._squares)) * weight
            if self._bonus and counts[self._bonus.line]:
                mean_square = inf  # A try for the sequence counts as the least steady of holds.
            yield -value, mean_square, HAND_SIZE - mask.bit_count(), mask, counts

    def _outcomes(self, hand: Sequence[Card], order: list[int]) -> Iterator[Sequence[int]]:
        """Return, by hold mask, how many of the hold's draws end on each line."""
        counts = self._containing(subset_keys([hand[at] for at in order])[:WHOLE_HAND])
        counts.append(1 << _BITS_A_COUNT * self._line_of(hand))
        for hold, with_discard in DISCARD_STEPS:
            counts[hold] -= counts[with_discard]
        packed = b"".join([each.to_bytes(self._packing.size, "little") for each in counts])
        return self._packing.iter_unpack(packed)

    def _containing(self, keys: list[int]) -> list[int]:
        """Return the packed counts of the final hands that contain each of some subsets.

        A subset's counts for all lines are packed in one number, to be subtracted at once. The
        first hand reads only the rows that it needs. A second hand reads and keeps them all.
        """
        kept_as = self._tables, self._counts_coins
        counts: dict[int, int] = self._tables.memory.recall(kept_as, dict, _COUNTS_MEGABYTES)
        if not all(map(counts.__contains__, keys)):
            only = "" if counts else f"AND key IN ({', '.join(map(str, keys))})"
            rows, pack = self._subset_rows(only), self._packing.pack
            counts |= {key: int.from_bytes(pack(*each), "little") for key, each in rows}
        return [counts[key] for key in keys]

    def _subset_rows(self, clause: str) -> list[tuple[int, list[int]]]:
        """Return each subset's key and counts at this bet. `clause` ends the SQL query."""
        rows = f"WHERE coins = ? {clause}"
        return self._tables.select(SUBSETS, "key, counts", rows, [self._counts_coins])

    @cached_property
    def _counts_coins(self) -> int:
        """The bet under which this bet's counts are stored."""
        [(coins,)] = self._tables.select(
            SUMMARIES, "counts_coins", "WHERE coins = ?", [self._coins]
        )
        return int(coins)


def _in_order(
    outcomes: Iterable[Sequence[int]], hand: Sequence[Card], order: list[int], bonus: SequenceBonus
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
