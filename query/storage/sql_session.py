"""The DuckDB database behind `Book.sql`, and how its queries are run."""

import tempfile
from collections.abc import Callable, Mapping
from functools import partial
from uuid import uuid4

import duckdb

from ...schemas.games import Game
from ...schemas.support.errors import InputError
from .connection import Connection
from .sql_names import SEARCH_PATH, WITH_OUTLINES, BookNames
from .store import Store


class SqlSession(Connection):
    """A database with all the book's views and macros, which builds a table at its first use."""

    def __init__(
        self,
        store: Store,
        only: Mapping[Game, set[str]] | None = None,
        log_file: Callable[[str, str], str] = lambda name, macro: name,
    ) -> None:
        """Open a session. With `only`, it reads Parquet alone, and of some games only those keys.

        `log_file` takes the name of a CSV file and the macro that was given it, and returns the
        file to read in its place.
        """
        super().__init__(spill_into=f"{tempfile.gettempdir()}/oddsbook-{uuid4().hex}")
        self._new_names = partial(BookNames, store, only, log_file)
        self._names = self._new_names()
        self._registered: dict[str, object] = {}
        self._seen: dict[duckdb.DuckDBPyConnection, dict[str, object]] = {}
        """The registered tables that each thread's cursor has been given."""
        self._on_usual_path: set[duckdb.DuckDBPyConnection] = set()
        """The cursors whose search path is known to be as it was set."""

    def sql(self, query: str, parameters: object = None) -> duckdb.DuckDBPyRelation:
        cursor = self._ready_cursor(query)
        statements = cursor.extract_statements(query)
        is_one_query = [each.type for each in statements] == [duckdb.StatementType.SELECT]
        with self._names.raising_what_builds_raise():
            if (
                is_one_query
                and self._names.has_outlines_for(query)
                and self._is_on_usual_path(cursor)
            ):
                return self._relation_by_outlines(cursor, statements[0], parameters)
            if not is_one_query:
                self._on_usual_path.discard(cursor)
            return cursor.sql(statements[0] if is_one_query else query, params=parameters)

    def register(self, name: str, table: object) -> None:
        with self.lock:
            try:
                self.cursor().register(name, table)
            except duckdb.InvalidInputException as error:
                raise InputError(
                    f"Cannot query a {type(table).__name__}. Give a polars, pandas or Arrow table."
                ) from error
            self._registered[name] = table

    def unregister(self, name: str) -> None:
        with self.lock:
            del self._registered[name]
            self.cursor().unregister(name)
            for seen in self._seen.values():
                seen.pop(name, None)

    def after_fork(self) -> None:
        super().after_fork()
        self._names = self._new_names()

    def _ready_cursor(self, query: str) -> duckdb.DuckDBPyConnection:
        """Return this thread's cursor, once it sees the book as it is and the registered tables."""
        with self.lock:
            cursor = self.cursor()
            self._names.prepare_for(query, cursor)
            if cursor not in self._seen:
                cursor.execute(f"SET search_path = '{SEARCH_PATH}'")
            seen = self._seen.setdefault(cursor, {})
            for name, table in self._registered.items():
                if seen.get(name) is not table:
                    cursor.register(name, table)
                    seen[name] = table
        return cursor

    def _is_on_usual_path(self, cursor: duckdb.DuckDBPyConnection) -> bool:
        if cursor not in self._on_usual_path:
            [(path,)] = cursor.execute("SELECT current_setting('search_path')").fetchall()
            if path.replace('"', "") == SEARCH_PATH:
                self._on_usual_path.add(cursor)
        return cursor in self._on_usual_path

    def _relation_by_outlines(
        self, cursor: duckdb.DuckDBPyConnection, query: duckdb.Statement, parameters: object
    ) -> duckdb.DuckDBPyRelation:
        """Return a query's relation, having shown DuckDB only the outlines of the lookups.

        DuckDB binds a relation once for its columns and again to run it, and binding is half of a
        lookup's time. An outline has a macro's columns and nothing else, so the first is quick.
        """
        cursor.execute(f"SET search_path = '{WITH_OUTLINES}'")
        try:
            return cursor.sql(query, params=parameters)
        finally:
            cursor.execute(f"SET search_path = '{SEARCH_PATH}'")
