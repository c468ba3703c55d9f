"""What a range holds, and what it makes."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import comb
from typing import TYPE_CHECKING

from ....schemas.cards import DECK_SIZE, Card, spell
from ....schemas.holdem.model.hands import HOLE_SIZE, hand_classes
from ....schemas.holdem.model.made_hands import DRAWS, MADE_HANDS, PAIRS, made_hand_and_draws
from ....schemas.holdem.model.range_writing import weighted, write_range
from ....schemas.holdem.model.ranges import Range, Weight
from ....schemas.holdem.tables.flops import FLOP_HITS, FLOP_HITS_RECIPE
from ....schemas.support.errors import InputError, quoted
from ....schemas.support.exact_numbers import whole_or_float
from ....schemas.support.notebooks import Result
from ....schemas.support.notes import noted
from ...storage.store import Store
from .hand_equities import class_equities, equity_of, outcomes_by_hand, weighted_sum
from .matchups import Matchups

if TYPE_CHECKING:
    from ...output.sheets.sheet import Sheet


@dataclass(frozen=True, kw_only=True, slots=True)
class HandEquity(Result):
    """One hand of a range, with its weight in the range and its equity against another range."""

    hand: str
    """The hand's two cards, like `AhKh`."""
    weight: float
    """How much of the hand the range holds, from 0 to 1."""
    equity: float
    """The hand's average share of the pot against the other range, from 0 to 1."""


@dataclass(frozen=True, kw_only=True, slots=True)
class RangeView:
    """What a range holds and makes, less the hands that a board blocks. Every count is weighted."""

    range: str
    """The range in its standard spelling."""
    written_out: str
    """The range's hands with no percentage, exclusion or x, since other tools differ on those."""
    board: tuple[str, ...]
    """The board's cards, such as `Ah`. It is empty before the flop."""
    combos: float
    """The number of hands in the range, each at its weight."""
    share: float
    """The range's share of the 1,326 hands, or of the hands that the board leaves."""
    classes: Mapping[str, float]
    """How much of each class is held, from 0 to 1. A class that the board rules out is left out."""
    made_hands: Mapping[str, float]
    """How many hands make a `flush`, `two_pair` and so on.

    With no board, a hand counts once for each flop.
    """
    pairs: Mapping[str, float]
    """How many hands make each kind of `pair`, such as `top_pair`."""
    draws: Mapping[str, float]
    """How many hands have each draw. A hand may have several, and a made hand too."""
    notes: tuple[str, ...]
    """Remarks on how the question was read, such as the meaning given to an ambiguous term."""
    against: str | None = None
    """The opponent's range, or None if none was given."""
    equity: float | None = None
    """The whole range's equity against the range `against`, if one was given."""
    hands: tuple[HandEquity, ...] = ()
    """Each hand's equity, the best first. A hand that `against` always blocks is left out."""
    equities: Mapping[str, float] | None = None
    """Each class's equity against the range `against`, if one was given."""

    def sheet(self, *, title: str | None = None) -> "Sheet":
        """Return the grid and the made hands as a sheet to print, with your `title` if given."""
        from ..output.sheets import range_grids, range_sheet

        grids = range_grids(self.classes, self.against, self.equity, self.equities)
        size, counts = (self.combos, self.share), (self.made_hands, self.pairs, self.draws)
        return range_sheet(self.range, self.board, size, counts, grids, title)

    def _repr_html_(self) -> str:
        return self.sheet()._repr_html_()


def range_view(store: Store, typed: Range, board: Sequence[Card]) -> RangeView:
    """Return what a range holds, and what it makes on a board or over all flops."""
    held = typed.without(board)
    combos = sum(held.weights.values())
    live = {
        name: [held.weights.get(hand, 0) for hand in hands if {*board}.isdisjoint(hand)]
        for name, hands in hand_classes().items()
    }
    counts: dict[str, Weight] = defaultdict(int)
    if board:
        for hand, weight in held.weights.items():
            for kind in made_hand_and_draws(hand, board):
                counts[kind] += weight
    else:
        for name, kind, flops in store.stored(FLOP_HITS_RECIPE).select(FLOP_HITS, "*"):
            counts[kind] += flops * sum(live[name])
    made_hands, pairs, draws = (
        {kind: whole_or_float(counts[kind]) for kind in kinds}
        for kinds in (MADE_HANDS, PAIRS, DRAWS)
    )
    return RangeView(
        range=typed.name,
        written_out=_written_out(typed),
        board=tuple(map(spell, board)),
        combos=whole_or_float(combos),
        share=float(combos / comb(DECK_SIZE - len(board), HOLE_SIZE)),
        classes={name: float(sum(some) / len(some)) for name, some in live.items() if some},
        made_hands=made_hands,
        pairs=pairs,
        draws=draws,
        notes=noted(typed.notes),
    )


def with_equities(
    view: RangeView, matchups: Matchups, held: Range, villain: Range, board: Sequence[Card]
) -> RangeView:
    """Return a range's view with its equities against `villain` added."""
    outcomes = outcomes_by_hand(matchups, held, villain, board)
    if not outcomes:
        raise InputError(f"{quoted(held.name)} and {quoted(villain.name)} need the same cards.")
    hands = (
        HandEquity(hand=hand.name, weight=whole_or_float(weight), equity=equity_of(outcomes[hand]))
        for hand, weight in held.weights.items()
        if hand in outcomes
    )
    return replace(
        view,
        against=villain.name,
        equity=equity_of(weighted_sum(outcomes, held, list(outcomes))),
        hands=tuple(sorted(hands, key=lambda each: -each.equity)),
        equities=class_equities(outcomes, held),
        notes=noted(view.notes + villain.notes),
    )


def _written_out(held: Range) -> str:
    """Write a range with only plain classes, runs and hands."""
    whole, odd = held.by_class()
    classes = write_range({name: float(weight) for name, weight in whole.items()}, decimals=6)
    hands = (weighted(hand.name, float(weight)) for hand, weight in odd.items())
    return ",".join(filter(None, [classes, *hands]))
