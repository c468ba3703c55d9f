"""The one way by which Oddsbook says something beside an answer.

A note explains a method, or repeats how a plain text was read. It never carries a correction.
In Python, notes go to the `oddsbook` logger. A command collects those of its question, and writes
them to stderr and to the JSON's `notes`.
"""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

LOGGER = logging.getLogger("oddsbook")
_collected: ContextVar[list[str] | None] = ContextVar("notes", default=None)


def note(text: str, level: int = logging.WARNING) -> None:
    """Say something about the answer that is being made."""
    if (collected := _collected.get()) is None:
        LOGGER.log(level, "%s", text)
    elif text not in collected:
        collected.append(text)


def noted(texts: Iterable[str]) -> tuple[str, ...]:
    """Give the notes that a result also keeps as its `notes`, and return them without repeats.

    They are logged as information, since the caller has them in hand.
    """
    distinct = tuple(dict.fromkeys(texts))
    for text in distinct:
        note(text, logging.INFO)
    return distinct


def announce(text: str) -> None:
    """Say at once why an answer will take a while. This is progress, so it is never collected."""
    LOGGER.warning("%s", text)


@contextmanager
def collecting_notes() -> Iterator[list[str]]:
    """Yield a list that receives this thread's notes, in place of the logger."""
    collected: list[str] = []
    token = _collected.set(collected)
    try:
        yield collected
    finally:
        _collected.reset(token)
