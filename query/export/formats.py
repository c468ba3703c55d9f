"""Each format of an export. A writer adds one view to a file, a batch of rows at a time."""

import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path
from typing import TypeAlias

import polars as pl
import pyarrow.parquet as pq

from ...schemas.database import attach_new, connect
from ...schemas.sql import Relation, identifier
from ..output.render import csv_cell

Batches: TypeAlias = Iterable[pl.DataFrame]
"""The first has the columns and no rows."""

_BETWEEN_ITEMS = ";"
_MAY_NEED_ESCAPING = r"^[=@+-]|\p{C}"


def _parquet(path: Path, view: Relation, batches: Batches) -> None:
    tables = (batch.to_arrow() for batch in batches)
    with pq.ParquetWriter(path, next(tables).schema, compression="zstd") as writer:
        for table in tables:
            writer.write_table(table)


def _csv(path: Path, view: Relation, batches: Batches) -> None:
    with path.open("wb") as file:
        for batch in map(_flattened, batches):
            texts = (_escaped(column) for column in batch if column.dtype == pl.String)
            batch.with_columns(texts).write_csv(file, include_header=file.tell() == 0)


def _sqlite(path: Path, view: Relation, batches: Batches) -> None:
    name = identifier(view.name)
    with closing(sqlite3.connect(path)) as database:
        database.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")  # A draft.
        for batch in map(_flattened, batches):
            columns = (f"{identifier(each.name)} {_sqlite_type(each.dtype)}" for each in batch)
            database.execute(f"CREATE TABLE IF NOT EXISTS {name} ({', '.join(columns)})")
            places = ", ".join("?" * batch.width)
            database.executemany(f"INSERT INTO {name} VALUES ({places})", batch.iter_rows())
        key = ", ".join(map(identifier, view.key))
        database.execute(f"CREATE INDEX {identifier(f'{view.name}_key')} ON {name} ({key})")
        database.commit()


def _duckdb(path: Path, view: Relation, batches: Batches) -> None:
    name = f"book.{identifier(view.name)}"
    with connect() as connection:
        attach_new(connection, path)
        for batch in batches:
            connection.register("batch", batch.to_arrow())
            connection.execute(f"CREATE TABLE IF NOT EXISTS {name} AS FROM batch LIMIT 0")
            connection.execute(f"INSERT INTO {name} FROM batch")
        connection.execute("CHECKPOINT book")


def _flattened(batch: pl.DataFrame) -> pl.DataFrame:
    lists = (column for column in batch if column.dtype == pl.List)
    return batch.with_columns(column.list.join(_BETWEEN_ITEMS) for column in lists)


def _escaped(column: pl.Series) -> pl.Series:
    risky = column.filter(column.str.contains(_MAY_NEED_ESCAPING)).unique()
    return column.replace({text: csv_cell(text) for text in risky}) if len(risky) else column


def _sqlite_type(kind: pl.DataType) -> str:
    return "TEXT" if kind == pl.String else "REAL" if kind.is_float() else "INTEGER"


WRITERS: dict[str, Callable[[Path, Relation, Batches], None]] = {
    "parquet": _parquet,
    "csv": _csv,
    "sqlite": _sqlite,
    "duckdb": _duckdb,
}
