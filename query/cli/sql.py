"""`oddsbook sql`."""

import math
import re
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import Annotated, Any

import duckdb
import typer

from ...schemas.contents import RELATIONS, is_public
from ...schemas.manifest import Manifest, damage
from ...schemas.support.errors import InputError, suggestion
from ...schemas.support.notes import note
from ..output.answer import Answer, Field, Grid
from ..output.render import Format, render
from ..storage.sql_session import UNKNOWN_NAME
from ..storage.store import Row
from .commands import OpenBook, OutputFormat, command, option

_ROWS_ON_SCREEN = 1000
_MAX_QUERY_BYTES = 10_000_000
_NUMERIC_TYPE = re.compile(r"U?(TINY|SMALL|BIG|HUGE)INT$|U?INTEGER$|FLOAT$|DOUBLE$|DECIMAL")


@command(
    'sql "FROM vp_returns ORDER BY total_return DESC LIMIT 5"',
    "sql \"FROM vp_best('2s 3h Ts Js Qs', 'jacks-or-better-9-6')\" --format json",
)
def sql(
    book: OpenBook,
    output: OutputFormat,
    query: Annotated[
        str | None,
        typer.Argument(help="A DuckDB query, or - to read one. SHOW TABLES lists the views."),
    ] = None,
    file: Annotated[Path | None, option("FILE", "Read the query from this file.")] = None,
) -> None:
    """Run any query over the book's views and macros."""
    if query is not None and file:
        raise InputError("Give a query or --file, not both.")
    if file or query == "-":
        from ..parsing.text_files import STDIN, read_text

        query = read_text(file or STDIN, _MAX_QUERY_BYTES)
    if not query or not query.strip():
        raise InputError('The query is empty. Try "FROM vp_returns".')
    try:  # Rows stream while they are rendered, so errors can surface there too.
        relation = book.sql(query)
        if relation is not None:
            render(_answer(relation, output), output)
    except duckdb.Error as error:
        _check_files_named_in(str(error), book.path)
        raise InputError(_explain(error)) from error


def _answer(relation: duckdb.DuckDBPyRelation, output: Format) -> Answer:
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


def _rows(relation: duckdb.DuckDBPyRelation) -> Iterator[Row]:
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
    """JSON has no infinity and no NaN, and only text for keys."""
    if isinstance(value, dict):
        plain_keys = (k if isinstance(k, str | int | float) else str(k) for k in value)
        return dict(zip(plain_keys, map(_as_json, value.values()), strict=True))
    if isinstance(value, list | tuple):
        return list(map(_as_json, value))
    return None if isinstance(value, float) and not math.isfinite(value) else value


def _check_files_named_in(message: str, root: Path) -> None:
    """A file that went bad after the query's own check is the book's fault, not the query's."""
    for entry in Manifest.read(root).entries.values():
        for file in entry.files.values():
            if file.path in message and not file.is_intact(root):
                raise damage(root, f"{file.path} is missing or changed")


def _explain(error: duckdb.Error) -> str:
    message = " ".join(str(error).split("\nLINE ")[0].split())
    unknown = UNKNOWN_NAME.search(message)
    if unknown and (hint := suggestion(unknown[1], filter(is_public, RELATIONS))):
        return f"The book has nothing named {unknown[1]}.{hint}"
    if unknown and message.startswith("Catalog Error: Table with"):
        return f"The book has nothing named {unknown[1]}. SHOW TABLES lists the views."
    return message.removeprefix("Invalid Input Error: ")
