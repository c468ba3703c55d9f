"""Hands out a `Blackjack` for any rules and shoe, and keeps what has been read."""

from functools import cache, lru_cache
from typing import Any, Unpack

from ...schemas.blackjack.cards import Shoe, full_shoe
from ...schemas.blackjack.layout import RuleValues, depleted_recipe, family_recipe, off_the_grid
from ...schemas.blackjack.rules import RULES, RuleArguments as RuleArguments, Rules as Rules
from ...schemas.errors import InputError, listed, quoted, suggestion
from ..storage.store import Store
from .game import Blackjack
from .rows import FamilyRows

_DEPLETED_SHOES_KEPT = 16


class RuleSetCache:
    """What the book lacks is solved at the first question."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._full = cache(self._with_full_shoe)
        self._depleted = lru_cache(_DEPLETED_SHOES_KEPT)(self._with_depleted_shoe)
        self._family = cache(self._read_family)

    def __reduce__(self) -> tuple[Any, ...]:
        return RuleSetCache, (self._store,)

    def under(self, **rules: Unpack[RuleArguments]) -> Blackjack:
        self._store.check_open()
        for name in rules.keys() - RULES.keys():
            hint = suggestion(name, RULES) or f" A rule is {listed(RULES)}."
            raise InputError(f"Blackjack has no rule {quoted(name)}.{hint}")
        return self._full(Rules(**rules))  # type: ignore[arg-type]  # It reads "6:5" too.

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
        return self._family(rules.decks, rules.hit_soft_17, off_the_grid(rules))

    def _read_family(self, decks: int, hit_soft_17: bool, odd: RuleValues) -> FamilyRows:
        source = self._store.unstored if odd else self._store.stored
        return FamilyRows(source(family_recipe(decks, hit_soft_17, odd)), self._store)
