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
    """For this thread alone."""
    before = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(before)


def steps(items: Collection[_Item], work: str) -> Iterator[_Item]:
    listener = _listener.get() or BuildProgress()
    listener.stepped(work, 0, len(items))
    for done, item in enumerate(items, 1):
        yield item
        listener.stepped(work, done, len(items))
