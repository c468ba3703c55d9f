"""Reads a log of played hands, of any game: a CSV file as people save it, or rows from Python."""

import csv
import io
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import duckdb

from ...schemas.arguments import as_path, as_plain
from ...schemas.errors import InputError, listed, quoted, warn
from .text_files import read_text

MAX_BYTES = 50_000_000
MAX_TITLE_LINES = 1000
PADDING = " \t\n\xa0\u200b\ufeff'\"\u2018’“”"
RUNS_OVER = (
    "A cell runs over into the next. Put spaces between cards, or quotes around a cell that holds "
    "the separator."
)

_EXPLAINED = 3
_NAMED = 10
_DELIMITERS = ",;\t|"
_EXCEL_DELIMITER = re.compile(r'"?sep=(.)', re.IGNORECASE)

AddRow: TypeAlias = Callable[..., None]
"""Takes a row's line number, then its cells in the order of `LogLayout`, or raises `InputError`."""


class Header(NamedTuple):
    names: list[str]
    places: list[int | None]
    """Where each column of the layout is."""


class LogLayout(NamedTuple):
    """What one game's logs hold."""

    required: tuple[str, ...]
    optional: tuple[tuple[str, ...], ...]
    """Each under its usual names, of which the first that a log has is read."""
    is_a_play: Callable[[list[str]], bool]
    """Whether some cells are surely a hand, and no title or remark."""
    check_cells: Callable[[list[str], Header], None] = lambda *_: None
    """Refuses a row of a file for what lies beside its cells."""

    def header(self, cells: Iterable[object]) -> Header | None:
        names = [re.sub("[ -]", "_", str(cell).strip(PADDING + "#").lower()) for cell in cells]
        if not set(self.required).issubset(names):
            return None
        others = (next(filter(names.__contains__, usual), None) for usual in self.optional)
        read = [*self.required, *others]
        if repeated := [name for name in read if name and names.count(name) > 1]:
            raise InputError(f"The column {repeated[0]} is there twice. Rename one.")
        return Header(names, [names.index(name) if name else None for name in read])


def read_log(log: object, layout: LogLayout, add: AddRow) -> None:
    """Add every row of a file or of some rows, or raise an error that names the bad ones."""
    reader = _LogReader(layout, add)
    if isinstance(log, str | os.PathLike):
        reader.read_file(as_path(log, "A log"))
    else:
        reader.read_rows(log)


class _LogReader:
    def __init__(self, layout: LogLayout, add: AddRow) -> None:
        self._layout = layout
        self._add = add
        self._faults = _Faults()
        self._unused: dict[str, None] = {}

    def read_file(self, path: Path) -> None:
        source = io.StringIO(read_text(path, MAX_BYTES))
        first_line, delimiter, header = self._find_header(source, path)
        hands = 0
        for line, cells in self._rows(source, first_line, delimiter):
            try:
                self._layout.check_cells(cells, header)
                self._add(line, *_picked(cells, header))
                hands += 1
            except InputError as error:
                if not any(cell.strip(PADDING) for cell in cells):
                    continue
                if again := self._header(cells, f"{path}, line {line}"):  # Logs were joined.
                    header = again
                else:
                    self._faults.add(line, str(error))
        self._finish(str(path), "line")
        if not hands:
            raise InputError(f"{path} has a header but no hands.")

    def read_rows(self, log: object) -> None:
        """Tuples in the layout's order, or mappings, or a data frame. They count from 1."""
        required, optional = self._layout.required, self._layout.optional
        usual = f"({', '.join(required)})"
        if not isinstance(rows := _rows_of(as_plain(log)), Iterable):
            raise InputError(f"A log is a file's path or rows of {usual}, not {quoted(log)}.")
        headers: dict[tuple[object, ...], Header | None] = {}
        number = 0
        for number, row in enumerate(map(as_plain, rows), start=1):
            if isinstance(row, Mapping):
                if (keys := tuple(row)) not in headers:
                    headers[keys] = self._header(keys, "The log")
                if (header := headers[keys]) is None:
                    columns = listed(required, "and")
                    raise InputError(f"A log needs the columns {columns}. Row {number} lacks one.")
                row = [None if at is None else row[keys[at]] for at in header.places]
            try:
                is_a_row = isinstance(row, Sequence) and not isinstance(row, str)
                if not is_a_row or not 0 <= len(row) - len(required) <= len(optional):
                    more = listed((names[0] for names in optional[:2]), "and")
                    raise InputError(f"Give {usual}, then perhaps {more}, not {quoted(row)}.")
                self._add(number, *row)
            except InputError as error:
                self._faults.add(number, str(error))
        self._finish("The log", "row")
        if not number:
            raise InputError("The log has no hands.")

    def _finish(self, source: str, noun: str) -> None:
        self._faults.check(source, noun)
        if self._unused:
            warn(f"Columns of the log that were not used: {listed(self._unused, 'and')}.")

    def _header(self, cells: Sequence[object], where: str) -> Header | None:
        try:
            header = self._layout.header(cells)
        except InputError as error:
            raise InputError(f"{where}: {str(error)[0].lower()}{str(error)[1:]}") from None
        if header:
            unused = (
                at for at, name in enumerate(header.names) if name and at not in header.places
            )
            self._unused |= dict.fromkeys(quoted(str(cells[at]).strip(PADDING)) for at in unused)
        return header

    def _find_header(self, source: io.StringIO, path: Path) -> tuple[int, str, Header]:
        """Read up to the header. Return the next line's number, the delimiter and the header."""
        above: list[str] = []
        delimiters = _DELIMITERS
        for text in islice(source, MAX_TITLE_LINES + 1):
            if declared := _EXCEL_DELIMITER.match(text):
                delimiters = declared[1] + _DELIMITERS
            for delimiter in delimiters:
                if header := self._header(
                    _cells(text, delimiter), f"{path}, line {len(above) + 1}"
                ):
                    for line, title in enumerate(above, start=1):
                        if self._layout.is_a_play(_cells(title, delimiter)):
                            self._faults.add(
                                line, "This hand is above the header. Move the header up."
                            )
                    return len(above) + 2, delimiter, header
            above.append(text)
        first = next((text for text in above if text.strip()), None)
        found = f"It starts with {quoted(first)}." if first else "It is empty."
        columns = listed(self._layout.required, "and")
        raise InputError(f"{path} needs a header that names the columns {columns}. {found}")

    def _rows(
        self, source: io.StringIO, first_line: int, delimiter: str
    ) -> Iterator[tuple[int, list[str]]]:
        """Each row with the line on which it starts. A quoted cell may span several."""
        reader = csv.reader(source, delimiter=delimiter, skipinitialspace=True)
        line = first_line
        try:
            for cells in reader:
                following = first_line + reader.line_num
                if following > line + 1 and self._swallows_a_play(cells, delimiter):
                    self._faults.add(
                        line, "A quote is not closed, and takes in the hands below it."
                    )
                else:
                    yield line, cells
                line = following
        except csv.Error:
            self._faults.add(line, "A cell is too long to read. Is a quote not closed?")

    def _swallows_a_play(self, cells: list[str], delimiter: str) -> bool:
        lines = (text for cell in cells for text in cell.split("\n")[1:])
        return any(self._layout.is_a_play(_cells(text, delimiter)) for text in lines)


def _picked(cells: list[str], header: Header) -> list[str | None]:
    """Trailing separators are harmless."""
    if any(cell.strip(PADDING) for cell in cells[len(header.names) :]):
        raise InputError(RUNS_OVER)
    try:
        return [None if at is None else cells[at] for at in header.places]
    except IndexError:
        missing = next(header.names[at] for at in header.places if at and at >= len(cells))
        raise InputError(f"{quoted(' '.join(cells))} ends before the column {missing}.") from None


def _rows_of(table: Any) -> Any:
    if hasattr(table, "fill_nan"):  # polars
        return table.fill_nan(None).iter_rows(named=True)
    if isinstance(table, duckdb.DuckDBPyRelation):
        return (dict(zip(table.columns, row, strict=True)) for row in table.iter_rows())
    if hasattr(table, "iterrows"):  # pandas, whose empty cells are NaN
        return table.astype(object).where(table.notna(), None).to_dict("records")
    return table.to_pylist() if hasattr(table, "to_pylist") else table  # Arrow


class _Faults:
    """Counts the bad rows, and remembers the first few."""

    def __init__(self) -> None:
        self._first: list[tuple[int, str]] = []
        self._count = 0

    def add(self, line: int, reason: str) -> None:
        self._count += 1
        if len(self._first) < _NAMED:
            self._first.append((line, reason))

    def check(self, source: str, noun: str) -> None:
        if not self._count:
            return
        rows = "a bad row" if self._count == 1 else f"{self._count:,} bad rows"
        parts = [f"{source} has {rows}, so nothing was graded."]
        parts += [f"{noun.title()} {at}: {why}" for at, why in self._first[:_EXPLAINED]]
        if others := [str(line) for line, _ in self._first[_EXPLAINED:]]:
            more = [f"{self._count - _NAMED:,} more"] if self._count > _NAMED else []
            parts.append(f"Also {noun}{'s' * (len(others) > 1)}")
            parts.append(f"{listed(others + more, 'and')}.")
        raise InputError(" ".join(parts))


def _cells(text: str, delimiter: str) -> list[str]:
    try:
        return next(csv.reader([text], delimiter=delimiter, skipinitialspace=True), [])
    except (csv.Error, ValueError):
        return []
