"""The 1,326 two-card hands and the 169 classes into which suit symmetry sorts them."""

from collections.abc import Mapping
from functools import cache
from itertools import combinations
from math import comb, fsum
from typing import NamedTuple, Self

from ...cards import DECK_SIZE, RANKS, Card, rank_of, spell, suit_of

HOLE_SIZE = 2
FLOP_SIZE = 3
BOARD_SIZE = 5
BOARDS_PER_MATCHUP = comb(DECK_SIZE - 2 * HOLE_SIZE, BOARD_SIZE)
OPPONENT_HANDS = comb(DECK_SIZE - HOLE_SIZE, HOLE_SIZE)

GRID_RANKS = tuple(reversed(RANKS))
CLASS_GRID = tuple(
    tuple(
        f"{row}{column}" + "s" * (across > down) if across >= down else f"{column}{row}o"
        for across, column in enumerate(GRID_RANKS)
    )
    for down, row in enumerate(GRID_RANKS)
)
"""The 169 classes as charts lay them out: aces first, and suited hands above the pairs."""
GRID_LEGEND = "Suited hands lie above the diagonal of pairs, and offsuit hands below it."


class Hand(NamedTuple):
    """Two hole cards: the higher rank first, and a pair in the suit order s, h, d, c."""

    high: Card
    low: Card

    @classmethod
    def of(cls, one: Card, other: Card) -> Self:
        """Return the hand of two cards, which may be in either order."""
        in_order = (rank_of(one), one) > (rank_of(other), other)
        return cls(one, other) if in_order else cls(other, one)

    @property
    def name(self) -> str:
        """The two cards as text, such as `AhKh`."""
        return spell(self.high) + spell(self.low)

    @property
    def is_pair(self) -> bool:
        return rank_of(self.high) == rank_of(self.low)

    @property
    def is_suited(self) -> bool:
        return suit_of(self.high) == suit_of(self.low)

    @property
    def class_name(self) -> str:
        """The hand's class, such as `AKs`, `AKo` or `QQ`."""
        suffix = "" if self.is_pair else "s" if self.is_suited else "o"
        return RANKS[rank_of(self.high)] + RANKS[rank_of(self.low)] + suffix


@cache
def all_hands() -> tuple[Hand, ...]:
    """Return every hand, sorted by name. Arrays and stored lists of hands are in this order."""
    hands = (Hand.of(*cards) for cards in combinations(range(DECK_SIZE), HOLE_SIZE))
    return tuple(sorted(hands, key=lambda hand: hand.name))


@cache
def hand_positions() -> Mapping[Hand, int]:
    """Return each hand's index in `all_hands`."""
    return {hand: position for position, hand in enumerate(all_hands())}


@cache
def hand_classes() -> Mapping[str, tuple[Hand, ...]]:
    """Return the hands of each class. The first is the exemplar, which stands for the others."""
    classes: dict[str, tuple[Hand, ...]] = {}
    for hand in all_hands():
        name = hand.class_name
        classes[name] = (*classes.get(name, ()), hand)
    return classes


def exemplar_positions() -> list[int]:
    """Return the index in `all_hands` of each class's exemplar."""
    return [hand_positions()[hands[0]] for hands in hand_classes().values()]


def share_of(frequencies: Mapping[str, float]) -> float:
    """Return the share of all hands that are played, given how often each class is."""
    played = (often * len(hand_classes()[name]) for name, often in frequencies.items())
    return fsum(played) / len(all_hands())
