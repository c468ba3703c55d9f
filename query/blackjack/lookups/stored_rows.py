"""Reads the rows of one family's tables."""

from collections.abc import Sequence
from typing import NamedTuple

from ....schemas.blackjack.model.cards import composition
from ....schemas.blackjack.model.counts import Count
from ....schemas.blackjack.model.levels import LEVELS
from ....schemas.blackjack.model.rules import Rules
from ....schemas.blackjack.tables.layout import (
    HANDS,
    INDICES,
    PLAY_COLUMNS,
    RULE_COLUMNS,
    RULE_SETS,
    SPLIT_RULE_COLUMNS,
    SPLITS,
    has_stored_indices,
    stored_index_recipe,
    what_if_index_recipe,
)
from ....schemas.tables import Column
from ...storage.store import Row, Store, Tables


class HandRow(NamedTuple):
    dealer_blackjack: float
    stand_ev: float
    hit_ev: float
    double_ev: float


class SplitRow(NamedTuple):
    split_ev: float
    split_stake: float


class RuleSetRow(NamedTuple):
    paid_naturals: float
    base_ev: float
    base_level_evs: list[float]
    chart: str

    def level_evs(self, blackjack_pays: float) -> dict[str, float]:
        naturals = self.paid_naturals * blackjack_pays
        evs = zip(LEVELS, (*self.base_level_evs, self.base_ev), strict=True)
        return {level: ev + naturals for level, ev in evs}


class FamilyRows:
    """`schemas.blackjack.layout` says what each column means."""

    def __init__(self, tables: Tables, store: Store) -> None:
        self._tables = tables
        self._store = store
        self._rule_sets: dict[Row, RuleSetRow] = {}
        self._hands: dict[int, dict[str, Row]] = {}

    def hand(self, cards: Sequence[int], upcard: int) -> HandRow:
        """The first question about an upcard reads all its hands: that costs little more."""
        if upcard not in self._hands:
            columns = ", ".join(["composition", *HandRow._fields])
            rows = self._tables.select(HANDS, columns, "WHERE upcard = ?", [upcard])
            self._hands[upcard] = {row[0]: row for row in rows}
        return HandRow(*self._hands[upcard][composition(cards)][1:])

    def splits(self, rules: Rules) -> dict[tuple[int, int], SplitRow]:
        """By the pair's card and the upcard."""
        columns = ", ".join(["pair", "upcard", *SplitRow._fields])
        rows = self._tables.select(SPLITS, columns, *_matching(rules, SPLIT_RULE_COLUMNS))
        return {(pair, upcard): SplitRow(*values) for pair, upcard, *values in rows}

    def rule_set(self, rules: Rules) -> RuleSetRow:
        """A first question reads just its own row. A second one reads them all, to keep."""
        clause, key = _matching(rules, RULE_COLUMNS)
        if key not in self._rule_sets:
            columns = ", ".join([*(column.name for column in RULE_COLUMNS), *RuleSetRow._fields])
            only: tuple[str, Row] = ("", ()) if self._rule_sets else (clause, key)
            for row in self._tables.select(RULE_SETS, columns, *only):
                self._rule_sets[row[: len(key)]] = RuleSetRow(*row[len(key) :])
        return self._rule_sets[key]

    def indices(self, rules: Rules, count: Count) -> list[Row]:
        """Rows of `PLAY_COLUMNS`, the most worth first. They are those of the full shoe."""
        if has_stored_indices(rules, count):
            tables = self._store.stored(stored_index_recipe(rules.decks, rules.hit_soft_17))
        else:
            tables = self._store.unstored(what_if_index_recipe(rules, count))
        columns = ", ".join(column.name for column in PLAY_COLUMNS)
        return tables.select(INDICES, columns, *_matching(rules, RULE_COLUMNS))


def _matching(rules: Rules, keys: Sequence[Column]) -> tuple[str, Row]:
    clause = " AND ".join(f"{key.name} = ?" for key in keys)
    return f"WHERE {clause}", tuple(getattr(rules, key.name) for key in keys)
