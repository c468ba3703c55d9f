"""Counts every hand's wins and ties against a random hand on every flop, as exact integers.

A showdown depends on the five board cards, not on which three came first. So each of the 134,459
boards that differ by more than their suits' names is visited once. One sweep up its hands, from
the weakest, counts the opponents that each one beats and ties. Those counts are credited to the
board's ten flops, each in the suits that make it canonical.
"""

from collections import Counter
from itertools import chain, combinations, combinations_with_replacement, permutations, product
from math import factorial, prod
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from ...schemas.cards import DECK_SIZE, RANK_COUNT, SUIT_COUNT
from ...schemas.holdem.model.flops import canonical_suits, flop_name, with_suits
from ...schemas.holdem.model.hands import BOARD_SIZE, FLOP_SIZE, Hand, all_hands, hand_positions
from ...schemas.holdem.tables.flops import FLOP_COUNTS
from ...schemas.tables import Recipe
from ..kernels import Int8Array, Int16Array, Int64Array, UInt8Array, UInt16Array, kernel
from ..solvers import Solution
from .strength import ONE_SUIT, flush_strengths, rank_counts, rank_strengths

_RENAMINGS = tuple(permutations(range(SUIT_COUNT)))
"""The 24 ways to rename the suits. Each lists the new suit of every suit."""
_TIE = 1 << 32
"""An outcome is `wins + _TIE * ties`, so that one addition credits both."""
_NO_HAND = -1


class _Hands(NamedTuple):
    """Every hand, as arrays in the order of `all_hands`."""

    cards: UInt8Array
    """(hand, position): the hand's two cards."""
    bits: Int64Array
    sources: UInt16Array
    """(renaming, hand): the hand that the renaming turns into this one."""


class _Boards(NamedTuple):
    """One board of each set that differs only in suit names. Only its first suit can flush."""

    bits: Int64Array
    weights: Int64Array
    """How many real boards each board stands for."""
    flops: Int64Array
    """(board, choice of three cards): the row of the canonical flop that those cards make."""
    renamings: Int64Array
    """(board, choice of three cards): the renaming that makes those cards canonical."""


class _BoardPlaces(NamedTuple):
    """The places of hands on boards. Places are strengths, renumbered from 0 with no gaps."""

    by_ranks: UInt16Array
    """(rank set, hand): the hand's place if flushes did not count."""
    rank_sets: Int64Array
    """Each board's row of `by_ranks`."""
    by_flush: UInt16Array
    """The place of the cards of one suit, by their rank mask."""
    distinct: int


def solve(recipe: Recipe) -> Solution:
    """Return the table of every hand against a random hand on every canonical flop."""
    hands = _hands()
    flops, flop_of, renaming_of = _canonical_flops()
    cards, weights = _board_classes()
    a, b, c = cards[:, list(combinations(range(BOARD_SIZE), FLOP_SIZE))].transpose(2, 0, 1)
    boards = _Boards(
        _bits(cards),
        weights,
        np.ascontiguousarray(flop_of[a, b, c]),
        np.ascontiguousarray(renaming_of[a, b, c]),
    )
    totals = np.zeros((len(flops), len(hands.bits)), np.int64)
    _credit_flops(boards, hands, _places(cards), totals)

    # A board stood for its images under all renamings, but credited each flop under just one.
    # The others that reach the flop differ from that one by the flop's own symmetries.
    real_flops = np.empty(len(flops), np.int64)
    for at, flop in enumerate(flops):
        symmetries = [set(with_suits(flop, suits)) == set(flop) for suits in _RENAMINGS]
        totals[at] = totals[at, hands.sources[symmetries]].sum(axis=0) // len(_RENAMINGS)
        real_flops[at] = len(_RENAMINGS) // sum(symmetries)

    flop_rows, hand_rows = np.nonzero(_bits(np.array(flops))[:, None] & hands.bits == 0)
    ties, wins = np.divmod(totals[flop_rows, hand_rows], _TIE)
    columns = {
        "flop_name": _named(flop_rows, [flop_name(flop) for flop in flops]),
        "hand_name": _named(hand_rows, [hand.name for hand in all_hands()]),
        "flops": real_flops[flop_rows],
        "wins": wins,
        "ties": ties,
    }
    return {FLOP_COUNTS: columns}


def _named(rows: Int64Array, names: list[str]) -> pa.DictionaryArray:
    return pa.DictionaryArray.from_arrays(rows.astype(np.int32), names)


def _bits(cards: Int64Array) -> Int64Array:
    bits: Int64Array = (1 << cards).sum(axis=1)
    return bits


def _hands() -> _Hands:
    cards, positions = np.array(all_hands()), hand_positions()
    images = [
        [positions[Hand.of(*with_suits(hand, suits))] for hand in positions] for suits in _RENAMINGS
    ]
    return _Hands(cards.astype(np.uint8), _bits(cards), np.argsort(images).astype(np.uint16))


def _canonical_flops() -> tuple[list[tuple[int, ...]], Int64Array, Int64Array]:
    """Return the canonical flops in name order, then each real flop's row and renaming.

    The two arrays are indexed by a real flop's three cards, in ascending order.
    """
    real = list(combinations(range(DECK_SIZE), FLOP_SIZE))
    renamings = list(map(canonical_suits, real))
    images = [tuple(sorted(cards)) for cards in map(with_suits, real, renamings)]
    flops = sorted(set(images), key=flop_name)
    positions = {flop: at for at, flop in enumerate(flops)}
    flop_of, renaming_of = np.zeros((2, *[DECK_SIZE] * FLOP_SIZE), np.int64)
    by_cards = tuple(np.transpose(real))
    flop_of[by_cards] = [positions[image] for image in images]
    renaming_of[by_cards] = list(map(_RENAMINGS.index, renamings))
    return flops, flop_of, renaming_of


def _board_classes() -> tuple[Int64Array, Int64Array]:
    """Return the boards that differ by more than suit names, and how many each stands for.

    The boards are (board, position), with ascending cards and the longest suit first.
    """
    boards, weights = [], []
    for lengths in combinations_with_replacement(range(BOARD_SIZE, -1, -1), SUIT_COUNT):
        if sum(lengths) != BOARD_SIZE:
            continue
        # Suits of one length can trade names, so their ranks are chosen without order.
        choices = (
            combinations_with_replacement(combinations(range(RANK_COUNT), length), suits)
            for length, suits in Counter(lengths).items()
        )
        for groups in product(*choices):
            suits = list(chain(*groups))
            boards.append(
                [RANK_COUNT * s + rank for s, ranks in enumerate(suits) for rank in ranks]
            )
            weights.append(len(_RENAMINGS) // prod(map(factorial, map(suits.count, set(suits)))))
    return np.array(boards), np.array(weights)


def _places(boards: Int64Array) -> _BoardPlaces:
    board_ranks, rank_sets = _distinct_ranks(boards)
    hole_ranks, holes = _distinct_ranks(np.array(all_hands()))
    by_ranks, by_flush = rank_strengths(board_ranks, hole_ranks), flush_strengths()
    strengths = np.union1d(by_ranks, by_flush)
    rank_places = np.searchsorted(strengths, by_ranks).astype(np.uint16)
    flush_places = np.searchsorted(strengths, by_flush).astype(np.uint16)
    return _BoardPlaces(rank_places.take(holes, axis=1), rank_sets, flush_places, len(strengths))


def _distinct_ranks(cards: Int64Array) -> tuple[Int8Array, Int64Array]:
    """Return the distinct rank sets of some rows of cards, and which set each row has.

    The sets are (rank set, rank): the number of cards of that rank.
    """
    ranks = cards % RANK_COUNT
    keys = ((SUIT_COUNT + 1) ** ranks).sum(axis=1)
    _, firsts, rank_sets = np.unique(keys, return_index=True, return_inverse=True)
    return rank_counts(ranks[firsts]), rank_sets


@kernel
def _credit_flops(boards: _Boards, hands: _Hands, places: _BoardPlaces, totals: Int64Array) -> None:
    """Add each board's outcomes, times its weight, to `totals`, which is (flop, hand)."""
    hand_count = len(hands.bits)
    first = np.empty(places.distinct, np.int16)
    following = np.empty(hand_count, np.int16)
    outcomes = np.empty(hand_count, np.int64)
    for board in range(len(boards.bits)):
        bits, by_ranks = boards.bits[board], places.by_ranks[places.rank_sets[board]]
        first[:] = _NO_HAND
        for hand in range(hand_count):
            outcomes[hand] = 0
            if not bits & hands.bits[hand]:
                flush = places.by_flush[(bits | hands.bits[hand]) & ONE_SUIT]
                place = max(by_ranks[hand], flush)
                following[hand], first[place] = first[place], hand
        _count_opponents(first, following, hands.cards, outcomes)
        for hand in range(hand_count):
            outcomes[hand] *= boards.weights[board]
        for choice in range(boards.flops.shape[1]):
            flop_totals = totals[boards.flops[board, choice]]
            sources = hands.sources[boards.renamings[board, choice]]
            for hand in range(hand_count):
                flop_totals[hand] += outcomes[sources[hand]]


@kernel
def _count_opponents(
    first: Int16Array, following: Int16Array, cards: UInt8Array, outcomes: Int64Array
) -> None:
    """Set each hand's outcome against all the hands that share no card with it.

    The hands of one strength form a linked list: `first` is by place, and `following` by hand.
    """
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
