"""Defines the book's names in a session. DuckDB looks for one in these places, in this order:

1. `memory`, where a user's own tables go.
2. `_pending`, which has a view of each table that the catalogue does not have in full, and all that
   is defined on those. Such a view builds its table at the moment when DuckDB binds it.
3. `_catalogue`, a private copy of `oddsbook.duckdb`. The file itself would lock users' clients out.
"""

import shutil
import tempfile
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

import duckdb

from ...schemas.catalogue import built_relations, catalogue_stamp, defining, no_rows, preamble
from ...schemas.contents import RELATIONS, is_public
from ...schemas.games import Game
from ...schemas.log_macros import LOG_FILE
from ...schemas.manifest import CATALOGUE_FILE, Manifest
from ...schemas.sql import Definition, Relation, literal, tables_behind
from ...schemas.support.database import STATE_TABLE
from ...schemas.support.errors import InputError
from ...schemas.tables import Column, Table
from .parquet_sources import ParquetSources
from .store import Store

_BOOK = "_pending.names,_catalogue.main"
SEARCH_PATH = f"memory.main,system.main,{_BOOK}"
WITH_OUTLINES = f"memory.main,system.main,_pending.outlines,{_BOOK}"

_FILE = Column("_file", "VARCHAR", "The path of the row's file.")
_ASKS_FOR_ITS_LOG = """list_transform([_log_file_and_error(_name, _macro)], lambda _found:
  CASE _found[2] WHEN '' THEN _found[1] ELSE error(_found[2]) END)[1]"""
_NEVER_RUN = "error('An interrupted query left the session unusable. Open the book again.')"


class BookNames:
    """The views and macros of one book in one database. See `SqlSession` for the arguments."""

    def __init__(
        self,
        store: Store,
        only: Mapping[Game, set[str]] | None,
        log_file: Callable[[str, str], str],
    ) -> None:
        self._store, self._only, self._log_file = store, only, log_file
        self._manifest: Manifest | None = None
        self._stamp = ""
        self._pending: dict[str, Relation] = {}
        """The relations that are yet to be defined in `_pending`, by name."""
        self._trigger_words: set[str] = set()
        """A query with one of these words needs the pending relations. If empty, any query may."""
        self._outlined: list[Definition] = []
        self._has_functions = False
        self._sources: ParquetSources | None = None
        self._lock = threading.RLock()
        self._failures: dict[int, BaseException] = {}

    def prepare_for(self, query: str, cursor: duckdb.DuckDBPyConnection) -> None:
        """Make sure that the names are those of the book as it is now."""
        if self._manifest is not self._store.manifest:
            if self._stamp != catalogue_stamp(self._store.manifest):
                with cursor.cursor() as apart:  # The user's cursor may be in a transaction.
                    self._start_anew(apart)
                self._stamp = catalogue_stamp(self._store.manifest)
            self._manifest = self._store.manifest
        # Defining the pending relations loads numpy, so it waits until a query may need them.
        words = self._trigger_words
        if self._pending and (not words or any(it in query.lower() for it in words)):
            self._define_pending(cursor)

    def has_outlines_for(self, query: str) -> bool:
        """Tell whether a query may call a macro that has an outline."""
        return any(macro.name in query for macro in self._outlined)

    @contextmanager
    def raising_what_builds_raise(self) -> Iterator[None]:
        """Raise the error of a build that a query set off. DuckDB passes on only its text."""
        try:
            yield
        except duckdb.Error:
            if failure := self._failures.pop(threading.get_ident(), None):
                raise failure from None
            raise

    def _start_anew(self, cursor: duckdb.DuckDBPyConnection) -> None:
        """Attach the catalogue, outline its lookups, and work out what it leaves pending."""
        in_full = self._attach_catalogue(cursor)
        if in_full is None and self._only is None:
            self._store.renew_catalogue()
            in_full = self._attach_catalogue(cursor)
        pending = {
            name: relation
            for name, relation in RELATIONS.items()
            if in_full is None or not in_full >= {table.name for table in tables_behind(relation)}
        }
        macros = [it for it in RELATIONS.values() if isinstance(it, Definition) and it.parameters]
        log_readers = {it.name for it in macros if "table_name" in it.signature}
        self._outlined = [
            it
            for it in macros
            if it.columns and is_public(it.name) and it.name not in {*pending, *log_readers}
        ]
        outlines = map(_outline_of, self._outlined)
        cursor.execute("ATTACH IF NOT EXISTS ':memory:' AS _pending; USE _pending; BEGIN")
        for schema in ("names", "outlines"):
            cursor.execute(f"DROP SCHEMA IF EXISTS {schema} CASCADE; CREATE SCHEMA {schema}")
        cursor.execute(f"{' '.join(outlines)} COMMIT")
        # What the catalogue has in part must be hidden at once, or it would pass for the whole.
        built = built_relations(self._store.manifest)
        is_partly_there = in_full is None or any(
            is_public(it.name) for it in built if it.name in pending
        )
        self._trigger_words = set() if is_partly_there else {*pending, *log_readers}
        self._pending = pending | {LOG_FILE.name: replace(LOG_FILE, sql=_ASKS_FOR_ITS_LOG)}

    def _define_pending(self, cursor: duckdb.DuckDBPyConnection) -> None:
        if not self._has_functions:
            cursor.create_function("_rows_of", self._rows_of)
            cursor.create_function("_log_file_and_error", self._log_file_and_error)
            self._has_functions = True
        statements = [f"SET search_path = '{_BOOK}';", preamble(self._store.root)]
        for name, relation in self._pending.items():
            body = (
                f"FROM query(_rows_of('{name}'))"
                if isinstance(relation, Table)
                else relation.body(self._store.manifest)
            )
            statements.append(defining(relation, body))
        with self._lock, cursor.cursor() as apart:
            self._sources = None
            apart.execute("\n".join(statements))
            self._sources, self._pending = ParquetSources(self._store, self._only or {}), {}

    def _attach_catalogue(self, cursor: duckdb.DuckDBPyConnection) -> set[str] | None:
        """Attach a copy of the catalogue if it is current, and return the tables it has in full."""
        if self._only is None:
            # The copy is deleted at once, and lasts for as long as DuckDB has it open.
            with (
                suppress(OSError, duckdb.Error),
                tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
            ):
                copy = shutil.copyfile(self._store.root / CATALOGUE_FILE, Path(folder, "copy"))
                cursor.execute(f"ATTACH OR REPLACE {literal(str(copy))} AS _catalogue (READ_ONLY)")
                for stamp, in_full in cursor.execute(f"FROM _catalogue.{STATE_TABLE}").fetchall():
                    if stamp == catalogue_stamp(self._store.manifest):
                        return set(in_full)
        cursor.execute("ATTACH OR REPLACE ':memory:' AS _catalogue")
        return None

    def _rows_of(self, name: str) -> str:
        """Return the query behind a pending table. While it is being defined, it has no rows."""
        table = RELATIONS[name]
        assert isinstance(table, Table)
        with self._lock:
            if self._sources is None:
                return no_rows([*table.all_columns, *[_FILE] * table.is_joined_by_file])
            try:
                return self._sources.query_of(table)
            except BaseException as error:
                self._failures[threading.get_ident()] = error
                raise

    def _log_file_and_error(self, name: str, macro: str) -> list[str]:
        """Return the file to read for a log, and any error for SQL to raise as its own."""
        try:
            return [self._log_file(name, macro), ""]
        except InputError as error:
            return [name, str(error)]


def _outline_of(macro: Definition) -> str:
    body = no_rows(macro.columns).replace("WHERE false", f"WHERE {_NEVER_RUN}")
    return f"CREATE MACRO outlines.{macro.signature} AS TABLE {body};"
