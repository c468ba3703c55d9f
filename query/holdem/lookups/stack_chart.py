"""The classic chart of push or fold: the largest stack at which each hand goes all in."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ....schemas.holdem.model.hands import hand_classes
from ....schemas.holdem.model.push_fold import Spot, Stakes, spots_of
from ....schemas.holdem.tables.push_fold import STORED_STACKS
from ....schemas.support.notebooks import Result
from ...storage.store import Store
from .push_fold import spans_of, stored_push_folds
from .table_play import as_table_play, ranges_of, table_plays

if TYPE_CHECKING:
    from ...output.sheets.sheet import Sheet


@dataclass(frozen=True, kw_only=True, slots=True)
class SpotStacks(Result):
    """The stacks at which each class goes all in at least half the time, in one spot."""

    seat: int
    position: str
    all_in: tuple[int, ...]
    """The earlier seats that are all in. It is empty for the first player in."""
    largest: Mapping[str, float | None]
    """By class: the largest such stack, or None if there is none."""
    gaps: tuple[str, ...]
    """The classes that fold at some stack below their largest."""
    spans: Mapping[str, tuple[tuple[float, float], ...]]
    """By class: each run of such stacks, as (from, to)."""


@dataclass(frozen=True, kw_only=True, slots=True)
class StackChart:
    """Push or fold for chips at many equal stacks. It is approximate for more than two players."""

    players: int
    stacks: tuple[float, ...]
    """The stacks that were solved, in big blinds."""
    ante: float
    bb_ante: float
    small_blind: float
    spots: tuple[SpotStacks, ...]

    def sheet(self, *, title: str | None = None) -> "Sheet":
        """Return the chart as one page, with a `title` of your own if you give one."""
        from ..output.sheets import stack_sheet

        by_spot = {spot_of(self, each): (each.largest, each.gaps) for each in self.spots}
        return stack_sheet(deepest_stakes(self), self.stacks[0], by_spot, title)

    def _repr_html_(self) -> str:
        return self.sheet()._repr_html_()


def spot_of(chart: StackChart, stacks: SpotStacks) -> Spot:
    return Spot(chart.players, stacks.seat, stacks.all_in)


def deepest_stakes(chart: StackChart) -> Stakes:
    stacks = (chart.stacks[-1],) * chart.players
    return Stakes(stacks, chart.ante, chart.bb_ante, small_blind=chart.small_blind)


def stack_chart(store: Store, asked: Sequence[Stakes], spot: Spot | None) -> StackChart:
    """Return the chart of one spot, or of every push and, heads-up, the call too.

    Two players without antes get the book's finer steps between the stacks that are `asked`.
    """
    first, least, most = asked[0], asked[0].stacks[0], asked[-1].stacks[0]
    if first == Stakes((least, least)) and most <= STORED_STACKS[-1]:
        stored = (each for each in stored_push_folds(store) if least <= each.stack <= most)
        plays = list(map(as_table_play, stored))
    else:
        plays = table_plays(store, asked)
    usual = [each for each in spots_of(first.players) if first.players == 2 or not each.all_in]
    by_stack = {play.stacks[0]: ranges_of(play) for play in plays}
    return StackChart(
        players=first.players,
        stacks=tuple(by_stack),
        ante=first.ante,
        bb_ante=first.bb_ante,
        small_blind=first.small_blind,
        spots=tuple(
            _stacks_of(each, {stack: it[each].frequencies for stack, it in by_stack.items()})
            for each in ([spot] if spot else usual)
        ),
    )


def _stacks_of(spot: Spot, by_stack: Mapping[float, Mapping[str, float]]) -> SpotStacks:
    spans = {hand: spans_of({s: it[hand] for s, it in by_stack.items()}) for hand in hand_classes()}
    return SpotStacks(
        seat=spot.seat,
        position=spot.position,
        all_in=spot.all_in,
        largest={hand: runs[-1][1] if runs else None for hand, runs in spans.items()},
        gaps=tuple(hand for hand, runs in spans.items() if runs and runs[-1][0] > min(by_stack)),
        spans=spans,
    )
