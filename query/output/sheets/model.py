"""What a sheet says, before any format is chosen. All its text is plain."""

from collections import defaultdict
from itertools import groupby
from typing import Literal, NamedTuple, TypeAlias


class Face(NamedTuple):
    """A card of an example hand."""

    card: str
    """The card's spelling, such as `Ah` or `Jk`."""
    held: bool


class Tag(NamedTuple):
    """The name and the colour of a group of lines. The name says all, as colour may not print."""

    text: str
    fill: str


class Rank(NamedTuple):
    """One line of a strategy card: its number, its words and an example hand."""

    label: str
    text: str
    example: tuple[Face, ...]
    tag: Tag | None = None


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


Alignment: TypeAlias = Literal["prose", "left", "center", "right"]
"""How a column is set. Prose is on the left, and is the only kind that may run over lines."""


class Listing(NamedTuple):
    """A table of words and figures. It may have no headings."""

    title: str
    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    own_alignments: tuple[Alignment, ...] = ()

    @property
    def alignments(self) -> tuple[Alignment, ...]:
        """How each column is set. By default a name is on the left, and figures on the right."""
        columns = range(len(self.rows[0]))
        return self.own_alignments or tuple("right" if at else "prose" for at in columns)


class Meaning(NamedTuple):
    """An entry of the legend. One without a term is a remark."""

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
    plot: str = ""
    """An SVG that stands above the blocks. Only a booklet's page has one."""

    @property
    def parts(self) -> tuple["Content", ...]:
        return self._replace(more=()), *self.more

    @property
    def finder(self) -> list[Meaning]:
        """Each tag of the lines, with the numbers of the lines that have it, as in `5, 16–18`."""
        runs: dict[Tag, list[str]] = defaultdict(list)
        ranks = (rank for it in self.blocks if isinstance(it, Ranking) for rank in it.ranks)
        for tag, run in groupby(ranks, lambda rank: rank.tag):
            first, *others = (rank.label for rank in run)
            if tag:
                runs[tag].append("–".join([first, *others[-1:]]))
        return [Meaning(tag.text, ", ".join(numbers), tag.fill) for tag, numbers in runs.items()]
