"""Writes an answer for a person at a terminal."""

import sys
from collections.abc import Iterator
from math import ceil

from rich.cells import cell_len
from rich.console import Console
from rich.table import Table
from rich.text import Text

from .answer import Answer, Grid
from .text import printable

_RED_CARD = r"(?:10|\w)[♥♦]"
_CELL_PADDING = 2
_NARROWEST_PROSE = 20
_HEADING_LINES = 3
# In a pipe, wrapping at some guessed width would only break rows apart.
_PIPE_WIDTH = 100_000


def write_answer(answer: Answer) -> None:
    console = Console(width=None if sys.stdout.isatty() else _PIPE_WIDTH)
    for block in renderables(answer, console.width):
        console.print(block)


def renderables(answer: Answer, width: int) -> list[Text | Table]:
    """Return an answer's parts for rich to print, with blank lines between them."""
    blocks: list[Text | Table] = []
    if answer.headline:
        headline, context = _text(answer.headline, "bold"), _text(answer.context)
        fits = headline.cell_len + 3 + context.cell_len <= width
        blocks.append(Text("   " if fits else "\n").join(filter(None, [headline, context])))
    for grid in answer.grids:
        blocks.extend(_tables(grid, width))
    if answer.footer:
        blocks.append(Text("\n").join(_text(line, "dim") for line in answer.footer.splitlines()))
    return [part for block in blocks for part in (Text(), block)][1:]


def _text(plain: str, style: str = "") -> Text:
    text = Text(printable(plain), style)
    text.highlight_regex(_RED_CARD, "red")
    return text


def _tables(grid: Grid, width: int) -> Iterator[Table]:
    """Yield a grid as one table or, if it is too wide, as several that repeat its first column."""
    fields, cells = grid.for_people()
    rows = [[_text(*cell) for cell in row] for row in cells]
    titles = [printable(field.title or "") for field in fields]
    narrowest = [_least_width(title, [row[at] for row in rows]) for at, title in enumerate(titles)]
    prose = [at for at, field in enumerate(fields) if field.wraps]
    for at in prose:
        others = sum(narrowest) - narrowest[at] + _CELL_PADDING * len(fields)
        narrowest[at] = min(narrowest[at], max(width - others, _NARROWEST_PROSE))
    padding = 0 if grid.dense else _CELL_PADDING
    for columns in _column_groups([least + padding for least in narrowest], width):
        heading = _text(grid.title, "bold") if grid.title else None
        table = Table(box=None, title=heading, title_justify="left", padding=(0, padding // 2))
        unwrapped = sum(max(narrowest[at], cell_len(titles[at])) + padding for at in columns)
        for at in columns:
            limit = None if unwrapped <= width and at not in prose else narrowest[at]
            table.add_column(
                Text(titles[at]), justify=fields[at].align, overflow="fold", max_width=limit
            )
        for row in rows:
            table.add_row(*(row[at] for at in columns))
        yield table


def _least_width(title: str, cells: list[Text]) -> int:
    """Return the width at which a column's cells stay whole, and its heading wraps by words."""
    heading = ceil(cell_len(title) / _HEADING_LINES)
    return max([1, heading, *map(cell_len, title.split()), *(cell.cell_len for cell in cells)])


def _column_groups(widths: list[int], width: int) -> list[list[int]]:
    """Split columns into groups that each fit `width`, and that each start with column 0."""
    groups = [[0]]
    for at in range(1, len(widths)):
        needed = sum(widths[column] for column in [*groups[-1], at])
        if needed > width and len(groups[-1]) > 1:
            groups.append([0])
        groups[-1].append(at)
    return groups
