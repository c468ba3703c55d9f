"""Canonical flops, and the renaming of suits.

Renaming the suits changes no result, so 1,755 canonical flops stand for all 22,100. A flop's
suits are ordered by their highest card, then by their next, and named s, h, d and c in turn.
"""

from collections.abc import Iterable, Sequence
from math import comb

from ...cards import DECK_SIZE, RANK_COUNT, SUIT_COUNT, Card, rank_of, spell, suit_of
from .hands import BOARD_SIZE, FLOP_SIZE, HOLE_SIZE

_UNSEEN = DECK_SIZE - FLOP_SIZE - HOLE_SIZE
DEALS_PER_FLOP = comb(_UNSEEN, HOLE_SIZE) * comb(_UNSEEN - HOLE_SIZE, BOARD_SIZE - FLOP_SIZE)
"""The deals of an opponent's hand, a turn and a river, once one hand and the flop are known."""


def canonical_suits(cards: Iterable[Card]) -> tuple[int, ...]:
    """Return the suit that each suit must become to make a flop, or any cards, canonical."""
    masks = [0] * SUIT_COUNT
    for card in cards:
        masks[suit_of(card)] |= 1 << rank_of(card)
    order = sorted(range(SUIT_COUNT), key=masks.__getitem__)
    return tuple(map(order.index, range(SUIT_COUNT)))


def with_suits(cards: Iterable[Card], suits: Sequence[int]) -> list[Card]:
    """Return the cards with each suit replaced by its entry in `suits`."""
    return [RANK_COUNT * suits[suit_of(card)] + rank_of(card) for card in cards]


def flop_name(flop: Iterable[Card]) -> str:
    """Spell a flop like `KsKh7s`: the highest rank first, and a pair in the order s, h, d, c."""
    return "".join(map(spell, sorted(flop, key=lambda card: (rank_of(card), card), reverse=True)))
