"""Counts every hand's wins and ties against a random hand on every flop, as exact integers.

A showdown depends on the five board cards, not on which three came first. So each of the 134,459
boards that differ by more than their suits' names is visited once. One sweep up its hands, from
the weakest, counts the opponents that each one beats and ties. Those counts are credited to the
board's ten flops, each in the suits that make it canonical.
"""

from itertools import combinations

import numpy as np
import pyarrow as pa

from ...schemas.cards import DECK_SIZE
from ...schemas.holdem.model.flops import canonical_suits, flop_name, with_suits
from ...schemas.holdem.model.hands import BOARD_SIZE, FLOP_SIZE, all_hands
from ...schemas.holdem.model.ranges import random_range
from ...schemas.holdem.tables.flops import FLOP_COUNTS
from ...schemas.tables import Recipe
from ..kernels import Int16Array, Int64Array, UInt8Array, UInt16Array, kernel
from ..solvers import Solution
from .runouts.all_in import AllIn
from .runouts.boards import Runouts, Swap
from .runouts.ranking import BLOCKED
from .strength import HAND_MASKS

_TIE = 1 << 32
"""An outcome is `wins + _TIE * ties`, so that one addition credits both."""
_NO_HAND = -1
_MOST_PLACES = 7462
"""The number of distinct five-card hands, which no place reaches."""
_FLOPS_OF_A_BOARD = list(combinations(range(BOARD_SIZE), FLOP_SIZE))


def solve(recipe: Recipe) -> Solution:
    """Return the table of every hand against a random hand on every canonical flop."""
    all_in = AllIn.of([random_range()] * 2, board=(), dead=())
    runouts = Runouts(all_in)
    flops, flop_of, swap_of = _canonical_flops(runouts.swaps)
    holes, sources = all_in.cards.astype(np.uint8), np.argsort(runouts.images()).astype(np.uint16)
    totals = np.zeros((len(flops), len(all_in.hands)), np.int64)
    for copies, boards, ranked in runouts.ranked():
        places = np.ascontiguousarray(ranked.T)
        cards = np.nonzero(boards[:, None] & all_in.deck)[1].reshape(-1, BOARD_SIZE)
        a, b, c = cards[:, _FLOPS_OF_A_BOARD].transpose(2, 0, 1)
        _credit_flops(totals, copies, places, holes, flop_of[a, b, c], swap_of[a, b, c], sources)

    # A board stood for its images under all swaps, but credited each flop under just one.
    # The others that reach the flop differ from that one by the flop's own symmetries.
    real_flops = np.empty(len(flops), np.int64)
    for at, flop in enumerate(flops):
        symmetries = [set(with_suits(flop, swap)) == set(flop) for swap in runouts.swaps]
        totals[at] = totals[at, sources[symmetries]].sum(axis=0) // len(symmetries)
        real_flops[at] = len(symmetries) // sum(symmetries)

    in_name_order = totals[:, np.searchsorted(all_in.hands, HAND_MASKS)]
    flop_rows, hand_rows = np.nonzero((1 << np.array(flops)).sum(axis=1)[:, None] & HAND_MASKS == 0)
    ties, wins = np.divmod(in_name_order[flop_rows, hand_rows], _TIE)
    columns = {
        "flop_name": pa.DictionaryArray.from_arrays(flop_rows, list(map(flop_name, flops))),
        "hand_name": pa.DictionaryArray.from_arrays(hand_rows, [hand.name for hand in all_hands()]),
        "flops": real_flops[flop_rows],
        "wins": wins,
        "ties": ties,
    }
    return {FLOP_COUNTS: columns}


def _canonical_flops(swaps: list[Swap]) -> tuple[list[tuple[int, ...]], Int64Array, Int64Array]:
    """Return the canonical flops in name order, then two arrays about every real flop.

    They give its canonical flop and the swap that makes it so, as indices of the two lists. Both
    are indexed by the real flop's three cards, in ascending order.
    """
    real = list(combinations(range(DECK_SIZE), FLOP_SIZE))
    renamings = list(map(canonical_suits, real))
    images = [tuple(sorted(cards)) for cards in map(with_suits, real, renamings)]
    flops = sorted(set(images), key=flop_name)
    positions = {flop: at for at, flop in enumerate(flops)}
    flop_of, swap_of = np.zeros((2, *[DECK_SIZE] * FLOP_SIZE), np.int64)
    by_cards = tuple(np.transpose(real))
    flop_of[by_cards] = [positions[image] for image in images]
    swap_of[by_cards] = list(map(swaps.index, renamings))
    return flops, flop_of, swap_of


@kernel
def _credit_flops(
    totals: Int64Array,
    copies: int,
    places: Int16Array,
    cards: UInt8Array,
    flops: Int64Array,
    swaps: Int64Array,
    sources: UInt16Array,
) -> None:
    """Add `copies` of each board's outcomes to `totals`, which is (flop, hand).

    `places` is (board, hand), and `cards` is (hand, card). `flops` and `swaps` are (board, choice
    of three cards). `sources` is (swap, hand): the hand that the swap turns into this one.
    """
    for board in range(len(places)):
        outcomes = copies * _count_opponents(places[board], cards)
        for choice in range(flops.shape[1]):
            flop_totals, source = totals[flops[board, choice]], sources[swaps[board, choice]]
            for hand in range(len(outcomes)):
                flop_totals[hand] += outcomes[source[hand]]


@kernel
def _count_opponents(places: Int16Array, cards: UInt8Array) -> Int64Array:
    """Return each hand's outcome on one board, against all the hands that share no card with it.

    `runouts.sweep` does this for any weights. Linked lists are faster here, with every hand in
    play: `first` has the first hand of each place, and `following` the next one after each hand.
    """
    first, following = np.full(_MOST_PLACES, _NO_HAND, np.int16), np.empty_like(places)
    for at, place in enumerate(places):
        if place != BLOCKED:
            following[at], first[place] = first[place], at
    outcomes = np.zeros(len(places), np.int64)
    passed, passed_with = 0, np.zeros(DECK_SIZE, np.int64)
    for head in first:
        if head == _NO_HAND:
            continue
        hand = head
        while hand != _NO_HAND:
            outcomes[hand] = passed - passed_with[cards[hand, 0]] - passed_with[cards[hand, 1]]
            hand = following[hand]
        hand = head
        while hand != _NO_HAND:
            passed += 1
            passed_with[cards[hand, 0]] += 1
            passed_with[cards[hand, 1]] += 1
            hand = following[hand]
        hand = head
        while hand != _NO_HAND:
            # The hand itself has now passed, and is taken away twice: once for each card.
            not_lost = passed + 1 - passed_with[cards[hand, 0]] - passed_with[cards[hand, 1]]
            outcomes[hand] += _TIE * (not_lost - outcomes[hand])
            hand = following[hand]
    return outcomes
