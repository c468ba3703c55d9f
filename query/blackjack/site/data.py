"""The data of the blackjack page: charts and edges, every hand's EVs, and Hi-Lo's indices."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import Any

from ....schemas.blackjack.model.cards import VALUES, letter
from ....schemas.blackjack.model.levels import ADVANCED, PERFECT
from ....schemas.blackjack.model.named_tables import NAMED_TABLES
from ....schemas.blackjack.model.rules import HEADING, RULES, Rules, has_approximate_splits
from ....schemas.blackjack.tables import layout
from ....schemas.blackjack.tables.layout import GRID, STORED
from ....schemas.tables import Table
from ...book import Book
from ...output.sheets.sheet import content_of
from ...site.pages import Files, data_script, sheet_frame
from ...storage.store import Store, Tables
from ..lookups.stored_rows import RuleSetRow

_FAMILY_RULES = ("decks", "hit_soft_17")
_SPLIT_RULES = [it.name for it in layout.SPLIT_RULE_COLUMNS if it.name not in _FAMILY_RULES]
_UNITS = 10**9
"""The parts in one bet. EVs go to the page as whole numbers of these parts."""
_ALSO_INDEXED_BY = ("double_on", "resplit_aces")
"""The rules that the site has indices for, beside those that the book has them for.

The limit on hands and hitting split aces are left out, as they would take six times as long.
"""
_OFF_THE_GRID = {name: it for name, it in NAMED_TABLES.items() if layout.off_the_grid(it)}


def page_data(store: Store) -> Files:
    """Return every data script of the page. A table that the book lacks is a family of its own."""
    families, files = [], dict[str, bytes]()
    for rules in combinations({name: GRID[name] for name in _FAMILY_RULES}):
        recipe = layout.family_recipe(*rules.values())
        families.append(tables := store.stored(recipe))
        indices = layout.stored_index_recipe(rules["decks"], rules["hit_soft_17"], _ALSO_INDEXED_BY)
        files |= _plays(recipe.key, [tables]) | _indices(recipe.key, store.unstored(indices))
    own_tables = {}
    for name, table in _OFF_THE_GRID.items():
        # A hand that was split already may be split into fewer.
        limits = (replace(table, max_hands=most) for most in range(table.max_hands, 1, -1))
        solved = [store.unstored(layout.recipe_of(each)) for each in limits]
        files |= _plays(name, solved)
        files |= _indices(name, store.unstored(layout.what_if_index_recipe(table)))
        own_tables[name] = _own_table(table, solved[0])
    usual = Book(store).blackjack()
    return files | data_script(
        "blackjack",
        {
            **_charts(families),
            "ownTables": own_tables,
            "frame": sheet_frame(content_of(usual.sheet())),
            "countedFrame": sheet_frame(content_of(usual.sheet(true_count=0))),
            "rules": list(STORED),
            "indexRules": list(GRID),
            "splitRules": _SPLIT_RULES,
            "heading": [(name, RULES[name].about_splits) for name in HEADING if name in STORED],
            "units": _UNITS,
        },
    )


def combinations(choices: Mapping[str, Sequence[Any]]) -> list[dict[str, Any]]:
    """Return every combination of some rules' values. The last rule changes fastest."""
    return [dict(zip(choices, values, strict=True)) for values in product(*choices.values())]


def _rule_sets(tables: Tables) -> dict[tuple[Any, ...], RuleSetRow]:
    rows = tables.select(layout.RULE_SETS, ", ".join([*GRID, *RuleSetRow._fields]))
    return {row[: len(GRID)]: RuleSetRow(*row[len(GRID) :]) for row in rows}


def _millionths(row: RuleSetRow, blackjack_pays: float) -> tuple[int, int]:
    """Return a round's EV by the chart, and what perfect play adds, which takes fewer digits."""
    evs = row.level_evs(blackjack_pays)
    by_chart, perfect = (round(evs[level] * 1_000_000) for level in (ADVANCED, PERFECT))
    return by_chart, perfect - by_chart


def _charts(families: Sequence[Tables]) -> dict[str, Any]:
    """Return the distinct charts, and for each combination of `STORED` its chart and its EVs."""
    rule_sets = {key: row for tables in families for key, row in _rule_sets(tables).items()}
    numbers: dict[str, int] = {}
    games = [
        (numbers.setdefault(row.chart, len(numbers)), *_millionths(row, pays))
        for row in map(rule_sets.__getitem__, product(*GRID.values()))
        for pays in STORED["blackjack_pays"]
    ]
    names = "chartNumbers", "chartMillionths", "perfectGains"
    return {"charts": list(numbers), **dict(zip(names, zip(*games, strict=True), strict=True))}


def _own_table(rules: Rules, tables: Tables) -> dict[str, Any]:
    """Return a named table's chart, and its rules in words and its EVs at each payout."""
    [row] = _rule_sets(tables).values()
    return {
        "chart": row.chart,
        "loses": rules.loses,
        "hasApproximateSplits": has_approximate_splits(rules),
        "byPayout": {
            pays: (str(replace(rules, blackjack_pays=pays)), *_millionths(row, pays))
            for pays in STORED["blackjack_pays"]
        },
    }


def _plays(family: str, solved: Sequence[Tables]) -> Files:
    """Return a family's data script for each upcard, with rows of a key and its figures.

    A hand's key is its cards. A split's is the values of `_SPLIT_RULES`, and then the pair's card.
    """

    def rows(tables: Tables, table: Table, key: str, *figures: str) -> dict[int, str]:
        row = ", ".join([key, *(f"round({each} * {_UNITS})::BIGINT" for each in figures)])
        text = f"string_agg(concat_ws(' ', {row}), ',' ORDER BY {key})"
        return dict(tables.select(table, f"upcard, {text}", "GROUP BY upcard"))

    split_key = f"concat_ws('/', {', '.join(_SPLIT_RULES)}, pair)"
    parts = [
        rows(solved[0], layout.HANDS, "composition", "stand_ev", "hit_ev", "double_ev"),
        *(rows(each, layout.SPLITS, split_key, "split_ev", "split_stake") for each in solved),
    ]
    files: Files = {}
    for upcard in VALUES:
        text = ",".join(["", *(part[upcard] for part in parts), ""])
        files |= data_script(f"blackjack/{family}-{letter(upcard).lower()}", text)
    return files


def _indices(family: str, tables: Tables) -> Files:
    """Return a family's distinct indices, and the numbers of each rule set's, by their worth."""
    play = ", ".join(column.name for column in layout.PLAY_COLUMNS[:5])
    numbers: dict[tuple[Any, ...], int] = {}
    by_rules = defaultdict(list)
    for key, *row in tables.select(layout.INDICES, f"concat_ws('/', {', '.join(GRID)}), {play}"):
        by_rules[key].append(numbers.setdefault(tuple(row), len(numbers)))
    return data_script(f"blackjack/{family}-indices", {"plays": list(numbers), "byRules": by_rules})
