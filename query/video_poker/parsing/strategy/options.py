"""Checks the length and the notation that a user asks of a strategy card."""

from typing import NamedTuple

from .....schemas.support.arguments import as_string, as_switch, as_whole
from .....schemas.support.errors import InputError, listed, quoted
from .....schemas.video_poker.model.paytable import Paytable
from .....schemas.video_poker.model.strategy.rules import most_wilds

MOST_EXCEPTIONS = 50
NOTATIONS = ("words", "short")


class CardLength(NamedTuple):
    """How many lines and footnotes a card may have."""

    max_lines: int | None = None
    exceptions: int | None = 0
    """The most footnotes, or None for as many as perfect play takes."""


def checked_length(
    paytable: Paytable, max_lines: int | None, exceptions: int, perfect: bool
) -> CardLength:
    """Return the length that was asked for, and refuse one that no card of this game can have."""
    if max_lines is not None:
        sections = most_wilds(paytable) + 1
        rule = f"A card for this game needs {sections} or more lines"
        max_lines = as_whole(max_lines, sections, float("inf"), rule)
    rule = f"A card has 0 to {MOST_EXCEPTIONS} exceptions, unless it is perfect"
    exceptions = as_whole(exceptions, 0, MOST_EXCEPTIONS, rule)
    if as_switch(perfect, "perfect") and exceptions:
        raise InputError("A perfect card has as many exceptions as it takes. Give no number.")
    return CardLength(max_lines, None if perfect else exceptions)


def checked_notation(notation: str) -> str:
    """Return `words` or `short`, and refuse any other notation."""
    if (name := as_string(notation, "A notation").strip().lower()) not in NOTATIONS:
        raise InputError(f"There is no notation {quoted(notation)}. Choose {listed(NOTATIONS)}.")
    return name
