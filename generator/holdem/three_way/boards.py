"""Packs boards into words, in batches small enough to compare every two hands on them.

The boards of one word differ only in their cards of the flush suit. Their other cards, the loose
ones, are given by rank alone, so the whole word has one weight: the ways left to deal those.
"""

from collections.abc import Iterator
from itertools import combinations, combinations_with_replacement, permutations
from math import factorial

import numpy as np

from ....schemas.cards import RANK_COUNT, SUIT_COUNT
from ....schemas.holdem.model.hands import BOARD_SIZE
from ...kernels import Int8Array, Int32Array, Int64Array
from ...progress import steps
from ..strength import flush_strengths, rank_strengths
from .deals import HAND_SUITINGS, HOLES
from .tallies import BLOCKED, WORD_BITS, Words

LOOSE_ORDERS = 2
"""Up to two loose cards are dealt in turn. Counting every board twice saves dividing by word."""

_WORDS_AT_ONCE = 96
_RANK_BITS = 1 << np.arange(RANK_COUNT)


def flush_words(in_suit: int) -> Iterator[Words]:
    """The boards with so many cards of the flush suit. Each suiting of each hole is a hand."""
    cards = np.eye(RANK_COUNT, dtype=np.int8)[HOLES]
    held_in_suit = (HAND_SUITINGS @ cards).reshape(-1, RANK_COUNT)
    held_loose = ((1 - HAND_SUITINGS) @ cards).reshape(-1, RANK_COUNT)
    hand_masks = (held_in_suit > 0) @ _RANK_BITS
    flushes = flush_strengths()

    suited, all_loose = _suited_words(in_suit), _loose_ranks(BOARD_SIZE - in_suit)
    batches = _batches(np.arange(len(all_loose) * len(suited)))
    for batch in steps(batches, f"Boards with {in_suit} of a suit"):
        loose, ranks = all_loose[batch // len(suited)], suited[batch % len(suited)]
        boards = (ranks + _by_rank(loose)[:, None]).reshape(-1, RANK_COUNT)
        by_hole = rank_strengths(boards, _by_rank(HOLES)).T.reshape(len(HOLES), -1, WORD_BITS)
        rank_only = by_hole.repeat(len(HAND_SUITINGS), axis=0)
        board_masks = ranks @ _RANK_BITS
        true = np.maximum(rank_only, flushes[np.bitwise_or.outer(hand_masks, board_masks)])
        blocked = (np.bitwise_and.outer(hand_masks, board_masks) != 0) | (board_masks == 0)
        true[blocked] = BLOCKED
        yield _words(true, loose, held_loose)


def _words(strengths: Int32Array, loose: Int64Array, held: Int8Array) -> Words:
    """`loose` is (word, card). `held` is (hand, rank): the loose cards of each hand."""
    dealt_before = np.tril(loose[:, :, None] == loose[:, None, :], -1).sum(axis=2)
    orders = np.array([len(set(permutations(ranks))) for ranks in loose.tolist()])
    return Words(
        strengths=np.ascontiguousarray(strengths),
        orders=(orders * LOOSE_ORDERS // factorial(loose.shape[1])).astype(np.int32),
        in_deck=np.ascontiguousarray(SUIT_COUNT - 1 - dealt_before.T, np.int8),
        held=np.ascontiguousarray(held[:, loose.T], np.int8),
    )


def _suited_words(size: int) -> Int8Array:
    """(word, bit, rank): every set of cards of one suit. Empty sets fill up the last word."""
    sets = _by_rank(np.array(list(combinations(range(RANK_COUNT), size))))
    return np.pad(sets, [(0, -len(sets) % WORD_BITS), (0, 0)]).reshape(-1, WORD_BITS, RANK_COUNT)


def _loose_ranks(size: int) -> Int64Array:
    """(set, card)"""
    return np.array(list(combinations_with_replacement(range(RANK_COUNT), size)), np.int64)


def _by_rank(ranks: Int64Array) -> Int8Array:
    """From (set, card) to (set, rank): how many cards have that rank."""
    counts: Int8Array = (ranks[:, :, None] == np.arange(RANK_COUNT)).sum(axis=1, dtype=np.int8)
    return counts


def _batches(words: Int64Array) -> list[Int64Array]:
    return np.split(words, range(_WORDS_AT_ONCE, len(words), _WORDS_AT_ONCE))
