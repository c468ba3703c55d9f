"""`oddsbook verify`."""

from collections.abc import Sequence
from dataclasses import asdict, astuple
from typing import Annotated

import typer

from ...schemas.support.errors import listed
from ..output.answer import Answer, Field, Grid, counted
from ..output.render import render
from ..verify.results import Verification
from .commands import OpenBook, OutputFormat, command, option, switch

_MOST_JOBS_NAMED = 3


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
    render(_answer(found, str(book.path)), output)
    if not found.sound:
        raise typer.Exit(1)


def _answer(found: Verification, path: str) -> Answer:
    verdict = "Sound" if found.sound else counted(len(found.problems), "problem")
    scope = f"{counted(len(found.files), 'file')}, {counted(len(found.checks), 'check')}"
    if found.seed is not None:
        scope += f", deep with seed {found.seed}"
    lines = []
    if remedies := dict.fromkeys(f"`{problem.remedy}`" for problem in found.problems):
        lines.append(f"Run {listed(remedies, 'and')} on this book.")
    if any("--force" in remedy for remedy in remedies):
        lines.append("It takes --force because a plain build trusts a matching checksum.")
    if found.not_built:
        lines.append(f"Not built: {_some(found.not_built)}.")
    if found.stale:
        lines.append(f"Stale until the next build: {_some(found.stale)}.")
    if found.content:
        lines.append(f"Content hash: {found.content}")
    fields = [Field("subject", "Where"), Field("cause", "What", wraps=True), Field("remedy")]
    problems = Grid(fields, list(map(astuple, found.problems)))
    return Answer(
        {"book": path, "sound": found.sound, **asdict(found)},
        grids=[] if found.sound else [problems],
        headline=f"{verdict}: {scope}",
        context=path,
        footer="\n".join(lines),
        csv=problems,
    )


def _some(jobs: Sequence[str]) -> str:
    rest = len(jobs) - _MOST_JOBS_NAMED
    return listed([*jobs[:_MOST_JOBS_NAMED], *([f"{rest} more"] if rest > 0 else [])], "and")
