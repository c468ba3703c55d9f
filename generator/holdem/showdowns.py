"""Counts the boards on which each hand beats each other hand. The counts are exact integers.

No matchup's 1,712,304 boards are dealt. Instead

    wins = wins if flushes did not count + one correction for each suit.

The first term depends on ranks alone: 6,175 boards by 91 by 91 pairs of hole ranks, each board
weighted by the ways left to deal it. For the second, a board holds three or more cards of one
suit at most, so the four corrections cover different boards. Seen from that suit, a hand is one
of 338 states and a board one of 36,608 patterns, and one table serves all four suits.
"""

from math import comb
from typing import NamedTuple

import numpy as np

from ...schemas.cards import RANK_COUNT, SUIT_COUNT
from ...schemas.holdem.model.hands import BOARD_SIZE, BOARDS_PER_MATCHUP, HOLE_SIZE, all_hands
from ..kernels import BoolArray, Int8Array, Int32Array, Int64Array, shared
from .board_sums import SuitView, flush_swings, rank_only_wins
from .strength import FLUSH_SIZE, RANK_BITS, RANK_DIGITS, flush_strengths, rank_sets, rank_strengths

_FEWEST_FOR_A_FLUSH = FLUSH_SIZE - HOLE_SIZE


class Showdowns(NamedTuple):
    """The outcomes of all matchups. Each array is (hero, villain), in the order of `all_hands`."""

    dealable: BoolArray
    """Whether the two hands share no card. Where they share one, the counts are 0."""
    wins: Int32Array
    ties: Int32Array
    losses: Int32Array


@shared
def heads_up() -> Showdowns:
    """Return the outcome of every matchup."""
    cards = np.array([1 << hand.high | 1 << hand.low for hand in all_hands()])
    dealable = cards[:, None] & cards == 0
    wins = _wins() * dealable
    ties = (BOARDS_PER_MATCHUP - wins - wins.T) * dealable
    return Showdowns(dealable, wins, ties, wins.T)


def _wins() -> Int32Array:
    """Return the hero's wins, as (hero, villain). They mean nothing where the hands overlap."""
    boards, holes = rank_sets(BOARD_SIZE), rank_sets(HOLE_SIZE)
    strengths = rank_strengths(boards, holes)
    by_ranks = rank_only_wins(boards, holes, _ways_to_deal(SUIT_COUNT, holes), strengths)

    patterns = _suit_view(BOARD_SIZE, fewest_suited=_FEWEST_FOR_A_FLUSH)
    states = _suit_view(HOLE_SIZE, fewest_suited=0)
    offsuit_ways = _ways_to_deal(SUIT_COUNT - 1, states.offsuit)
    gained, denied = flush_swings(patterns, states, offsuit_ways, strengths, flush_strengths())
    correction = gained - denied.T

    state_by_suit = _states_of_hands(states)
    hole = states.rank_set[state_by_suit[0]]
    wins: Int32Array = by_ranks[hole][:, hole]
    for state in state_by_suit:
        wins += correction[state][:, state]
    return wins


def _suit_view(size: int, fewest_suited: int) -> SuitView:
    """Return every way to hold `size` cards with at least `fewest_suited` in one suit."""
    suited_parts, offsuit_parts = [], []
    for in_suit in range(fewest_suited, size + 1):
        suited, offsuit = rank_sets(in_suit, copies=1), rank_sets(size - in_suit)
        suited_parts.append(np.repeat(suited, len(offsuit), axis=0))
        offsuit_parts.append(np.tile(offsuit, (len(suited), 1)))
    suited, offsuit = np.concatenate(suited_parts), np.concatenate(offsuit_parts)
    rank_set = _rows_in(rank_sets(size) @ RANK_DIGITS, (suited + offsuit) @ RANK_DIGITS)
    return SuitView(suited @ RANK_BITS, (offsuit > 0) @ RANK_BITS, offsuit, rank_set)


def _states_of_hands(states: SuitView) -> Int64Array:
    """Return (suit, hand): the row in `states` of each real hand, as each suit sees it."""
    suits, ranks = np.divmod(np.array(all_hands()), RANK_COUNT)
    in_suit = suits == np.arange(SUIT_COUNT)[:, None, None]
    suited = (in_suit * RANK_BITS[ranks]).sum(axis=2)
    offsuit = (~in_suit * RANK_DIGITS[ranks]).sum(axis=2)
    state_keys = states.offsuit @ RANK_DIGITS << RANK_COUNT | states.suited_mask
    return _rows_in(state_keys, offsuit << RANK_COUNT | suited)


def _rows_in(keys: Int64Array, wanted: Int64Array) -> Int64Array:
    """Return the index of each wanted key among distinct `keys`."""
    order = np.argsort(keys)
    return order[np.searchsorted(keys, wanted, sorter=order)]


def _ways_to_deal(copies: int, villains: Int8Array) -> Int32Array:
    """Return the ways to deal board cards of one rank, if the deck has `copies` of each.

    The result is (rank, cards to deal, cards that the hero holds, villain).
    """
    choose = np.array([[comb(n, k) for n in range(copies + 1)] for k in range(copies + 1)])
    left = copies - np.arange(HOLE_SIZE + 1)[:, None] - villains.T[:, None, :]
    return np.ascontiguousarray(choose[:, left.clip(0)].swapaxes(0, 1), np.int32)
