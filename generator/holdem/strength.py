"""How strong the best five of seven cards are, with ranks and flushes judged apart.

A strength is an integer that orders hands. From the top, its bits hold the category, the mask
of the ranks that make the hand, and the mask of its kickers. Seven cards are as strong as the
greater of their rank strength and the flush strength of their longest suit.
"""

from itertools import combinations, combinations_with_replacement

import numpy as np

from ...schemas.cards import ACE, RANK_COUNT, SUIT_COUNT
from ...schemas.holdem.model.hands import BOARD_SIZE, all_hands
from ..kernels import Int8Array, Int32Array, Int64Array, inlined, kernel

HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH = range(9)
CATEGORY_SHIFT = 2 * RANK_COUNT
FLUSH_SIZE = 5
NO_FLUSH = 0
ONE_SUIT = (1 << RANK_COUNT) - 1
"""The mask of all the ranks."""
HAND_MASKS = (1 << np.array(all_hands())).sum(axis=1)
"""The bits `1 << card` of every hand, in the order of `all_hands`."""
RANK_BITS = 1 << np.arange(RANK_COUNT)
RANK_DIGITS = (BOARD_SIZE + 1) ** np.arange(RANK_COUNT)
"""The weights that turn a set's numbers of cards of each rank into one distinct key."""


def rank_counts(ranks: Int64Array) -> Int8Array:
    """Turn sets of ranks, (set, card), into their numbers of cards of each rank, (set, rank)."""
    counts: Int8Array = (ranks[:, :, None] == np.arange(RANK_COUNT)).sum(axis=1, dtype=np.int8)
    return counts


def rank_sets(size: int, copies: int = SUIT_COUNT) -> Int8Array:
    """Return every way to hold `size` cards with at most `copies` of a rank, as (set, rank)."""
    choose = combinations if copies == 1 else combinations_with_replacement
    counts = rank_counts(np.array(list(choose(range(RANK_COUNT), size)), np.int64))
    return np.compress(counts.max(axis=1) <= copies, counts, axis=0)


@kernel
def rank_strengths(boards: Int8Array, holes: Int8Array) -> Int32Array:
    """Return the strength of each board with each hole, as if flushes did not count.

    `boards` is (board, rank) and `holes` is (hole, rank); both count the cards of each rank. The
    result is (board, hole).
    """
    strengths = np.empty((len(boards), len(holes)), np.int32)
    for board in range(len(boards)):
        for hole in range(len(holes)):
            held = pairs = trips = quads = 0
            for rank in range(RANK_COUNT):
                count = boards[board, rank] + holes[hole, rank]
                held |= (count >= 1) << rank
                pairs |= (count >= 2) << rank
                trips |= (count >= 3) << rank
                quads |= (count >= 4) << rank
            strengths[board, hole] = _rank_strength(held, pairs, trips, quads)
    return strengths


@kernel
def flush_strengths() -> Int32Array:
    """Return the strength of one suit's cards, by rank mask. Fewer than five are `NO_FLUSH`."""
    strengths = np.empty(1 << RANK_COUNT, np.int32)
    for suited in range(len(strengths)):
        best_five, straight = _highest(suited, FLUSH_SIZE), _straight_top(suited)
        if best_five == _highest(suited, FLUSH_SIZE - 1):
            strengths[suited] = NO_FLUSH
        elif straight:
            strengths[suited] = _strength(STRAIGHT_FLUSH, straight, 0)
        else:
            strengths[suited] = _strength(FLUSH, best_five, 0)
    return strengths


@inlined
def _rank_strength(held: int, pairs: int, trips: int, quads: int) -> int:
    """Return a strength from the masks of the ranks held at least one to four times."""
    if quads:
        return _strength(QUADS, quads, _highest(held ^ quads, 1))
    best_trips = _highest(trips, 1)
    if trips and pairs != best_trips:
        return _strength(FULL_HOUSE, best_trips, _highest(pairs ^ best_trips, 1))
    straight = _straight_top(held)
    if straight:
        return _strength(STRAIGHT, straight, 0)
    if trips:
        return _strength(TRIPS, trips, _highest(held ^ trips, 2))
    if pairs & (pairs - 1):
        best_pairs = _highest(pairs, 2)
        return _strength(TWO_PAIR, best_pairs, _highest(held ^ best_pairs, 1))
    if pairs:
        return _strength(PAIR, pairs, _highest(held ^ pairs, 3))
    return _strength(HIGH_CARD, _highest(held, 5), 0)


@inlined
def _strength(category: int, made: int, kickers: int) -> int:
    return category << CATEGORY_SHIFT | made << RANK_COUNT | kickers


@inlined
def _straight_top(ranks: int) -> int:
    """Return the top rank of the best straight in a rank mask, as a mask, or 0 if it has none."""
    with_low_ace = ranks << 1 | ranks >> ACE
    return _highest(ranks & ranks << 1 & ranks << 2 & ranks << 3 & with_low_ace << 3, 1)


@inlined
def _highest(ranks: int, count: int) -> int:
    """Return the `count` highest ranks of a mask, or all if it has no more."""
    surplus = ranks
    for _ in range(count):
        surplus &= surplus - 1
    while surplus:  # Drop the lowest rank once for each rank too many.
        surplus &= surplus - 1
        ranks &= ranks - 1
    return ranks
