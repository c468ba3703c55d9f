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
    """Its name in CSV, where values are not rounded."""
    title: str | None = None
    """Its heading for people. Without one, the column appears in CSV only."""
    show: Callable[[Any], str] = str
    """How a value is written for people. None is always an empty cell."""
    align: Literal["left", "center", "right"] = "left"
    style: Callable[[Any], str] | None = None
    """A rich style for a value's cell in the terminal."""
    wraps: bool = False
    """Whether it is prose, which may run over several lines."""

    def cell(self, value: Any) -> StyledText:
        if value is None:
            return StyledText("")
        return StyledText(self.show(value), self.style(value) if self.style else "")


class Grid(NamedTuple):
    fields: Sequence[Field]
    rows: Iterable[Sequence[Any]]
    """Raw values, one per field. They are read once."""
    title: str = ""
    dense: bool = False
    """Whether cells touch in the terminal, so that their colours form areas."""
    multiline: bool = False
    """Whether its cells are any data, whose line breaks and tabs CSV must keep."""

    def for_people(self) -> tuple[list[Field], list[list[StyledText]]]:
        """The fields that have a title, and each row's cells in them."""
        shown = {at: field for at, field in enumerate(self.fields) if field.title is not None}
        rows = [[field.cell(row[at]) for at, field in shown.items()] for row in self.rows]
        return list(shown.values()), rows


class Answer(NamedTuple):
    """All text in an answer is plain. The renderers escape it."""

    document: Any
    """The JSON. An iterator is written as an array, row by row."""
    grids: Sequence[Grid] = ()
    """The tables for people."""
    headline: str = ""
    """What to do, or the one figure that was asked for."""
    context: str = ""
    """The game or rules that the headline holds for."""
    footer: str = ""
    """A legend or a caveat under the tables."""
    csv: Grid | None = None
    """The table for CSV, where it is not the first grid."""


def number(key: str, title: str, spec: str) -> Field:
    """A right-aligned column, written with a format spec such as `.4f`, `.2%` or `,`."""
    return Field(key, title, lambda value: format(value, spec), "right")


def show_cards(spellings: Iterable[str]) -> str:
    return " ".join(map(pretty, spellings))


def show_chance(chance: float) -> str:
    """`3.65%` or `0.0012%`. Never 0% or 100%, which rounding error could not vouch for."""
    if chance < _SMALLEST_SHOWN:
        return f"under {_SMALLEST_SHOWN:.4%}"
    if chance > 0.9999:
        return "over 99.99%"
    return f"{chance:.4%}" if chance < 0.001 else f"{chance:.2%}"


def show_share(share: float) -> str:
    """A percentage as it was typed: `1%`, `0.25%`."""
    return f"{share * 100:g}%"


def show_money(amount: float, symbol: str, decimals: int = 2) -> str:
    return f"{'-' if amount < 0 else ''}{symbol}{abs(amount):,.{decimals}f}"


def counted(count: float, noun: str) -> str:
    """A count with its noun: "1 coin", "4,000 coins"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
