"""What a player may hold: hands, each with a weight."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from ...cards import Card
from .hands import Hand, hand_classes

Weight: TypeAlias = int | Fraction

WEIGHT_STEPS = 1_000_000
"""A weight is rounded to a whole number of these parts of one."""


class Range(NamedTuple):
    name: str
    """Its standard spelling."""
    weights: Mapping[Hand, Weight]
    """How often each hand is held, above 0 and up to 1. It is never empty."""
    notes: tuple[str, ...] = ()
    """How it was read, where tools differ."""

    @property
    def is_one_hand(self) -> bool:
        return len(self.weights) == 1

    def without(self, cards: Sequence[Card]) -> "Range":
        """Its hands that hold none of these cards. That may be none at all."""
        gone = set(cards)
        return self._replace(weights={h: w for h, w in self.weights.items() if gone.isdisjoint(h)})

    def by_class(self) -> tuple[dict[str, Weight], dict[Hand, Weight]]:
        """The classes that it holds whole and at one weight, and its other hands."""
        whole: dict[str, Weight] = {}
        odd: dict[Hand, Weight] = {}
        for hand, weight in self.weights.items():
            name = hand.class_name
            if name in whole or all(self.weights.get(h) == weight for h in hand_classes()[name]):
                whole[name] = weight
            else:
                odd[hand] = weight
        return whole, odd
