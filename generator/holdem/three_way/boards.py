"""Packs boards into words, in batches small enough to compare every two hands on them.

The boards of one word differ only in their cards of the flush suit. Their other cards, the loose
ones, are given by rank alone, so the whole word has one weight: the ways left to deal those.
"""

from collections.abc import Iterator
from itertools import combinations_with_replacement, permutations
from math import factorial

import numpy as np

from ....schemas.cards import RANK_COUNT, SUIT_COUNT
from ....schemas.holdem.model.hands import BOARD_SIZE
from ...kernels import Int8Array, Int32Array, Int64Array
from ...progress import steps
from ..strength import RANK_BITS, flush_strengths, rank_counts, rank_sets, rank_strengths
from .deals import HAND_SUITINGS, HOLES
from .tallies import BLOCKED, WORD_BITS, Words

LOOSE_ORDERS = 2
"""How often every board is counted.

Two loose cards can be dealt in two orders, and counting all boards twice saves a division for each
word.
"""

_WORDS_AT_ONCE = 48


def flush_words(in_suit: int) -> Iterator[Words]:
    """Yield the boards that have `in_suit` cards of the flush suit, in batches of words."""
    cards = np.eye(RANK_COUNT, dtype=np.int8)[HOLES]
    held_in_suit = (HAND_SUITINGS @ cards).reshape(-1, RANK_COUNT)
    held_loose = ((1 - HAND_SUITINGS) @ cards).reshape(-1, RANK_COUNT)
    hand_masks = (held_in_suit > 0) @ RANK_BITS
    flushes = flush_strengths()

    suited, all_loose = _suited_words(in_suit), _loose_ranks(BOARD_SIZE - in_suit)
    words = np.arange(len(all_loose) * len(suited))
    batches = np.split(words, range(_WORDS_AT_ONCE, len(words), _WORDS_AT_ONCE))
    for batch in steps(batches, f"Boards with {in_suit} of a suit"):
        loose, ranks = all_loose[batch // len(suited)], suited[batch % len(suited)]
        boards = (ranks + rank_counts(loose)[:, None]).reshape(-1, RANK_COUNT)
        by_hole = rank_strengths(boards, rank_counts(HOLES)).T.reshape(len(HOLES), -1, WORD_BITS)
        rank_only = by_hole.repeat(len(HAND_SUITINGS), axis=0)
        board_masks = ranks @ RANK_BITS
        true = np.maximum(rank_only, flushes[np.bitwise_or.outer(hand_masks, board_masks)])
        blocked = (np.bitwise_and.outer(hand_masks, board_masks) != 0) | (board_masks == 0)
        true[blocked] = BLOCKED
        yield _words(true, loose, held_loose)


def _words(strengths: Int32Array, loose: Int64Array, held: Int8Array) -> Words:
    """Pack one batch. `loose` is (word, card), and `held` is each hand's loose cards by rank."""
    dealt_before = np.tril(loose[:, :, None] == loose[:, None, :], -1).sum(axis=2)
    orders = np.array([len(set(permutations(ranks))) for ranks in loose.tolist()])
    return Words(
        strengths=np.ascontiguousarray(strengths),
        orders=(orders * LOOSE_ORDERS // factorial(loose.shape[1])).astype(np.int32),
        in_deck=np.ascontiguousarray(SUIT_COUNT - 1 - dealt_before.T, np.int8),
        held=np.ascontiguousarray(held[:, loose.T], np.int8),
    )


def _suited_words(size: int) -> Int8Array:
    """Return every set of cards of one suit, as (word, bit, rank). Empty sets pad the end."""
    sets = rank_sets(size, copies=1)
    return np.pad(sets, [(0, -len(sets) % WORD_BITS), (0, 0)]).reshape(-1, WORD_BITS, RANK_COUNT)


def _loose_ranks(size: int) -> Int64Array:
    """Return every choice of ranks for `size` loose cards, as (set, card)."""
    return np.array(list(combinations_with_replacement(range(RANK_COUNT), size)), np.int64)
