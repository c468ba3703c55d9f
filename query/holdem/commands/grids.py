"""The 13 x 13 grid of starting hands."""

from collections.abc import Callable, Mapping

from ....schemas.holdem.hands import CLASS_GRID
from ...output.answer import Field, Grid
from ..shades import shade


def class_grid(
    values: Mapping[str, float],
    show: Callable[[str, float], str],
    title: str = "",
    span: tuple[float, float] = (0, 1),
) -> Grid:
    """`show` writes a class's value in up to four letters. Colours run over `span`."""
    low, high = span

    def style(name: str) -> str:
        return (
            f"#000000 on {shade((values[name] - low) / (high - low or 1))}"
            if name in values
            else ""
        )

    def cell(name: str) -> str:
        return f"{show(name, values[name]) if name in values else '-':>4} "

    ranks = [row[at][0] for at, row in enumerate(CLASS_GRID)]
    fields = [Field("rank", "  "), *(Field(r, r, cell, "center", style) for r in ranks)]
    rows = [(rank, *row) for rank, row in zip(ranks, CLASS_GRID, strict=True)]
    return Grid(fields, rows, title, dense=True)
