"""Checks that `views.sql` and `oddsbook.duckdb` have what the manifest calls for."""

import re
from pathlib import Path

import duckdb

from ...schemas.catalogue import (
    built_relations,
    catalogue_stamp,
    defining,
    parquet_query,
    public_tables,
    source_checksum,
    views_script,
)
from ...schemas.contents import RELATIONS
from ...schemas.manifest import BOOK_FILES, CATALOGUE_FILE, VIEWS_FILE, Manifest
from ...schemas.sql import path_list
from ...schemas.support.database import (
    STATE_TABLE,
    contents_of,
    is_in_use,
    reading,
    rows_hash,
    stamp_of,
)
from ...schemas.support.errors import BookError
from ...schemas.tables import Table
from .files import BUILD, why_unreadable
from .results import Problem

_HOME = re.compile(r"getvariable\('oddsbook_root'\), '((?:[^']|'')*)'")
_FILE = re.compile(r"tables/[^']*")
_DEFINITIONS = """
SELECT view_name, sql FROM duckdb_views() WHERE database_name = $name AND NOT internal
UNION ALL
SELECT function_name, macro_definition FROM duckdb_functions()
WHERE database_name = $name AND NOT internal"""


def check_catalogue(
    root: Path, manifest: Manifest, *, is_intact: bool
) -> tuple[list[Problem], list[str]]:
    """Return the problems with a book's SQL, and notes on what is harmless but worth knowing.

    The SQL is compared with the book only if the book's tables and inputs are intact.
    """
    problems, is_ours = [], True
    notes: list[str] = []
    try:
        (root / CATALOGUE_FILE).stat()
        with reading(root / CATALOGUE_FILE) as catalogue:
            is_ours = _is_from_this_version(catalogue)
            if is_ours and is_intact and (cause := _difference(catalogue, root, manifest)):
                problems.append(Problem(CATALOGUE_FILE, cause, BUILD))
    except OSError as error:
        problems.append(Problem(CATALOGUE_FILE, why_unreadable(error), BUILD))
    except duckdb.Error as error:
        if is_in_use(error):
            raise BookError(
                f"{CATALOGUE_FILE} cannot be checked while a client has it open for writing. "
                "Close that client, or open the file read-only."
            ) from None
        problems.append(Problem(CATALOGUE_FILE, "DuckDB cannot read it.", BUILD))
    try:
        found = (root / VIEWS_FILE).read_bytes().decode(errors="replace")
    except OSError as error:
        return [Problem(VIEWS_FILE, why_unreadable(error), BUILD), *problems], notes
    named = _HOME.search(found)
    home = Path(named[1].replace("''", "'")) if named else root
    stored = {file.path for entry in manifest.entries.values() for file in entry.files.values()}
    if not is_ours and set(_FILE.findall(found)) == stored:
        notes.append(f"Another version of Oddsbook wrote the SQL. `{BUILD}` renews it.")
    elif is_intact and found != views_script(manifest, home):
        problems.insert(0, Problem(VIEWS_FILE, "It is changed or out of date.", BUILD))
    elif home != root:
        notes.append(f"The book was built in {home}, which {VIEWS_FILE} reads until `{BUILD}`.")
    return problems, notes


def _is_from_this_version(catalogue: duckdb.DuckDBPyConnection) -> bool:
    has_a_stamp = ("TABLE", "main", STATE_TABLE) in contents_of(catalogue)
    return has_a_stamp and stamp_of(catalogue).startswith(source_checksum())


def _difference(catalogue: duckdb.DuckDBPyConnection, root: Path, manifest: Manifest) -> str | None:
    """Return how a catalogue differs from the book, if it does."""
    if stamp_of(catalogue) != catalogue_stamp(manifest):
        return "It is out of date."
    relations, rows = built_relations(manifest), {}
    catalogue.execute("USE memory; SET search_path = 'memory,book'")
    for relation in relations:
        if isinstance(relation, Table):
            if relation in public_tables():
                rows[relation.name] = _both_copies(relation, root, manifest)
        elif relation.is_kept:
            rows[relation.name] = f"FROM {relation.name}", relation.body(manifest)
        else:
            catalogue.execute(defining(relation, relation.body(manifest)))
    wrong = sorted(
        name for name, _ in _outlines(catalogue, "memory") - _outlines(catalogue, "book")
    )
    wrong = wrong or [
        name
        for name, (found, due) in rows.items()
        if rows_hash(catalogue, found) != rows_hash(catalogue, due)
    ]
    return f"Its {wrong[0]} is not the book's. Delete the file first." if wrong else None


def _both_copies(table: Table, root: Path, manifest: Manifest) -> tuple[str, str]:
    """Return a query of a table's rows in the catalogue, and one of those in its files."""
    files = manifest.files_of(table)
    in_files = parquet_query(table, files, path_list(root / file.path for file in files))
    if not table.is_joined_by_file:
        return f"FROM {table.name}", in_files
    with_keys = (
        f"SELECT _files.key, _.* EXCLUDE (_file) FROM {table.name} _ JOIN {BOOK_FILES} _files"
    )
    return f"{with_keys} ON _files.number = _file", f"SELECT * EXCLUDE (_file) FROM ({in_files})"


def _outlines(connection: duckdb.DuckDBPyConnection, name: str) -> set[tuple[str, frozenset[str]]]:
    """Return what each view and macro reads. Texts cannot be compared: DuckDB rewords them."""
    definitions = connection.execute(_DEFINITIONS, {"name": name}).fetchall()
    return {
        (relation, frozenset(RELATIONS.keys() & re.findall(r"\w+", sql)))
        for relation, sql in definitions
    }
