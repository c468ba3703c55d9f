"""What verifying a book finds."""

from dataclasses import dataclass

from ...schemas.support.notebooks import Result


@dataclass(frozen=True)
class Problem(Result):
    """One thing that is wrong with a book, as `Book.verify` reports it."""

    subject: str
    """A file's path in the book, or the tables that failed a check."""
    cause: str
    """What is wrong, in a sentence."""
    remedy: str
    """The command that mends the problem, when run on this book."""


@dataclass(frozen=True)
class VerifiedFile(Result):
    """A table's file, as `Book.verify` found it."""

    path: str
    """The file's path in the book's folder."""
    content: str | None
    """The hash of the file's rows, or None if the file is missing, damaged or unreadable."""


@dataclass(frozen=True)
class Verification(Result):
    """The result of `Book.verify`."""

    problems: tuple[Problem, ...]
    """Everything that is wrong. A sound book has no problems."""
    content: str | None
    """One hash of all the tables' rows, to compare books by. None if a file has no hash."""
    files: tuple[VerifiedFile, ...]
    """Every table's file that the manifest lists."""
    checks: tuple[str, ...]
    """The claims about the tables that were tested."""
    not_built: tuple[str, ...]
    """The jobs that the book lacks."""
    stale: tuple[str, ...]
    """The jobs that were built by another release or from other inputs. Their logic is untested."""
    notes: tuple[str, ...]
    """What is harmless but worth knowing, such as that the book has been moved."""
    seed: int | None
    """The seed that picked the deep sample, or None if the check was not deep."""

    @property
    def sound(self) -> bool:
        """Whether everything that is built is whole and right."""
        return not self.problems
