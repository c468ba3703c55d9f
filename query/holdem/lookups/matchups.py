"""Keeps the heads-up counts in memory, since a DuckDB query for each question would be slow.

Renaming the suits changes no result. So the book's 169 exemplars, one hand of each class against
every hand, answer for all 1,624,350 matchups in under 3 MB.
"""

from array import array
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from functools import cache
from math import lcm
from operator import mul
from typing import TypeAlias

from ....schemas.cards import SUIT_COUNT
from ....schemas.holdem.model.flops import canonical_suits, with_suits
from ....schemas.holdem.model.hands import Hand, hand_classes, hand_positions
from ....schemas.holdem.model.ranges import Range, Weight
from ....schemas.holdem.model.showdown import ShowdownCounts
from ....schemas.holdem.tables.matchups import EXEMPLARS, MATCHUPS_RECIPE
from ...storage.store import Store

_Exemplar: TypeAlias = Sequence[Sequence[int]]
"""One hand's wins, ties and losses, each against every hand in the order of `all_hands`."""
_Renaming: TypeAlias = tuple[int, ...]
"""A renaming of the suits, which lists the new suit of each."""


class Matchups:
    """Counts the showdowns of two ranges before the flop."""

    def __init__(self, store: Store) -> None:
        self._tables = store.stored(MATCHUPS_RECIPE)
        self._exemplars: dict[str, _Exemplar] = {}

    def showdown(self, hero: Range, villain: Range) -> ShowdownCounts:
        """Return the counts over all pairs of the players' hands that share no card."""
        if len(hero.weights) <= len(villain.weights):
            wins, ties, losses = self.against(villain)(hero)
        else:
            losses, ties, wins = self.against(hero)(villain)
        return ShowdownCounts.heads_up(wins, ties, losses)

    def against(self, villain: Range) -> Callable[[Range], list[Weight]]:
        """Return a function that gives any range's wins, ties and losses against `villain`."""
        scale = lcm(*{weight.denominator for weight in villain.weights.values()})
        classes, odd = villain.by_class()
        # Whole classes look the same under any renaming of suits. Other hands must follow it.
        whole = [hand for name in classes for hand in hand_classes()[name]]
        weights = [int(villain.weights[hand] * scale) for hand in (*whole, *odd)]
        fixed = [hand_positions()[hand] for hand in whole]

        @cache
        def positions(renaming: _Renaming) -> list[int]:
            return fixed + [hand_positions()[Hand.of(*with_suits(hand, renaming))] for hand in odd]

        def outcomes(hero: Range) -> list[Weight]:
            sums: list[Weight] = [0, 0, 0]
            for (name, renaming), weight in _as_exemplars(hero.weights, bool(odd)).items():
                for outcome, counts in enumerate(self._exemplar(name)):
                    faced = map(counts.__getitem__, positions(renaming))
                    sums[outcome] += weight * sum(map(mul, faced, weights))
            return [Fraction(total, scale) if scale > 1 else total for total in sums]

        return outcomes

    def _exemplar(self, class_name: str) -> _Exemplar:
        """Return a class's counts. The first class loads only its row, and a second loads all."""
        if class_name not in self._exemplars:
            clause, values = ("", []) if self._exemplars else ("WHERE hero = ?", [class_name])
            rows = self._tables.select(EXEMPLARS, "hero, wins, ties, losses", clause, values)
            for name, *outcomes in rows:
                self._exemplars[name] = [array("i", counts) for counts in outcomes]
        return self._exemplars[class_name]


def _as_exemplars(
    weights: Mapping[Hand, Weight], suits_matter: bool
) -> dict[tuple[str, _Renaming], Weight]:
    """Sum hands' weights by their class and the renaming that makes them its exemplar."""
    sums: dict[tuple[str, _Renaming], Weight] = defaultdict(int)
    for hand, weight in weights.items():
        sums[hand.class_name, _to_exemplar(hand) if suits_matter else ()] += weight
    return sums


@cache
def _to_exemplar(hand: Hand) -> _Renaming:
    """Return the renaming that turns a hand into its class's exemplar.

    An exemplar has the first suits, clubs and then diamonds, where canonical cards have the last.
    """
    return tuple(SUIT_COUNT - 1 - suit for suit in canonical_suits(hand))
