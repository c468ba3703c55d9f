"""Keeps what a book has read or solved for the next question, within a fixed size."""

import threading
from collections.abc import Callable
from operator import itemgetter
from typing import Any, TypeVar

from cachetools import LRUCache

MOST_MEGABYTES = 200
_OVERHEAD = 0.05
"""The megabytes of a key and of what it keeps alive, such as a paytable."""

_Value = TypeVar("_Value")


class Memory:
    """The one cache for a book's large objects. What was used longest ago is dropped first.

    Games keep such objects only here, so a program may hold on to any number of games.
    """

    def __init__(self) -> None:
        self._kept: LRUCache[object, tuple[Any, float]] = LRUCache(MOST_MEGABYTES, itemgetter(1))
        self._lock = threading.Lock()

    def recall(
        self,
        key: object,
        make: Callable[[], _Value],
        megabytes: float | Callable[[_Value], float],
    ) -> _Value:
        """Return what is kept under a key, or else `make` it. `megabytes` is its full size."""
        with self._lock:
            kept = self._kept.get(key)
        value: _Value = kept[0] if kept else make()
        if not kept:
            size = megabytes(value) if callable(megabytes) else megabytes
            with self._lock:
                self._kept[key] = value, min(size + _OVERHEAD, MOST_MEGABYTES)
        return value
