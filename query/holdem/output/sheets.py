"""Lays Hold'em results out as sheets to print.

The results import this module for their `sheet` methods, so it cannot import them in turn.
Its functions take the fields that they print.
"""

from collections.abc import Callable, Mapping, Sequence

from ....schemas.holdem.model.hands import CLASS_GRID, GRID_LEGEND, GRID_RANKS
from ....schemas.holdem.model.push_fold import HeadsUpStakes, Spot, Stakes
from ...output.answer import show_cards
from ...output.sheets.model import Cell, Content, Listing, Matrix, Meaning
from ...output.sheets.sheet import Sheet, titled
from . import wording

_ByClass = Mapping[str, float]

_HOW_TO_PLAY = "Play the marked hands, and fold the rest. A percentage says how often."
_LAYOUT = Meaning("s, o", GRID_LEGEND)
# Half a push or fold grid may be shaded, and its small type must stay clear in grey.
_ALWAYS = wording.shade(0.7)
# A mixed play has its own colour, since a pale shade of _ALWAYS would pass for a fold.
_SOMETIMES = "#ffd75f"


def equity_sheet(
    against: str, board: Sequence[str], equities: _ByClass, notes: Sequence[str], title: str | None
) -> Sheet:
    """Return the sheet of every class's equity against a range."""
    low, high = min(equities.values()), max(equities.values())
    when = f"on {show_cards(board)}" if board else "before the flop"
    content = Content(
        title="Hold'em starting hands",
        terms=f"Heads-up, all in {when}, against {wording.to_paste(against)}",
        figure=f"Exact equities, from {low:.1%} to {high:.1%}",
        instruction="Each hand shows its share of the pot, in percent.",
        blocks=(_equity_matrix("", equities),),
        legend=(_LAYOUT, *(Meaning("Range", note) for note in notes)),
    )
    return titled(content, title)


def range_grids(
    classes: _ByClass, against: str | None, equity: float | None, equities: _ByClass | None
) -> list[Matrix]:
    """Return the grid of a range's classes, and of their equities if it has an opponent."""
    grids = [_frequency_matrix("", classes, "in")]
    if against and equities:
        title = f"Equity against {wording.short_name(against)}: {equity:.2%}"
        grids.append(_equity_matrix(title, equities))
    return grids


def range_sheet(
    name: str,
    board: Sequence[str],
    size: tuple[float, float],
    counts: Sequence[Mapping[str, float]],
    grids: Sequence[Matrix],
    title: str | None,
) -> Sheet:
    """Return the sheet of a range.

    `size` is its combinations and their share. `counts` are its made hands, pairs and draws.
    """
    total, listings = sum(counts[0].values()), []
    for heading, some in zip(("Made hands", "Pairs", "Draws"), counts, strict=True):
        if rows := tuple((kind, f"{part:.2%}") for kind, _, part in wording.kind_rows(some, total)):
            listings.append(Listing(heading, ("", "Of the range"), rows))
    content = Content(
        title="A Hold'em range",
        terms=wording.to_paste(name),
        figure=wording.combo_words(*size),
        instruction=f"The tables say what it makes on {show_cards(board) or 'all flops'}.",
        blocks=(*grids, *listings),
        legend=(_LAYOUT,),
    )
    return titled(content, title)


def push_fold_sheet(
    stakes: HeadsUpStakes,
    sb_ev: float,
    pushes: tuple[float, _ByClass],
    calls: tuple[float, _ByClass],
    title: str | None,
) -> Sheet:
    """Return the heads-up sheet. `pushes` and `calls` each hold a share and its frequencies."""
    antes = wording.ante_words(stakes.ante, stakes.bb_ante)
    content = Content(
        title=f"Push or fold, {stakes.stack:g} big blinds",
        terms=f"Heads-up equilibrium in chips, blinds 0.5 and 1, {antes}",
        figure=f"The small blind's EV is {sb_ev:+z.4f} bb a hand",
        instruction=_HOW_TO_PLAY,
        blocks=(
            _frequency_matrix(f"Small blind pushes {pushes[0]:.2%}", pushes[1], "push"),
            _frequency_matrix(f"Big blind calls {calls[0]:.2%}", calls[1], "call"),
        ),
        legend=(_LAYOUT,),
    )
    return titled(content, title)


def three_handed_sheet(
    stakes: Stakes,
    exploitability: float,
    notes: Sequence[str],
    plays: Sequence[tuple[Spot, float, _ByClass]],
    title: str | None,
) -> Sheet:
    """Return the three-handed sheet. A play is a spot, its share of hands and its frequencies."""
    grids = (
        _frequency_matrix(f"{s.title} {share:.1%}", often, s.verb) for s, share, often in plays
    )
    content = Content(
        title="Three-handed push or fold",
        terms=wording.stakes_words(stakes),
        figure=wording.exploitable_words(stakes, exploitability),
        instruction=_HOW_TO_PLAY,
        blocks=tuple(grids),
        legend=(_LAYOUT, *(Meaning("Note", note) for note in notes)),
    )
    return titled(content, title)


def _equity_matrix(title: str, equities: Mapping[str, float]) -> Matrix:
    low, high = min(equities.values()), max(equities.values())

    def cell(hand: str) -> Cell:
        if (equity := equities.get(hand)) is None:
            return Cell(hand)
        return Cell(hand, wording.shade((equity - low) / (high - low or 1)), f"{100 * equity:.1f}")

    return _grid(title, cell)


def _frequency_matrix(title: str, frequencies: Mapping[str, float], verb: str) -> Matrix:
    def cell(hand: str) -> Cell:
        often = frequencies.get(hand, 0)
        if often in (0, 1):
            return Cell(hand, _ALWAYS, verb) if often else Cell(hand)
        return Cell(hand, _SOMETIMES, wording.frequency_words(often))

    return _grid(title, cell)


def _grid(title: str, cell: Callable[[str], Cell]) -> Matrix:
    rows = (tuple(map(cell, row)) for row in CLASS_GRID)
    return Matrix(title, GRID_RANKS, tuple(zip(GRID_RANKS, rows, strict=True)))
