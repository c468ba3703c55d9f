"""Writes an answer to stdout in one of the four formats."""

import csv
import json
import re
import sys
from collections.abc import Iterator, Sequence
from decimal import Decimal
from enum import StrEnum
from functools import partial
from typing import Any, TextIO

from .answer import Answer, Grid
from .text import escape_markdown, printable

_SPREADSHEET_FORMULA = re.compile(r"[=@\t\r]|[+-](?![\d.]*$)")


class Format(StrEnum):
    TABLE = "table"
    JSON = "json"
    CSV = "csv"
    MARKDOWN = "markdown"


def render(answer: Answer, output: Format) -> None:
    """Write an answer to standard output in the format `output`: a table, JSON, CSV or Markdown."""
    writers = {
        Format.TABLE: _write_table,
        Format.JSON: _write_json,
        Format.CSV: _write_csv,
        Format.MARKDOWN: _write_markdown,
    }
    writers[output](answer)
    sys.stdout.flush()


def with_notes(document: Any, notes: Sequence[str]) -> Any:
    """Return an answer's JSON with the key `notes`, unless it is an array of rows."""
    return {**document, "notes": list(notes)} if isinstance(document, dict) else document


def tell(text: str) -> None:
    """Write one line to stderr."""
    print(printable(text), file=sys.stderr)


def _write_table(answer: Answer) -> None:
    from .terminal import write_answer  # Only this format needs rich.

    write_answer(answer)


def _write_markdown(answer: Answer) -> None:
    rules = {"left": ":--", "center": ":-:", "right": "--:"}
    blocks = []
    if answer.headline:
        context = f" · {_markdown(answer.context)}" if answer.context else ""
        blocks.append(f"**{_markdown(answer.headline)}**{context}")
    for grid in answer.grids:
        fields, rows = grid.for_people()
        lines = [
            [_markdown(field.title or "") for field in fields],
            [rules[field.align] for field in fields],
            *([_markdown(cell.text) for cell in row] for row in rows),
        ]
        if grid.title:
            blocks.append(f"**{_markdown(grid.title)}**")
        blocks.append("\n".join(f"| {' | '.join(line)} |" for line in lines))
    blocks.extend(map(_markdown, answer.footer.splitlines()))
    print("\n\n".join(blocks))


def _write_json(answer: Answer) -> None:
    if not isinstance(answer.document, Iterator):
        print(json.dumps(answer.document, indent=2, default=_jsonable))
        return
    sys.stdout.write("[")
    for position, row in enumerate(answer.document):
        sys.stdout.write(f"{',' if position else ''}\n  {json.dumps(row, default=_jsonable)}")
    sys.stdout.write("\n]\n")


def _write_csv(answer: Answer) -> None:
    write_csv(answer.csv or answer.grids[0], sys.stdout)


def write_csv(grid: Grid, file: TextIO) -> None:
    """Write a grid as CSV, in which users' text stays text."""
    writer = csv.writer(file, lineterminator="\n")
    cell = partial(csv_cell, multiline=grid.multiline)
    writer.writerow(cell(field.key) for field in grid.fields)
    writer.writerows(map(cell, row) for row in grid.rows)


def _markdown(text: str) -> str:
    return escape_markdown(printable(text))


def _jsonable(value: Any) -> Any:
    return float(value) if isinstance(value, Decimal) else str(value)


def csv_cell(value: Any, multiline: bool = False) -> Any:
    """Return a value for a CSV cell, safe from control characters and spreadsheet formulas."""
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, tuple):
        value = " ".join(map(str, value))
    if not isinstance(value, str):
        return value
    if not value.isprintable():
        value = re.sub(
            "[^\t\n]+" if multiline else "(?s).+", lambda part: printable(part[0]), value
        )
    # A spreadsheet would run such text as a formula; the apostrophe keeps it text.
    return f"'{value}" if _SPREADSHEET_FORMULA.match(value) else value
