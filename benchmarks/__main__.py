"""Prints the benchmark table in Markdown."""

import tempfile
from collections.abc import Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Annotated

import typer

from . import builds, histories, logs, lookups, scale, shoes, site, sql
from .checkout import Checkout, check_out
from .measure import Cost, Figure, against, least, seconds

RELEASE = "0d9b571"


def main(
    c_solver: Annotated[
        Path | None, typer.Option(help="A video poker solver to compare with; see docs/speed.md.")
    ] = None,
    c_shoe: Annotated[Path | None, typer.Option(help="A shoe simulator to compare with.")] = None,
    only: Annotated[
        list[str] | None,
        typer.Option(help="A part, as docs/speed.md lists them."),
    ] = None,
    release: Annotated[str, typer.Option(help="The commit to compare with.")] = RELEASE,
    keep: Annotated[
        Path | None, typer.Option(help="A folder for the copies and books, to use them again.")
    ] = None,
) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = (keep or Path(scratch)).resolve()
        today, released = check_out(folder / "today"), check_out(folder / release, release)
        parts = {
            "first": _first_hand(release),
            "builds": builds.figures(today, released, c_solver),
            "lookups": lookups.figures(today, released),
            "sql": sql.figures(today, released),
            "logs": logs.figures(today, released),
            "histories": histories.figures(today),
            "shoes": shoes.figures(today, c_shoe),
            "site": site.figures(today),
            "scale": scale.figures(today, released),
        }
        chosen = [parts[name] for name in only or parts]
        print("| Measure | Oddsbook | Baseline | Ratio |\n|---|--:|--:|--:|")
        for figure in chain(_first_run(today, released), *chosen):
            print(f"| {' | '.join(figure)} |", flush=True)


def _first_hand(release: str) -> Iterator[Figure]:
    def in_a_new_copy(commit: str | None) -> Cost:
        with tempfile.TemporaryDirectory() as folder:
            return check_out(Path(folder), commit).run("vp hand 2s 3h 10s js qs")

    ours, theirs = least(2, partial(in_a_new_copy, None), partial(in_a_new_copy, release))
    yield against(
        "A first hand, with nothing built or compiled, wall", ours.wall, "release", theirs.wall
    )


def _first_run(today: Checkout, released: Checkout) -> Iterator[Figure]:
    is_fresh = not today.book.exists() and not released.book.exists()
    ours, theirs = today.run("build"), released.run("build")
    if is_fresh:
        yield against("First `make`, after the install, wall", ours.wall, "release", theirs.wall)
        yield Figure("The same, CPU", f"{seconds(ours.cpu)}, {ours.peak_megabytes:,.0f} MB")


typer.run(main)
