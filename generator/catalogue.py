"""Derives the catalogue, a DuckDB file with the book's views and macros and all that they read.

The catalogue names no other file, so it answers wherever it is copied. It records what each of its
tables was made from, and a later build makes again only the rows whose sources have changed.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from duckdb import DuckDBPyConnection

from ..schemas.catalogue import (
    built_relations,
    catalogue_stamp,
    defining,
    no_rows,
    parquet_query,
    public_tables,
    rows_name,
    source_checksum,
)
from ..schemas.contents import PARTS, is_public, recipes_of
from ..schemas.games import GAMES
from ..schemas.manifest import BOOK_FILES, Manifest, StoredFile
from ..schemas.sql import Definition, constant, identifier, path_list, tables_behind, text_list
from ..schemas.support.database import STATE_TABLE, attach_new, connect, contents_of
from ..schemas.support.errors import DamagedBookError
from ..schemas.tables import Table, digest

_RECORD = f"""{BOOK_FILES} (
  table_name VARCHAR, layout VARCHAR, key VARCHAR, sha256 VARCHAR, number INTEGER)"""
_FILE_BESIDE = f"""CREATE MACRO _file_beside(_number, _table) AS (
  SELECT _other.number FROM {BOOK_FILES} _given JOIN {BOOK_FILES} _other USING (key)
  WHERE _given.number = _number AND _other.table_name = _table)"""


class _Source(NamedTuple):
    """One Parquet file whose rows the catalogue has, or one view or macro."""

    table_name: str
    layout: str
    """A table's `layout`, or a checksum of all that a view or macro is made from."""
    key: str = ""
    sha256: str = ""
    number: int = 0
    """The rows' `_file`, which equal files share."""


def write_catalogue(path: Path, root: Path, manifest: Manifest) -> None:
    """Make the file at `path` the catalogue of a book. It may be a copy of an earlier catalogue.

    A job with a damaged file is left out.
    """
    with connect(f"{path}.spill") as database:
        attach_new(database, path)
        database.execute(f"USE book; BEGIN; CREATE TABLE IF NOT EXISTS {_RECORD}")
        recorded = list(map(_Source._make, database.execute(f"FROM {BOOK_FILES}").fetchall()))
        manifest = _without_damage(manifest, root, {each.sha256 for each in recorded})
        relations = built_relations(manifest)
        tables = [table for table in public_tables() if table in relations]
        bodies = {it: it.body(manifest) for it in relations if isinstance(it, Definition)}
        defined = {each: _source_of(each, bodies, manifest) for each in bodies}
        layouts = {each[:2] for each in defined.values()} | {(it.name, it.layout) for it in tables}
        reusable = [each for each in recorded if each[:2] in layouts]
        unchanged = {rows_name(it.table_name) if it.sha256 else it.table_name for it in reusable}
        _drop_all_but(database, unchanged)

        record = list(defined.values())
        for table in tables:
            first_free = max(each.number for each in (_Source("", ""), *recorded, *record)) + 1
            loaded = [each for each in reusable if each.table_name == table.name]
            record += _load(database, table, root, manifest.files_of(table), loaded, first_free)
            if is_public(table.name):
                database.execute(defining(table, f"FROM {rows_name(table.name)}"))
        _write_record(database, record, tables, manifest)
        for definition, body in bodies.items():
            if definition.name not in unchanged:
                kept = f"CREATE TABLE {definition.name} AS {body}"
                database.execute(kept if definition.is_kept else defining(definition, body))
        # Closing would checkpoint too, but says nothing if the disk is full.
        database.execute("COMMIT; CHECKPOINT book")


def _without_damage(manifest: Manifest, root: Path, loaded: set[str]) -> Manifest:
    wanted = {table.name for table in public_tables()}
    entries = {
        job: entry
        for job, entry in manifest.entries.items()
        if all(
            table not in wanted or file.sha256 in loaded or file.is_intact(root)
            for table, file in entry.files.items()
        )
    }
    return Manifest(entries, manifest.own)


def _source_of(
    definition: Definition, bodies: dict[Definition, str], manifest: Manifest
) -> _Source:
    """Return the record of a view or a macro, which changes whenever it must be defined again."""
    made_from: list[object] = [source_checksum(), bodies[definition]]
    if definition.is_kept:
        tables = sorted(tables_behind(definition), key=lambda table: table.name)
        made_from += map(manifest.files_of, tables)
        made_from += (bodies[need] for need in definition.needs if isinstance(need, Definition))
    return _Source(definition.name, digest(made_from))


def _drop_all_but(database: DuckDBPyConnection, names: set[str]) -> None:
    for kind, schema, name in contents_of(database):
        if schema != "main" or name not in names:
            database.execute(f"DROP {kind} IF EXISTS {identifier(schema)}.{identifier(name)}")


def _load(
    database: DuckDBPyConnection,
    table: Table,
    root: Path,
    files: list[StoredFile],
    loaded: list[_Source],
    first_free: int,
) -> list[_Source]:
    """Bring one table's rows in line with its files, and return the record of those files."""
    numbers = {each.sha256: each.number for each in loaded}
    unseen = {file.sha256: file for file in files if file.sha256 not in numbers}
    numbers |= {sha256: number for number, sha256 in enumerate(unseen, first_free)}
    record = [
        _Source(table.name, table.layout, table.key_of(it.path), it.sha256, numbers[it.sha256])
        for it in files
    ]
    if set(record) == set(loaded):
        return record
    if table.is_joined_by_file:
        gone = {each.number for each in loaded} - {each.number for each in record}
        _load_numbered(database, table, _paths(root, unseen.values()), first_free, gone)
    else:
        same = {each.key for each in set(record).intersection(loaded)}
        changed = [file for file in files if table.key_of(file.path) not in same]
        rows = [parquet_query(table, changed, _paths(root, changed))] if changed else []
        _load_in_order(database, table, rows, same)
    return record


def _load_numbered(
    database: DuckDBPyConnection, table: Table, paths: str, first_number: int, gone: set[int]
) -> None:
    """Append some files under rising numbers, by which a lookup skips all other files' rows."""
    name, columns = rows_name(table.name), no_rows(table.columns)
    database.execute(f"CREATE TABLE IF NOT EXISTS {name} AS SELECT 0 AS _file, * FROM ({columns})")
    if gone:
        database.execute(f"DELETE FROM {name} WHERE _file IN {constant(sorted(gone))}")
    if paths != path_list([]):
        database.execute(
            f"INSERT INTO {name} BY NAME SELECT {first_number} + file_index AS _file, * "
            f"FROM read_parquet({paths}, hive_partitioning = false)"
        )


def _load_in_order(
    database: DuckDBPyConnection, table: Table, queries: list[str], same: set[str]
) -> None:
    """Write a table anew from some queries, and from its rows for the keys that are the `same`."""
    name = rows_name(table.name)
    if table.partition and same:
        key = identifier(table.partition.name)
        parts = [f"FROM {name} WHERE list_contains({text_list(same)}, {key})", *queries]
        rows = " UNION ALL ".join(
            f"SELECT *, row_number() OVER () AS _row FROM ({it})" for it in parts
        )
        # This is the order of the files' paths.
        queries = [f"SELECT * EXCLUDE (_row) FROM ({rows}) ORDER BY {key} || '/', _row"]
    database.execute(f"CREATE OR REPLACE TABLE {name} AS {queries[0]}")


def _paths(root: Path, files: Iterable[StoredFile]) -> str:
    return path_list(root / file.path for file in files)


def _write_record(
    database: DuckDBPyConnection, record: list[_Source], tables: list[Table], manifest: Manifest
) -> None:
    """Record what the catalogue was made from, and which of its tables lack no job."""
    database.execute(f"CREATE TABLE {_RECORD}; {_FILE_BESIDE}")
    if record:
        columns = ", ".join(f"unnest({text_list(each)})" for each in zip(*record, strict=True))
        database.execute(f"INSERT INTO {BOOK_FILES} SELECT {columns}")
    in_full = constant(table.name for table in _lacking_no_job(tables, manifest))
    database.execute(
        f"CREATE TABLE {STATE_TABLE} AS "
        f"SELECT '{catalogue_stamp(manifest)}' AS stamp, {in_full}::VARCHAR[] AS in_full"
    )


def _lacking_no_job(tables: list[Table], manifest: Manifest) -> Iterator[Table]:
    for game in GAMES:
        with suppress(DamagedBookError):  # A damaged input's jobs are unknown, so all may lack one.
            stale = (each for each in recipes_of(game, manifest) if not manifest.current(each))
            lacking = {table for recipe in stale for table in recipe.tables}
            yield from (it for it in tables if it in PARTS[game.part] and it not in lacking)
