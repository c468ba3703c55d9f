"""`oddsbook holdem range`."""

from typing import Annotated

import typer

from ....schemas.support.errors import InputError
from ...cli.commands import OpenBook, command, option
from ...cli.sheet_options import SheetOptions
from ...output.answer import Answer
from ..output.range_view import range_answer
from ..parsing.players import text_or_file
from .options import Board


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
    sheet.write(view.sheet)
    return range_answer(view)
