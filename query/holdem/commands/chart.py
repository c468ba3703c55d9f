"""`oddsbook holdem chart`."""

from dataclasses import asdict
from typing import Annotated

import typer

from ....schemas.holdem.model.hands import GRID_LEGEND
from ....schemas.holdem.model.range_terms import RANDOM
from ...cli.commands import OpenBook, command
from ...cli.sheet_options import SheetOptions
from ...output.answer import Answer, Field, Grid, show_cards
from ..parsing.ranges import short_name
from .grids import equity_grid, in_full
from .options import Board, text_or_file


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
    when = f"on {show_cards(result.board)}" if result.board else "before the flop"
    sheet.write(result.sheet)
    return Answer(
        asdict(result),
        [equity_grid(result.equities)],
        headline=f"Equity against {short_name(result.against)}",
        context=f"in percent, all in {when}, exact",
        footer="\n".join([GRID_LEGEND, *in_full(result.against)]),
        csv=Grid([Field("hand"), Field("equity")], result.equities.items()),
    )
