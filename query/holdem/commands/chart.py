"""`oddsbook holdem chart`."""

from typing import Annotated

import typer

from ....schemas.holdem.model.ranges import RANDOM
from ...cli.commands import OpenBook, command
from ...cli.sheet_options import SheetOptions
from ...output.answer import Answer
from ..output.range_view import chart_answer
from ..parsing.players import text_or_file
from .options import Board


@command("holdem chart", 'holdem chart "TT+, AQs+, AKo"', "holdem chart 15% --board Kh7h2c")
def chart(
    book: OpenBook,
    sheet: SheetOptions,
    against: Annotated[
        list[str] | None,
        typer.Argument(metavar="RANGE", help="The opponent, or @FILE. Default: random."),
    ] = None,
    board: Board = None,
) -> Answer:
    """Every starting hand's equity against a range."""
    result = book.holdem.chart(text_or_file(" ".join(against or [RANDOM])), board=board or ())
    sheet.write(result.sheet)
    return chart_answer(result)
