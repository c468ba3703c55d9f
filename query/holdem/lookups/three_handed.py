"""Three-handed push or fold: from the book if it has the stacks, else solved on the spot."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from ....schemas.holdem.model.push_fold import SPOTS, Spot, Stakes
from ....schemas.holdem.tables.three_handed import (
    STORED_STACKS,
    THREE_HANDED,
    THREE_HANDED_RECIPE,
    THREE_HANDED_SUMMARY,
)
from ....schemas.holdem.tables.three_way import ORDERS_RECIPE, SEATS, THREE_WAY_ORDERS
from ....schemas.support.notebooks import Result
from ....schemas.support.notes import noted
from ....schemas.tables import Table
from ...storage.store import Store

if TYPE_CHECKING:
    from ...output.sheets.sheet import Sheet

_NEAR_ENOUGH = 0.001
"""The exploitability, in big blinds, above which the answer has a note."""
_Rows = Mapping[Table, list[dict[str, Any]]]


@dataclass(frozen=True, kw_only=True, slots=True)
class SpotRange(Result):
    """The hands with which a player goes all in, in one spot of an approximate equilibrium.

    Each mapping has all 169 classes.
    """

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
class ThreeHandedPushFold:
    """An approximate equilibrium when each of three players goes all in or folds.

    Seats are in the order button, small blind, big blind. Stacks and antes are in big blinds. EVs,
    gains and the exploitability are in big blinds too, or in the unit of the `payouts` if there are
    any.
    """

    stacks: tuple[float, ...]
    """Each seat's stack, before the antes and the blinds are posted."""
    ante: float
    """What each player posts besides any blind."""
    bb_ante: float
    """What the big blind alone posts besides the blind."""
    payouts: tuple[float, ...] | None
    """The prize for each place from first to last, or None if the players play for chips."""
    ranges: Mapping[str, SpotRange]
    """The range of each spot.

    The keys are `button_push`, `sb_push`, `sb_call`, `bb_call_sb`, `bb_call_button` and
    `bb_overcall`.
    """
    evs: tuple[float, ...]
    """What each seat wins per deal, or with payouts, its equity after the deal."""
    exploitability: float
    """What a best response would gain per deal, added over the three players."""
    notes: tuple[str, ...]

    def sheet(self, *, title: str | None = None) -> "Sheet":
        """Return a sheet with the grid of each spot that can come, with your `title` if given."""
        from ..output.sheets import three_handed_sheet

        plays = [(spot, each.share, each.frequencies) for spot, each in reached_spots(self).items()]
        return three_handed_sheet(stakes_of(self), self.exploitability, self.notes, plays, title)

    def _repr_html_(self) -> str:
        return self.sheet()._repr_html_()


def stakes_of(play: ThreeHandedPushFold) -> Stakes:
    """Return the stakes for which a play was solved."""
    return Stakes(play.stacks, play.ante, play.bb_ante, play.payouts)


def reached_spots(play: ThreeHandedPushFold) -> dict[Spot, SpotRange]:
    """Return the range of each spot that can come about, in the order of `SPOTS`."""
    ranges, stakes = zip(SPOTS, play.ranges.values(), strict=True), stakes_of(play)
    return {spot: each for spot, each in ranges if _is_reached(stakes, spot, each)}


def _is_reached(stakes: Stakes, spot: Spot, played: SpotRange) -> bool:
    """Say whether a spot has a play to show: it is forced, or the earlier ranges lead to it."""
    return stakes.is_forced(spot) or any(played.gains.values())


def three_handed(store: Store, stakes: Stakes) -> ThreeHandedPushFold:
    """Return the approximate equilibrium at some stakes."""
    rows = _stored(store, stakes) or _solved(store, stakes)
    summaries = {row["spot"]: row for row in rows[THREE_HANDED_SUMMARY]}
    ranges = {}
    for spot in SPOTS:
        hands = [row for row in rows[THREE_HANDED] if row["spot"] == spot.name]
        ranges[spot.name] = SpotRange(
            share=summaries[spot.name]["share"],
            range=summaries[spot.name]["range"],
            frequencies={row["hand"]: row["frequency"] for row in hands},
            gains={row["hand"]: row["gain"] for row in hands},
        )
    exploitability = summaries[SPOTS[0].name]["exploitability"]
    return ThreeHandedPushFold(
        **stakes._asdict(),
        ranges=ranges,
        evs=tuple({spot.seat: summaries[spot.name]["ev"] for spot in SPOTS}.values()),
        exploitability=exploitability,
        notes=noted(_notes(stakes, ranges, exploitability)),
    )


def _stored(store: Store, stakes: Stakes) -> _Rows | None:
    """Return the book's rows for these stakes, or None if it has none.

    The stored stacks are never built here, since one answer is not worth the wait for all.
    """
    stack = stakes.stacks[0]
    is_stored = stack in STORED_STACKS and stakes == Stakes((stack,) * SEATS)
    if not is_stored or not store.manifest.current(THREE_HANDED_RECIPE):
        return None
    tables, rows = store.stored(THREE_HANDED_RECIPE), {}
    for table in THREE_HANDED_RECIPE.tables:
        found = tables.select(table, "*", "WHERE stack = ?", [stack])
        names = [column.name for column in table.columns]
        rows[table] = [dict(zip(names, row, strict=True)) for row in found]
    return rows


def _solved(store: Store, stakes: Stakes) -> _Rows:
    from ....generator.holdem.three_handed.game import order_chances
    from ....generator.holdem.three_handed.tables import solve_stakes

    chances = order_chances(store.stored(ORDERS_RECIPE).whole(THREE_WAY_ORDERS))
    return solve_stakes(chances, stakes)


def _notes(stakes: Stakes, ranges: Mapping[str, SpotRange], exploitability: float) -> list[str]:
    notes = []
    for spot in SPOTS:
        if stakes.is_forced(spot):
            notes.append(f"{spot.title}: always, since there is nothing more to put in.")
        elif not _is_reached(stakes, spot, ranges[spot.name]):
            notes.append(f"{spot.title}: this spot never comes.")
    if exploitability > _NEAR_ENOUGH * stakes.big_blind_worth:
        notes.append("These ranges did not settle as well as usual: see the exploitability.")
    if sorted(stakes.stacks)[1] > max(STORED_STACKS):
        notes.append("This is the best play if you must push or fold. So deep, raises win more.")
    return notes
