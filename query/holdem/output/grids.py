"""Shows a value for each class in the 13 x 13 grid of starting hands."""

from collections.abc import Callable, Mapping

from ....schemas.holdem.model.hands import CLASS_GRID, GRID_RANKS
from ...output.answer import Field, Grid
from .wording import frequency_words, shade

NEVER = "·"
FREQUENCY_LEGEND = f"A name means always, a percentage that often, and {NEVER} means fold."


def class_grid(
    values: Mapping[str, float],
    show: Callable[[str, float], str],
    title: str = "",
    span: tuple[float, float] = (0, 1),
) -> Grid:
    """Return a grid whose colours run over `span`. `show` writes a cell in up to five letters."""
    low, high = span

    def style(name: str) -> str:
        share = (values.get(name, 0) - low) / (high - low or 1)
        return f"#000000 on {shade(share)}" if name in values else ""

    def cell(name: str) -> str:
        return f"{show(name, values[name]) if name in values else '-':>4}".ljust(5)

    fields = [Field("rank", "  "), *(Field(r, r, cell, "center", style) for r in GRID_RANKS)]
    rows = [(rank, *row) for rank, row in zip(GRID_RANKS, CLASS_GRID, strict=True)]
    return Grid(fields, rows, title, dense=True)


def frequency_grid(frequencies: Mapping[str, float], title: str = "") -> Grid:
    """Return a grid of how often each class is played."""

    def cell(hand: str, frequency: float) -> str:
        if frequency in (0, 1):
            return hand if frequency else NEVER
        return frequency_words(frequency)

    return class_grid(frequencies, cell, title)


def equity_grid(equities: Mapping[str, float], title: str = "") -> Grid:
    """Return a grid of each class's equity, in percent."""
    span = min(equities.values()), max(equities.values())
    return class_grid(equities, lambda _, equity: f"{100 * equity:.1f}", title, span)
