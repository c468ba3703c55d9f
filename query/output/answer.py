"""What a command has to say, before any format is chosen."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal, NamedTuple

from ...schemas.cards import pretty

_SMALLEST_SHOWN = 1e-6


class StyledText(NamedTuple):
    text: str
    style: str = ""


class Field(NamedTuple):
    """One column of a grid."""

    key: str
    """The column's name in CSV, where values are not rounded."""
    title: str | None = None
    """The column's heading for people. A column with no heading appears only in CSV."""
    show: Callable[[Any], str] = str
    """Writes a value for people. It is not called for None, which is an empty cell."""
    align: Literal["left", "center", "right"] = "left"
    style: Callable[[Any], str] | None = None
    """Gives the rich style of a value's cell in the terminal."""
    wraps: bool = False
    """Whether the column holds prose, which may run over several lines."""

    def cell(self, value: Any) -> StyledText:
        if value is None:
            return StyledText("")
        return StyledText(self.show(value), self.style(value) if self.style else "")


class Grid(NamedTuple):
    """One table of an answer."""

    fields: Sequence[Field]
    rows: Iterable[Sequence[Any]]
    """The rows, each with a raw value for every field. An iterator will do: it is read once."""
    title: str = ""
    dense: bool = False
    """Whether cells touch in the terminal, so that their colours form areas."""
    multiline: bool = False
    """Whether CSV keeps the line breaks and tabs in cells, as it must for a query's rows."""

    def for_people(self) -> tuple[list[Field], list[list[StyledText]]]:
        """Return the fields that have a title, and each row's cells in them."""
        shown = {at: field for at, field in enumerate(self.fields) if field.title is not None}
        rows = [[field.cell(row[at]) for at, field in shown.items()] for row in self.rows]
        return list(shown.values()), rows


class Answer(NamedTuple):
    """A command's result, ready for any format. Its text is plain, and the renderers escape it."""

    document: Any
    """The answer as JSON values. An iterator is written as an array, row by row."""
    grids: Sequence[Grid] = ()
    """The tables for people."""
    headline: str = ""
    """What to do, or the one figure that was asked for."""
    context: str = ""
    """The game or rules that the headline holds for."""
    footer: str = ""
    """A legend or a caveat under the tables."""
    csv: Grid | None = None
    """The table that CSV gets, if that is not the first grid."""


def number(key: str, title: str, spec: str) -> Field:
    """Return a right-aligned column, written with a format spec such as `.4f`, `.2%` or `,`."""
    return Field(key, title, lambda value: format(value, spec), "right")


def show_cards(spellings: Iterable[str]) -> str:
    return " ".join(map(pretty, spellings))


def show_chance(chance: float) -> str:
    """Return a chance like `3.65%` or `0.0012%`. It is never rounded to 0% or 100%."""
    if chance < _SMALLEST_SHOWN:
        return f"under {_SMALLEST_SHOWN:.4%}"
    if chance > 0.9999:
        return "over 99.99%"
    return f"{chance:.4%}" if chance < 0.001 else f"{chance:.2%}"


def show_share(share: float) -> str:
    """Return a share as people type it: `1%`, `0.25%`."""
    return f"{share * 100:g}%"


def show_money(amount: float, symbol: str, decimals: int = 2) -> str:
    return f"{'-' if amount < 0 else ''}{symbol}{abs(amount):,.{decimals}f}"


def counted(count: float, noun: str) -> str:
    """Return a count with its noun: "1 coin", "4,000 coins"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
