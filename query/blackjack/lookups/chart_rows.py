"""A chart as players read it: row by row, and by the number of cards where that matters."""

from collections.abc import Iterator, Mapping

from ....schemas.blackjack.model.charts import (
    ALL_ROWS,
    ROWS,
    SECTIONS,
    UPCARDS,
    chart_rows,
    row_and_length,
)
from ....schemas.blackjack.model.rules import Rules
from .advice import ChartColumn

ByCards = Mapping[int, Mapping[str, str]]

_WITHOUT_SURRENDER = str.maketrans("Rr", "HS")
_WITHOUT_DOUBLING = str.maketrans("Dd", "HS")


def printed_rows(
    columns: Mapping[str, ChartColumn], rules: Rules
) -> tuple[dict[str, str], ByCards]:
    """The usual rows, and those of longer hands that the usual ones would misplay."""
    rows = {row: "".join(columns[upcard][row] for upcard in UPCARDS) for row in chart_rows(rules)}
    by_cards: dict[int, dict[str, str]] = {}
    for long_row in chart_rows(rules)[len(ALL_ROWS) :]:
        row, cards = row_and_length(long_row)
        usual, own = (_as_played_later(rows[each], rules) for each in (row, long_row))
        if own != usual:
            by_cards.setdefault(cards, {})[row] = own
    return {row: rows[row] for row in ROWS}, by_cards


def sections(
    rows: Mapping[str, str], by_cards: ByCards, or_more: bool
) -> Iterator[tuple[str, dict[str, str]]]:
    """Each with its title. `or_more` says that the rows of three cards serve longer hands too."""
    more = " or more" if or_more else ""
    parts = {"": rows} | {f", {cards} cards{more}": some for cards, some in by_cards.items()}
    for ending, part in parts.items():
        for kind, title in SECTIONS.items():
            if section := {row: codes for row, codes in part.items() if row.startswith(kind)}:
                yield title + ending, section


def _as_played_later(codes: str, rules: Rules) -> str:
    codes = codes.translate(_WITHOUT_SURRENDER)
    return codes if rules.double_any_cards else codes.translate(_WITHOUT_DOUBLING)
