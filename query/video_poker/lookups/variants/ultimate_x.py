"""Ultimate X: each play's final hand multiplies that play's pay on the next deal."""

import dataclasses
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .....schemas.support.arguments import as_whole
from .....schemas.support.errors import InputError, listed
from .....schemas.video_poker.model.line_values import LineValues
from .....schemas.video_poker.model.lines import MAX_COINS, MAX_MULTIPLIER, MULTIPLIER_RULE
from .....schemas.video_poker.model.paytable import MAX_ULTIMATE_X_PLAYS, Paytable
from .....schemas.video_poker.model.stock_games import stock_paytable
from .....schemas.video_poker.tables.ultimate_x import (
    BETS_A_PLAY,
    PRESETS,
    SOLVED,
    ultimate_x_recipe,
    versions_of,
    with_multipliers,
)
from ....output.sheets.sheet import Sheet, titled
from ....parsing.cards import CardText
from ....storage.store import PathText
from ...parsing.hands import parse_hand
from ...parsing.paytable_file import save_paytable
from ..machine import Machine
from ..results import Hold
from ..strategy.results import StrategyCard, sheet_content
from .cards import valued_card

_MULTIPLIED = " with multipliers"
_TIE = 1e-12


class _SolvedRow(NamedTuple):
    total_return: float
    single_strategy_return: float
    worths: list[float]
    exchange: float


class UltimateX:
    """Get one from `VideoPoker.ultimate_x`. EVs and returns are per coin of the ten a play."""

    def __init__(
        self, machine: Machine, plays: int | None, multipliers: Mapping[str, int] | None
    ) -> None:
        self._machine = machine
        self._paytable = _version(machine.paytable, plays, multipliers)
        self._steps = [*(line.multiplier for line in self._paytable.lines), 1]

    @property
    def plays(self) -> int:
        return self._paytable.plays

    @property
    def multipliers(self) -> dict[str, int]:
        """By the line's name. A hand that pays nothing has 1."""
        return {line.name: line.multiplier for line in self._paytable.lines}

    @property
    def total_return(self) -> float:
        """Of perfect play, which heeds the multipliers in play, in the long run."""
        return self._solved.total_return

    @property
    def single_strategy_return(self) -> float:
        """Of the best play that does not."""
        return self._solved.single_strategy_return

    def holds(self, cards: CardText, *, sum: int | None = None) -> list[Hold]:
        """All 32 holds, best first, where the multipliers in play add up to `sum`.

        By default each is 1. An EV counts what the multipliers won will add later.
        """
        total, hand = self._checked_sum(sum), parse_hand(cards, self._paytable)
        worths = np.array(self._solved.worths)

        def valued(hold: Hold) -> Hold:
            following = self._sums([count / hold.draws for count in hold.outcomes.values()])
            worth = total * hold.ev + float(following @ worths)
            return replace(hold, ev=worth / self.plays / BETS_A_PLAY)

        holds = list(map(valued, self._machine.ranker(MAX_COINS).ranked(hand)))
        least = max(hold.ev for hold in holds) * (1 - _TIE)
        holds.sort(key=lambda hold: -min(hold.ev, least))
        return [replace(hold, best=hold.ev >= least) for hold in holds]

    def best_hold(self, cards: CardText, *, sum: int | None = None) -> Hold:
        return self.holds(cards, sum=sum)[0]

    def strategy(self, *, max_lines: int | None = None, notation: str = "words") -> StrategyCard:
        """The card of the best single strategy."""
        exchange = self._solved.exchange
        values = self._paytable.values(MAX_COINS).plus([exchange * (m - 1) for m in self._steps])
        return valued_card(
            self._machine,
            MAX_COINS,
            values,
            max_lines,
            notation,
            name=f"Ultimate X {self._paytable.name}, {self.plays}-play",
            perfect_return=self.total_return,
            return_of=self._return_of,
        )

    def sheet(
        self, *, max_lines: int | None = None, notation: str = "words", title: str | None = None
    ) -> Sheet:
        """The card of `strategy`, to print."""
        card = self.strategy(max_lines=max_lines, notation=notation)
        content = sheet_content(card, self._paytable, MAX_COINS, multipliers=self._steps)
        terms = f"{content.terms} and 5 more, a play · whatever the multipliers in play"
        return titled(content._replace(terms=terms), title)

    def save(self, path: PathText, *, replace: bool = False) -> None:
        """Write the paytable with these multipliers, as a `.toml` file that a book can store."""
        name = self._paytable.name.removesuffix(_MULTIPLIED) + _MULTIPLIED
        save_paytable(dataclasses.replace(self._paytable, name=name), path, replace)

    def __repr__(self) -> str:
        return f"<UltimateX {self._paytable.name}, {self.plays}-play>"

    @cached_property
    def _solved(self) -> _SolvedRow:
        store, versions = self._machine.store, versions_of(self._machine.paytable)
        if self._machine.is_stored and self._paytable in versions:
            tables = store.stored(ultimate_x_recipe(versions))
        else:
            tables = store.unstored(ultimate_x_recipe([self._paytable]))
        columns = ", ".join(_SolvedRow._fields)
        [row] = tables.select(SOLVED, columns, "WHERE plays = ?", [self.plays])
        return _SolvedRow(*row)

    def _sums(self, chances: Sequence[float]) -> NDArray[np.float64]:
        """The chance of each sum of multipliers, if every play ends on the lines so."""
        one, sums = np.bincount(self._steps, chances), np.ones(1)
        for _ in range(self.plays):
            sums = np.convolve(sums, one)
        return sums

    def _checked_sum(self, total: int | None) -> int:
        most = self.plays * max(self._steps)
        rule = f"The multipliers of {self.plays}-play add up to {self.plays} to {most} here"
        total = as_whole(self.plays if total is None else total, self.plays, most, rule)
        possible = np.flatnonzero(self._sums([1] * len(self._steps)))
        if total not in possible:
            below, above = possible[possible < total][-1], possible[possible > total][0]
            raise InputError(
                f"The multipliers of {self.plays}-play never add up to {total} here. The nearest "
                f"sums are {below} and {above}. A hand without a multiplier counts 1."
            )
        return total

    def _return_of(self, combinations: Sequence[int]) -> float:
        """A single strategy's deals are independent of the multipliers that they are paid at."""
        values = self._paytable.values(MAX_COINS), LineValues(tuple(self._steps), 1)
        pay, multiplier = (each.mean_and_variance(combinations)[0] for each in values)
        return float(pay * multiplier / BETS_A_PLAY)


def _version(paytable: Paytable, plays: int | None, given: Mapping[str, int] | None) -> Paytable:
    """Return the paytable with the given multipliers, and its known ones on the other lines."""
    paytable.refuse_sequences("Ultimate X")
    if plays is None and not paytable.plays:
        raise InputError(f"Ultimate X needs its number of plays, 1 to {MAX_ULTIMATE_X_PLAYS}.")
    rule = f"Ultimate X has 1 to {MAX_ULTIMATE_X_PLAYS} plays"
    plays = as_whole(paytable.plays if plays is None else plays, 1, MAX_ULTIMATE_X_PLAYS, rule)
    if not isinstance(given := {} if given is None else given, Mapping):
        raise InputError('multipliers maps lines to numbers, as in {"full_house": 12}.')
    chosen = {
        paytable.position_of(line): as_whole(number, 1, MAX_MULTIPLIER, MULTIPLIER_RULE)
        for line, number in given.items()
    }
    if len(chosen) < len(given):
        raise InputError("A line's multiplier is given twice.")
    known = _known_multipliers(paytable)
    multipliers = dict(enumerate(known.get(plays, ()))) | chosen
    if missing := [line.name for at, line in enumerate(paytable.lines) if at not in multipliers]:
        presets = (f"{game} at {listed(by_plays)} plays" for game, by_plays in PRESETS.items())
        others = f"Its own are for {paytable.plays}-play." if paytable.plays else ""
        raise InputError(
            f"The multipliers of {plays}-play {paytable.name} are not known. Give one for each of "
            f"{listed(missing, 'and')}, as in --multiplier {missing[0]}=2, or 1 for none. "
            + (others or f"Known are: {'; '.join(presets)}.")
        )
    return with_multipliers(paytable, plays, [multipliers[at] for at in sorted(multipliers)])


def _known_multipliers(paytable: Paytable) -> Mapping[int, Sequence[int]]:
    """Return a paytable's own multipliers, or a real machine's with its pays, by the plays."""
    if paytable.plays:
        return {paytable.plays: [line.multiplier for line in paytable.lines]}
    alike = (PRESETS[game] for game in PRESETS if _pays_alike(stock_paytable(game), paytable))
    return next(alike, {})


def _pays_alike(one: Paytable, other: Paytable) -> bool:
    return replace(one.at(MAX_COINS), id=other.id, name=other.name) == other.at(MAX_COINS)
