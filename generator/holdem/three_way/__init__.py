"""Counts who shares the pot for every three classes. The counts are exact integers.

As in `showdowns`, a count is what it would be if flushes did not count, plus one correction for
each suit: on the boards with three or more of that suit, the true result less the rank-only one.
The four suits' corrections are alike once they are summed over a class, so one is counted.

Boards are bits, 64 to a word. Once it is known on which boards each hand is at least as good as
each other hand, three hands' winners take a few logical operations and population counts.
"""

import numpy as np
import pyarrow as pa

from ....schemas.cards import SUIT_COUNT
from ....schemas.holdem.hands import BOARD_SIZE, HOLE_SIZE
from ....schemas.holdem.three_way import HAND_COLUMNS, ORDER_COLUMNS, SEATS, WINNER_COLUMNS
from ....schemas.tables import Recipe, Table
from ...kernels import Int64Array, shared
from ...solvers import Solution
from ..strength import FLUSH_SIZE
from .boards import BOARD_ORDERS, flush_words, rank_only_words
from .deals import CLASS_NAMES, KINDS, MOST_IN_SUIT, Triples, all_triples, class_rows
from .tallies import add_winners


def solve(recipe: Recipe) -> Solution:
    [table] = recipe.tables
    return {table: showdowns(table)}


@shared
def showdowns(table: Table) -> pa.Table:
    """`THREE_WAY_COUNTS`, or the costlier `THREE_WAY_ORDERS`."""
    triples, outcomes = all_triples(), len(table.columns) - SEATS
    classes, rows = class_rows(triples)
    counts = _count_winners(triples, outcomes).reshape(-1, outcomes)
    hands = (pa.DictionaryArray.from_arrays(seat, CLASS_NAMES) for seat in classes)
    winners = (column[rows] // BOARD_ORDERS for column in counts.T)
    names = (*HAND_COLUMNS, *WINNER_COLUMNS, *ORDER_COLUMNS)
    return pa.table(dict(zip(names, (*hands, *winners), strict=False)))


def _count_winners(triples: Triples, outcomes: int) -> Int64Array:
    """(triple, kind, outcome): the deals, each once for every order of its board's cards."""
    counts = np.zeros((len(triples.holes), KINDS, outcomes), np.int64)
    holes, shapes, deals = triples
    whatever_the_suits = deals.sum(axis=1, keepdims=True)
    for words in rank_only_words():
        add_winners(counts, words, holes, shapes, whatever_the_suits)
    for in_suit in range(FLUSH_SIZE - HOLE_SIZE, BOARD_SIZE + 1):
        has_flush = in_suit + MOST_IN_SUIT >= FLUSH_SIZE
        corrected = SUIT_COUNT * deals * has_flush[:, None]
        for true, rank_only in flush_words(in_suit):
            add_winners(counts, true, holes, shapes, corrected)
            add_winners(counts, rank_only, holes, shapes, -corrected)
    return counts
