"""A DuckDB database in memory that threads can share, and that a forked process opens anew."""

import os
import threading
from weakref import WeakSet

import duckdb

from ...schemas.support.database import connect
from ...schemas.support.errors import BookError

_OPEN: "WeakSet[Connection]" = WeakSet()


class Connection:
    """A database that opens at its first use, and may spill into the folder `spill_into`."""

    def __init__(self, spill_into: str = "") -> None:
        self._spill_into = spill_into
        self._database: duckdb.DuckDBPyConnection | None = None
        self._cursors: dict[int, duckdb.DuckDBPyConnection] = {}
        self._is_closed = False
        self.lock = threading.RLock()
        _OPEN.add(self)

    def cursor(self) -> duckdb.DuckDBPyConnection:
        """Return this thread's cursor. A query ends the unread results of its cursor's last."""
        with self.lock:
            self.check_open()
            self._database = self._database or connect(self._spill_into)
            thread = threading.get_ident()
            if thread not in self._cursors:
                self._cursors[thread] = self._database.cursor()
            return self._cursors[thread]

    def check_open(self) -> None:
        if self._is_closed:
            raise BookError("This book is closed. Open it again with open_book().")

    def close(self) -> None:
        with self.lock:
            self._is_closed = True
            if self._database:
                self._database.close()

    def after_fork(self) -> None:
        """Abandon the parent's database. Freeing it would wait for the parent's threads."""
        import ctypes

        ctypes.pythonapi.Py_IncRef(ctypes.py_object((self._database, self._cursors)))
        self._database, self._cursors, self.lock = None, {}, threading.RLock()
        self._spill_into = self._spill_into and f"{self._spill_into}-{os.getpid()}"


def _after_fork() -> None:
    for connection in _OPEN:
        connection.after_fork()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_after_fork)
