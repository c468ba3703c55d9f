"""The one way in which Oddsbook opens DuckDB, whose defaults do not suit a library."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb

from ..sql import literal

STATE_TABLE = "_book_state"
"""The catalogue's one row about itself: its `stamp`, and the tables that it has `in_full`."""

_OLDEST_DUCKDB = "v1.4.0"
_IN_USE = re.compile(r"set lock|handle conflict|already open|used by another process")
_CONTENTS = """
SELECT 'VIEW', schema_name, view_name FROM duckdb_views()
WHERE database_name = $name AND NOT internal
UNION SELECT 'TABLE', schema_name, table_name FROM duckdb_tables() WHERE database_name = $name
UNION SELECT if(function_type = 'macro', 'MACRO', 'MACRO TABLE'), schema_name, function_name
FROM duckdb_functions() WHERE database_name = $name AND NOT internal"""
_ROW_GROUP = 32_768
"""A lookup reads one group of rows, so this is a quarter of DuckDB's usual number."""


def connect(spill_into: str = "") -> duckdb.DuckDBPyConnection:
    """Open a database in memory that downloads nothing and reads none of the caller's variables.

    Work that does not fit in memory goes to the folder `spill_into`, and fails without one.
    """
    settings = {"autoinstall_known_extensions": "false", "python_enable_replacements": "false"}
    connection = duckdb.connect(config={**settings, "temp_directory": spill_into})
    # Without a script, DuckDB draws a bar on stdout. The setting for this can fail in a notebook.
    return connection.execute("PRAGMA disable_progress_bar")


def attach_new(connection: duckdb.DuckDBPyConnection, path: Path) -> None:
    """Attach a new database file as `book`, in a form that the oldest promised client opens."""
    options = f"STORAGE_VERSION '{_OLDEST_DUCKDB}', ROW_GROUP_SIZE {_ROW_GROUP}"
    connection.execute(f"ATTACH {literal(str(path))} AS book ({options})")


def is_in_use(error: duckdb.Error) -> bool:
    """Tell whether an error means that a client has the file open, on Windows too."""
    return bool(_IN_USE.search(str(error)))


@contextmanager
def reading(catalogue: Path) -> Iterator[duckdb.DuckDBPyConnection]:
    """Open a book's catalogue as `book`, without changing it."""
    with connect() as connection:
        connection.execute(f"ATTACH {literal(str(catalogue))} AS book (READ_ONLY); USE book")
        yield connection


def stamp_of(catalogue: duckdb.DuckDBPyConnection) -> str:
    """Return an open catalogue's stamp. DuckDB raises an error if there is none to read."""
    return str(catalogue.execute(f"SELECT max(stamp) FROM book.{STATE_TABLE}").fetchall()[0][0])


def contents_of(connection: duckdb.DuckDBPyConnection, name: str = "book") -> list[tuple[str, ...]]:
    """Return the kind, the schema and the name of each table, view and macro in a database."""
    return connection.execute(_CONTENTS, {"name": name}).fetchall()


def rows_hash(connection: duckdb.DuckDBPyConnection, query: str) -> object:
    """Return a hash of a query's rows in any order. Reading a damaged block raises an error."""
    return connection.execute(f"SELECT sum(hash(_row)) FROM ({query}) _row").fetchall()
