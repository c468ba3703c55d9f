"""The command `oddsbook verify`."""

from typing import Annotated

import typer

from ..output.render import render
from ..verify.answer import verification_answer
from .commands import OpenBook, OutputFormat, command, option, switch


@command("verify", "verify --deep --seed 7", "verify --format json")
def verify(
    book: OpenBook,
    output: OutputFormat,
    deep: Annotated[
        bool, switch("--deep", "Also derive a random sample again, by slow methods.")
    ] = False,
    seed: Annotated[int | None, option("S", "Picks the sample of --deep. Default: 0.")] = None,
) -> None:
    """Check that the book is whole and right. Nothing is changed."""
    found = book.verify(deep=deep, seed=seed)
    render(verification_answer(found, str(book.path)), output)
    if not found.sound:
        raise typer.Exit(1)
