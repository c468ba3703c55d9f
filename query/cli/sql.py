"""The command `oddsbook sql`."""

import os
import re
from pathlib import Path
from typing import Annotated

import duckdb
import typer

from ...schemas.contents import RELATIONS, is_public
from ...schemas.manifest import CATALOGUE_FILE, Manifest, damage
from ...schemas.support.errors import InputError, suggestion
from ..output.render import render
from ..output.sql_answer import sql_answer
from .commands import OpenBook, OutputFormat, command, option

_MAX_QUERY_BYTES = 10_000_000
_UNKNOWN_NAME = re.compile(r"with name (\w+) does not exist")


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
            render(sql_answer(relation, output), output)
    except duckdb.Error as error:
        _check_files_named_in(str(error), book.path)
        raise InputError(_explain(error)) from error


def _check_files_named_in(message: str, root: Path) -> None:
    """Blame the book and not the query, if DuckDB's error names a file that is damaged."""
    for entry in Manifest.read(root).entries.values():
        for file in entry.files.values():
            if file.path in message and not file.is_intact(root):
                raise damage(root, f"{file.path} is missing or changed")


def _explain(error: duckdb.Error) -> str:
    """Return DuckDB's error on one line, with a hint if it is about an unknown name."""
    message = " ".join(str(error).split("\nLINE ")[0].split())
    unknown = _UNKNOWN_NAME.search(message)
    if unknown and os.path.isfile(unknown[1]):  # noqa: PTH113 (It may be very long.)
        return f"The book has nothing named {unknown[1]}. For the file, write './{unknown[1]}'."
    if unknown and (hint := suggestion(unknown[1], filter(is_public, RELATIONS))):
        return f"The book has nothing named {unknown[1]}.{hint}"
    if unknown and message.startswith("Catalog Error: Table with"):
        return f"The book has nothing named {unknown[1]}. SHOW TABLES lists the views."
    if "Corrupt database file" in message:  # DuckDB does not say which file.
        return f"{message}. If the file is the book's {CATALOGUE_FILE}, `oddsbook build` mends it."
    return message.removeprefix("Invalid Input Error: ")
