"""Tells a user who only asked a question that a table is being built first, and for how long."""

from collections.abc import Sequence
from pathlib import Path

from ...schemas.support.errors import BookError
from ...schemas.support.notes import announce
from ...schemas.tables import BuildProgress, Recipe

_SLOWEST_MACHINE = 3
"""How many times as long a slow machine takes as a quick one."""
_LONGEST_IN_SECONDS = 120


class FirstUseNotes(BuildProgress):
    """Announces a build, and passes a long job's steps on to the listener that shows them."""

    def __init__(self, root: Path, shown: BuildProgress) -> None:
        self._root, self._shown = root, shown

    def stepped(self, work: str, done: int, total: int) -> None:
        self._shown.stepped(work, done, total)

    def waiting(self) -> None:
        announce(f"Waiting for another build of {self._root} to finish.")

    def started(self, recipes: Sequence[Recipe]) -> None:
        from ...generator.workers import expected_seconds

        span = _time_span(expected_seconds(recipes))
        announce(
            f"Building {describe(recipes)} into {self._root}. This happens once, and takes {span}."
        )


class UnlessLocked(FirstUseNotes):
    """Gives up a build that would have to wait for another."""

    def waiting(self) -> None:
        raise BookError("Another build is running, and will renew the catalogue.")


def describe(recipes: Sequence[Recipe]) -> str:
    """Name some jobs briefly, as in "bj 6-h17 and 2 more"."""
    *others, last = recipes
    return f"{last.name} and {len(others)} more" if others else last.name


def _time_span(least: float) -> str:
    """Return the time of a build in words, given its seconds on a quick machine."""
    most = least * _SLOWEST_MACHINE
    unit, seconds = ("seconds", 1) if most <= _LONGEST_IN_SECONDS else ("minutes", 60)
    return f"about {round(least / seconds)} to {round(most / seconds)} {unit}"
