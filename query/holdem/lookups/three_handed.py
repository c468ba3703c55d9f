"""Three-handed push or fold: from the book if it has the stacks, else solved on the spot."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from ....schemas.holdem.tables.three_handed import (
    SPOTS,
    STORED_STACKS,
    THREE_HANDED,
    THREE_HANDED_RECIPE,
    THREE_HANDED_SUMMARY,
    Spot,
    Stakes,
)
from ....schemas.holdem.tables.three_way import ORDERS_RECIPE, SEATS, THREE_WAY_ORDERS
from ....schemas.support.errors import InputError
from ....schemas.support.notes import noted
from ....schemas.tables import Table
from ...storage.store import Store
from ..parsing.stakes import amounts_in, checked_ante, checked_payouts, checked_stack

if TYPE_CHECKING:
    from ...output.sheets.sheet import Sheet

_NEAR_ENOUGH = 0.001
"""Of exploitability, in big blinds."""
_Rows = Mapping[Table, list[dict[str, Any]]]


@dataclass(frozen=True, kw_only=True, slots=True)
class SpotRange:
    """The hands with which a player goes all in, in one spot. Each mapping has all 169 classes."""

    share: float
    """Of the 1,326 hands."""
    range: str
    frequencies: Mapping[str, float]
    gains: Mapping[str, float | None]
    """What going all in wins over folding. None where there is no choice, or it never comes."""


@dataclass(frozen=True, kw_only=True, slots=True)
class ThreeHandedPushFold:
    """An approximate equilibrium when each of three players goes all in or folds.

    Seats are in the order button, small blind, big blind. Stacks and antes are in big blinds. So
    are EVs, gains and the exploitability, unless there are `payouts`: then they are in those.
    """

    stacks: tuple[float, ...]
    ante: float
    bb_ante: float
    payouts: tuple[float, ...] | None
    ranges: Mapping[str, SpotRange]
    """`button_push`, `sb_push`, `sb_call`, `bb_call_sb`, `bb_call_button` and `bb_overcall`."""
    evs: tuple[float, ...]
    """What each seat wins per deal, or with payouts, its equity after the deal."""
    exploitability: float
    """What a best response would gain per deal, added over the three players."""
    notes: tuple[str, ...]

    def sheet(self, *, title: str | None = None) -> "Sheet":
        """The grids of the spots that can come, to print."""
        from ...output.sheets.sheet import titled
        from ..output.sheets import frequency_matrix, three_handed_content

        stakes = Stakes(self.stacks, self.ante, self.bb_ante, self.payouts)
        grids = (
            frequency_matrix(f"{spot.title} {each.share:.1%}", each.frequencies, spot.verb)
            for spot, each in zip(SPOTS, self.ranges.values(), strict=True)
            if comes(stakes, spot, each)
        )
        return titled(three_handed_content(stakes, self.exploitability, self.notes, *grids), title)

    def _repr_html_(self) -> str:
        return self.sheet()._repr_html_()


def comes(stakes: Stakes, spot: Spot, played: SpotRange) -> bool:
    """Say whether a spot has a play to show: it is forced, or the earlier ranges lead to it."""
    return stakes.is_forced(spot) or any(played.gains.values())


def three_handed(
    store: Store, stacks: object, payouts: object, ante: object, bb_ante: object
) -> ThreeHandedPushFold:
    stakes = _checked(stacks, payouts, ante, bb_ante)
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


def _checked(stacks: object, payouts: object, ante: object, bb_ante: object) -> Stakes:
    chips = tuple(map(checked_stack, amounts_in(stacks, "The stacks", 100)))
    if len(chips) != SEATS:
        raise InputError(
            f"Give three stacks, not {len(chips)}: the button's, the small blind's and the big "
            "blind's. For two players, give the shorter one to --stack."
        )
    prizes = None if payouts is None else checked_payouts(payouts, SEATS)
    if prizes and prizes[0] == prizes[-1]:
        raise InputError("With the same prize for every place, there is nothing to play for.")
    antes = checked_ante(ante, max(chips)), checked_ante(bb_ante, max(chips), "big-blind ante")
    return Stakes(chips, *antes, prizes)


def _stored(store: Store, stakes: Stakes) -> _Rows | None:
    """One answer is not worth the wait for all the stacks, so this never builds them."""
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
    from ....generator.holdem.three_handed import game, solve_stakes

    chances = game.order_chances(store.stored(ORDERS_RECIPE).whole(THREE_WAY_ORDERS))
    return solve_stakes(chances, stakes)


def _notes(stakes: Stakes, ranges: Mapping[str, SpotRange], exploitability: float) -> list[str]:
    notes = []
    for spot in SPOTS:
        if stakes.is_forced(spot):
            notes.append(f"{spot.title}: always, since there is nothing more to put in.")
        elif not comes(stakes, spot, ranges[spot.name]):
            notes.append(f"{spot.title}: this spot never comes.")
    if exploitability > _NEAR_ENOUGH * stakes.big_blind_worth:
        notes.append("These ranges did not settle as well as usual: see the exploitability.")
    if sorted(stakes.stacks)[1] > max(STORED_STACKS):
        notes.append("This is the best play if you must push or fold. So deep, raises win more.")
    return notes
