"""Turns what verifying a book found into an answer."""

from collections.abc import Sequence
from dataclasses import asdict, astuple

from ...schemas.support.errors import listed
from ..output.answer import Answer, Field, Grid, counted
from .results import Verification

_MOST_JOBS_NAMED = 3


def verification_answer(found: Verification, path: str) -> Answer:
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
        lines.append(f"Not built: {_first_few(found.not_built)}.")
    if found.stale:
        lines.append(f"Stale until the next build: {_first_few(found.stale)}.")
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


def _first_few(jobs: Sequence[str]) -> str:
    rest = len(jobs) - _MOST_JOBS_NAMED
    return listed([*jobs[:_MOST_JOBS_NAMED], *([f"{rest} more"] if rest > 0 else [])], "and")
