"""Multi-Strike, in which four bets buy four levels that pay 1, 2, 4 and 8 times."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from fractions import Fraction

from .....schemas.support.arguments import as_switch
from .....schemas.support.errors import InputError
from .....schemas.support.notebooks import Result
from .....schemas.video_poker.model.variants import STRIKE_LEVELS, level_multiplier
from ....output.sheets.sheet import Sheet, titled
from ....parsing.cards import CardText
from ...output.sheets import multi_strike_content
from ...parsing.hands import parse_hand
from ...parsing.strategy.options import checked_notation
from ...parsing.variants import checked_free_rides, checked_level
from ..holds import HoldRanker
from ..machine import Machine
from ..results import Hold
from ..strategy.results import StrategyCard
from .strategy import valued_card


@dataclass(frozen=True)
class StrikeLevel(Result):
    """One level of Multi-Strike, under perfect play."""

    level: int
    """The level's number, from 1 to 4."""
    multiplier: int
    """What the level's pays are multiplied by: 1, 2, 4 or 8."""
    free_ride: float
    """The chance that the level's deal brings a Free Ride."""
    bonus: float
    """What a win is worth beyond its pay per coin, for the levels that it opens."""
    probability: float
    """The chance of reaching the level."""
    contribution: float
    """What the level adds to the game's return."""


class MultiStrike:
    """A paytable played as Multi-Strike. Get one from `VideoPoker.multi_strike`.

    EVs and returns are per coin of all four bets.
    """

    def __init__(self, machine: Machine, coins: int, free_rides: Iterable[float]) -> None:
        from .....generator.video_poker.multi_strike import SolvedLevels

        self._machine, self._coins, paytable = machine, coins, machine.paytable
        chances = checked_free_rides(free_rides)
        paytable.refuse_sequences("Multi-Strike")
        self._solved = SolvedLevels(paytable, coins, machine.combinations(coins), chances)
        tables = machine.tables(coins)
        self._rankers = {
            level: HoldRanker(paytable, coins, tables, self._solved.line_values(level))
            for level in range(1, STRIKE_LEVELS + 1)
        }

    @property
    def total_return(self) -> float:
        """The return of perfect play on every level."""
        return float(self._solved.worth_above[0] / STRIKE_LEVELS)

    @property
    def levels(self) -> tuple[StrikeLevel, ...]:
        """The four levels, from the first up."""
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
        """Return all 32 holds of five `cards` on a `level` from 1 to 4, best first.

        `free_ride` says that this deal has a Free Ride. An EV counts this level and those above it.
        """
        level, paytable = checked_level(level), self._machine.paytable
        if as_switch(free_ride, "free_ride") and level == STRIKE_LEVELS:
            raise InputError(f"Level {STRIKE_LEVELS} is the last, and has no Free Ride.")
        ranker = self._rankers[STRIKE_LEVELS if free_ride else level]
        sure = float(self._solved.worth_above[level]) if free_ride else 0.0
        holds, times = ranker.ranked(parse_hand(cards, paytable)), level_multiplier(level)
        return [replace(hold, ev=(hold.ev * times + sure) / STRIKE_LEVELS) for hold in holds]

    def best_hold(self, cards: CardText, *, level: int = 1, free_ride: bool = False) -> Hold:
        """Return the hold to play with five `cards` on a `level`, with or without a Free Ride."""
        return self.holds(cards, level=level, free_ride=free_ride)[0]

    def strategy(
        self, *, level: int = 1, max_lines: int | None = None, notation: str = "words"
    ) -> StrategyCard:
        """Return a level's strategy card, for deals without a Free Ride.

        `max_lines` limits its length, and `notation` is `words` or `short`. Its return is that of
        the whole game, with the other levels played perfectly.
        """
        level, notation = checked_level(level), checked_notation(notation)
        values = self._solved.line_values(level)
        card, combinations = valued_card(self._machine, self._coins, values, max_lines)
        card.returns = self._solved.return_with(level, combinations), self.total_return
        name = f"Multi-Strike {self._machine.paytable.name}, level {level}"
        return replace(card.printed(notation), name=name)

    def sheet(
        self,
        *,
        level: int = 1,
        max_lines: int | None = None,
        notation: str = "words",
        title: str | None = None,
    ) -> Sheet:
        """Return the strategy card of a `level` from 1 to 4 as a sheet to print.

        The card is for deals without a Free Ride. `max_lines` limits its length, `notation` is
        `words` or `short`, and `title` replaces the sheet's usual title.
        """
        card = self.strategy(level=level, max_lines=max_lines, notation=notation)
        rides = list(map(float, self._solved.free_rides[:-1]))
        return titled(multi_strike_content(card, self._machine.paytable, self._coins, rides), title)

    def __repr__(self) -> str:
        return f"<MultiStrike {self._machine.paytable.name}>"
