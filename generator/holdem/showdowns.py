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
from ..kernels import BoolArray, Int8Array, Int32Array, Int64Array, kernel, shared
from .strength import FLUSH_SIZE, RANK_BITS, RANK_DIGITS, flush_strengths, rank_sets, rank_strengths

_FEWEST_FOR_A_FLUSH = FLUSH_SIZE - HOLE_SIZE


class Showdowns(NamedTuple):
    """The outcomes of all matchups. Each array is (hero, villain), in the order of `all_hands`."""

    dealable: BoolArray
    """Whether the two hands share no card. Where they share one, the counts are 0."""
    wins: Int32Array
    ties: Int32Array
    losses: Int32Array


class _SuitView(NamedTuple):
    """Hands or boards as one suit sees them, a row each. The other three suits look alike."""

    suited_mask: Int64Array
    """The ranks held in the suit."""
    offsuit_mask: Int64Array
    """The ranks held in the other suits."""
    offsuit: Int8Array
    """(row, rank): how many cards are held in the other suits."""
    rank_set: Int64Array
    """The index, in the table of rank strengths, of all the ranks held."""


@shared
def heads_up() -> Showdowns:
    """Return the outcome of every matchup."""
    cards = (1 << np.array(all_hands())).sum(axis=1)
    dealable = cards[:, None] & cards == 0
    wins = _wins() * dealable
    ties = (BOARDS_PER_MATCHUP - wins - wins.T) * dealable
    return Showdowns(dealable, wins, ties, wins.T)


def _wins() -> Int32Array:
    """Return the hero's wins, as (hero, villain). They mean nothing where the hands overlap."""
    boards, holes = rank_sets(BOARD_SIZE), rank_sets(HOLE_SIZE)
    strengths = rank_strengths(boards, holes)
    by_ranks = _rank_only_wins(boards, holes, _ways_to_deal(SUIT_COUNT, holes), strengths)

    patterns = _suit_view(BOARD_SIZE, fewest_suited=_FEWEST_FOR_A_FLUSH)
    states = _suit_view(HOLE_SIZE, fewest_suited=0)
    offsuit_ways = _ways_to_deal(SUIT_COUNT - 1, states.offsuit)
    gained, denied = _flush_swings(patterns, states, offsuit_ways, strengths, flush_strengths())
    correction = gained - denied.T

    state_by_suit = _states_of_hands(states)
    hole = states.rank_set[state_by_suit[0]]
    wins: Int32Array = by_ranks[hole][:, hole]
    for state in state_by_suit:
        wins += correction[state][:, state]
    return wins


def _suit_view(size: int, fewest_suited: int) -> _SuitView:
    """Return every way to hold `size` cards with at least `fewest_suited` in one suit."""
    suited_parts, offsuit_parts = [], []
    for in_suit in range(fewest_suited, size + 1):
        suited, offsuit = rank_sets(in_suit, copies=1), rank_sets(size - in_suit)
        suited_parts.append(np.repeat(suited, len(offsuit), axis=0))
        offsuit_parts.append(np.tile(offsuit, (len(suited), 1)))
    suited, offsuit = np.concatenate(suited_parts), np.concatenate(offsuit_parts)
    rank_set = _rows_in(rank_sets(size) @ RANK_DIGITS, (suited + offsuit) @ RANK_DIGITS)
    return _SuitView(suited @ RANK_BITS, (offsuit > 0) @ RANK_BITS, offsuit, rank_set)


def _states_of_hands(states: _SuitView) -> Int64Array:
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


@kernel
def _rank_only_wins(
    boards: Int8Array, holes: Int8Array, ways: Int32Array, strengths: Int32Array
) -> Int32Array:
    """Count the boards on which one pair of ranks would beat another if flushes did not count.

    `boards` is (board, rank), `holes` is (hole, rank) and `strengths` is (board, hole). `ways`
    comes from `_ways_to_deal`. The result is (hero's hole, villain's hole).
    """
    wins = np.zeros((len(holes), len(holes)), np.int32)
    deals = np.empty(len(holes), np.int32)
    for board in range(len(boards)):
        for hero in range(len(holes)):
            hero_strength = strengths[board, hero]
            for villain in range(len(holes)):
                deals[villain] = hero_strength > strengths[board, villain]
            _multiply_by_ways(deals, ways, boards[board], holes[hero])
            for villain in range(len(holes)):
                wins[hero, villain] += deals[villain]
    return wins


@kernel
def _flush_swings(
    boards: _SuitView,
    hands: _SuitView,
    ways: Int32Array,
    rank_strengths: Int32Array,
    flush_strengths: Int32Array,
) -> tuple[Int32Array, Int32Array]:
    """Count the boards on which the hero's flush in one suit changes the rank-only result.

    Both results are (hero, villain), as rows of `hands`: the wins that the flush gains over the
    villain's true strength, and the rank-only wins that it denies the villain.
    """
    states = len(hands.suited_mask)
    gained = np.zeros((states, states), np.int32)
    denied = np.zeros((states, states), np.int32)
    by_ranks = np.empty(states, np.int32)
    true = np.empty(states, np.int32)
    live = np.empty(states, np.int32)
    deals = np.empty(states, np.int32)
    for board in range(len(boards.suited_mask)):
        deals_are_for = -1
        for hand in range(states):
            flush = flush_strengths[boards.suited_mask[board] | hands.suited_mask[hand]]
            by_ranks[hand] = rank_strengths[boards.rank_set[board], hands.rank_set[hand]]
            true[hand] = max(by_ranks[hand], flush)
            live[hand] = boards.suited_mask[board] & hands.suited_mask[hand] == 0
        for hero in range(states):
            without, with_flush = by_ranks[hero], true[hero]
            if with_flush == without or not live[hero]:
                continue
            # Next to an offsuit board card, a hero with a flush has one offsuit card at most.
            # So heroes who block the same ranks, mostly none, share their weights.
            blocked = boards.offsuit_mask[board] & hands.offsuit_mask[hero]
            if blocked != deals_are_for:
                deals_are_for = blocked
                for villain in range(states):
                    deals[villain] = live[villain]
                _multiply_by_ways(deals, ways, boards.offsuit[board], hands.offsuit[hero])
            # `&` rather than a chained comparison, whose branch would stop vectorisation.
            for villain in range(states):
                overtakes = (without <= true[villain]) & (true[villain] < with_flush)
                catches_up = (without < by_ranks[villain]) & (by_ranks[villain] <= with_flush)
                gained[hero, villain] += deals[villain] * overtakes
                denied[hero, villain] += deals[villain] * catches_up
    return gained, denied


@kernel
def _multiply_by_ways(
    deals: Int32Array, ways: Int32Array, board: Int8Array, hero: Int8Array
) -> None:
    """Multiply each villain's entry by the ways to deal the board. Cards are counts by rank."""
    for rank in range(RANK_COUNT):
        dealt, held = board[rank], hero[rank]
        if dealt:
            for villain in range(len(deals)):
                deals[villain] *= ways[rank, dealt, held, villain]
