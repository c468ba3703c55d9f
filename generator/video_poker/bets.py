"""Perfect play of a paytable at one bet, and what such play makes of any game."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...schemas.video_poker.model.hands import HOLD_COUNT
from ...schemas.video_poker.model.line_values import LineValues
from ...schemas.video_poker.model.paytable import Paytable
from ...schemas.video_poker.model.sequences import SequenceBonus, sequence_bonus
from .sequences import ORDERS, SequenceTries, count_orders, find_tries, ordered_combinations
from .solver import (
    FinalHandCounts,
    PerfectPlay,
    count_lines,
    hold_values,
    line_combinations,
    perfect_play,
)


class SolvedBet(NamedTuple):
    counts: FinalHandCounts
    strategy: PerfectPlay
    """What is best when no card lies in place for a sequence."""
    bonus: SequenceBonus | None
    tries: SequenceTries | None

    def combinations(self) -> list[int]:
        """How often each line comes, as whole numbers."""
        return self.combinations_in(self.counts, self.bonus)

    def combinations_in(self, counts: FinalHandCounts, bonus: SequenceBonus | None) -> list[int]:
        """The same in any game with no more jokers, played with these holds."""
        if self.tries is None and bonus is None:
            return line_combinations(counts, self.strategy.holds)
        orders = count_orders(counts.deck.cards, self.strategy.holds, self.tries)
        return ordered_combinations(counts, orders, bonus)


def solve_bet(
    paytable: Paytable,
    coins: int,
    known: Sequence[FinalHandCounts] = (),
    values: LineValues | None = None,
) -> SolvedBet:
    """The holds that make the most of the lines' `values`, which are the pays unless given."""
    counts, bonus = count_lines(paytable, coins, known), sequence_bonus(paytable, coins)
    values = values or paytable.values(coins)
    strategy = perfect_play(counts, values)
    tries = find_tries(counts, values, strategy, bonus) if bonus else None
    return SolvedBet(counts, strategy, bonus, tries)


def borrowed_combinations(
    paytable: Paytable, coins: int, other: Paytable, other_coins: int
) -> list[list[int]]:
    """How often each line of a game comes, if it is played with another game's holds.

    Of holds that tie there, the three results take the usual one, the worst here and the best.
    """
    counts, bonus = count_lines(paytable, coins), sequence_bonus(paytable, coins)
    bet, units = solve_bet(other, other_coins), paytable.values(coins).units
    best_sets = bet.strategy.best_sets[: len(counts.dealt)]
    tied = np.flatnonzero(best_sets & best_sets - 1)
    values = hold_values(counts, tied, units).astype(np.float64)
    if bonus:  # Blind to the cards' order, a hold makes one royal in 120 pay more.
        extra = (units[bonus.line] - units[bonus.royal]) * (1 + bonus.reversible) / ORDERS
        values += extra * hold_values(counts, tied, np.eye(len(units), dtype=int)[bonus.royal])
    values[best_sets[tied, None] >> np.arange(HOLD_COUNT) & 1 == 0] = np.nan
    results = []
    for choices in bet.strategy.holds[tied], np.nanargmin(values, 1), np.nanargmax(values, 1):
        bet.strategy.holds[tied] = choices
        results.append(bet.combinations_in(counts, bonus))
    return results
