"""The one way in which Oddsbook opens DuckDB, whose defaults suit a program but not its guest."""

import re
from pathlib import Path

import duckdb

from ..sql import literal

_OLDEST_DUCKDB = "v1.4.0"
_IN_USE = re.compile(r"set lock|handle conflict|already open|used by another process")


def connect(spill_into: str = "") -> duckdb.DuckDBPyConnection:
    """In memory. It downloads nothing, reads none of the caller's variables, and spills nowhere.

    `spill_into` is a folder that DuckDB may make, for work that does not fit in memory.
    """
    settings = {"autoinstall_known_extensions": "false", "python_enable_replacements": "false"}
    return duckdb.connect(config={**settings, "temp_directory": spill_into})


def attach_new(connection: duckdb.DuckDBPyConnection, path: Path) -> None:
    """As `book`, in a form that the oldest promised client can open."""
    connection.execute(f"ATTACH {literal(str(path))} AS book (STORAGE_VERSION '{_OLDEST_DUCKDB}')")


def is_in_use(error: duckdb.Error) -> bool:
    """Whether a client has the file open. Windows has words of its own for that."""
    return bool(_IN_USE.search(str(error)))


def is_stamped(catalogue: Path, stamp: str) -> bool:
    """Whether a book's database was made from the script that has this checksum."""
    try:
        with connect() as connection:
            connection.execute(f"ATTACH {literal(str(catalogue))} AS book (READ_ONLY)")
            query = f"FROM duckdb_functions() WHERE comment = '{stamp}'"
            return bool(connection.execute(query).fetchall())
    except duckdb.Error as error:
        return is_in_use(error)  # A client has it open, so views.sql must vouch for it.
