"""Perfect play of a paytable at one bet, and what such play makes of any game."""

from collections.abc import Sequence
from typing import NamedTuple

from ...schemas.video_poker.paytable import Paytable
from ...schemas.video_poker.sequences import SequenceBonus, sequence_bonus
from ...schemas.video_poker.values import LineValues
from .sequences import Tries, count_orders, find_tries, ordered_combinations
from .solver import Counts, Strategy, best_strategy, count_lines, line_combinations


class Bet(NamedTuple):
    counts: Counts
    strategy: Strategy
    """What is best when no card lies in place for a sequence."""
    bonus: SequenceBonus | None
    tries: Tries | None

    def combinations(self) -> list[int]:
        """How often each line comes, as whole numbers."""
        return self.combinations_in(self.counts, self.bonus)

    def combinations_in(self, counts: Counts, bonus: SequenceBonus | None) -> list[int]:
        """The same in any game with no more jokers, played with these holds."""
        if self.tries is None and bonus is None:
            return line_combinations(counts, self.strategy.holds)
        orders = count_orders(counts.deck.cards, self.strategy.holds, self.tries)
        return ordered_combinations(counts, orders, bonus)


def solve_bet(
    paytable: Paytable, coins: int, known: Sequence[Counts] = (), values: LineValues | None = None
) -> Bet:
    """The holds that make the most of the lines' `values`, which are the pays unless given."""
    counts, bonus = count_lines(paytable, coins, known), sequence_bonus(paytable, coins)
    values = values or paytable.values(coins)
    strategy = best_strategy(counts, values)
    tries = find_tries(counts, values, strategy, bonus) if bonus else None
    return Bet(counts, strategy, bonus, tries)


def borrowed_combinations(
    paytable: Paytable, coins: int, other: Paytable, other_coins: int
) -> list[int]:
    """How often each line of a game comes, if it is played with another game's holds."""
    counts, bonus = count_lines(paytable, coins), sequence_bonus(paytable, coins)
    return solve_bet(other, other_coins).combinations_in(counts, bonus)
