"""Hold'em grids as sheets."""

from collections.abc import Callable, Mapping, Sequence

from ...schemas.holdem.hands import CLASS_GRID, GRID_LEGEND
from ..output.sheets.model import Cell, Content, Matrix, Meaning
from .shades import frequency_words, shade

_LAYOUT = Meaning("s, o", GRID_LEGEND)
# Half a push or fold grid may be shaded, and its small type must stay clear in grey.
_ALWAYS = shade(0.7)
# A colour of its own, since a pale shade of the other would pass for a fold.
_SOMETIMES = "#ffd75f"


def equity_content(against: str, equities: Mapping[str, float], notes: Sequence[str]) -> Content:
    low, high = min(equities.values()), max(equities.values())

    def cell(hand: str) -> Cell:
        return Cell(
            hand, shade((equities[hand] - low) / (high - low or 1)), f"{100 * equities[hand]:.1f}"
        )

    return Content(
        title="Hold'em starting hands",
        terms=f"Heads-up, all in before the flop, against {against.replace(',', ', ')}",
        figure=f"Exact equities, from {low:.1%} to {high:.1%}",
        instruction="Each hand shows its share of the pot, in percent.",
        blocks=(_grid("", cell),),
        legend=(_LAYOUT, *(Meaning("Range", note) for note in notes)),
    )


def frequency_grid(title: str, frequencies: Mapping[str, float], verb: str) -> Matrix:
    def cell(hand: str) -> Cell:
        often = frequencies[hand]
        if often in (0, 1):
            return Cell(hand, _ALWAYS, verb) if often else Cell(hand)
        return Cell(hand, _SOMETIMES, frequency_words(often))

    return _grid(title, cell)


def push_fold_content(stack: float, ante: float, sb_ev: float, *grids: Matrix) -> Content:
    antes = f"ante {ante:g} bb each" if ante else "no ante"
    return Content(
        title=f"Push or fold, {stack:g} big blinds",
        terms=f"Heads-up equilibrium in chips, blinds 0.5 and 1, {antes}",
        figure=f"The small blind's EV is {sb_ev:+z.4f} bb a hand",
        instruction="Play the marked hands, and fold the rest. A percentage says how often.",
        blocks=grids,
        legend=(_LAYOUT,),
    )


def _grid(title: str, cell: Callable[[str], Cell]) -> Matrix:
    ranks = tuple(row[at][0] for at, row in enumerate(CLASS_GRID))
    rows = ((rank, tuple(map(cell, row))) for rank, row in zip(ranks, CLASS_GRID, strict=True))
    return Matrix(title, ranks, tuple(rows))
