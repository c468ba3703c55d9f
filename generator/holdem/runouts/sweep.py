"""Counts two ranges exactly, without pairing their hands.

On each board the hands are visited from worst to best, with a running sum of the weight passed
and the same sum for each card. A hand beats all that was passed, less what holds its own cards.
"""

from fractions import Fraction

import numpy as np

from ....schemas.cards import DECK_SIZE
from ....schemas.holdem.showdown import ShowdownCounts
from ...kernels import Int16Array, Int32Array, Int64Array, kernel
from .boards import Runouts
from .ranking import BLOCKED

HERO, VILLAIN, TOTAL = range(3)
_ANY_CARD = DECK_SIZE
_WORK_PER_BOARD = 600
_WORK_PER_HAND = 20


def work(runouts: Runouts) -> int:
    return runouts.count * (_WORK_PER_BOARD + _WORK_PER_HAND * len(runouts.all_in.hands))


def count(runouts: Runouts) -> ShowdownCounts:
    all_in = runouts.all_in
    sums = np.zeros(TOTAL + 1, object)
    for copies, by_hand in runouts.ranked():
        places = np.ascontiguousarray(by_hand.T)
        order = np.argsort(places, axis=1, kind="stable")
        tallies = np.zeros((len(places), TOTAL + 1), np.int64)
        _sweep(tallies, places, order, all_in.cards, all_in.weights)
        # One board fits 64 bits, with 1,081 x 990 deals of up to 10^12 each. Their sum may not.
        sums += copies * tallies.sum(axis=0, dtype=object)
    *wins, total = sums
    ties = total - sum(wins)
    return all_in.counts(total, wins, (ties, ties), (won + Fraction(ties, 2) for won in wins))


@kernel
def _sweep(
    tallies: Int64Array,
    places: Int16Array,
    order: Int64Array,
    cards: Int64Array,
    weights: Int32Array,
) -> None:
    """Fill `tallies`, by board: the hero's wins, the villain's wins and the total.

    `places` is (board, hand), and `order` lists each board's hands from the worst up.
    """
    passed = np.empty((2, DECK_SIZE + 1), np.int64)
    for board in range(len(places)):
        passed[:] = 0
        worse = live = 0
        for hand in order[board]:
            while places[board, order[board, worse]] < places[board, hand]:
                _add(passed, order[board, worse], cards, weights)
                worse += 1
            if places[board, hand] == BLOCKED:
                break
            live += 1
            tallies[board, HERO] += weights[HERO, hand] * _beside(passed, VILLAIN, cards, hand)
            tallies[board, VILLAIN] += weights[VILLAIN, hand] * _beside(passed, HERO, cards, hand)
        for hand in order[board, worse:live]:
            _add(passed, hand, cards, weights)
        for hand in order[board, :live]:
            # The villain's copy of this very hand is now among those taken off twice.
            dealable = _beside(passed, VILLAIN, cards, hand) + weights[VILLAIN, hand]
            tallies[board, TOTAL] += weights[HERO, hand] * dealable


@kernel
def _add(passed: Int64Array, hand: int, cards: Int64Array, weights: Int32Array) -> None:
    for player in range(2):
        passed[player, _ANY_CARD] += weights[player, hand]
        passed[player, cards[hand, 0]] += weights[player, hand]
        passed[player, cards[hand, 1]] += weights[player, hand]


@kernel
def _beside(passed: Int64Array, player: int, cards: Int64Array, hand: int) -> int:
    """The weight of the player's passed hands that can be dealt beside this one."""
    blocked: int = passed[player, cards[hand, 0]] + passed[player, cards[hand, 1]]
    everything: int = passed[player, _ANY_CARD]
    return everything - blocked
