"""The SQL that defines a book's views and macros, for any DuckDB from 1.4.2 on.

`views.sql` defines them over the Parquet files. The catalogue, `oddsbook.duckdb`, has the same
definitions over its own copy of the rows.
"""

import hashlib
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from .contents import RELATIONS, is_public
from .manifest import BOOK_FILES, MANIFEST_FILE, Manifest, StoredFile
from .sql import Definition, Relation, columns_of, identifier, literal, tables_behind
from .tables import Column, Table, digest

_PREAMBLE = f"""\
-- The views and macros of this Oddsbook, over its Parquet files. Every build rewrites this file.
-- For a copy of the book, first say where it is: SET VARIABLE oddsbook_root = '<folder>';

-- Brackets keep a * ? or [ in the folder's name from being read as a wildcard.
CREATE OR REPLACE MACRO {BOOK_FILES}(paths) AS list_transform(paths, lambda path:
  regexp_replace(coalesce(getvariable('oddsbook_root'), {{root}}), '([*?[])', '[\\1]', 'g')
  || '/' || path);

CREATE OR REPLACE MACRO _file_beside(_path, _table) AS regexp_replace(
  _path, '\\w+(.\\w+=[^/\\\\]*.data.parquet)$', ltrim(_table, '_') || '\\1');"""

_IS_THE_BOOK_THERE = f"""\
SELECT error(concat('The Parquet files are missing: there is no ', {BOOK_FILES}(['{MANIFEST_FILE}'])[1],
  '. Say where the book is with SET VARIABLE oddsbook_root, or open oddsbook.duckdb, which needs none.'))
WHERE NOT EXISTS (FROM glob({BOOK_FILES}(['{MANIFEST_FILE}'])));"""  # noqa: E501

_KEY_OF_FILE = f"url_decode(left(string_split(filename, '=')[-1], -{len('/data.parquet')}))"


def views_script(manifest: Manifest, root: Path) -> str:
    """Return the text of `views.sql`, which defines every relation whose tables are built."""
    statements = (statement(relation, manifest) for relation in built_relations(manifest))
    return "\n\n".join([preamble(root), _IS_THE_BOOK_THERE, *statements]) + "\n"


def built_relations(manifest: Manifest) -> list[Relation]:
    built = {name for entry in manifest.entries.values() for name in entry.files}
    return [
        relation
        for relation in RELATIONS.values()
        if all(table.name in built for table in tables_behind(relation))
    ]


def public_tables() -> list[Table]:
    """Return the tables whose rows a catalogue has, which are those behind a public name."""
    read = set().union(*(tables_behind(it) for name, it in RELATIONS.items() if is_public(name)))
    return [each for each in RELATIONS.values() if isinstance(each, Table) and each in read]


def rows_name(table: str) -> str:
    """Return where a catalogue has a table's rows. A public name is a view, which no one edits."""
    return f"_{table}_rows" if is_public(table) else table


def preamble(root: Path) -> str:
    """Return the macros by which the views over Parquet find their files.

    `_file_beside` takes the `_file` of one table's row, and gives that of another table for the
    same partition.
    """
    return _PREAMBLE.format(root=literal(root.as_posix()))


def statement(relation: Relation, manifest: Manifest) -> str:
    """Return the SQL that defines one relation over the Parquet files, with its comments."""
    if isinstance(relation, Definition):
        return defining(relation, relation.body(manifest))
    files = manifest.files_of(relation)
    paths = ",\n".join(f"  {literal(file.path)}" for file in files)
    return defining(relation, parquet_query(relation, files, f"{BOOK_FILES}([\n{paths}\n])"))


def defining(relation: Relation, body: str) -> str:
    """Return the SQL that gives a body to a view or a macro, and describes it if it is public."""
    if isinstance(relation, Table) or relation.parameters is None:
        opening = f"VIEW {relation.name} AS"
    else:
        opening = f"MACRO {relation.signature} AS{' TABLE' if relation.columns else ''}"
    created = f"CREATE OR REPLACE {opening}\n{body};"
    if is_public(relation.name):
        return "\n".join([created, *comments(relation)])
    return f"-- {relation.doc}\n{created}"


def comments(relation: Relation, kind: str = "VIEW", place: str = "") -> Iterator[str]:
    """Yield the statements that put a relation's descriptions into a database.

    DuckDB has no comments for a macro's columns, so those follow the macro's own description. An
    export has a view as a table, which is another `kind`, in the database that `place` names.
    """
    if isinstance(relation, Definition) and relation.parameters is not None:
        lines = [relation.doc, *(f"{each.name}: {each.description}" for each in relation.columns)]
        text = literal("\n".join(lines))
        yield f"COMMENT ON MACRO{' TABLE' if relation.columns else ''} {relation.name} IS {text};"
        return
    yield f"COMMENT ON {kind} {place}{relation.name} IS {literal(relation.doc)};"
    for column in columns_of(relation):
        name = f"{place}{relation.name}.{identifier(column.name)}"
        yield f"COMMENT ON COLUMN {name} IS {literal(column.description)};"


def parquet_query(table: Table, files: Sequence[StoredFile], paths: str) -> str:
    """Return a query of some files of a table. `paths` is SQL for the list of their paths.

    Unless all the files are in the current layout, they are read by column name, and a column that
    they lack is NULL.
    """
    # Unqualified, a column would clash with a macro's parameter of the same name.
    columns = [f"_.{identifier(column.name)}" for column in table.columns]
    options = "hive_partitioning = false"
    if table.partition:  # Hive partitioning would also read a key=value above the book's folder.
        columns.insert(0, f"{_KEY_OF_FILE} AS {identifier(table.partition.name)}")
        options += ", filename = true"  # With it, a filter on the key skips files unopened.
    if table.is_joined_by_file:
        columns.append("filename AS _file")
    source = f"read_parquet({paths}, {options})"
    if any(file.layout != table.layout for file in files):
        by_name = f"read_parquet({paths}, {options}, union_by_name = true)"
        source = f"(FROM {by_name} UNION ALL BY NAME {no_rows(table.columns)})"
    return f"SELECT {', '.join(columns)}\nFROM {source} _"


def no_rows(columns: Sequence[Column]) -> str:
    """Return a query that has these columns, and no rows."""
    blanks = (f"NULL::{column.type} AS {identifier(column.name)}" for column in columns)
    return f"SELECT {', '.join(blanks)} WHERE false"


def catalogue_stamp(manifest: Manifest) -> str:
    """Return a checksum of all that a catalogue is derived from: the book, and this package."""
    files = {file.path: file.sha256 for e in manifest.entries.values() for file in e.files.values()}
    jobs = {name: entry.fingerprint for name, entry in manifest.entries.items()}
    return f"{source_checksum()} {digest([files, jobs, manifest.own])}"


@cache
def source_checksum() -> str:
    """Return a checksum of `schemas`. Writing out all its SQL to compare would slow each start."""
    folder, checksum = Path(__file__).parent, hashlib.sha256()
    for path in sorted(each for each in folder.rglob("*.*") if each.suffix != ".pyc"):
        checksum.update(path.read_bytes())
    return checksum.hexdigest()
