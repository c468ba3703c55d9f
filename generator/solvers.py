"""Runs a recipe's solver, and lays out its tables exactly as they are declared."""

from collections.abc import Mapping
from importlib import import_module
from types import ModuleType
from typing import Any, TypeAlias

import pyarrow as pa
import pyarrow.parquet as pq

from ..schemas.support.forks import call_using
from ..schemas.tables import Recipe, Table

Solution: TypeAlias = Mapping[Table, Any]
"""What a solver returns: each table as a dict of arrays, a frame, or a list of dicts."""

_ARROW_TYPES = {
    "BOOLEAN": pa.bool_(),
    "TINYINT": pa.int8(),
    "SMALLINT": pa.int16(),
    "INTEGER": pa.int32(),
    "UINTEGER": pa.uint32(),
    "BIGINT": pa.int64(),
    "DOUBLE": pa.float64(),
    "VARCHAR": pa.string(),
}


def solver_for(recipe: Recipe) -> ModuleType:
    """Import the module that solves a recipe, and with it the kernels that it needs."""
    return import_module(f".{recipe.solver}", __package__)


def solve(recipe: Recipe) -> dict[Table, pa.Table]:
    """Run a recipe's solver, and return each of its tables as Arrow data of the declared types."""
    imported = (each for each in vars(solver_for(recipe)).values() if isinstance(each, ModuleType))
    if any(module.__name__ == "polars" for module in imported):
        return dict(zip(recipe.tables, call_using("polars", _solved, recipe), strict=True))
    return dict(zip(recipe.tables, _solved(recipe), strict=True))


def table_read_by(recipe: Recipe) -> pa.Table:
    """Return the table that a recipe `reads`."""
    if recipe.given:
        return pq.read_table(pa.BufferReader(recipe.given))
    assert recipe.reads is not None
    [table] = solve(recipe.reads).values()
    return table


def _solved(recipe: Recipe) -> list[pa.Table]:
    """Return a recipe's tables in order. They are found by name, as the recipe may be a copy."""
    solution: Solution = solver_for(recipe).solve(recipe)
    by_name = {table.name: data for table, data in solution.items()}
    return [_as_declared(table, by_name[table.name]) for table in recipe.tables]


def _as_declared(table: Table, solved: Any) -> pa.Table:
    if isinstance(solved, list):
        schema = pa.schema((column.name, _arrow_type(column.type)) for column in table.columns)
        return pa.Table.from_pylist(solved, schema)
    data, columns = pa.table(solved), {}
    for column in table.columns:
        values, declared = data[column.name], _arrow_type(column.type)
        if pa.types.is_dictionary(values.type):  # Parquet takes these without expanding them.
            declared = pa.dictionary(pa.int32(), declared)
        columns[column.name] = values if values.type == declared else values.cast(declared)
    return pa.table(columns)


def _arrow_type(duckdb_type: str) -> pa.DataType:
    if duckdb_type.endswith("[]"):
        return pa.list_(_arrow_type(duckdb_type.removesuffix("[]")))
    return _ARROW_TYPES[duckdb_type]
