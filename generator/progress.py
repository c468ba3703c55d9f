"""Lets a long job say how far it has got, without a listener being passed through its solver."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

from ..schemas.tables import BuildProgress

_Item = TypeVar("_Item")
_listener: ContextVar[BuildProgress | None] = ContextVar("listener", default=None)


@contextmanager
def reporting_to(listener: BuildProgress | None) -> Iterator[None]:
    """Send the `steps` that this thread takes to a listener."""
    before = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(before)


def steps(items: Collection[_Item], work: str) -> Iterator[_Item]:
    """Yield each item, and report it as a step of `work` once the caller is done with it."""
    listener = _listener.get() or BuildProgress()
    listener.stepped(work, 0, len(items))
    for done, item in enumerate(items, 1):
        yield item
        listener.stepped(work, done, len(items))
