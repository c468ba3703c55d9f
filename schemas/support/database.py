"""The one way in which Oddsbook opens DuckDB, whose defaults do not suit a library."""

import re
from pathlib import Path

import duckdb

from ..sql import literal

_OLDEST_DUCKDB = "v1.4.0"
_IN_USE = re.compile(r"set lock|handle conflict|already open|used by another process")


def connect(spill_into: str = "") -> duckdb.DuckDBPyConnection:
    """Open a database in memory that downloads nothing and reads none of the caller's variables.

    Work that does not fit in memory goes to the folder `spill_into`, and fails without one.
    """
    settings = {"autoinstall_known_extensions": "false", "python_enable_replacements": "false"}
    return duckdb.connect(config={**settings, "temp_directory": spill_into})


def attach_new(connection: duckdb.DuckDBPyConnection, path: Path) -> None:
    """Attach a new database file as `book`, in a form that the oldest promised client opens."""
    connection.execute(f"ATTACH {literal(str(path))} AS book (STORAGE_VERSION '{_OLDEST_DUCKDB}')")


def is_in_use(error: duckdb.Error) -> bool:
    """Tell whether an error means that a client has the file open, on Windows too."""
    return bool(_IN_USE.search(str(error)))


def is_stamped(catalogue: Path, stamp: str) -> bool:
    """Tell whether a book's database was made from the script that has this checksum."""
    try:
        with connect() as connection:
            connection.execute(f"ATTACH {literal(str(catalogue))} AS book (READ_ONLY)")
            query = f"FROM duckdb_functions() WHERE comment = '{stamp}'"
            return bool(connection.execute(query).fetchall())
    except duckdb.Error as error:
        return is_in_use(error)  # A client has it open, so views.sql must vouch for it.
