"""What a range holds, and what it makes."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from math import comb
from typing import TYPE_CHECKING

from ....schemas.cards import DECK_SIZE, Card, spell
from ....schemas.holdem.model.hands import HOLE_SIZE, hand_classes
from ....schemas.holdem.model.made_hands import (
    DRAWS,
    FLOP_HITS,
    FLOP_HITS_RECIPE,
    MADE_HANDS,
    PAIRS,
    hits,
)
from ....schemas.holdem.model.range_writing import weighted, write_range
from ....schemas.holdem.model.ranges import Range, Weight
from ....schemas.support.errors import InputError, quoted
from ....schemas.support.exact_numbers import whole_or_float
from ....schemas.support.notes import noted
from ...storage.store import Store
from ..output.wording import combo_words
from ..parsing.ranges import short_name
from .hand_equities import Outcomes, class_equities, equity_of, summed

if TYPE_CHECKING:
    from ...output.sheets.sheet import Sheet


@dataclass(frozen=True, kw_only=True, slots=True)
class HandEquity:
    hand: str
    """Two cards, like `AhKh`."""
    weight: float
    equity: float


@dataclass(frozen=True, kw_only=True, slots=True)
class RangeView:
    """A range, less the hands that a board blocks. Every count is weighted."""

    range: str
    """In its standard spelling."""
    written_out: str
    """The same hands with no percentage, exclusion or x, for tools that read those otherwise."""
    board: tuple[str, ...]
    combos: float
    share: float
    """Of the 1,326 hands, or of those that the board leaves."""
    classes: Mapping[str, float]
    """How much of each class is held, from 0 to 1. One that the board rules out is left out."""
    made_hands: Mapping[str, float]
    """Hands on the board, or with no board, hands times flops: `flush`, `two_pair` and so on."""
    pairs: Mapping[str, float]
    """The `pair` of `made_hands` by kind, such as `top_pair`."""
    draws: Mapping[str, float]
    """A hand may have several, and be made too."""
    notes: tuple[str, ...]
    against: str | None = None
    equity: float | None = None
    """Of the whole range against that one."""
    hands: tuple[HandEquity, ...] = ()
    """The best first. A hand that the other range always blocks is left out."""
    equities: Mapping[str, float] | None = None
    """The same by class."""

    def sheet(self, *, title: str | None = None) -> "Sheet":
        """The grid and what it makes, to print."""
        from ...output.sheets.sheet import titled
        from ..output.sheets import equity_matrix, frequency_matrix, range_content

        grids = [frequency_matrix("", self.classes, "in")]
        if self.against and self.equities:
            heading = f"Equity against {short_name(self.against)}: {self.equity:.2%}"
            grids.append(equity_matrix(heading, self.equities))
        counts = {"Made hands": self.made_hands, "Pairs": self.pairs, "Draws": self.draws}
        size = combo_words(self.combos, self.share)
        return titled(range_content(self.range, self.board, size, counts, *grids), title)

    def _repr_html_(self) -> str:
        return self.sheet()._repr_html_()


def range_view(store: Store, typed: Range, board: Sequence[Card]) -> RangeView:
    held, combos = typed.without(board), sum(typed.without(board).weights.values())
    live = {
        name: [held.weights.get(hand, 0) for hand in hands if {*board}.isdisjoint(hand)]
        for name, hands in hand_classes().items()
    }
    counts: dict[str, Weight] = defaultdict(int)
    for hand, weight in held.weights.items() if board else ():
        for kind in hits(hand, board):
            counts[kind] += weight
    if not board:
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


def with_equities(view: RangeView, held: Range, villain: Range, outcomes: Outcomes) -> RangeView:
    if not outcomes:
        raise InputError(f"{quoted(held.name)} and {quoted(villain.name)} need the same cards.")
    hands = (
        HandEquity(
            hand=hand.name, weight=whole_or_float(held.weights[hand]), equity=equity_of(each)
        )
        for hand, each in outcomes.items()
    )
    return replace(
        view,
        against=villain.name,
        equity=equity_of(summed(outcomes, held, list(outcomes))),
        hands=tuple(sorted(hands, key=lambda each: -each.equity)),
        equities=class_equities(outcomes, held),
        notes=noted(view.notes + villain.notes),
    )


def _written_out(held: Range) -> str:
    whole, odd = held.by_class()
    classes = write_range({name: float(weight) for name, weight in whole.items()}, decimals=6)
    hands = (weighted(hand.name, float(weight)) for hand, weight in odd.items())
    return ",".join(filter(None, [classes, *hands]))
