"""Hands out a `Blackjack` for any rules and shoe, and keeps what has been read."""

from functools import cache, lru_cache
from typing import Any, Unpack

from ...schemas.blackjack.model.cards import Shoe, full_shoe
from ...schemas.blackjack.model.named_tables import table_rules
from ...schemas.blackjack.model.rules import (
    RULES,
    RuleArguments as RuleArguments,
    Rules as Rules,
    has_approximate_splits,
)
from ...schemas.blackjack.tables.layout import (
    RuleValues,
    depleted_recipe,
    family_recipe,
    is_solved_alone,
    off_the_grid,
    recipe_of,
)
from ...schemas.support.errors import InputError, listed, quoted, suggestion
from ...schemas.support.notes import note
from ..storage.store import Store
from .game import Blackjack
from .lookups.stored_rows import FamilyRows

_DEPLETED_SHOES_KEPT = 16


class RuleSetCache:
    """What the book lacks is solved at the first question."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._full = cache(self._with_full_shoe)
        self._depleted = lru_cache(_DEPLETED_SHOES_KEPT)(self._with_depleted_shoe)
        self._family = cache(self._read_family)
        self._alone = cache(lambda rules: FamilyRows(store.unstored(recipe_of(rules)), store))

    def __reduce__(self) -> tuple[Any, ...]:
        return RuleSetCache, (self._store,)

    def under(self, table: str | None = None, **rules: Unpack[RuleArguments]) -> Blackjack:
        self._store.check_open()
        for name in rules.keys() - RULES.keys():
            hint = suggestion(name, RULES) or f" A rule is {listed(RULES)}."
            raise InputError(f"Blackjack has no rule {quoted(name)}.{hint}")
        chosen = table_rules(table, rules)
        if has_approximate_splits(chosen):
            note(
                "What a blackjack takes from three or more split hands is approximate, "
                "which moves the EV of a split by less than 0.0001."
            )
        return self._full(chosen)

    def _game(self, rules: Rules, shoe: Shoe) -> Blackjack:
        return self._full(rules) if shoe == full_shoe(rules.decks) else self._depleted(rules, shoe)

    def _with_full_shoe(self, rules: Rules) -> Blackjack:
        return Blackjack(rules, full_shoe(rules.decks), self._full_rows(rules), self._game)

    def _with_depleted_shoe(self, rules: Rules, shoe: Shoe) -> Blackjack:
        recipe = depleted_recipe(rules, shoe, self._full_rows(rules).rule_set(rules).chart)
        return Blackjack(
            rules, shoe, FamilyRows(self._store.unstored(recipe), self._store), self._game
        )

    def _full_rows(self, rules: Rules) -> FamilyRows:
        if is_solved_alone(rules):
            return self._alone(rules)
        return self._family(rules.decks, rules.hit_soft_17, off_the_grid(rules))

    def _read_family(self, decks: int, hit_soft_17: bool, odd: RuleValues) -> FamilyRows:
        source = self._store.unstored if odd else self._store.stored
        return FamilyRows(source(family_recipe(decks, hit_soft_17, odd)), self._store)
