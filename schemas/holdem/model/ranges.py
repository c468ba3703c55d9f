"""What a player may hold: hands, each with a weight."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple, TypeAlias

from ...cards import Card
from .hands import Hand, all_hands, hand_classes

Weight: TypeAlias = int | Fraction

RANDOM = "random"
WEIGHT_STEPS = 1_000_000
"""A weight is rounded to a whole number of millionths."""


class Range(NamedTuple):
    """The hands that a player may hold, each with a weight."""

    name: str
    """The range's standard spelling."""
    weights: Mapping[Hand, Weight]
    """How often each hand is held, above 0 and up to 1. A parsed range has at least one hand."""
    notes: tuple[str, ...] = ()
    """The meaning that was given to any term on which tools differ."""

    @property
    def is_one_hand(self) -> bool:
        return len(self.weights) == 1

    def without(self, cards: Sequence[Card]) -> "Range":
        """Return the range less the hands that hold any of these cards. It may then be empty."""
        gone = set(cards)
        return self._replace(weights={h: w for h, w in self.weights.items() if gone.isdisjoint(h)})

    def by_class(self) -> tuple[dict[str, Weight], dict[Hand, Weight]]:
        """Return the weights of the classes that are held evenly, and those of all other hands."""
        whole: dict[str, Weight] = {}
        odd: dict[Hand, Weight] = {}
        for hand, weight in self.weights.items():
            name = hand.class_name
            if name in whole or all(self.weights.get(h) == weight for h in hand_classes()[name]):
                whole[name] = weight
            else:
                odd[hand] = weight
        return whole, odd


@cache
def random_range() -> Range:
    """Return the range of a random hand, which holds every hand with a weight of 1."""
    return Range(RANDOM, dict.fromkeys(all_hands(), 1))
