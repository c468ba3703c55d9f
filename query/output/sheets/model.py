"""What a sheet says, before any format is chosen. All its text is plain."""

from typing import NamedTuple, TypeAlias


class Face(NamedTuple):
    """A card of an example hand."""

    card: str
    """As in `Ah` or `Jk`."""
    held: bool


class Rank(NamedTuple):
    label: str
    text: str
    example: tuple[Face, ...]


class Ranking(NamedTuple):
    """Lines, of which the first that fits is played."""

    title: str
    ranks: tuple[Rank, ...]
    terse: bool = False
    """Whether its lines are short enough for a wallet sheet to set in two columns."""


class Cell(NamedTuple):
    """Its text alone must say all: the fill only helps."""

    text: str
    fill: str = "#ffffff"
    detail: str = ""
    """Smaller text, such as a count index or a frequency."""


class Matrix(NamedTuple):
    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, tuple[Cell, ...]], ...]
    """Each with its label."""


class Listing(NamedTuple):
    """A small table: a name on the left, figures on the right."""

    title: str
    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


class Meaning(NamedTuple):
    """An entry of the legend."""

    term: str
    text: str
    fill: str | None = None


Block: TypeAlias = Ranking | Matrix | Listing


class Content(NamedTuple):
    title: str
    terms: str
    """The game or the rules that the sheet is for."""
    figure: str
    """Its return or edge."""
    instruction: str
    blocks: tuple[Block, ...]
    legend: tuple[Meaning, ...]
