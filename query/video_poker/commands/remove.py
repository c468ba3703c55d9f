"""`oddsbook vp remove` takes a user's paytable out of the book."""

from typing import Annotated

import typer

from ...cli.commands import OpenBook, command
from ...output.answer import Answer, Field, Grid


@command("vp remove corner-machine")
def remove(
    game_id: Annotated[str, typer.Argument(metavar="ID", help="A paytable that you stored.")],
    book: OpenBook,
) -> Answer:
    """Take one of your own paytables out of the book."""
    book.remove_paytable(game_id)
    return Answer(
        {"book": str(book.path), "removed": game_id},
        headline=f"Removed {game_id}",
        context=str(book.path),
        csv=Grid([Field("removed")], [[game_id]]),
    )
