"""The blackjack page: the chart, the edge and every hand's play, for each stored rule set."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from ....schemas.blackjack.model import cards, charts
from ....schemas.blackjack.model.actions import RULED_OUT
from ....schemas.blackjack.model.counts import AT_OR_ABOVE, HI_LO, signed
from ....schemas.blackjack.model.named_tables import NAMED_TABLES
from ....schemas.blackjack.model.rule_values import NAMED_DOUBLES
from ....schemas.blackjack.model.rules import (
    ALL_BETS,
    DEFAULTS,
    MOST_HANDS,
    RULES,
    TAKE_BUSTED_BETS,
    Rules,
    heading_words,
)
from ....schemas.blackjack.tables.layout import STORED
from ...book import Book
from ...output.sheets.sheet import content_of
from ...site.pages import Download, Page
from ...storage.store import Store
from ..output.colours import code_colour
from ..output.wording import edge_words
from .data import combinations, page_data

_PRINTED = {"decks": (1, 2, 6), "hit_soft_17": (True, False), "surrender": ("late", "none")}
_CARD_NAMES = (
    *("LETTERS", "ACE", "TEN", "BLACKJACK", "SOFT_BONUS", "VALUE_OF_RANK"),
    *("CARD_PATTERN", "TOTAL_PATTERN", "NEGATIVE_PATTERN", "HOW_TO_WRITE_CARDS"),
)
_CHART_NAMES = ("UPCARDS", "ROWS", "ALL_ROWS", "HITS", "DOUBLES", "SPLITS", "SURRENDERS")
_MODEL = {
    **{name: getattr(cards, name) for name in _CARD_NAMES},
    **{name: getattr(charts, name) for name in _CHART_NAMES},
    "SECTIONS": list(charts.SECTIONS.items()),
    "CODES": [
        (code, (charts.PRINTED_CODES[code], words, code_colour(code)))
        for code, words in charts.CODES.items()
    ],
    "DOUBLING_TOTALS": {name: list(totals) for name, totals in NAMED_DOUBLES.items()},
    "RULED_OUT": list(RULED_OUT.items()),
    "ALL_BETS": ALL_BETS,
    "TAKE_BUSTED_BETS": TAKE_BUSTED_BETS,
    "AT_OR_ABOVE": AT_OR_ABOVE,
}
"""What the page's scripts are told of the cards, the chart and the allowed actions."""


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
    downloads = [_download(book, rules) for rules in combinations(_PRINTED)]
    tables = {"": Rules(), **NAMED_TABLES}
    values = {
        "tables": [(name, _table_text(name), _in_address(it)) for name, it in tables.items()],
        "pickers": [
            (name, RULES[name].label or name.replace("_", " ").capitalize(), list(_options(name)))
            for name in STORED
        ],
        "counts": [
            ("", "none"),
            *((n, f"{signed(n)} Hi-Lo") for n in HI_LO.span(usual.rules.decks)),
        ],
        "chart": content_of(usual.sheet()),
        "perfect": edge_words(usual.edge().ev),
        "most_hands": MOST_HANDS,
        "model": _MODEL,
    }
    yield Page("blackjack.html", "blackjack.html", values, "Blackjack", downloads, page_data(store))


def _table_text(name: str) -> str:
    return name.replace("-", " ").title() or "The usual rules"


def _in_address(rules: Rules) -> dict[str, str]:
    """Return the rules that the page has pickers for, as its address has them."""
    return {name: str(vars(rules)[name]).lower() for name in STORED}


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
