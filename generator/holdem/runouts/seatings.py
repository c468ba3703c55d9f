"""Counts any number of players exactly, by visiting every deal.

A seating is a hand for every player but the last, who is the one with the widest range. For
each seating, the best seated hand is found on a whole batch of boards, and each hand of the last
player is compared with it. Only the last player's weights enter the kernel, so that its sums fit
64 bits. The others' are multiplied in afterwards, as Python integers.
"""

from fractions import Fraction
from math import lcm

import numpy as np

from ....schemas.holdem.model.showdown import MOST_PLAYERS, ShowdownCounts
from ...kernels import Int16Array, Int32Array, Int64Array, kernel
from .all_in import NO_DEALS
from .boards import Runouts
from .ranking import BLOCKED

POT = lcm(*range(1, MOST_PLAYERS + 1))
"""The number of parts in a pot, chosen so that every split is whole."""
WINS, TIES, POTS = OUTCOMES = range(3)
_SHARES = np.array([0] + [POT // sharers for sharers in range(1, MOST_PLAYERS + 1)])

_WORK_PER_SEAT = 1500
_WORK_PER_DEAL = 10
_BOARDS_PER_WORK = 8
"""The boards on which one vector instruction compares a deal."""
_SEATINGS_AT_ONCE = 4096


def count(runouts: Runouts, allowed: int) -> ShowdownCounts | None:
    """Return the exact counts, or None if they would take more work than is `allowed`."""
    all_in = runouts.all_in
    order = np.argsort(all_in.sizes, kind="stable")
    *seated, last = order.tolist()
    seatings = all_in.seatings(seated, most=allowed // _work_per_seating(runouts))
    if seatings is None:
        return None
    if not len(seatings):
        return NO_DEALS
    tallies = np.zeros((len(seatings), len(OUTCOMES), all_in.players), np.int64)
    for copies, _, places in runouts.ranked():
        _tally(tallies, copies, places, seatings, all_in.hands, all_in.weights[last])
    sums = np.zeros(tallies.shape[1:], object)
    for start in range(0, len(seatings), _SEATINGS_AT_ONCE):
        some = slice(start, start + _SEATINGS_AT_ONCE)
        weights = all_in.weights[seated, seatings[some]].prod(axis=1, dtype=object)
        sums[:, order] += np.tensordot(weights, tallies[some].astype(object), axes=1)
    pots = tuple(Fraction(parts, POT) for parts in sums[POTS])
    return all_in.weighted(ShowdownCounts(sum(pots), sums[WINS], sums[TIES], pots))


def _work_per_seating(runouts: Runouts) -> int:
    per_seat = _WORK_PER_SEAT + runouts.count
    per_deal = _WORK_PER_DEAL + runouts.count // _BOARDS_PER_WORK
    return runouts.all_in.players * per_seat + int(runouts.all_in.sizes.max()) * per_deal


@kernel
def _tally(
    tallies: Int64Array,
    copies: int,
    places: Int16Array,
    seatings: Int64Array,
    hands: Int64Array,
    last_weights: Int32Array,
) -> None:
    """Add a batch of boards to `tallies`, which is (seating, outcome, seat).

    `places` is (hand, board). At most, a tally is 2,598,960 boards x 1,081 hands x `POT` x a
    weight of a million, which is under 2^63.
    """
    boards, last = places.shape[1], seatings.shape[1]
    best, leaders = np.empty(boards, np.int16), np.empty(boards, np.int16)
    behind, level = np.empty(boards, np.int32), np.empty(boards, np.int32)
    live = np.empty(boards, np.int32)
    won, tied = np.empty(boards, np.int32), np.empty(boards, np.int32)
    share = np.empty(boards, np.int64)
    for at in range(len(seatings)):
        seating, taken = seatings[at], 0
        for hand in seating:
            taken |= hands[hand]
        _find_leaders(best, leaders, places, seating)

        # The weight of the last player's hands, by how they stand against the leaders.
        for board in range(boards):
            behind[board] = level[board] = live[board] = 0
        for hand in range(len(hands)):
            weight = last_weights[hand]
            if weight and not hands[hand] & taken:
                for board in range(boards):
                    place, to_beat = places[hand, board], best[board]
                    behind[board] += weight * (place < to_beat)
                    level[board] += weight * (place == to_beat)
                    live[board] += weight * (place != BLOCKED)

        # What the last player gets, and what each leader gets on each board.
        wins = ties = pots = 0
        for board in range(boards):
            dealt, alone = best[board] != BLOCKED, leaders[board] == 1
            ahead = dealt * (live[board] - level[board] - behind[board])
            split = dealt * level[board] * _SHARES[leaders[board] + 1]
            wins += ahead
            ties += dealt * level[board]
            pots += ahead * POT + split
            won[board] = dealt * behind[board] * alone
            tied[board] = dealt * (behind[board] + level[board]) - won[board]
            share[board] = dealt * behind[board] * _SHARES[leaders[board]] + split
        _credit(tallies[at], last, copies, wins, ties, pots)

        for seat in range(last):
            wins = ties = pots = 0
            hand = seating[seat]
            for board in range(boards):
                leads = places[hand, board] == best[board]
                wins += leads * won[board]
                ties += leads * tied[board]
                pots += leads * share[board]
            _credit(tallies[at], seat, copies, wins, ties, pots)


@kernel
def _find_leaders(
    best: Int16Array, leaders: Int16Array, places: Int16Array, seating: Int64Array
) -> None:
    """Fill in each board's best seated place, and how many players hold it.

    The place is `BLOCKED` if the board blocks any seated hand.
    """
    for board in range(len(best)):
        best[board] = leaders[board] = 0
    for hand in seating:
        for board in range(len(best)):
            best[board] = max(best[board], places[hand, board])
    for hand in seating:
        for board in range(len(best)):
            leaders[board] += places[hand, board] == best[board]


@kernel
def _credit(tally: Int64Array, seat: int, copies: int, wins: int, ties: int, pots: int) -> None:
    tally[WINS, seat] += copies * wins
    tally[TIES, seat] += copies * ties
    tally[POTS, seat] += copies * pots
