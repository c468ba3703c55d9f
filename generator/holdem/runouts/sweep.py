"""Counts two ranges exactly, without pairing their hands.

On each board the hands are visited from worst to best, with a running sum of the weight passed
and the same sum for each card. A hand beats all that was passed, less what holds its own cards.
"""

import numpy as np

from ....schemas.cards import DECK_SIZE
from ....schemas.holdem.model.showdown import ShowdownCounts
from ...kernels import Int16Array, Int32Array, Int64Array, inlined, kernel
from .boards import Runouts
from .ranking import BLOCKED

_ANY_CARD = DECK_SIZE
_WORK_PER_BOARD = 600
_WORK_PER_HAND = 20


def work(runouts: Runouts) -> int:
    """Return the units of work that `count` would take."""
    return runouts.count * (_WORK_PER_BOARD + _WORK_PER_HAND * len(runouts.all_in.hands))


def count(runouts: Runouts) -> ShowdownCounts:
    """Return the exact counts of two players."""
    all_in = runouts.all_in
    # A hand's sum fits 64 bits, with 990 rivals of up to 10^6 on each board. Weighted, it may not.
    wins, ties, losses = all_in.weights[0].astype(object) @ by_hand(runouts).astype(object)
    return all_in.weighted(ShowdownCounts.heads_up(wins, ties, losses))


def by_hand(runouts: Runouts) -> Int64Array:
    """Return (hand, outcome): the second player's weight that a hand beats, ties and loses to."""
    all_in = runouts.all_in
    passed = np.zeros((len(all_in.hands), 3), np.int64)
    for copies, _, ranked in runouts.ranked():
        places = np.ascontiguousarray(ranked.T)
        order = np.argsort(places, axis=1, kind="stable")
        _sweep(passed, copies, places, order, all_in.cards, all_in.weights[1])
    # A board counted for all its images under the swaps, so take the mean over a hand's images.
    on_all_boards: Int64Array = passed[runouts.images()].sum(axis=0) // len(runouts.swaps)
    return np.diff(on_all_boards, prepend=0)


@kernel
def _sweep(
    tallies: Int64Array,
    copies: int,
    places: Int16Array,
    order: Int64Array,
    cards: Int64Array,
    weights: Int32Array,
) -> None:
    """Add three sums to each hand's `tallies`: the weight of worse, no better, and all rivals.

    `places` is (board, hand), and `order` lists each board's hands from the worst up.
    """
    passed = np.empty(DECK_SIZE + 1, np.int64)
    for board in range(len(places)):
        passed[:] = 0
        start = end = 0
        while end < order.shape[1] and places[board, order[board, end]] != BLOCKED:
            place = places[board, order[board, start]]
            while end < order.shape[1] and places[board, order[board, end]] == place:
                tallies[order[board, end], 0] += copies * _beside(passed, cards, order[board, end])
                end += 1
            for at in range(start, end):
                hand = order[board, at]
                for card in _ANY_CARD, cards[hand, 0], cards[hand, 1]:
                    passed[card] += weights[hand]
            # A hand that has been passed is taken off twice, once for each card.
            for at in range(start, end):
                hand = order[board, at]
                tallies[hand, 1] += copies * (_beside(passed, cards, hand) + weights[hand])
            start = end
        for at in range(end):
            hand = order[board, at]
            tallies[hand, 2] += copies * (_beside(passed, cards, hand) + weights[hand])


@inlined
def _beside(passed: Int64Array, cards: Int64Array, hand: int) -> int:
    """Return the total weight of the hands swept so far that share no card with `hand`.

    `passed` has the weight of the swept hands that hold each card, and of them all at `_ANY_CARD`.
    If `hand` has itself been swept it is subtracted twice, and the caller adds its weight back
    once.
    """
    weight: int = passed[_ANY_CARD] - passed[cards[hand, 0]] - passed[cards[hand, 1]]
    return weight
