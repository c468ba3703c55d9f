"""Lets a booklet take the sheets and plots that commands would otherwise save."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from .model import Content

_collected: ContextVar[list[Content] | None] = ContextVar("sheets", default=None)


@contextmanager
def collecting_sheets() -> Iterator[list[Content]]:
    """Yield a list that receives this thread's sheets and plots, in place of their files."""
    collected: list[Content] = []
    token = _collected.set(collected)
    try:
        yield collected
    finally:
        _collected.reset(token)


def collection() -> list[Content] | None:
    """Return the list that a sheet or a plot goes into, or None if it is to be saved."""
    return _collected.get()
