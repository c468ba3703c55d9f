"""The command `oddsbook publish`."""

from pathlib import Path
from typing import Annotated

import typer

from ..output.answer import Answer, Field, Grid, counted
from .commands import OpenBook, command


@command("publish site")
def publish(
    book: OpenBook,
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="The site's folder. Your own files in it stay.")
    ],
) -> Answer:
    """Write the book as a static site, with sheets to print."""
    files = [str(path) for path in book.publish(folder)]
    return Answer(
        {"folder": str(folder), "files": files},
        headline=f"Published {counted(len(files), 'file')}",
        context=f"open {folder / 'index.html'}",
        csv=Grid([Field("file")], [[name] for name in files]),
    )
