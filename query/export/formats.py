"""The writers of an export's formats. Each adds a query's rows to a file, under a view's name."""

import json
import sqlite3
from collections.abc import Callable
from contextlib import closing
from importlib.metadata import version
from pathlib import Path
from typing import TypeAlias

from duckdb import DuckDBPyConnection
from duckdb.sqltypes import VARCHAR

from ...schemas.catalogue import comments
from ...schemas.sql import Relation, columns_of, identifier, literal
from ...schemas.support.database import attach_new
from ..output.render import csv_cell

ViewWriter: TypeAlias = Callable[[DuckDBPyConnection, str, Relation, Path], None]

_BETWEEN_ITEMS = ";"
_MAY_NEED_ESCAPING = r"^[=@+-]|[^ -~]"
_SQLITE_TYPES = {"VARCHAR": "TEXT", "DOUBLE": "REAL"}
_BATCH_ROWS = 100_000


def _parquet(database: DuckDBPyConnection, query: str, view: Relation, path: Path) -> None:
    """Write a Parquet file that describes itself, in its key-value metadata."""
    columns = {it.name: {"description": it.doc, "unit": it.unit or None} for it in columns_of(view)}
    about = {
        "oddsbook.version": version("oddsbook"),
        "oddsbook.view": view.name,
        "oddsbook.description": view.doc,
        "oddsbook.columns": json.dumps(columns),
    }
    metadata = ", ".join(f"{literal(key)}: {literal(text)}" for key, text in about.items())
    options = f"FORMAT parquet, COMPRESSION zstd, KV_METADATA {{{metadata}}}"
    database.execute(f"COPY ({query}) TO {literal(str(path))} ({options})")


def _csv(database: DuckDBPyConnection, query: str, view: Relation, path: Path) -> None:
    """Write a CSV file in which no text is a spreadsheet's formula or has a control character."""
    escaped = f"if(regexp_matches({{0}}, {literal(_MAY_NEED_ESCAPING)}), _csv_cell({{0}}), {{0}})"
    rows = _each_column(database, _flattened(database, query), "VARCHAR", escaped)
    database.create_function("_csv_cell", lambda text: csv_cell(text), [VARCHAR], VARCHAR)
    database.execute(f"COPY ({rows}) TO {literal(str(path))} (FORMAT csv, HEADER)")
    database.remove_function("_csv_cell")


def _duckdb(database: DuckDBPyConnection, query: str, view: Relation, path: Path) -> None:
    attach_new(database, path)
    database.execute(f"CREATE TABLE book.{identifier(view.name)} AS {query}")
    database.execute("\n".join(comments(view, "TABLE", "book.")))
    database.execute("CHECKPOINT book; DETACH book")


def _sqlite(database: DuckDBPyConnection, query: str, view: Relation, path: Path) -> None:
    """Copy rows through Python, since DuckDB writes SQLite only with an extension."""
    name, rows = identifier(view.name), database.execute(_flattened(database, query))
    columns = [
        f"{identifier(column)} {_SQLITE_TYPES.get(str(kind), 'INTEGER')}"
        for column, kind, *_ in rows.description
    ]
    with closing(sqlite3.connect(path)) as target:
        target.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")  # A draft.
        target.execute(f"CREATE TABLE {name} ({', '.join(columns)})")
        while batch := rows.fetchmany(_BATCH_ROWS):
            target.executemany(
                f"INSERT INTO {name} VALUES ({', '.join('?' * len(columns))})", batch
            )
        key = ", ".join(map(identifier, view.key))
        target.execute(f"CREATE INDEX {identifier(f'{view.name}_key')} ON {name} ({key})")
        target.commit()


def _flattened(database: DuckDBPyConnection, query: str) -> str:
    """Return the query with each list joined into one text, for formats that have no lists."""
    joined = f"array_to_string({{0}}, {literal(_BETWEEN_ITEMS)})"
    return _each_column(database, query, "VARCHAR[]", joined)


def _each_column(database: DuckDBPyConnection, query: str, kind: str, expression: str) -> str:
    """Return the query with `expression` in place of each column, `{0}`, of one type."""
    rows = database.sql(query)
    columns = (
        f"{expression.format(name)} AS {name}" if str(its_kind) == kind else name
        for name, its_kind in zip(map(identifier, rows.columns), rows.types, strict=True)
    )
    return f"SELECT {', '.join(columns)} FROM ({query})"


WRITERS: dict[str, ViewWriter] = {
    "parquet": _parquet,
    "csv": _csv,
    "sqlite": _sqlite,
    "duckdb": _duckdb,
}
