"""Solves Multi-Strike, in which four bets buy four levels that pay 1, 2, 4 and 8 times.

A win or a Free Ride opens the next level. So the levels are solved from the top down, and what
the levels above are worth is added to every line that pays. Amounts are in bets of one level.
"""

from collections.abc import Sequence
from fractions import Fraction

from ...schemas.video_poker.model.line_values import LineValues
from ...schemas.video_poker.model.paytable import Paytable
from ...schemas.video_poker.model.variants import STRIKE_LEVELS, level_multiplier
from .bets import solve_bet


class SolvedLevels:
    """Perfect play of every level. `usual` has each line's frequency in the ordinary game."""

    def __init__(
        self, paytable: Paytable, coins: int, usual: Sequence[int], free_rides: Sequence[Fraction]
    ) -> None:
        self._pays, self._usual = paytable.values(coins), usual
        self.free_rides = (*free_rides, Fraction(0))
        self.worth_above = {STRIKE_LEVELS: Fraction(0)}
        """What the levels above each level are worth. The entry for level 0 is the whole game."""
        self.combinations: dict[int, Sequence[int]] = {}
        """How often each level's deals without a Free Ride end on each line."""
        for level in range(STRIKE_LEVELS, 0, -1):
            bet = solve_bet(paytable, coins, values=self.line_values(level))
            self.combinations[level] = bet.combinations()
            paid, going_on = self.pay_and_advance(level, self.combinations[level])
            self.worth_above[level - 1] = paid + going_on * self.worth_above[level]

    def line_values(self, level: int) -> LineValues:
        """Return the pays, with the worth of the levels above added to every line that pays."""
        bonus = self.worth_above[level] / level_multiplier(level)
        return self._pays.plus([bonus if units else 0 for units in self._pays.units])

    def pay_and_advance(self, level: int, combinations: Sequence[int]) -> tuple[Fraction, Fraction]:
        """Return a level's mean pay, and the chance that it opens the next level.

        `combinations` says how often its deals without a Free Ride end on each line.
        """
        free = self.free_rides[level - 1]
        usual, own = (self._pays.mean_and_variance(c)[0] for c in (self._usual, combinations))
        wins = sum(n for n, units in zip(combinations, self._pays.units, strict=True) if units)
        paid = level_multiplier(level) * (free * usual + (1 - free) * own)
        return paid, free + (1 - free) * Fraction(wins, sum(combinations))

    def return_with(self, level: int, combinations: Sequence[int]) -> float:
        """Return the game's return if one level ends as `combinations` and the rest are perfect."""
        worth = Fraction(0)
        for each in range(STRIKE_LEVELS, 0, -1):
            played = combinations if each == level else self.combinations[each]
            paid, going_on = self.pay_and_advance(each, played)
            worth = paid + going_on * worth
        return float(worth / STRIKE_LEVELS)
