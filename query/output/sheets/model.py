"""What a sheet says, before any format is chosen. All its text is plain."""

from typing import NamedTuple, TypeAlias


class Face(NamedTuple):
    """A card of an example hand."""

    card: str
    """The card's spelling, such as `Ah` or `Jk`."""
    held: bool


class Rank(NamedTuple):
    """One line of a strategy card: its number, its words and an example hand."""

    label: str
    text: str
    example: tuple[Face, ...]


class Ranking(NamedTuple):
    """A strategy card's lines in order. A player takes the first that fits the hand."""

    title: str
    ranks: tuple[Rank, ...]
    terse: bool = False
    """Whether the lines are short enough for a wallet sheet to set in two columns."""


class Cell(NamedTuple):
    """One square of a chart. Its text must say everything, since colour may not be printed."""

    text: str
    fill: str = "#ffffff"
    detail: str = ""
    """Smaller text, such as a count index or a frequency."""


class Matrix(NamedTuple):
    """A chart of coloured cells, with labelled rows and columns."""

    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, tuple[Cell, ...]], ...]
    """The rows, each as its label and its cells."""


class Listing(NamedTuple):
    """A small table: a name on the left, figures on the right. It may have no headings."""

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
    """Everything that one sheet says."""

    title: str
    terms: str
    """The game or the rules that the sheet is for."""
    figure: str
    """The game's return or edge, in words."""
    instruction: str
    blocks: tuple[Block, ...]
    legend: tuple[Meaning, ...]
    more: tuple["Content", ...] = ()
    """Further parts, each of which starts a page."""

    @property
    def parts(self) -> tuple["Content", ...]:
        return self._replace(more=()), *self.more
