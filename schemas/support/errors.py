"""Oddsbook's errors. Each error's message names the cause and the way out."""

from collections.abc import Iterable
from difflib import get_close_matches

_LONGEST_QUOTE = 60


class OddsbookError(Exception):
    """The base of Oddsbook's errors. Its message is one line that names the cause."""


class InputError(OddsbookError, ValueError):
    """The question cannot be answered as asked: a repeated card, an impossible rule."""


class BookError(OddsbookError):
    """The book cannot be read or written."""


class MissingTableError(BookError):
    """A table is not built, and the book was opened with `build_missing=False`."""


class DamagedBookError(BookError):
    """A file of the book is not what the manifest says it is."""


def quoted(text: object) -> str:
    """Quote a user's text for a message, short and on one line."""
    line = " ".join(str(text).split())
    return f'"{line}"' if len(line) <= _LONGEST_QUOTE else f'"{line[:_LONGEST_QUOTE]}…"'


def listed(items: Iterable[object], joint: str = "or") -> str:
    """Join items as a sentence does: "a, b or c"."""
    *rest, last = map(str, items)
    return f"{', '.join(rest)} {joint} {last}" if rest else last


def suggestion(typo: str, choices: Iterable[str]) -> str:
    """Return the sentence " Did you mean X?", or nothing if no choice is close to the typo."""
    spellings = {choice.lower(): choice for choice in choices}
    close = get_close_matches(typo.lower(), spellings, n=1)
    return f" Did you mean {spellings[close[0]]}?" if close else ""


def check_format(
    subject: object, found: int, newest: int, error: type[OddsbookError], option: str = ""
) -> None:
    """Raise `error` if a stored file has a format that only a later Oddsbook reads.

    `option` is the flag with which the user can name another such file.
    """
    if found > newest:
        way_round = f", or choose another with {option}" if option else ""
        raise error(
            f"{subject} has format {found}, and this Oddsbook reads up to format {newest}. "
            f"Upgrade Oddsbook{way_round}."
        )
