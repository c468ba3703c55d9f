"""A machine is a paytable together with all that has been read or solved for it."""

from functools import cache, partial
from typing import TYPE_CHECKING, Any

from ....schemas.support.errors import InputError
from ....schemas.video_poker.model.lines import MAX_COINS
from ....schemas.video_poker.model.paytable import Paytable
from ....schemas.video_poker.tables.layout import LINES, recipe_for, what_if_recipe
from ...storage.store import Store, Tables
from .holds import HoldRanker

if TYPE_CHECKING:
    from .hold_values import HoldValuer
    from .strategy.solved_card import SolvedCard


class Machine:
    """One paytable's tables at any bet, from the book if it is `stored` and else from the solver.

    `ranker`, `valuer`, `card` and `combinations` each call the private method of that name, and
    keep its result for the next call.
    """

    def __init__(self, paytable: Paytable, store: Store, *, stored: bool) -> None:
        self.paytable = paytable
        self.store = store
        self._stored = store.stored(recipe_for(paytable)) if stored else None
        self._solved = cache(lambda at_one_bet: store.unstored(what_if_recipe(at_one_bet)))
        self.ranker = cache(self._ranker)
        self.valuer = cache(self._valuer)
        self.card = cache(self._card)
        self.combinations = cache(self._combinations)

    @property
    def is_stored(self) -> bool:
        """Whether the machine reads its tables from the book."""
        return self._stored is not None

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Machine, stored=self.is_stored), (self.paytable, self.store)

    def tables(self, coins: int) -> Tables:
        """Return the tables for a bet. A game that is not stored is solved for just that bet."""
        return self._stored or self._solved(self.paytable.at(coins))

    def _ranker(self, coins: int) -> HoldRanker:
        """Return the `HoldRanker` for a bet, which ranks the holds of one hand at a time."""
        return HoldRanker(self.paytable, coins, self.tables(coins), self.paytable.values(coins))

    def _valuer(self, coins: int) -> "HoldValuer":
        """Return the `HoldValuer` for a bet, which values the holds of many hands at once."""
        from .hold_values import HoldValuer  # numpy is too slow to load for one lookup.

        return HoldValuer(self.paytable, coins, self.tables(coins), self.paytable.values(coins))

    def _card(self, coins: int, max_lines: int | None, exceptions: int | None) -> "SolvedCard":
        """Return a strategy card. Only the default card is stored, and any other is derived now."""
        from ....schemas.video_poker.tables.strategy import card_recipe, stored_card_recipe
        from .strategy.solved_card import SolvedCard

        if self.paytable.pays(coins) == self.paytable.pays(MAX_COINS):
            coins = MAX_COINS
        if self._stored and (coins, max_lines, exceptions) == (MAX_COINS, None, 0):
            tables = self.store.stored(stored_card_recipe(self.paytable))
        else:
            tables = self.store.unstored(card_recipe(self.paytable, coins, max_lines, exceptions))
        return SolvedCard(tables, self.paytable, coins, exceptions)

    def _combinations(self, coins: int) -> list[int]:
        """Return how often each line comes under perfect play, as counts out of their sum."""
        clauses = "WHERE coins = ? ORDER BY position"
        rows = self.tables(coins).select(LINES, "combinations", clauses, [coins])
        return [count for (count,) in rows]


def without_multipliers(paytable: Paytable) -> Paytable:
    """Return an ordinary paytable, and refuse one that has the multipliers of Ultimate X."""
    if paytable.plays:
        raise InputError(
            f"{paytable.id} is Ultimate X, and this question would not count its multipliers. "
            "Ask `oddsbook vp ultimate-x`, or `ultimate_x()` in Python, for its return, holds "
            "or card."
        )
    return paytable
