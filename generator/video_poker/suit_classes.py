"""The suit classes of up to five cards. They depend on no paytable, so all games share them."""

from math import comb
from typing import NamedTuple

import numpy as np

from ...schemas.cards import DECK_SIZE, JOKER, RANK_COUNT, SUIT_COUNT
from ...schemas.video_poker.model.hands import (
    HAND_SIZE,
    HOLD_COUNT,
    SUIT_MASK,
    WHOLE_HAND,
    draw_weights,
)
from ...schemas.video_poker.model.paytable import MAX_JOKERS
from ..kernels import Int8Array, Int64Array, UInt16Array, kernel, shared

_SUIT_ORDERS = 24
_HASH_BITS = 17
_HASH_MULTIPLIER = 0x1E3779B97F4A7C15
_EMPTY = -1


class DeckClasses(NamedTuple):
    """The suit classes that one deck can deal, sorted by key."""

    size: int
    draw_weights: Int64Array
    """[hold mask]: the factor that brings a hold's number of draws to the common denominator."""
    hand_keys: Int64Array
    """[hand]: the key of each class of five cards."""
    hand_weights: Int64Array
    """[hand]: how many deals each class of five cards stands for."""
    cards: Int8Array
    """[hand, position]: the five cards that stand for each class."""
    subsets: UInt16Array
    """[hand, hold mask]: the held cards' index in `subset_keys`. A hold of all five has none."""
    subset_keys: Int64Array
    """[subset]: the key of each class of 0 to 4 cards."""
    subset_weights: Int64Array
    """[subset]: how many sets of cards each class stands for."""


@shared
def deck_with(jokers: int) -> DeckClasses:
    """Return the suit classes of a deck with so many jokers."""
    # Jokers are a key's highest bits, so a smaller deck's classes are a prefix of the largest's.
    hand_keys, cards, subsets, subset_keys = _largest_deck()
    end = (jokers + 1) << JOKER
    hands, parts = np.searchsorted(hand_keys, end), np.searchsorted(subset_keys, end)
    return DeckClasses(
        size=DECK_SIZE + jokers,
        draw_weights=np.array(draw_weights(DECK_SIZE + jokers)),
        hand_keys=hand_keys[:hands],
        hand_weights=_weights(hand_keys[:hands], jokers),
        cards=cards[:hands],
        subsets=subsets[:hands],
        subset_keys=subset_keys[:parts],
        subset_weights=_weights(subset_keys[:parts], jokers),
    )


@shared
def _largest_deck() -> tuple[Int64Array, Int8Array, UInt16Array, Int64Array]:
    """Return `hand_keys`, `cards`, `subsets` and `subset_keys` for the deck with most jokers."""
    by_size = [np.zeros(1, np.int64)]
    for _ in range(HAND_SIZE):
        keys = np.sort(_with_one_more_card(by_size[-1]))
        by_size.append(keys[np.diff(keys, prepend=-1) > 0])
    hand_keys = by_size.pop()
    subset_keys = np.sort(np.concatenate(by_size))
    cards = _canonical_cards(hand_keys)
    return hand_keys, cards, _link_subsets(cards, subset_keys), subset_keys


def _weights(keys: Int64Array, jokers: int) -> Int64Array:
    """Return each class's size: the distinct renamings of its suits, times the choices of joker."""
    masks = [keys >> RANK_COUNT * suit & SUIT_MASK for suit in range(SUIT_COUNT)]
    joker_choices = np.array([comb(jokers, held) for held in range(jokers + 1)])
    weights: Int64Array = _SUIT_ORDERS * joker_choices[keys >> JOKER]
    for suit in range(1, SUIT_COUNT):
        weights //= 1 + sum(masks[earlier] == masks[suit] for earlier in range(suit))
    return weights


@kernel
def _class_key(bits: int) -> int:
    """Return the key of a set of cards, as `hands.class_key` does, by a sorting network."""
    a, b = bits & SUIT_MASK, bits >> RANK_COUNT & SUIT_MASK
    c, d = bits >> 2 * RANK_COUNT & SUIT_MASK, bits >> 3 * RANK_COUNT & SUIT_MASK
    a, b, c, d = min(a, b), max(a, b), min(c, d), max(c, d)
    a, c, b, d = min(a, c), max(a, c), min(b, d), max(b, d)
    b, c = min(b, c), max(b, c)
    return a | b << RANK_COUNT | c << 2 * RANK_COUNT | d << 3 * RANK_COUNT | bits >> JOKER << JOKER


@kernel
def _with_one_more_card(keys: Int64Array) -> Int64Array:
    """Return the keys of all classes that have one card more than these, with repeats."""
    grown = np.empty(len(keys) * (DECK_SIZE + 1), np.int64)
    count = 0
    for key in keys:
        for card in range(DECK_SIZE + 1):
            is_left = key >> JOKER < MAX_JOKERS if card == JOKER else not key >> card & 1
            if is_left:
                grown[count] = _class_key(key + (1 << card))
                count += 1
    return grown[:count]


@kernel
def _canonical_cards(keys: Int64Array) -> Int8Array:
    """Return [hand, position]: the cards of each key, in rising order."""
    cards = np.empty((len(keys), HAND_SIZE), np.int8)
    for hand in range(len(keys)):
        card = 0
        for position in range(HAND_SIZE):
            while card < JOKER and not keys[hand] >> card & 1:
                card += 1
            cards[hand, position] = min(card, JOKER)
            card += 1
    return cards


@kernel
def _slot(key: int, slot_keys: Int64Array) -> int:
    """Return the slot that holds a key, or would hold it, in an open-addressed hash table."""
    last = (1 << _HASH_BITS) - 1
    slot = key * _HASH_MULTIPLIER >> 64 - _HASH_BITS & last
    while slot_keys[slot] != key and slot_keys[slot] != _EMPTY:
        slot = slot + 1 & last
    return slot


@kernel
def _link_subsets(cards: Int8Array, subset_keys: Int64Array) -> UInt16Array:
    """Return [hand, hold mask]: the index in `subset_keys` of the cards that each hold keeps."""
    slot_keys = np.full(1 << _HASH_BITS, _EMPTY, np.int64)
    slot_subsets = np.zeros(1 << _HASH_BITS, np.uint16)
    for subset in range(len(subset_keys)):
        slot = _slot(subset_keys[subset], slot_keys)
        slot_keys[slot], slot_subsets[slot] = subset_keys[subset], subset

    subsets = np.zeros((len(cards), HOLD_COUNT), np.uint16)
    bits = np.zeros(HOLD_COUNT, np.int64)
    for hand in range(len(cards)):
        for position in range(HAND_SIZE):
            for hold in range(1 << position):
                bits[hold + (1 << position)] = bits[hold] + (1 << cards[hand, position])
        for hold in range(WHOLE_HAND):
            subsets[hand, hold] = slot_subsets[_slot(_class_key(bits[hold]), slot_keys)]
    return subsets
