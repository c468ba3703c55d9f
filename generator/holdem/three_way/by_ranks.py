"""Counts the winners of three hands on the boards where none of them can have a flush.

There the ranks alone decide, so each of the 6,175 sets of five ranks is looked at once. It weighs
as much as the ways to give it suits, and those depend only on how it overlaps the players' ranks.
"""

from itertools import product
from math import comb
from typing import Any, NamedTuple

import numpy as np

from ....schemas.cards import RANK_COUNT, SUIT_COUNT
from ....schemas.holdem.model.hands import BOARD_SIZE
from ....schemas.holdem.tables.three_way import SEATS, STRICT_ORDERS
from ...kernels import Int8Array, Int32Array, Int64Array, UInt8Array, UInt64Array, inlined, kernel
from ...progress import steps
from ..strength import rank_counts, rank_sets, rank_strengths
from .deals import FEWEST_FOR_A_FLUSH, HOLES, KINDS, SUITINGS, Triples
from .tallies import WINNER_SETS

_COUNTS = SUIT_COUNT + 1
"""How many counts a rank can have on a board: from none to four cards."""
_MATCHES = _COUNTS**2
_RESULTS = 3**SEATS
_CHOOSE = np.array([[comb(n, k) for k in range(_COUNTS + 1)] for n in range(_COUNTS)])


class _RankSets(NamedTuple):
    """The 6,175 sets of five ranks that a board can have."""

    patterns: UInt8Array
    """A number for each rank set's pattern, such as a pair or a full house."""
    strengths: Int32Array
    """(hole, rank set): the hole's strength on that board."""
    matches: UInt8Array
    """(hole, rank set): how many cards the board has of the hole's two ranks, as two digits."""


def add_winners_by_ranks(counts: Int64Array, triples: Triples) -> None:
    """Add the boards that give no hand a flush to `counts`, which is (triple, kind, outcome)."""
    boards = rank_sets(BOARD_SIZE)
    strengths = np.ascontiguousarray(rank_strengths(boards, rank_counts(HOLES)).T)
    _, patterns = np.unique((boards**2).sum(axis=1), return_inverse=True)
    matches = np.ascontiguousarray((boards[:, HOLES] @ [_COUNTS, 1]).T, np.uint8)
    view = _RankSets(patterns.astype(np.uint8), strengths, matches)
    outcomes = _outcomes()[:, : counts.shape[2]].astype(np.float64)
    for shape in steps(range(len(triples.deals)), "Boards without a flush"):
        members = np.flatnonzero(triples.shapes == shape)
        example = triples.holes[members[0]]
        overlaps = _overlap.py_func(patterns, *matches[example])  # type: ignore[attr-defined]
        distinct, firsts = np.unique(overlaps, return_index=True)
        ways = np.zeros((distinct[-1] + 1, KINDS), np.uint32)
        suited = _boards_without_a_flush(boards[firsts], HOLES[example].ravel())
        ways[distinct] = suited @ triples.deals[shape]
        tally = np.zeros((len(members), _RESULTS, KINDS), np.uint32)
        # A sum is at most 12³ deals times their boards, under 2³². So two kinds are added at once.
        _tally(tally.view(np.uint64), view, triples.holes[members], ways.view(np.uint64))
        counts[members] += (tally.swapaxes(1, 2) @ outcomes).astype(np.int64)


def _boards_without_a_flush(boards: Int8Array, ranks: Int64Array) -> Int64Array:
    """Return (rank set, suiting): each rank set's boards, less four times those with a flush.

    Only flushes in one chosen suit are counted. The four suits are symmetric, so that count is
    multiplied by four to stand for them all.
    """
    has_rank = ranks[:, None] == np.arange(RANK_COUNT)
    suited_is_left = SUITINGS @ has_rank == 0
    loose = (SUIT_COUNT - 1 - (1 - SUITINGS) @ has_rank).clip(min=0)
    by_suited = np.zeros((BOARD_SIZE + 1, len(boards), len(SUITINGS)), np.int64)
    by_suited[0] = 1
    for rank, needed in enumerate(boards.T[:, :, None]):
        # Where none is needed, -1 picks the last column of `_CHOOSE`, which is all zeros.
        ways_with_it = _CHOOSE[loose[:, rank], needed - 1] * suited_is_left[:, rank]
        with_suited = by_suited[:-1] * ways_with_it
        by_suited *= _CHOOSE[loose[:, rank], needed]
        by_suited[1:] += with_suited
    is_flush = np.arange(BOARD_SIZE + 1)[:, None, None] >= FEWEST_FOR_A_FLUSH
    ways: Int64Array = (by_suited * (1 - SUIT_COUNT * is_flush)).sum(axis=0)
    return ways


def _outcomes() -> Int64Array:
    """Return (result, outcome): 1 for a result's set of winners and for its strict order."""
    outcomes = np.zeros((_RESULTS, WINNER_SETS + len(STRICT_ORDERS)), np.int64)
    for strengths in product(range(SEATS), repeat=SEATS):
        row = outcomes[_result.py_func(*strengths)]  # type: ignore[attr-defined]
        row[sum(1 << seat for seat in range(SEATS) if strengths[seat] == max(strengths)) - 1] = 1
        if len({*strengths}) == SEATS:
            best_first = tuple(sorted(range(SEATS), key=lambda seat: -strengths[seat]))
            row[WINNER_SETS + STRICT_ORDERS.index(best_first)] = 1
    return outcomes


@inlined
def _result(a: int, b: int, c: int) -> int:
    """Encode three strengths as a base-three digit for each two: the first loses, ties or wins."""
    return 9 * ((a > b) + (a >= b)) + 3 * ((a > c) + (a >= c)) + (b > c) + (b >= c)


@inlined
def _overlap(pattern: Any, a: Any, b: Any, c: Any) -> Any:
    """Encode a rank set's pattern and its matches with three holes as one number."""
    return ((pattern * _MATCHES + a) * _MATCHES + b) * _MATCHES + c


@kernel
def _tally(tally: UInt64Array, boards: _RankSets, holes: Int64Array, ways: UInt64Array) -> None:
    """Fill `tally` (triple, result, two kinds) from `ways` (overlap, two kinds)."""
    patterns, strengths, matches = boards
    overlaps, results = np.empty(len(patterns), np.uint32), np.empty(len(patterns), np.uint32)
    for triple in range(len(holes)):
        a, b, c = holes[triple, 0], holes[triple, 1], holes[triple, 2]
        for at in range(len(patterns)):
            overlaps[at] = _overlap(patterns[at], matches[a, at], matches[b, at], matches[c, at])
        for at in range(len(patterns)):
            results[at] = _result(strengths[a, at], strengths[b, at], strengths[c, at])
        for at in range(len(patterns)):
            result, overlap = results[at], overlaps[at]
            for kinds in range(KINDS // 2):
                tally[triple, result, kinds] += ways[overlap, kinds]
