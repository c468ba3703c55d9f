"""Multi-Strike: four bets buy four levels, which pay 1, 2, 4 and 8 times.

A win or a Free Ride opens the next level. So, from the top down, what the levels above are worth
is added to every line that pays.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial

from .....schemas.support.arguments import as_switch
from .....schemas.support.errors import InputError
from .....schemas.video_poker.model.variants import STRIKE_LEVELS, level_multiplier
from ....output.sheets.sheet import Sheet, titled
from ....parsing.cards import CardText
from ...output.sheets import multi_strike_content
from ...parsing.hands import parse_hand
from ...parsing.variants import checked_free_rides, checked_level
from ..holds import HoldRanker
from ..machine import Machine
from ..results import Hold
from ..strategy.results import StrategyCard
from .strategy import valued_card


@dataclass(frozen=True)
class StrikeLevel:
    """One level, under perfect play."""

    level: int
    multiplier: int
    free_ride: float
    """The chance that its deal brings a Free Ride."""
    bonus: float
    """What to add to each of its pays per coin, for the levels that a win opens."""
    probability: float
    """The chance of reaching it."""
    contribution: float
    """Its share of the return."""


class MultiStrike:
    """Get one from `VideoPoker.multi_strike`. EVs and returns are per coin of all four bets."""

    def __init__(self, machine: Machine, coins: int, free_rides: Iterable[float]) -> None:
        from .....generator.video_poker.multi_strike import SolvedLevels

        self._machine, self._coins, paytable = machine, coins, machine.paytable
        chances = checked_free_rides(free_rides)
        paytable.refuse_sequences("Multi-Strike")
        self._solved = SolvedLevels(paytable, coins, machine.combinations(coins), chances)
        self._rankers = {
            level: HoldRanker(
                paytable, coins, machine.tables(coins), self._solved.line_values(level)
            )
            for level in range(1, STRIKE_LEVELS + 1)
        }

    @property
    def total_return(self) -> float:
        return float(self._solved.worth_above[0] / STRIKE_LEVELS)

    @property
    def levels(self) -> tuple[StrikeLevel, ...]:
        levels, reached = [], Fraction(1)
        share = self._coins / self._machine.paytable.stake(self._coins)
        for level, free_ride in enumerate(self._solved.free_rides, 1):
            paid, going_on = self._solved.pay_and_advance(level, self._solved.combinations[level])
            bonus = self._solved.worth_above[level] / level_multiplier(level) / share
            figures = map(float, (free_ride, bonus, reached, reached * paid / STRIKE_LEVELS))
            levels.append(StrikeLevel(level, level_multiplier(level), *figures))
            reached *= going_on
        return tuple(levels)

    def holds(self, cards: CardText, *, level: int = 1, free_ride: bool = False) -> list[Hold]:
        """All 32 holds, best first. An EV counts this level and those above it."""
        level, paytable = checked_level(level), self._machine.paytable
        if as_switch(free_ride, "free_ride") and level == STRIKE_LEVELS:
            raise InputError(f"Level {STRIKE_LEVELS} is the last, and has no Free Ride.")
        ranker = self._rankers[STRIKE_LEVELS if free_ride else level]
        sure = float(self._solved.worth_above[level]) if free_ride else 0.0
        holds = ranker.ranked(parse_hand(cards, paytable))
        return [
            replace(h, ev=(h.ev * level_multiplier(level) + sure) / STRIKE_LEVELS) for h in holds
        ]

    def best_hold(self, cards: CardText, *, level: int = 1, free_ride: bool = False) -> Hold:
        return self.holds(cards, level=level, free_ride=free_ride)[0]

    def strategy(
        self, *, level: int = 1, max_lines: int | None = None, notation: str = "words"
    ) -> StrategyCard:
        """A level's card, for deals without a Free Ride. Its return has the others perfect."""
        level = checked_level(level)
        return valued_card(
            self._machine,
            self._coins,
            self._solved.line_values(level),
            max_lines,
            notation,
            name=f"Multi-Strike {self._machine.paytable.name}, level {level}",
            perfect_return=self.total_return,
            return_of=partial(self._solved.return_with, level),
        )

    def sheet(
        self,
        *,
        level: int = 1,
        max_lines: int | None = None,
        notation: str = "words",
        title: str | None = None,
    ) -> Sheet:
        """The card of `strategy`, to print."""
        card = self.strategy(level=level, max_lines=max_lines, notation=notation)
        rides = list(map(float, self._solved.free_rides[:-1]))
        return titled(multi_strike_content(card, self._machine.paytable, self._coins, rides), title)

    def __repr__(self) -> str:
        return f"<MultiStrike {self._machine.paytable.name}>"
