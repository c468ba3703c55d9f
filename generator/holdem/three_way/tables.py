"""Counts who shares the pot for every three classes. The counts are exact integers.

Where no hand has a flush, the ranks decide (`by_ranks`). A board can make flushes in only one
suit, and the four suits are alike once they are summed over a class, so one of them is counted.

Such boards are bits, 64 to a word. Once it is known on which of them each hand is as good as
each other hand, three hands' winners take a few logical operations and population counts.
"""

import numpy as np
import pyarrow as pa

from ....schemas.cards import SUIT_COUNT
from ....schemas.holdem.model.hands import BOARD_SIZE, HOLE_SIZE
from ....schemas.holdem.tables.three_way import HAND_COLUMNS, ORDER_COLUMNS, SEATS, WINNER_COLUMNS
from ....schemas.tables import Recipe, Table
from ...kernels import Int64Array, shared
from ...solvers import Solution
from ..strength import FLUSH_SIZE
from .boards import LOOSE_ORDERS, flush_words
from .by_ranks import add_winners_by_ranks
from .deals import CLASS_NAMES, FEWEST_FOR_A_FLUSH, KINDS, Triples, all_triples, class_rows
from .tallies import add_winners


def solve(recipe: Recipe) -> Solution:
    """Return the one table that a recipe asks for."""
    [table] = recipe.tables
    return {table: three_way_counts(table)}


@shared
def three_way_counts(table: Table) -> pa.Table:
    """Return the rows of `THREE_WAY_COUNTS`, or of the costlier `THREE_WAY_ORDERS`."""
    triples, outcomes = all_triples(), len(table.columns) - SEATS
    classes, rows = class_rows(triples)
    counts = _count_winners(triples, outcomes).reshape(-1, outcomes)
    hands = (pa.DictionaryArray.from_arrays(seat, CLASS_NAMES) for seat in classes)
    winners = (column[rows] for column in counts.T)
    names = (*HAND_COLUMNS, *WINNER_COLUMNS, *ORDER_COLUMNS)
    return pa.table(dict(zip(names, (*hands, *winners), strict=False)))


def _count_winners(triples: Triples, outcomes: int) -> Int64Array:
    """Return the number of deals for each (triple, kind, outcome)."""
    counts = np.zeros((len(triples.holes), KINDS, outcomes), np.int64)
    holes, shapes, deals = triples
    for in_suit in range(FLUSH_SIZE - HOLE_SIZE, BOARD_SIZE + 1):
        with_a_flush = SUIT_COUNT * deals * (in_suit >= FEWEST_FOR_A_FLUSH)[:, None]
        for words in flush_words(in_suit):
            add_winners(counts, words, holes, shapes, with_a_flush)
    counts //= LOOSE_ORDERS
    add_winners_by_ranks(counts, triples)
    return counts
