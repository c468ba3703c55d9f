"""Each hand's own equity against a range, before the flop or on a board."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, TypeAlias

from ....schemas.cards import Card, spell
from ....schemas.holdem.model.hands import Hand, hand_classes
from ....schemas.holdem.model.ranges import Range, Weight, random_range
from ....schemas.support.notes import noted
from .matchups import Matchups

if TYPE_CHECKING:
    from ...output.sheets.sheet import Sheet

Outcomes: TypeAlias = Mapping[Hand, Sequence[Weight]]
"""The wins, ties and losses of each hand. A hand that the opponent always blocks is left out."""


@dataclass(frozen=True, kw_only=True, slots=True)
class EquityChart:
    """The exact equity of every class of starting hands against one range."""

    against: str
    """The opponent's range."""
    equities: Mapping[str, float]
    """The equity of each class, such as `AKs`. A class that cannot be dealt is left out."""
    notes: tuple[str, ...]
    """Remarks on how the question was read, such as the meaning given to an ambiguous term."""
    board: tuple[str, ...] = ()
    """The board's cards, such as `Ah`. It is empty before the flop."""

    def sheet(self, *, title: str | None = None) -> "Sheet":
        """Return the grid as a sheet to print, with a `title` of your own if you give one."""
        from ..output.sheets import equity_sheet

        return equity_sheet(self.against, self.board, self.equities, self.notes, title)

    def _repr_html_(self) -> str:
        return self.sheet()._repr_html_()


def equity_chart(matchups: Matchups, villain: Range, board: Sequence[Card]) -> EquityChart:
    """Return the exact equity of each class against a range."""
    hero = random_range()
    return EquityChart(
        against=villain.name,
        equities=class_equities(outcomes_by_hand(matchups, hero, villain, board), hero),
        notes=noted(villain.notes),
        board=tuple(map(spell, board)),
    )


def outcomes_by_hand(
    matchups: Matchups, hero: Range, villain: Range, board: Sequence[Card]
) -> Outcomes:
    """Return the outcomes of each of the hero's hands against the villain's range."""
    if board:
        from ....generator.holdem.runouts import showdown

        found: Outcomes = showdown.outcomes_by_hand(villain, board)
    else:
        against, suits_matter = matchups.against(villain), bool(villain.by_class()[1])
        outcomes = cache(lambda hand: against(Range("", {hand: 1})))
        found = {
            hand: outcomes(hand if suits_matter else hand_classes()[hand.class_name][0])
            for hand in hero.weights
        }
    return {hand: found[hand] for hand in hero.weights if any(found.get(hand, ()))}


def equity_of(outcomes: Sequence[Weight]) -> float:
    """Return the share of the pot that some wins, ties and losses give."""
    wins, ties, losses = outcomes
    return float((2 * wins + ties) / (2 * (wins + ties + losses)))


def weighted_sum(outcomes: Outcomes, hero: Range, hands: Sequence[Hand]) -> list[Weight]:
    """Return the wins, ties and losses of some hands together, each at the hero's weight."""
    return [sum(hero.weights[hand] * outcomes[hand][at] for hand in hands) for at in range(3)]


def class_equities(outcomes: Outcomes, hero: Range) -> dict[str, float]:
    """Return the equity of the hero's hands in each class."""
    classes = defaultdict(list)
    for hand in outcomes:
        classes[hand.class_name].append(hand)
    return {name: equity_of(weighted_sum(outcomes, hero, hands)) for name, hands in classes.items()}
