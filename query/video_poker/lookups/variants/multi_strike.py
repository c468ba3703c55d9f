"""Multi-Strike: four bets buy four levels, which pay 1, 2, 4 and 8 times.

A win or a Free Ride opens the next level. So, from the top down, what the levels above are worth
is added to every line that pays.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial
from numbers import Real

from .....schemas.support.arguments import as_list, as_plain, as_switch, as_whole
from .....schemas.support.errors import InputError, quoted
from .....schemas.video_poker.model.line_values import LineValues
from ....output.sheets.sheet import Sheet, titled
from ....parsing.cards import CardText
from ...parsing.hands import parse_hand
from ..holds import HoldRanker
from ..machine import Machine
from ..results import Hold
from ..strategy.results import StrategyCard, sheet_content
from .cards import valued_card

LEVELS = 4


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
        from .....generator.video_poker.bets import solve_bet

        self._machine, self._coins, paytable = machine, coins, machine.paytable
        self._free_rides = (*_checked_chances(free_rides), Fraction(0))
        paytable.refuse_sequences("Multi-Strike")
        self._values, self._usual = paytable.values(coins), machine.combinations(coins)
        self._above = {LEVELS: Fraction(0)}
        """By level: what those above it are worth, in bets."""
        self._combinations: dict[int, Sequence[int]] = {}
        self._rankers: dict[int, HoldRanker] = {}
        for level in range(LEVELS, 0, -1):
            values = self._values_at(level)
            self._combinations[level] = solve_bet(paytable, coins, values=values).combinations()
            self._rankers[level] = HoldRanker(paytable, coins, machine.tables(coins), values)
            paid, going_on = self._means(level, self._combinations[level])
            self._above[level - 1] = paid + going_on * self._above[level]

    @property
    def total_return(self) -> float:
        return float(self._above[0] / LEVELS)

    @property
    def levels(self) -> tuple[StrikeLevel, ...]:
        levels, reached = [], Fraction(1)
        share = self._coins / self._machine.paytable.stake(self._coins)
        for level, free_ride in enumerate(self._free_rides, 1):
            paid, going_on = self._means(level, self._combinations[level])
            bonus = self._above[level] / _multiplier(level) / share
            figures = map(float, (free_ride, bonus, reached, reached * paid / LEVELS))
            levels.append(StrikeLevel(level, _multiplier(level), *figures))
            reached *= going_on
        return tuple(levels)

    def holds(self, cards: CardText, *, level: int = 1, free_ride: bool = False) -> list[Hold]:
        """All 32 holds, best first. An EV counts this level and those above it."""
        level, paytable = _checked_level(level), self._machine.paytable
        if as_switch(free_ride, "free_ride") and level == LEVELS:
            raise InputError(f"Level {LEVELS} is the last, and has no Free Ride.")
        ranker = self._rankers[LEVELS if free_ride else level]
        sure = float(self._above[level]) if free_ride else 0.0
        holds = ranker.ranked(parse_hand(cards, paytable))
        return [replace(h, ev=(h.ev * _multiplier(level) + sure) / LEVELS) for h in holds]

    def best_hold(self, cards: CardText, *, level: int = 1, free_ride: bool = False) -> Hold:
        return self.holds(cards, level=level, free_ride=free_ride)[0]

    def strategy(
        self, *, level: int = 1, max_lines: int | None = None, notation: str = "words"
    ) -> StrategyCard:
        """A level's card, for deals without a Free Ride. Its return has the others perfect."""
        level = _checked_level(level)
        return valued_card(
            self._machine,
            self._coins,
            self._values_at(level),
            max_lines,
            notation,
            name=f"Multi-Strike {self._machine.paytable.name}, level {level}",
            perfect_return=self.total_return,
            return_of=partial(self._return_with, level),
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
        content = sheet_content(card, self._machine.paytable, self._coins)
        rides = ", ".join(f"{float(each):.2%}" for each in self._free_rides[:-1])
        terms = f"{content.terms} a level · Free Rides {rides}: with one, play the usual card"
        return titled(content._replace(terms=terms), title)

    def __repr__(self) -> str:
        return f"<MultiStrike {self._machine.paytable.name}>"

    def _values_at(self, level: int) -> LineValues:
        bonus = self._above[level] / _multiplier(level)
        return self._values.plus([bonus if units else 0 for units in self._values.units])

    def _means(self, level: int, combinations: Sequence[int]) -> tuple[Fraction, Fraction]:
        """A level's pay and its chance to go on, if it ends so without a Free Ride."""
        free = self._free_rides[level - 1]
        usual, own = (self._values.mean_and_variance(c)[0] for c in (self._usual, combinations))
        wins = sum(n for n, units in zip(combinations, self._values.units, strict=True) if units)
        paid = _multiplier(level) * (free * usual + (1 - free) * own)
        return paid, free + (1 - free) * Fraction(wins, sum(combinations))

    def _return_with(self, level: int, combinations: Sequence[int]) -> float:
        worth = Fraction(0)
        for each in range(LEVELS, 0, -1):
            played = combinations if each == level else self._combinations[each]
            paid, going_on = self._means(each, played)
            worth = paid + going_on * worth
        return float(worth / LEVELS)


def _multiplier(level: int) -> int:
    return 1 << level - 1


def _checked_level(level: int) -> int:
    return as_whole(level, 1, LEVELS, f"Multi-Strike has levels 1 to {LEVELS}")


def _checked_chances(free_rides: Iterable[float]) -> list[Fraction]:
    chances = list(map(as_plain, as_list(free_rides)))
    if len(chances) != LEVELS - 1:
        raise InputError(
            f"Give the chance of a Free Ride on each of the first three levels, not {len(chances)}."
        )
    for chance in chances:
        if isinstance(chance, bool) or not isinstance(chance, Real) or not 0 <= float(chance) <= 1:
            raise InputError(f"A Free Ride's chance is from 0 to 1, not {quoted(chance)}.")
    return [Fraction(str(float(chance))) for chance in chances]
