"""Hold'em grids as sheets."""

from collections.abc import Callable, Mapping, Sequence

from ....schemas.holdem.model.hands import CLASS_GRID, GRID_LEGEND
from ....schemas.holdem.tables.three_handed import Stakes
from ...output.answer import show_cards
from ...output.sheets.model import Cell, Content, Listing, Matrix, Meaning
from .wording import exploitable_words, frequency_words, kind_rows, shade, stakes_words

_HOW_TO_PLAY = "Play the marked hands, and fold the rest. A percentage says how often."
_LAYOUT = Meaning("s, o", GRID_LEGEND)
# Half a push or fold grid may be shaded, and its small type must stay clear in grey.
_ALWAYS = shade(0.7)
# A colour of its own, since a pale shade of the other would pass for a fold.
_SOMETIMES = "#ffd75f"


def equity_content(
    against: str, board: Sequence[str], equities: Mapping[str, float], notes: Sequence[str]
) -> Content:
    low, high = min(equities.values()), max(equities.values())

    when = f"on {show_cards(board)}" if board else "before the flop"
    return Content(
        title="Hold'em starting hands",
        terms=f"Heads-up, all in {when}, against {against.replace(',', ', ')}",
        figure=f"Exact equities, from {low:.1%} to {high:.1%}",
        instruction="Each hand shows its share of the pot, in percent.",
        blocks=(equity_matrix("", equities),),
        legend=(_LAYOUT, *(Meaning("Range", note) for note in notes)),
    )


def range_content(
    name: str,
    board: Sequence[str],
    size: str,
    counts: Mapping[str, Mapping[str, float]],
    *grids: Matrix,
) -> Content:
    """`counts` are by title, the made hands first."""
    total = sum(next(iter(counts.values())).values())
    listings = (
        Listing(
            title,
            ("", "Of the range"),
            tuple((kind, f"{part:.2%}") for kind, _, part in kind_rows(some, total)),
        )
        for title, some in counts.items()
        if any(some.values())
    )
    return Content(
        title="A Hold'em range",
        terms=name.replace(",", ", "),
        figure=size,
        instruction=f"The tables say what it makes on {show_cards(board) or 'all flops'}.",
        blocks=(*grids, *listings),
        legend=(_LAYOUT,),
    )


def equity_matrix(title: str, equities: Mapping[str, float]) -> Matrix:
    low, high = min(equities.values()), max(equities.values())

    def cell(hand: str) -> Cell:
        if (equity := equities.get(hand)) is None:
            return Cell(hand)
        return Cell(hand, shade((equity - low) / (high - low or 1)), f"{100 * equity:.1f}")

    return _grid(title, cell)


def frequency_matrix(title: str, frequencies: Mapping[str, float], verb: str) -> Matrix:
    def cell(hand: str) -> Cell:
        often = frequencies.get(hand, 0)
        if often in (0, 1):
            return Cell(hand, _ALWAYS, verb) if often else Cell(hand)
        return Cell(hand, _SOMETIMES, frequency_words(often))

    return _grid(title, cell)


def push_fold_content(stack: float, antes: str, sb_ev: float, *grids: Matrix) -> Content:
    return Content(
        title=f"Push or fold, {stack:g} big blinds",
        terms=f"Heads-up equilibrium in chips, blinds 0.5 and 1, {antes}",
        figure=f"The small blind's EV is {sb_ev:+z.4f} bb a hand",
        instruction=_HOW_TO_PLAY,
        blocks=grids,
        legend=(_LAYOUT,),
    )


def three_handed_content(
    stakes: Stakes, exploitability: float, notes: Sequence[str], *grids: Matrix
) -> Content:
    return Content(
        title="Three-handed push or fold",
        terms=stakes_words(stakes),
        figure=exploitable_words(stakes, exploitability),
        instruction=_HOW_TO_PLAY,
        blocks=grids,
        legend=(_LAYOUT, *(Meaning("Note", note) for note in notes)),
    )


def _grid(title: str, cell: Callable[[str], Cell]) -> Matrix:
    ranks = tuple(row[at][0] for at, row in enumerate(CLASS_GRID))
    rows = ((rank, tuple(map(cell, row))) for rank, row in zip(ranks, CLASS_GRID, strict=True))
    return Matrix(title, ranks, tuple(rows))
