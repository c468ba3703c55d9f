"""`oddsbook holdem chart`."""

from dataclasses import asdict
from typing import Annotated

import typer

from ....schemas.holdem.hands import GRID_LEGEND
from ....schemas.holdem.terms import RANDOM
from ...cli.commands import OpenBook, command
from ...cli.sheet_options import SheetOptions
from ...output.answer import Answer, Field, Grid
from ..ranges import short_name
from .grids import class_grid


@command("holdem chart", 'holdem chart "TT+, AQs+, AKo"', "holdem chart 15%")
def chart(
    book: OpenBook,
    sheet: SheetOptions,
    against: Annotated[
        list[str] | None, typer.Argument(metavar="RANGE", help="The opponent. Default: random.")
    ] = None,
) -> Answer:
    """Every starting hand's equity against a range."""
    result = book.holdem.chart(" ".join(against) if against else RANDOM)
    equities = result.equities
    span = min(equities.values()), max(equities.values())
    return Answer(
        asdict(result),
        [class_grid(equities, lambda _, equity: f"{100 * equity:.1f}", span=span)],
        headline=f"Equity against {short_name(result.against)}",
        context="in percent, all in before the flop, exact",
        footer=GRID_LEGEND,
        csv=Grid([Field("hand"), Field("equity")], equities.items()),
        notes=[*result.notes, *sheet.write(result.sheet)],
    )
