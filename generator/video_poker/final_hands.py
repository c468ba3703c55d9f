"""Which line pays each class of five cards."""

import numpy as np

from ...schemas.cards import DEUCE, JOKER, RANK_COUNT, SUIT_COUNT
from ...schemas.video_poker.model.final_hands import (
    PayingHand,
    Requirement,
    lines_by_precedence,
    paying_hands,
    requirements,
)
from ...schemas.video_poker.model.hands import HAND_SIZE, SUIT_MASK
from ...schemas.video_poker.model.paytable import Paytable
from ..kernels import BoolArray, Int8Array, Int64Array, shared
from .suit_classes import deck_with

_RANKS = np.arange(RANK_COUNT)
_A_DIGIT_A_RANK = (np.arange(SUIT_MASK + 1)[:, None] >> _RANKS & 1) @ HAND_SIZE**_RANKS
"""By suit mask. The four suits' add up to the count of each rank, in base five."""


def paying_lines(paytable: Paytable, coins: int) -> Int8Array:
    """For each hand class of the paytable's deck, the position of the line that pays it."""
    deck = paytable.jokers, paytable.deuces_wild
    distinct, of_hand = readings_by_hand(*deck)
    asked = requirements(paytable)
    lines = np.full(len(distinct), len(paytable.lines), np.int8)
    for line in reversed(lines_by_precedence(paytable, coins)):
        lines[_meets_requirement(asked[line], *deck)] = line
    return lines.take(of_hand)


@shared
def _meets_requirement(requirement: Requirement, jokers: int, deuces_wild: bool) -> BoolArray:
    distinct, _ = readings_by_hand(jokers, deuces_wild)
    return np.array([requirement.is_met_by(readings) for readings in distinct])


@shared
def readings_by_hand(
    jokers: int, deuces_wild: bool
) -> tuple[list[frozenset[PayingHand]], Int64Array]:
    """The thousand or so different sets of readings, and which of them each hand class has."""
    deck = deck_with(jokers)
    cards, shapes = deck.cards, rank_classes(deck.hand_keys, deuces_wild)
    _, examples, shape_of_hand = np.unique(shapes, return_index=True, return_inverse=True)
    numbers: dict[frozenset[PayingHand], int] = {}
    of_shape = [
        numbers.setdefault(paying_hands(hand, deuces_wild), len(numbers))
        for hand in cards[examples].tolist()
    ]
    return list(numbers), np.array(of_shape)[shape_of_hand]


def rank_classes(keys: Int64Array, deuces_wild: bool) -> Int64Array:
    """A number shared by classes of the same ranks whose natural cards are alike suited or not."""
    suits = [keys >> RANK_COUNT * suit & SUIT_MASK for suit in range(SUIT_COUNT)]
    natural = SUIT_MASK ^ deuces_wild << DEUCE
    suited = sum((mask & natural > 0).astype(np.int8) for mask in suits) <= 1
    ranks = sum(_A_DIGIT_A_RANK[mask] for mask in suits)
    classes: Int64Array = (ranks * HAND_SIZE + (keys >> JOKER)) * 2 + suited
    return classes
