"""Checks that `views.sql` and `oddsbook.duckdb` define what the manifest calls for."""

import re
from pathlib import Path

import duckdb

from ...schemas.catalogue import catalogue_script
from ...schemas.games import GAMES
from ...schemas.manifest import CATALOGUE_FILE, VIEWS_FILE, Manifest, checksum
from ...schemas.sql import literal
from ...schemas.support.database import connect, is_in_use, is_stamped
from .files import BUILD, why_unreadable
from .results import Problem

_HOME = re.compile(r"getvariable\('oddsbook_root'\), '((?:[^']|'')*)'")
_FILE = re.compile(r"tables/[^']*")
_SOURCE = re.compile(rf"tables/[^']*|\b_?(?:{'|'.join(game.part for game in GAMES)})_\w+")
_DEFINITIONS = """
SELECT view_name, sql FROM duckdb_views() WHERE database_name = $name AND NOT internal
UNION ALL
SELECT function_name, macro_definition FROM duckdb_functions()
WHERE database_name = $name AND NOT internal"""


def check_catalogue(
    root: Path, manifest: Manifest, *, tables_are_intact: bool
) -> tuple[list[Problem], list[str]]:
    """Return the problems with a book's SQL, and notes on what is harmless but worth knowing."""
    problems, notes, script = [], [], None
    try:
        found = (root / VIEWS_FILE).read_bytes().decode(errors="replace")
        named = _HOME.search(found)
        home = Path(named[1].replace("''", "'")) if named else root
        expected = catalogue_script(manifest, home)
        if found != expected and _is_from_another_version(root, found, expected):
            notes.append(f"Another version of Oddsbook wrote the SQL. `{BUILD}` renews it.")
        elif found != expected:
            problems.append(Problem(VIEWS_FILE, "It is changed or out of date.", BUILD))
        else:
            script = found
            if home != root:
                notes.append(
                    f"The book was built in {home}, where other DuckDB clients will look for its "
                    f"tables until `{BUILD}` is run."
                )
    except OSError as error:
        problems.append(Problem(VIEWS_FILE, why_unreadable(error), BUILD))
    try:
        # Defining a view reads its files.
        problem = _check_database(root, script if tables_are_intact else None)
    except duckdb.Error as error:
        if is_in_use(error):
            return problems, [*notes, f"{CATALOGUE_FILE} is open in a client, and was not checked."]
        problem = Problem(CATALOGUE_FILE, "DuckDB cannot read it.", BUILD)
    return [*problems, problem] if problem else problems, notes


def _is_from_another_version(root: Path, found: str, expected: str) -> bool:
    """Return whether `views.sql` is as its build wrote it, and still reads the right files."""
    same_files = set(_FILE.findall(found)) == set(_FILE.findall(expected))
    return same_files and is_stamped(root / CATALOGUE_FILE, checksum(found.encode()))


def _outlines(connection: duckdb.DuckDBPyConnection, name: str) -> set[tuple[str, frozenset[str]]]:
    """Return what each view and macro reads. Texts cannot be compared: DuckDB rewords them."""
    definitions = connection.execute(_DEFINITIONS, {"name": name}).fetchall()
    return {(relation, frozenset(_SOURCE.findall(sql))) for relation, sql in definitions}


def _check_database(root: Path, script: str | None) -> Problem | None:
    """Check that `oddsbook.duckdb` opens and, given a `script`, that it defines the same."""
    path = root / CATALOGUE_FILE
    if not path.exists():
        return Problem(CATALOGUE_FILE, "It is missing.", BUILD)
    with connect() as connection:
        connection.execute(f"ATTACH {literal(str(path))} AS book (READ_ONLY)")
        found = _outlines(connection, "book")
        if script is None:
            return None
        try:
            connection.execute(f"SET VARIABLE oddsbook_root = {literal(root.as_posix())}; {script}")
        except duckdb.Error:
            return None  # A table has the wrong columns, which its own checks report.
        expected = _outlines(connection, "memory")
    if wrong := sorted(name for name, _ in expected - found):
        cause = f"Its {wrong[0]} is not that of {VIEWS_FILE}. Delete the file first."
        return Problem(CATALOGUE_FILE, cause, BUILD)
    return None
