"""The command `oddsbook export`."""

from pathlib import Path
from typing import Annotated

import typer

from ..output.answer import Answer, Field, Grid, counted, number
from .commands import OpenBook, command, option, switch


@command(
    "export tables",
    "export book.duckdb",
    "export jacks.sqlite vp --game job",
    "export sheets bj_edges holdem_classes --as csv",
)
def export(
    target: Annotated[
        Path, typer.Argument(help="A folder, or a file that ends in .sqlite or .duckdb.")
    ],
    book: OpenBook,
    views: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[VIEW]...", help="Views, or a game's prefix, like vp. Default: all."
        ),
    ] = None,
    game: Annotated[
        list[str] | None, option("ID", "In the vp views, only this game's rows. Repeatable.")
    ] = None,
    kind: Annotated[
        str | None, typer.Option("--as", metavar="parquet|csv", help="What a folder gets.")
    ] = None,
    force: Annotated[bool, switch("--force", "Replace files that exist.")] = False,
) -> Answer:
    """Write the views for other tools, or the whole book as one DuckDB file."""
    files = book.export(
        target, *(views or ()), games=game or (), kind=kind, replace=force, progress=True
    )
    rows = [(str(file), file.stat().st_size) for file in files]
    return Answer(
        {"files": [{"path": path, "bytes": size} for path, size in rows]},
        [Grid([Field("path", "File"), number("bytes", "Bytes", ",")], rows)],
        headline=f"Wrote {counted(len(files), 'file')}",
    )
