"""`oddsbook holdem range`."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Annotated

import typer

from ....schemas.holdem.model.hands import GRID_LEGEND
from ....schemas.support.errors import InputError
from ...cli.commands import OpenBook, command, option
from ...cli.sheet_options import SheetOptions
from ...output.answer import Answer, Field, Grid, number, show_cards
from ..lookups.range_view import RangeView
from ..output.wording import combo_words, kind_rows
from ..parsing.ranges import short_name
from .grids import NEVER, equity_grid, frequency_grid, in_full, to_paste
from .options import Board, text_or_file


@command(
    "holdem range '22+, Ax, KTs+'",
    "holdem range 'top 15%, !AA' --board Kh7h2c",
    "holdem range 'TT+, AQs+' --against 5%-15%",
)
def range_view(
    hands: Annotated[
        list[str], typer.Argument(metavar="RANGE", help="Like '22+, Ax', 15% or @FILE.")
    ],
    book: OpenBook,
    sheet: SheetOptions,
    board: Board = None,
    against: Annotated[str | None, option("RANGE", "Adds each hand's equity against it.")] = None,
) -> Answer:
    """A range's size and grid, and what it makes on a board or over all flops."""
    if "vs" in map(str.lower, hands):
        raise InputError("Give the other range to --against, or ask `holdem equity`.")
    villain = None if against is None else text_or_file(against)
    view = book.holdem.range(text_or_file(" ".join(hands)), board=board or (), against=villain)
    where = f"on {show_cards(view.board)}" if view.board else "over all flops"
    counts = {f"Makes {where}": view.made_hands, "Its pairs": view.pairs, "Its draws": view.draws}
    grids = [frequency_grid(view.classes)]
    grids += [_kinds(view, *each) for each in counts.items() if any(each[1].values())]
    context = short_name(view.range) + f" {where}" * bool(view.board)
    footer = [
        f"A name means all of the class, a percentage that much, and {NEVER} none.",
        GRID_LEGEND,
    ]
    if view.against and view.equities:
        grids.append(equity_grid(view.equities, f"Equity against {short_name(view.against)}"))
        context += f" · {view.equity:.2%} against {short_name(view.against)}"
        footer += ["Equities are exact, in percent. JSON and CSV have those of each combination."]
        footer += in_full(view.against)
    sheet.write(view.sheet)
    return Answer(
        asdict(view),
        grids,
        headline=combo_words(view.combos, view.share),
        context=context,
        footer="\n".join([*footer, "", f"Range: {to_paste(view.written_out)}"]),
        csv=_rows(view),
    )


def _kinds(view: RangeView, title: str, counts: Mapping[str, float]) -> Grid:
    fields = [
        Field("kind", title),
        Field("count", "Hands" if view.board else None, "{:,.12g}".format, "right"),
        number("share", "Of the range", ".2%" if view.board else ".3%"),
    ]
    return Grid(fields, kind_rows(counts, sum(view.made_hands.values())))


def _rows(view: RangeView) -> Grid:
    if view.against:
        rows = [(each.hand, each.weight, each.equity) for each in view.hands]
        return Grid([Field("hand"), Field("weight"), Field("equity")], rows)
    groups = {"made_hands": view.made_hands, "pairs": view.pairs, "draws": view.draws}
    counts = [(group, *each) for group, some in groups.items() for each in some.items()]
    return Grid([Field("group"), Field("kind"), Field("count")], counts)
