"""A blackjack chart as a sheet."""

from collections.abc import Iterator, Mapping
from itertools import groupby

from ...schemas.blackjack.cards import BLACKJACK
from ...schemas.blackjack.charts import CODES, SECTIONS, UPCARDS, row_label
from ...schemas.blackjack.counting import HI_LO
from ...schemas.blackjack.levels import ADVANCED
from ...schemas.blackjack.rules import Rules
from ..output.sheets.model import Cell, Content, Listing, Matrix, Meaning
from .colours import code_colour
from .results import CountIndices, by_cell, when

_INDICES_SHOWN = 24
# On paper P and p look alike, so a code of two actions names both.
_TWO_ACTIONS = {"D": "Dh", "d": "Ds", "R": "Rh", "r": "Rs", "p": "Rp"}
# Worded for any rules, since the site shows one legend for all the games that share a chart.
_RULE_TERMS = (
    Meaning("H17, S17", "The dealer hits, or stands on, soft 17."),
    Meaning("DAS", "Doubling after a split."),
    Meaning("peek", "The dealer checks for blackjack before you play."),
)
_INDICES_NOTE = (
    "Approximate floored true counts. Surrender comes first. "
    "At other counts, hit instead of standing, and do not double, split, surrender or insure."
)


def bare_chart_content(rows: Mapping[str, str]) -> Content:
    """Without the rules, which a chart alone does not know."""
    columns = tuple(upcard.replace("T", "10") for upcard in UPCARDS)
    used = set("".join(rows.values()))
    return Content(
        title="Blackjack strategy",
        terms="",
        figure="",
        instruction="Find your hand on the left and the dealer's card along the top.",
        blocks=tuple(
            Matrix(title, columns, tuple(_section(rows, kind))) for kind, title in SECTIONS.items()
        ),
        legend=tuple(
            Meaning(_printed(code), words, code_colour(code))
            for code, words in CODES.items()
            if code in used
        ),
    )


def chart_content(
    rows: Mapping[str, str], rules: Rules, level: str, ev: float, indices: CountIndices | None
) -> Content:
    chart = bare_chart_content(rows)
    blocks, legend = [*chart.blocks], [*chart.legend, *_RULE_TERMS]
    if indices:
        blocks.append(_index_listing(indices))
        legend.append(Meaning(HI_LO.name, _INDICES_NOTE))
    return chart._replace(
        title="Blackjack basic strategy" if level == ADVANCED else f"Blackjack, level {level}",
        terms=str(rules),
        figure=f"{edge_words(ev)} by this chart",
        blocks=tuple(blocks),
        legend=tuple(legend),
    )


def edge_words(ev: float) -> str:
    return f"{'Player' if ev > 0 else 'House'} edge {abs(ev):.4%}"


def _section(rows: Mapping[str, str], kind: str) -> Iterator[tuple[str, tuple[Cell, ...]]]:
    """Neighbouring totals that play alike share a row. Pairs never do."""
    names = (row for row in rows if row.startswith(kind))
    for _, alike in groupby(names, lambda row: row if kind == "P" else rows[row]):
        run = list(alike)
        first, last = (_hand(row).removeprefix("soft ") for row in (run[0], run[-1]))
        ending = "" if first == last else "+" if last == str(BLACKJACK) else f"–{last}"
        yield first + ending, tuple(Cell(_printed(c), code_colour(c)) for c in rows[run[0]])


def _hand(row: str) -> str:
    return row_label(row).replace("T", "10")


def _printed(code: str) -> str:
    return _TWO_ACTIONS.get(code, code)


def _index_listing(indices: CountIndices) -> Listing:
    rows = [
        (f"{_hand(hand)} vs {dealer.replace('T', '10')}: {action}", when(plays))
        for (hand, dealer, action), plays in list(by_cell(indices.plays).items())[:_INDICES_SHOWN]
    ]
    insurance = ("Insurance", f"{indices.insurance:+} or more")
    return Listing(f"{HI_LO.name} indices, by worth", ("Play", "True count"), (insurance, *rows))
