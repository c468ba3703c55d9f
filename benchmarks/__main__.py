"""Prints the benchmark table in Markdown."""

import tempfile
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

from . import builds, logs, lookups, scale, site
from .measure import ODDSBOOK, cost_of


def main(
    c_solver: Annotated[
        Path | None, typer.Option(help="A video poker solver to compare with; see docs/speed.md.")
    ] = None,
    only: Annotated[str | None, typer.Option(help="builds, lookups, logs, site or scale.")] = None,
    db: Annotated[Path | None, typer.Option(help="A book to use, and rebuild.")] = None,
) -> None:
    with tempfile.TemporaryDirectory() as folder:
        book = db or Path(folder)
        cost_of([ODDSBOOK, "build", "--db", book])  # Compiles the kernels, if need be.
        print("| Measure | Oddsbook | Baseline | Ratio |\n|---|--:|--:|--:|")
        parts = {
            "builds": builds.figures(book, c_solver),
            "lookups": lookups.figures(book),
            "logs": logs.figures(book),
            "site": site.figures(book),
            "scale": scale.figures(),
        }
        for figure in chain.from_iterable([parts[only]] if only else parts.values()):
            print(f"| {' | '.join(figure)} |", flush=True)


typer.run(main)
