"""Dealt hands and their suit classes.

Hands that differ only by a renaming of suits play alike. A class's key is the hand's four
13-bit suit masks, sorted and packed with the smallest lowest, and above them the number of
jokers. Its set bits are the cards of the class's canonical hand. A hold is a 5-bit mask over
those cards in ascending order, jokers last. The kernels and the SQL macros use the same key.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import comb, lcm, perm
from typing import TypeVar

from ...cards import JOKER, RANK_COUNT, SUIT_COUNT, Card, rank_of, suit_of

HAND_SIZE = 5
HOLD_COUNT = 1 << HAND_SIZE
WHOLE_HAND = HOLD_COUNT - 1
SUIT_MASK = (1 << RANK_COUNT) - 1

_AnyCard = TypeVar("_AnyCard", Card, str)
DISCARD_STEPS = [
    (hold, hold | 1 << position)
    for position in range(HAND_SIZE)
    for hold in range(HOLD_COUNT)
    if not hold >> position & 1
]
"""Pairs of hold masks: a hold, and the same hold with one of its discards kept too.

Subtracting the second's counts from the first's, in this order, removes the final hands that
contain a discarded card. This is inclusion-exclusion.
"""


@lru_cache(1 << 15)  # The same small subsets of cards turn up in many hands.
def class_key(bits: int) -> int:
    """Return the suit class's key for some cards, given as the sum of their `1 << card`."""
    first, second, third, fourth = sorted(
        (bits & SUIT_MASK, bits >> 13 & SUIT_MASK, bits >> 26 & SUIT_MASK, bits >> 39 & SUIT_MASK)
    )
    return first | second << 13 | third << 26 | fourth << 39 | bits >> JOKER << JOKER


def cards_of_key(key: int) -> list[Card]:
    """Return the cards of a class's canonical hand, in the order of a hold mask's bits."""
    return [card for card in range(JOKER) if key >> card & 1] + [JOKER] * (key >> JOKER)


def canonical_order(hand: Sequence[Card]) -> list[int]:
    """Return, for each bit of a hold mask, the place in `hand` of the card that it keeps."""
    masks = [0] * SUIT_COUNT + [SUIT_MASK + 1]  # The jokers' "suit" sorts last.
    for card in hand:
        masks[suit_of(card)] |= 1 << rank_of(card)
    return sorted(range(len(hand)), key=lambda at: (masks[suit_of(hand[at])], hand[at]))


def held_cards(hand: Sequence[_AnyCard], mask: int) -> tuple[_AnyCard, ...]:
    """Return the cards that a hold mask keeps. Bit 0 keeps the first card of `hand`."""
    return tuple(card for place, card in enumerate(hand) if mask >> place & 1)


def subset_keys(cards: Sequence[Card]) -> list[int]:
    """Return the class key of each subset of some cards, by hold mask."""
    subsets = [0]
    for card in cards:
        subsets += [bits + (1 << card) for bits in subsets]
    return [class_key(bits) for bits in subsets]


def draw_counts(deck_size: int, *, ordered: bool = False) -> list[int]:
    """Return how many different draws each hold mask has. With `ordered`, each order counts."""
    left, ways = deck_size - HAND_SIZE, perm if ordered else comb
    return [ways(left, HAND_SIZE - hold.bit_count()) for hold in range(HOLD_COUNT)]


def draw_weights(deck_size: int, *, ordered: bool = False) -> list[int]:
    """Return, by hold mask, the weight of one draw that gives all holds the same denominator.

    The last entry is that denominator, since holding all five cards has a single draw.
    """
    draws = draw_counts(deck_size, ordered=ordered)
    denominator = lcm(*draws)
    return [denominator // count for count in draws]
