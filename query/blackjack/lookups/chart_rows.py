"""A chart as players read it: row by row, and by the number of cards where that matters."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ....schemas.blackjack.model.charts import (
    ALL_ROWS,
    ROWS,
    UPCARDS,
    ByCards,
    chart_rows,
    row_and_length,
)
from ....schemas.blackjack.model.rules import Rules
from .advice import ChartColumn

_WITHOUT_SURRENDER = str.maketrans("Rr", "HS")
_WITHOUT_DOUBLING = str.maketrans("Dd", "HS")


@dataclass(frozen=True)
class StrategyChart:
    """A total-dependent strategy chart, as `Blackjack.chart` returns it."""

    rows: Mapping[str, str]
    """The codes against 2 to 9, T and A, by row: `H5` to `H21`, `S13` to `S21`, `P2` to `PA`.

    `H` hit, `S` stand, `P` split, `D` double else hit, `d` double else stand, `R` surrender else
    hit, `r` surrender else stand, `p` surrender else split.
    """
    by_cards: Mapping[int, Mapping[str, str]] = field(default_factory=dict)
    """The rows that longer hands play differently, by number of cards and then as in `rows`.

    It is empty unless the rules have a Charlie or allow doubling on any number of cards. Without a
    Charlie, the key 3 stands for three cards or more.
    """

    def _repr_html_(self) -> str:
        from ...output.sheets.sheet import notebook_html
        from ..output.sheets import bare_chart_content

        return notebook_html(bare_chart_content(self.rows, self.by_cards))


def printed_rows(
    columns: Mapping[str, ChartColumn], rules: Rules
) -> tuple[dict[str, str], ByCards]:
    """Return a chart's usual rows, and the rows of longer hands that those would misplay."""
    rows = {row: "".join(columns[upcard][row] for upcard in UPCARDS) for row in chart_rows(rules)}
    by_cards: dict[int, dict[str, str]] = {}
    for long_row in chart_rows(rules)[len(ALL_ROWS) :]:
        row, cards = row_and_length(long_row)
        usual, own = (_as_played_later(rows[each], rules) for each in (row, long_row))
        if own != usual:
            by_cards.setdefault(cards, {})[row] = own
    return {row: rows[row] for row in ROWS}, by_cards


def _as_played_later(codes: str, rules: Rules) -> str:
    """Return a row's codes without the actions that a hand of three cards or more may not take."""
    codes = codes.translate(_WITHOUT_SURRENDER)
    return codes if rules.double_any_cards else codes.translate(_WITHOUT_DOUBLING)
