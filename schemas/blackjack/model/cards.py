"""Blackjack cards, which count only by value: 1 is the ace and 10 is any ten or face card."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import TypeAlias

from ...cards import SUIT_COUNT

Shoe: TypeAlias = Sequence[float]
"""How many cards there are of each value, aces first. Counts may be fractional."""

ACE, TEN = 1, 10
VALUES = range(ACE, TEN + 1)
LETTERS = "A23456789T"
BLACKJACK = 21
SOFT_BONUS = 10
"""What an ace adds by counting as 11."""


@cache
def full_shoe(decks: int) -> tuple[int, ...]:
    return tuple(decks * SUIT_COUNT * (len("TJQK") if value == TEN else 1) for value in VALUES)


def is_soft(cards: Sequence[int]) -> bool:
    """Whether an ace counts as 11."""
    return ACE in cards and sum(cards) + SOFT_BONUS <= BLACKJACK


def total(cards: Sequence[int]) -> int:
    return sum(cards) + SOFT_BONUS * is_soft(cards)


def is_natural(cards: Sequence[int]) -> bool:
    return len(cards) == 2 and total(cards) == BLACKJACK


def is_pair(cards: Sequence[int]) -> bool:
    return len(cards) == 2 and cards[0] == cards[1]


def letter(value: int) -> str:
    return LETTERS[value - 1]


def composition(cards: Iterable[int]) -> str:
    """The key of a hand in the book: its letters, lowest value first, as in `A6T`."""
    return "".join(map(letter, sorted(cards)))
