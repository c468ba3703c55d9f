"""Blackjack cards, which count only by value: 1 is the ace and 10 is any ten or face card."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import TypeAlias

from ...cards import SUIT_COUNT

Shoe: TypeAlias = Sequence[float]
"""A shoe, as the number of cards of each value, aces first. The numbers may be fractional."""

ACE, TEN = 1, 10
VALUES = range(ACE, TEN + 1)
LETTERS = "A23456789T"
VALUE_OF_RANK = {
    **dict(zip(LETTERS, VALUES, strict=True)),
    **dict.fromkeys("JQK", TEN),
}
BLACKJACK = 21
SOFT_BONUS = 10
"""The points that an ace adds to a hand by counting as 11."""

# Python, DuckDB and JavaScript all match typed cards with these patterns.
CARD_PATTERN = "(?:10|[1-9atjqk])[cdhs]?"
"""One card in lower case, with or without its suit. An ace may be written as 1."""
TOTAL_PATTERN = "(?:1[1-9]|2[01])"
"""A word that is refused, because `16` far more likely means a total than an ace and a six."""
NEGATIVE_PATTERN = r"(?:^|[\s,\[])([-−]\d+)"
"""A negative number, which is refused. A hyphen between two cards only separates them."""
HOW_TO_WRITE_CARDS = "Write each card as A or 1, 2 to 10, T, J, Q or K."


@cache
def full_shoe(decks: int) -> tuple[int, ...]:
    """Return how many cards of each value, aces first, a shoe of so many decks has."""
    suit = list(VALUE_OF_RANK.values())
    return tuple(decks * SUIT_COUNT * suit.count(value) for value in VALUES)


def is_soft(cards: Sequence[int]) -> bool:
    """Return whether a hand counts an ace as 11."""
    return ACE in cards and sum(cards) + SOFT_BONUS <= BLACKJACK


def total(cards: Sequence[int]) -> int:
    """Return a hand's total, with an ace as 11 where that does not bust it."""
    return sum(cards) + SOFT_BONUS * is_soft(cards)


def is_natural(cards: Sequence[int]) -> bool:
    """Return whether a hand is 21 in two cards."""
    return len(cards) == 2 and total(cards) == BLACKJACK


def is_pair(cards: Sequence[int]) -> bool:
    return len(cards) == 2 and cards[0] == cards[1]


def letter(value: int) -> str:
    """Return a card value's letter: `A`, `2` to `9`, or `T`."""
    return LETTERS[value - 1]


def composition(cards: Iterable[int]) -> str:
    """Return a hand's key in the book: its letters, lowest value first, as in `A6T`."""
    return "".join(map(letter, sorted(cards)))
