"""The blackjack page: the chart, the edge and every hand's play, for each stored rule set."""

import json
from collections.abc import Iterator
from itertools import product
from typing import Any, NamedTuple

from ....schemas.blackjack.model import cards
from ....schemas.blackjack.model.actions import RULED_OUT
from ....schemas.blackjack.model.cards import VALUES, letter
from ....schemas.blackjack.model.levels import ADVANCED, PERFECT
from ....schemas.blackjack.model.rule_values import NAMED_DOUBLES
from ....schemas.blackjack.model.rules import DEFAULTS, HEADING, MOST_HANDS, RULES, heading_words
from ....schemas.blackjack.tables.layout import (
    GRID,
    HANDS,
    RULE_SETS,
    SPLIT_RULE_COLUMNS,
    SPLITS,
    STORED,
    family_recipe,
)
from ....schemas.tables import Table
from ...book import Book
from ...output.sheets.model import Content
from ...output.sheets.sheet import content_of
from ...site.pages import Download, Files, Page, data_script, in_pieces
from ...storage.store import Store, Tables
from ..lookups.stored_rows import RuleSetRow
from ..output.wording import edge_words

_FAMILY_RULES = ("decks", "hit_soft_17")
_SPLIT_RULES = [column.name for column in SPLIT_RULE_COLUMNS if column.name not in _FAMILY_RULES]
_UNITS = 10**9
"""The parts in one bet. EVs go to the page as whole numbers of these parts."""
_PRINTED = {"decks": (1, 2, 6), "hit_soft_17": (True, False), "surrender": ("late", "none")}
_CARD_NAMES = (
    *("LETTERS", "ACE", "TEN", "BLACKJACK", "SOFT_BONUS", "VALUE_OF_RANK"),
    *("CARD_PATTERN", "TOTAL_PATTERN", "NEGATIVE_PATTERN", "HOW_TO_WRITE_CARDS"),
)
_MODEL = {
    **{name: getattr(cards, name) for name in _CARD_NAMES},
    "DOUBLING_TOTALS": {name: list(totals) for name, totals in NAMED_DOUBLES.items()},
    "RULED_OUT": list(RULED_OUT.items()),
}
"""What the page's scripts are told of the cards and of the allowed actions."""


class _Option(NamedTuple):
    """One choice in the picker of a rule."""

    value: str
    """The choice as it stands in the page's address."""
    text: str
    term: str
    """The choice as a sheet lists it among the rules."""
    chosen: bool


def pages(store: Store) -> Iterator[Page]:
    """Yield the blackjack page, with its downloads and its data."""
    book = Book(store)
    usual = book.blackjack()
    downloads = [_download(book, rules) for rules in _combinations(_PRINTED)]
    pickers = [
        (name, RULES[name].label or name.replace("_", " ").capitalize(), list(_options(name)))
        for name in STORED
    ]
    chart, perfect = content_of(usual.sheet()), edge_words(usual.edge().ev)
    values = {"pickers": pickers, "chart": chart, "perfect": perfect, "most_hands": MOST_HANDS}
    values["model"] = json.dumps(_MODEL)
    families = [family_recipe(*each) for each in product(*(GRID[n] for n in _FAMILY_RULES))]
    data = data_script("blackjack", _charts(book, list(map(store.stored, families))))
    for family in families:
        data |= _plays(family.key, store.stored(family))
    yield Page("blackjack.html", "blackjack.html", values, "Blackjack", downloads, data)


def _charts(book: Book, families: list[Tables]) -> dict[str, Any]:
    """Return the page's data: the charts and edges of every combination of `STORED`.

    In each list of combinations, the last rule changes fastest.
    """
    columns = ", ".join([*GRID, *RuleSetRow._fields])
    rows = (row for tables in families for row in tables.select(RULE_SETS, columns))
    rule_sets = {row[: len(GRID)]: RuleSetRow(*row[len(GRID) :]) for row in rows}
    numbers: dict[str, int] = {}
    contents: list[Content] = []
    charts, chart_evs, perfect_evs = [], [], []
    for rules in _combinations(GRID):
        row = rule_sets[*rules.values()]
        if row.chart not in numbers:  # The payout changes no decision.
            numbers[row.chart] = len(contents)
            content = content_of(book.blackjack(**rules).sheet())
            contents.append(content._replace(terms="@terms@", figure="@figure@"))
        for evs in map(row.level_evs, STORED["blackjack_pays"]):
            charts.append(numbers[row.chart])
            chart_evs.append(round(evs[ADVANCED] * 1_000_000))
            perfect_evs.append(round(evs[PERFECT] * 1_000_000))
    return in_pieces(contents) | {
        "rules": list(STORED),
        "heading": [(name, RULES[name].about_splits) for name in HEADING if name in STORED],
        "charts": charts,
        "chartMillionths": chart_evs,
        "perfectMillionths": perfect_evs,
        "units": _UNITS,
        "splitRules": _SPLIT_RULES,
    }


def _plays(family: str, tables: Tables) -> Files:
    """Return a family's data script for each upcard, with rows of a key and its figures.

    A hand's key is its cards. A split's is the values of `_SPLIT_RULES`, and then the pair's card.
    """

    def rows(table: Table, key: str, *figures: str) -> dict[int, str]:
        row = ", ".join([key, *(f"round({each} * {_UNITS})::BIGINT" for each in figures)])
        text = f"string_agg(concat_ws(' ', {row}), ',' ORDER BY {key})"
        return dict(tables.select(table, f"upcard, {text}", "GROUP BY upcard"))

    hands = rows(HANDS, "composition", "stand_ev", "hit_ev", "double_ev")
    split_key = f"concat_ws('/', {', '.join(_SPLIT_RULES)}, pair)"
    splits = rows(SPLITS, split_key, "split_ev", "split_stake")
    files: Files = {}
    for upcard in VALUES:
        name = f"blackjack/{family}-{letter(upcard).lower()}"
        files |= data_script(name, f",{hands[upcard]},{splits[upcard]},")
    return files


def _combinations(choices: dict[str, Any]) -> list[dict[str, Any]]:
    return [dict(zip(choices, values, strict=True)) for values in product(*choices.values())]


def _options(name: str) -> Iterator[_Option]:
    rule = RULES[name]
    for value in rule.stored:
        text = rule.words(value) if rule.read else rule.answers[value]
        yield _Option(str(value).lower(), text, heading_words(name, value), value == DEFAULTS[name])


def _download(book: Book, rules: dict[str, Any]) -> Download:
    label = ", ".join(RULES[name].words(value) for name, value in rules.items())
    stem = "-".join(["blackjack", *label.lower().replace(",", "").split()])
    game = book.blackjack(**rules)
    edge = edge_words(game.edge().chart_ev).lower()
    return Download(f"{label}: {edge}", stem, game.sheet(), choice=str(game.rules))
