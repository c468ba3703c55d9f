"""The blackjack page: a chart and its edge for every rule set in the book."""

from collections.abc import Iterator
from itertools import product
from typing import Any, NamedTuple

from ...schemas.blackjack.layout import GRID, STORED
from ...schemas.blackjack.rules import DEFAULTS, HEADING, RULES, heading_words
from ..book import Book
from ..output.sheets.model import Content
from ..output.sheets.sheet import content_of
from ..site.pages import Download, Files, Page, picker_data
from ..storage.store import Store

_PRINTED = {"decks": (1, 2, 6), "hit_soft_17": (True, False), "surrender": ("late", "none")}


class _Option(NamedTuple):
    value: str
    """As it stands in the page's address."""
    text: str
    term: str
    """As a sheet lists it."""
    chosen: bool


def pages(store: Store) -> Iterator[Page]:
    book = Book(store)
    usual = book.blackjack()
    downloads = [_download(book, rules) for rules in _combinations(_PRINTED)]
    pickers = [
        (name, RULES[name].label or name.replace("_", " ").capitalize(), list(_options(name)))
        for name in STORED
    ]
    values = {"pickers": pickers, "chart": content_of(usual.sheet()), "perfect_ev": usual.edge().ev}
    yield Page("blackjack.html", "blackjack.html", values, "Blackjack", downloads, _data(book))


def _data(book: Book) -> Files:
    """Each list has an entry per combination of `STORED`, the last rule changing fastest."""
    numbers: dict[tuple[str, ...], int] = {}
    contents: list[Content] = []
    charts, chart_evs, perfect_evs = [], [], []
    for rules in _combinations(GRID):
        games = [book.blackjack(**rules, blackjack_pays=pays) for pays in STORED["blackjack_pays"]]
        codes = tuple(games[0].chart().rows.values())  # The payout changes no decision.
        if codes not in numbers:
            numbers[codes] = len(contents)
            contents.append(
                content_of(games[0].sheet())._replace(terms="@terms@", figure="@figure@")
            )
        for game in games:
            edge = game.edge()
            charts.append(numbers[codes])
            chart_evs.append(round(edge.chart_ev * 1_000_000))
            perfect_evs.append(round(edge.ev * 1_000_000))
    return picker_data(
        "blackjack",
        contents,
        heading=[(name, RULES[name].about_splits) for name in HEADING if name in STORED],
        charts=charts,
        chartMillionths=chart_evs,
        perfectMillionths=perfect_evs,
    )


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
    return Download(label, stem, book.blackjack(**rules).sheet())
