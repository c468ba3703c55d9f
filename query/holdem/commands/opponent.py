"""`oddsbook holdem opponent`."""

from typing import Annotated

import typer

from ...cli.commands import OpenBook, PlotFile, command
from ...output.answer import Answer
from ..output.opponent import opponent_answer, plot_opponent


@command("holdem opponent JD 2C", "holdem opponent AKs --out odds.png")
def opponent(
    cards: Annotated[list[str], typer.Argument(help="Your two cards, like JD 2C.")],
    book: OpenBook,
    out: PlotFile,
) -> Answer:
    """What the other player was probably dealt."""
    odds = book.holdem.opponent(cards)
    if out:
        plot_opponent(odds, out)
    return opponent_answer(odds)
