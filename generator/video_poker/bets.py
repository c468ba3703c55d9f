"""Solves a paytable at one bet, sequential royals included, and plays its holds on any game."""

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
    """Perfect play of one paytable at one bet."""

    counts: FinalHandCounts
    strategy: PerfectPlay
    """The best holds when no card lies in place for a sequential royal."""
    bonus: SequenceBonus | None
    tries: SequenceTries | None
    """The holds that beat those of `strategy` when their cards lie in sequence, if order pays."""

    def combinations(self) -> list[int]:
        """Return how often perfect play ends on each line, out of the sum over all lines."""
        return self.combinations_in(self.counts, self.bonus)

    def combinations_in(self, counts: FinalHandCounts, bonus: SequenceBonus | None) -> list[int]:
        """Return how often these holds end on each line of a game that has no more jokers."""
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
    """Return the play that makes the most of the lines' `values`, which are the pays unless given.

    `known` has counts from similar paytables, one of which may spare counting the hands again.
    """
    counts, bonus = count_lines(paytable, coins, known), sequence_bonus(paytable, coins)
    values = values or paytable.values(coins)
    strategy = perfect_play(counts, values)
    tries = find_tries(counts, values, strategy, bonus) if bonus else None
    return SolvedBet(counts, strategy, bonus, tries)


def borrowed_combinations(
    paytable: Paytable, coins: int, other: Paytable, other_coins: int
) -> list[list[int]]:
    """Return how often each line of a game comes when it is played with another game's holds.

    Holds that tie in the other game may not tie here, so there are three results: with its usual
    tie-break, with the worst choice for this game, and with the best.
    """
    counts, bonus = count_lines(paytable, coins), sequence_bonus(paytable, coins)
    bet, units = solve_bet(other, other_coins), paytable.values(coins).units
    best_sets = bet.strategy.best_sets[: len(counts.dealt)]
    tied = np.flatnonzero(best_sets & best_sets - 1)
    values = hold_values(counts, tied, units).astype(np.float64)
    if bonus:  # A hold that ignores the cards' order gets one royal in 120 in sequence.
        extra = (units[bonus.line] - units[bonus.royal]) * (1 + bonus.reversible) / ORDERS
        values += extra * hold_values(counts, tied, np.eye(len(units), dtype=int)[bonus.royal])
    values[best_sets[tied, None] >> np.arange(HOLD_COUNT) & 1 == 0] = np.nan
    results = []
    for choices in bet.strategy.holds[tied], np.nanargmin(values, 1), np.nanargmax(values, 1):
        bet.strategy.holds[tied] = choices
        results.append(bet.combinations_in(counts, bonus))
    return results
