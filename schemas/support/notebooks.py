"""How results show themselves in a notebook: as tables of their fields."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields, is_dataclass
from html import escape
from typing import Any, TypeVar

_Row = TypeVar("_Row")
_MOST_ROWS = 60
_MOST_ITEMS = 12
"""The most items of a list or a mapping that one cell shows."""


class Result:
    """The base of a dataclass that a notebook shows as a table, with one more for each list."""

    __slots__ = ()

    def _repr_html_(self) -> str:
        values = {name: value for name, value in _fields_of(self).items() if value is not None}
        lists = {name: value for name, value in values.items() if _is_rows(value)}
        rest = [(name, value) for name, value in values.items() if name not in lists]
        tables = (_rows_table(name, rows) for name, rows in lists.items())
        return "".join([_table(_title(self), ("field", "value"), rest), *tables])


class Results(list[_Row]):
    """A list of results, which a notebook shows as one table."""

    def _repr_html_(self) -> str | None:
        return _rows_table(_title(self[0]), self) if _is_rows(self) else None


def _title(result: object) -> str:
    """Return a result's kind and what it is, which also says if it is approximate."""
    summary = (type(result).__doc__ or "").partition("\n")[0]
    return f"{type(result).__name__}: {summary}"


def _fields_of(result: Any) -> dict[str, object]:
    public = (field.name for field in fields(result) if not field.name.startswith("_"))
    return {name: getattr(result, name) for name in public}


def _is_rows(value: object) -> bool:
    return isinstance(value, list | tuple) and len(value) > 0 and is_dataclass(value[0])


def _rows_table(title: str, results: Any) -> str:
    rows = [_fields_of(result) for result in results[:_MOST_ROWS]]
    if len(results) > _MOST_ROWS:
        title += f" (the first {_MOST_ROWS} of {len(results):,})"
    return _table(title, list(rows[0]), (row.values() for row in rows))


def _table(title: str, headings: Sequence[str], rows: Iterable[Iterable[object]]) -> str:
    head = "".join(f"<th>{escape(heading)}</th>" for heading in headings)
    cells = ("".join(f"<td>{escape(_text(cell))}</td>" for cell in row) for row in rows)
    body = "".join(f"<tr>{row}</tr>" for row in cells)
    caption = f'<caption style="text-align: left">{escape(title)}</caption>'
    return f"<table>{caption}<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"


def _text(value: object) -> str:
    """Return a cell's text. A figure has six digits, and a mapping leaves out its counts of 0."""
    if isinstance(value, float):
        return f"{value:,.0f}" if abs(value) >= 1e6 else f"{value:.6g}"
    if is_dataclass(value):
        value = _fields_of(value)
    if isinstance(value, Mapping):
        items = [f"{key}: {_text(it)}" for key, it in value.items() if repr(it) != "0"]
    elif isinstance(value, list | tuple):
        items = list(map(_text, value))
    else:
        return "" if value is None else str(value)
    is_cards = all(len(item) <= 2 for item in items)
    shown = (" " if is_cards else ", ").join(items[:_MOST_ITEMS])
    return shown + (f" and {len(items) - _MOST_ITEMS:,} more" if items[_MOST_ITEMS:] else "")
