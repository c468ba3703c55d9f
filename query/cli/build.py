"""`oddsbook build`."""

import time
from typing import Annotated

import typer

from ...schemas.games import GAMES
from ..output.answer import Answer, Field, Grid, counted
from .commands import Jobs, OpenBook, Scheduler, command, option, switch

_PARTS = ", ".join(game.part for game in GAMES)


@command("build", "build vp --jobs 2", "build --paytable my-game.toml")
def build(
    book: OpenBook,
    parts: Annotated[
        list[str] | None,
        typer.Argument(metavar="PART", help=f"{_PARTS} or a view's name. Default: every game."),
    ] = None,
    paytable: Annotated[
        list[str] | None,
        option(
            "ID_OR_FILE",
            "Only this paytable, or a folder's. A file is stored under its stem. Repeatable.",
        ),
    ] = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    force: Annotated[bool, switch("--force", "Also rebuild what is current.")] = False,
    everything: Annotated[
        bool, switch("--all", "Also build the costly tables that wait for their first use.")
    ] = False,
) -> Answer:
    """Build what is missing, stale or damaged."""
    start = time.monotonic()
    built = book.build(
        *parts or (),
        paytables=paytable or (),
        jobs=jobs,
        force=force,
        everything=everything,
        scheduler=scheduler,
        progress=True,
    )
    report = f"Built {counted(len(built), 'job')} in {time.monotonic() - start:.1f} s"
    return Answer(
        {"book": str(book.path), "built": built},
        headline=report if built else "Up to date",
        context=str(book.path),
        csv=Grid([Field("built")], [[name] for name in built]),
    )
