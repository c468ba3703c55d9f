"""The two sums over boards that `showdowns` adds up.

Both take `ways`, which is (rank, cards of it on the board, cards of it that the hero holds,
villain): how many ways are left to deal those board cards.
"""

from typing import NamedTuple

import numpy as np

from ...schemas.cards import RANK_COUNT
from ..kernels import Int8Array, Int32Array, Int64Array, kernel


class SuitView(NamedTuple):
    """Hands or boards as one suit sees them, a row each. The other three suits look alike."""

    suited_mask: Int64Array
    """The ranks held in the suit."""
    offsuit_mask: Int64Array
    """The ranks held in the other suits."""
    offsuit: Int8Array
    """(row, rank): how many cards are held in the other suits."""
    rank_set: Int64Array
    """The index, in the table of rank strengths, of all the ranks held."""


@kernel
def rank_only_wins(
    boards: Int8Array, holes: Int8Array, ways: Int32Array, strengths: Int32Array
) -> Int32Array:
    """Count the boards on which one pair of ranks would beat another if flushes did not count.

    `boards` is (board, rank), `holes` is (hole, rank) and `strengths` is (board, hole). The result
    is (hero's hole, villain's hole).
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
def flush_swings(
    boards: SuitView,
    hands: SuitView,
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
