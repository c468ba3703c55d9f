"""Finds the line that pays each class of five cards."""

import numpy as np

from ...schemas.cards import DEUCE, JOKER, RANK_COUNT, SUIT_COUNT
from ...schemas.video_poker.model.final_hands import PayingHand, Requirement, paying_hands
from ...schemas.video_poker.model.hands import HAND_SIZE, SUIT_MASK
from ...schemas.video_poker.model.paytable import Paytable
from ..kernels import BoolArray, Int8Array, Int64Array, shared
from .suit_classes import deck_with

_RANKS = np.arange(RANK_COUNT)
_RANK_DIGITS = (np.arange(SUIT_MASK + 1)[:, None] >> _RANKS & 1) @ HAND_SIZE**_RANKS
"""[suit mask]: a base-five number with a 1 for each rank in the mask.

Adding those of a hand's four suits gives its count of each rank, one digit a rank.
"""


def paying_lines(paytable: Paytable, coins: int) -> Int8Array:
    """Return [hand]: the position of the line that pays each class of the paytable's deck."""
    deck = paytable.jokers, paytable.deuces_wild
    distinct, of_hand = paying_hands_by_class(*deck)
    lines = np.full(len(distinct), len(paytable.lines), np.int8)
    for line, requirement in reversed(Requirement.by_line(paytable, coins).items()):
        lines[_meets_requirement(requirement, *deck)] = line
    return lines.take(of_hand)


@shared
def _meets_requirement(requirement: Requirement, jokers: int, deuces_wild: bool) -> BoolArray:
    """Return whether each set of `paying_hands_by_class` meets a line's requirement."""
    distinct, _ = paying_hands_by_class(jokers, deuces_wild)
    return np.array([requirement.is_met_by(paying) for paying in distinct])


@shared
def paying_hands_by_class(
    jokers: int, deuces_wild: bool
) -> tuple[list[frozenset[PayingHand]], Int64Array]:
    """Return the distinct sets of paying hands that five cards can make, and each class's set.

    There are only about a thousand sets, so a paytable is matched against those and not against
    every class.
    """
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
    """Return a group number for each of `keys`, the same for cards that pay alike in every game.

    Two sets of cards share a number if they have the same ranks and jokers, and their natural cards
    are all of one suit in both sets or in neither.
    """
    suits = [keys >> RANK_COUNT * suit & SUIT_MASK for suit in range(SUIT_COUNT)]
    natural = SUIT_MASK ^ deuces_wild << DEUCE
    suited = sum((mask & natural > 0).astype(np.int8) for mask in suits) <= 1
    ranks = sum(_RANK_DIGITS[mask] for mask in suits)
    classes: Int64Array = (ranks * HAND_SIZE + (keys >> JOKER)) * 2 + suited
    return classes
