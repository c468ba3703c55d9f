"""Shows ranges: as the 13 x 13 grid of starting hands, and as text to paste."""

from collections.abc import Callable, Mapping

from ....schemas.holdem.model.hands import CLASS_GRID
from ...output.answer import Field, Grid
from ..output.wording import frequency_words, shade
from ..parsing.ranges import short_name, show_range

NEVER = "·"
FREQUENCY_LEGEND = f"A name means always, a percentage that often, and {NEVER} means fold."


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


def frequency_grid(frequencies: Mapping[str, float], title: str = "") -> Grid:
    def cell(hand: str, frequency: float) -> str:
        if frequency in (0, 1):
            return hand if frequency else NEVER
        return frequency_words(frequency)

    return class_grid(frequencies, cell, title)


def advice(verb: str, frequency: float) -> str:
    if frequency in (0, 1):
        return verb if frequency else "fold"
    return f"{verb} {frequency_words(frequency)}"


def equity_grid(equities: Mapping[str, float], title: str = "") -> Grid:
    span = min(equities.values()), max(equities.values())
    return class_grid(equities, lambda _, equity: f"{100 * equity:.1f}", title, span)


def to_paste(hands: str) -> str:
    """With spaces, a long range wraps between its terms."""
    return hands.replace(",", ", ")


def in_full(*names: str) -> list[str]:
    """A line for each range that a headline cuts short."""
    return [f"Range: {to_paste(name)}" for name in names if short_name(name) != show_range(name)]
