"""Push or fold for two to nine: from the book if it has the stakes, else solved on the spot."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter
from typing import TYPE_CHECKING

from ....schemas.holdem.model.hands import hand_classes, share_of
from ....schemas.holdem.model.push_fold import Spot, Stakes, spots_of
from ....schemas.holdem.model.range_writing import write_range
from ....schemas.holdem.tables.table_plays import TABLE_PLAYS, chart_with, plays_recipe
from ....schemas.support.notebooks import Result
from ....schemas.support.notes import noted
from ...storage.store import Row, Store, Tables
from ..parsing.spots import parse_any_spot, parse_spot
from .push_fold import PushFold, depth_notes, push_fold

if TYPE_CHECKING:
    from ...output.sheets.sheet import Sheet

_NEAR_ENOUGH = 0.002
"""The exploitability, in big blinds, above which the answer has a note."""
_COLUMNS = "stack, frequencies, gains, evs, exploitability"


@dataclass(frozen=True, kw_only=True, slots=True)
class SpotRange(Result):
    """The hands with which a player goes all in, in one spot of an equilibrium.

    Each mapping has all 169 classes.
    """

    seat: int
    """The player's place in the order of play, from 0."""
    position: str
    """The seat's name, such as `CO`."""
    all_in: tuple[int, ...]
    """The earlier seats that are all in. It is empty for the first player in."""
    share: float
    """The share of the 1,326 hands that go all in."""
    range: str
    """The hands that go all in, as a range that `Holdem.equity` takes."""
    frequencies: Mapping[str, float]
    """How often each class goes all in, from 0 to 1."""
    gains: Mapping[str, float | None]
    """What going all in wins over folding, or None if there is no choice or the spot never comes.
    """


@dataclass(frozen=True, kw_only=True, slots=True)
class TablePushFold:
    """An equilibrium when each player goes all in or folds. It is exact only for two, for chips.

    Seats are in the order of play, with the big blind last. Stacks and antes are in big blinds.
    EVs, gains and the exploitability are too, or in the unit of the `payouts` if there are any.
    """

    stacks: tuple[float, ...]
    """Each seat's stack, before the antes and the blinds are posted."""
    ante: float
    """What each player posts besides any blind."""
    bb_ante: float
    """What the big blind alone posts besides the blind."""
    payouts: tuple[float, ...] | None
    """The prize for each place from first to last, or None if the players play for chips."""
    bounties: tuple[float, ...] | None
    """What knocking out each seat pays."""
    other_stacks: tuple[float, ...]
    """The stacks at the tournament's other tables."""
    small_blind: float
    spots: tuple[SpotRange, ...]
    """The range of each spot, seat by seat: first in, calling one all-in, and calling two."""
    evs: tuple[float, ...]
    """What each seat wins per deal, or with payouts, its equity after the deal."""
    exploitability: float
    """What a best response would gain per deal, added over the players."""
    notes: tuple[str, ...]

    def spot(self, position: str, facing: str | Sequence[str] = ()) -> SpotRange:
        """Return the range of a position such as `CO`, when those in `facing` are all in."""
        return ranges_of(self)[parse_spot(len(self.stacks), position, facing)]

    def sheet(
        self,
        *,
        title: str | None = None,
        position: str | None = None,
        facing: str | Sequence[str] = (),
    ) -> "Sheet":
        """Return a sheet of the pushes and the calls, or of the one spot of a `position`."""
        from ..output.sheets import table_sheet

        ranges = reached_ranges(self)
        if spot := parse_any_spot(len(self.stacks), position, facing):
            ranges = {spot: ranges_of(self)[spot]}
        plays = {spot: each.frequencies for spot, each in ranges.items()}
        return table_sheet(stakes_of(self), plays, self.exploitability, self.notes, title)

    def _repr_html_(self) -> str:
        return self.sheet()._repr_html_()


def stakes_of(play: TablePushFold) -> Stakes:
    """Return the stakes for which a play was solved."""
    return Stakes._make(getattr(play, name) for name in Stakes._fields)


def ranges_of(play: TablePushFold) -> dict[Spot, SpotRange]:
    return dict(zip(spots_of(len(play.stacks)), play.spots, strict=True))


def reached_ranges(play: TablePushFold) -> dict[Spot, SpotRange]:
    """Return the range of each spot that is forced, or to which the earlier ranges lead."""
    ranges, stakes = ranges_of(play).items(), stakes_of(play)
    return {spot: it for spot, it in ranges if stakes.is_forced(spot) or any(it.gains.values())}


def table_play(store: Store, stakes: Stakes) -> TablePushFold:
    """Return the equilibrium at some stakes. One answer is not worth building a whole chart."""
    if stakes.is_heads_up_for_chips:
        return as_table_play(push_fold(store, stakes))
    stack, chart = stakes.stacks[0], chart_with(stakes)
    if chart and store.manifest.current(stored := chart.recipe()):
        tables = store.stored(stored)
    else:
        tables = store.unstored(
            chart.recipe([stack]) if chart else plays_recipe([stakes], stakes.players)
        )
    [play] = _plays_in(tables, [stakes])
    noted(play.notes)
    return play


def table_plays(store: Store, asked: Sequence[Stakes]) -> list[TablePushFold]:
    """Return the equilibria of one table at rising equal stacks. A stored chart is built first."""
    chart, *others = set(map(chart_with, asked))
    if chart and not others and not store.does_without(stored := chart.recipe()):
        return _plays_in(store.stored(stored), asked)
    return _plays_in(store.unstored(plays_recipe(asked, asked[0].players)), asked)


def as_table_play(play: PushFold) -> TablePushFold:
    """Return a heads-up equilibrium in the form that every size of table has."""
    pushing, calling = spots_of(2)
    return TablePushFold(
        **play._stakes._asdict(),  # noqa: SLF001
        spots=(
            _range(pushing, play.push, play.push_gain),
            _range(calling, play.call, play.call_gain),
        ),
        evs=(play.sb_ev, -play.sb_ev),
        exploitability=play.exploitability,
        notes=play.notes,
    )


def _plays_in(tables: Tables, asked: Sequence[Stakes]) -> list[TablePushFold]:
    span = asked[0].players, asked[0].stacks[0], asked[-1].stacks[0]
    rows = tables.select(TABLE_PLAYS, _COLUMNS, "WHERE players = ? AND stack BETWEEN ? AND ?", span)
    by_stack = {stack: list(some) for stack, some in groupby(rows, itemgetter(0))}
    return [_play(stakes, by_stack[stakes.stacks[0]]) for stakes in asked]


def _play(stakes: Stakes, rows: Sequence[Row]) -> TablePushFold:
    *_, evs, exploitability = rows[0]
    spots = (
        _range(spot, *(dict(zip(hand_classes(), by_class, strict=True)) for by_class in row[1:3]))
        for spot, row in zip(spots_of(stakes.players), rows, strict=True)
    )
    return TablePushFold(
        **stakes._asdict(),
        spots=tuple(spots),
        evs=tuple(evs),
        exploitability=exploitability,
        notes=table_notes(stakes, exploitability),
    )


def _range(
    spot: Spot, frequencies: Mapping[str, float], gains: Mapping[str, float | None]
) -> SpotRange:
    return SpotRange(
        seat=spot.seat,
        position=spot.position,
        all_in=spot.all_in,
        share=share_of(frequencies),
        range=write_range(frequencies),
        frequencies=frequencies,
        gains=gains,
    )


def table_notes(stakes: Stakes, exploitability: float) -> tuple[str, ...]:
    """Return the remarks on an equilibrium: who has no choice, and how far it can be trusted."""
    forced = dict.fromkeys(it.position for it in filter(stakes.is_forced, spots_of(stakes.players)))
    notes = [
        f"{name} stays in with every hand where there is nothing more to put in." for name in forced
    ]
    if exploitability > _NEAR_ENOUGH * stakes.big_blind_worth:
        notes.append("These ranges did not settle as well as usual: see the exploitability.")
    return *notes, *depth_notes(stakes)
