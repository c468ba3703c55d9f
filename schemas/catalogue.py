"""The SQL script that defines a book's views and macros, for any DuckDB from 1.4.2 on."""

from pathlib import Path

from .contents import RELATIONS
from .manifest import Manifest
from .sql import Definition, Relation, identifier, literal, tables_behind
from .tables import Table

_PREAMBLE = """\
-- The views and macros of this Oddsbook. Every build rewrites this file.
-- After moving the book, say where it is: SET VARIABLE oddsbook_root = '<folder>';

-- Brackets keep a * ? or [ in the folder's name from being read as a wildcard.
CREATE OR REPLACE MACRO _book_files(paths) AS list_transform(paths, lambda path:
  regexp_replace(coalesce(getvariable('oddsbook_root'), {root}), '([*?[])', '[\\1]', 'g')
  || '/' || path);"""

_KEY_OF_FILE = f"url_decode(left(string_split(filename, '=')[-1], -{len('/data.parquet')}))"


def catalogue_script(manifest: Manifest, root: Path) -> str:
    """Return the SQL that defines every view and macro whose tables are built."""
    statements = (statement(relation, manifest) for relation in built_relations(manifest))
    return "\n\n".join([preamble(root), *statements]) + "\n"


def built_relations(manifest: Manifest) -> list[Relation]:
    return [
        relation
        for relation in RELATIONS.values()
        if all(manifest.files_of(table) for table in tables_behind(relation))
    ]


def preamble(root: Path) -> str:
    return _PREAMBLE.format(root=literal(root.as_posix()))


def statement(relation: Relation, manifest: Manifest, *, keyed: bool = False) -> str:
    """Return the SQL that defines one relation. `keyed` chooses its `when_keyed` body."""
    if isinstance(relation, Table):
        return _table_view(relation, manifest)
    body = relation.when_keyed if keyed and relation.when_keyed else relation.sql
    return _definition(relation, body if isinstance(body, str) else body(manifest))


def _table_view(table: Table, manifest: Manifest) -> str:
    files = manifest.files_of(table)
    # Unqualified, a column would clash with a macro's parameter of the same name.
    columns = [f"_.{identifier(column.name)}" for column in table.columns]
    paths = ",\n".join(f"  {literal(file.path)}" for file in files)
    options = "hive_partitioning = false"
    if table.partition:  # Hive partitioning would also read a key=value above the book's folder.
        columns.insert(0, f"{_KEY_OF_FILE} AS {identifier(table.partition.name)}")
        options += ", filename = true"  # With it, a filter on the key skips files unopened.
    source = f"read_parquet(_book_files([\n{paths}\n]), {options}"
    if all(file.layout == table.layout for file in files):
        source += ")"
    else:  # An older release's files are read by column name, and a column that they lack is NULL.
        blanks = ", ".join(f"NULL::{kind} AS {identifier(name)}" for name, kind, _ in table.columns)
        source = (
            f"(FROM {source}, union_by_name = true) UNION ALL BY NAME SELECT {blanks} WHERE false)"
        )
    return (
        f"-- {table.doc}\nCREATE OR REPLACE VIEW {table.name} AS\nSELECT {', '.join(columns)}\n"
        f"FROM {source} _;"
    )


def _definition(definition: Definition, body: str) -> str:
    kind = "VIEW" if definition.parameters is None else "MACRO"
    returns = " TABLE" if kind == "MACRO" and definition.columns else ""
    forms = f"{definition.signature} AS{returns}\n{body}"
    if short := definition.by_default:  # An overload, which leaves no use for the default.
        names = ", ".join(each.partition(" :=")[0] for each in definition.parameters or ())
        forms = (
            f"{short.signature} AS{returns} (\n{short.sql}\n),\n({names}) AS{returns} (\n{body}\n)"
        )
    return f"-- {definition.doc}\nCREATE OR REPLACE {kind} {forms};"
