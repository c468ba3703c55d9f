"""The command `oddsbook build`."""

import time
from typing import Annotated

import typer

from ...schemas.contents import PARTS
from ...schemas.games import GAMES
from ...schemas.tables import Table
from ..output.answer import Answer, Field, Grid, counted, number
from ..storage.store import Store
from .commands import Jobs, OpenBook, OpenStore, Scheduler, command, option, switch

_PARTS = ", ".join(game.part for game in GAMES)


@command("build", "build vp --jobs 2", "build --paytable my-game.toml")
def build(
    book: OpenBook,
    store: OpenStore,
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
        [] if parts or paytable else [_sizes(store)],
        headline=report if built else "Up to date",
        context=str(book.path),
        csv=Grid([Field("built")], [[name] for name in built]),
    )


def _sizes(store: Store) -> Grid:
    """Return a table of the rows and megabytes that the book holds of each game."""
    rows = []
    for game in GAMES:
        tables = (each for each in PARTS[game.part] if isinstance(each, Table))
        files = [file for table in tables for file in store.manifest.files_of(table)]
        rows.append((game.title, sum(f.rows for f in files), sum(f.size for f in files) / 1e6))
    return Grid(
        [Field("game", "Game"), number("rows", "Rows", ",d"), number("size", "MB", ".1f")], rows
    )
