"""Turns the rows of any SQL query into an answer."""

import math
import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

import duckdb

from ...schemas.support.notes import note
from .answer import Answer, Field, Grid
from .render import Format

_ROWS_ON_SCREEN = 1000
_NUMERIC_TYPE = re.compile(r"U?(TINY|SMALL|BIG|HUGE)INT$|U?INTEGER$|FLOAT$|DOUBLE$|DECIMAL")


def sql_answer(relation: duckdb.DuckDBPyRelation, output: Format) -> Answer:
    """Return an answer that streams a query's rows. A table on screen gets only the first."""
    names = _distinct(relation.columns)
    fields = [
        Field(name, name, _show, "right" if _NUMERIC_TYPE.match(str(kind)) else "left")
        for name, kind in zip(names, relation.types, strict=True)
    ]
    rows = _rows(relation)
    if output is Format.TABLE:
        first_rows = list(islice(rows, _ROWS_ON_SCREEN))
        if next(rows, None) is not None:
            note(f"These are the first {_ROWS_ON_SCREEN:,} rows. --format csv gives all.")
        rows = iter(first_rows)
    objects = (dict(zip(names, map(_as_json, row), strict=True)) for row in rows)
    return Answer(objects, [Grid(fields, rows, multiline=True)])


def _rows(relation: duckdb.DuckDBPyRelation) -> Iterator[tuple[Any, ...]]:
    """Run the query now, so that one that fails prints nothing but its error."""
    rows = relation.iter_rows()
    return chain(list(islice(rows, 1)), rows)


def _distinct(names: list[str]) -> list[str]:
    """Number repeated column names, which would overwrite each other in a JSON object."""
    distinct: list[str] = []
    for name in names:
        candidate, repeat = name, 0
        while candidate in distinct:
            repeat += 1
            candidate = f"{name}_{repeat}"
        distinct.append(candidate)
    return distinct


def _show(value: Any) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


def _as_json(value: Any) -> Any:
    """Return a value as JSON can hold it: with plain keys, and null for infinity and NaN."""
    if isinstance(value, dict):
        plain_keys = (k if isinstance(k, str | int | float) else str(k) for k in value)
        return dict(zip(plain_keys, map(_as_json, value.values()), strict=True))
    if isinstance(value, list | tuple):
        return list(map(_as_json, value))
    return None if isinstance(value, float) and not math.isfinite(value) else value
