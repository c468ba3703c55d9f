"""Playing cards.

A card is the integer `13 * suit + rank`, with ranks from 0 (deuce) to 12 (ace) and suits in
the order of `SUITS`. The bits `1 << card` of a hand therefore form four 13-bit suit masks.
"""

from typing import TypeAlias

Card: TypeAlias = int

RANKS = "23456789TJQKA"
SUITS = "cdhs"
SUIT_SYMBOLS = "♣♦♥♠"
RANK_COUNT = len(RANKS)
SUIT_COUNT = len(SUITS)
DECK_SIZE = RANK_COUNT * SUIT_COUNT
JOKER: Card = DECK_SIZE
DEUCE, TEN, ACE = (RANKS.index(rank) for rank in "2TA")

_RANK_NAMES = "two three four five six seven eight nine ten jack queen king ace"
RANK_WORDS = dict(zip(_RANK_NAMES.split(), RANKS.lower(), strict=True), deuce="2")

_SPELLINGS = (*(rank + suit for suit in SUITS for rank in RANKS), "Jk")


def rank_of(card: Card) -> int:
    return card % RANK_COUNT


def suit_of(card: Card) -> int:
    return card // RANK_COUNT


def spell(card: Card) -> str:
    """Return a card as JSON, SQL and the Python API spell it: `Ah`, `Tc`, `Jk`."""
    return _SPELLINGS[card]


def pretty(spelling: str) -> str:
    """Return a spelled card as a player reads it: `A♥`, `10♣`, `Joker`."""
    if spelling == spell(JOKER):
        return "Joker"
    rank, suit = spelling[0], spelling[1]
    return rank.replace("T", "10") + SUIT_SYMBOLS[SUITS.index(suit)]
