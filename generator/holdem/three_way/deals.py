"""The ways to deal three hands, with ranks and suits taken apart.

A hole is a hand's two ranks. Three holes, in order, are a triple. Suits add two things to it:

- Its kind says which hands are offsuit, with a bit for each. That settles their classes.
- Its suiting says which of the six cards are in the flush suit, with a bit for each.

The first hand has the highest bits of both.
"""

from itertools import combinations_with_replacement, product
from typing import NamedTuple

import numpy as np

from ....schemas.cards import RANK_COUNT, RANKS, SUIT_COUNT
from ....schemas.holdem.model.hands import HOLE_SIZE
from ....schemas.holdem.tables.three_way import SEATS
from ...kernels import Int32Array, Int64Array
from ..strength import FLUSH_SIZE


def _bits(width: int) -> Int64Array:
    """Return the bits of every number of this width, as (number, bit) with the highest first."""
    return np.array(list(product(range(2), repeat=width)))


HOLES = np.array(list(combinations_with_replacement(reversed(range(RANK_COUNT)), HOLE_SIZE)))
"""(hole, card): ranks, from AA, AK and AQ down to 22."""
HAND_SUITINGS = _bits(HOLE_SIZE)
"""(suiting of one hand, card): whether the card is in the flush suit."""
SUITINGS = _bits(SEATS * HOLE_SIZE)
"""(suiting of three hands, card): whether the card is in the flush suit."""
FEWEST_FOR_A_FLUSH = FLUSH_SIZE - SUITINGS.reshape(-1, SEATS, HOLE_SIZE).sum(axis=2).max(axis=1)
"""For each suiting, how many board cards of the flush suit give some hand a flush."""
KINDS = 1 << SEATS
CLASS_NAMES = [
    RANKS[high] + RANKS[low] + suffix * (high != low)
    for high, low in HOLES.tolist()
    for suffix in "so"
]
"""The suited and the offsuit class of each hole. A pair is offsuit, so its first goes unused."""

_FLUSH_SUIT = 0
_NEIGHBOURS = 4
"""The holes per seat in one block of triples. A block's comparisons stay in the cache."""


class Triples(NamedTuple):
    """Every three holes, and the ways to give them suits."""

    holes: Int64Array
    """(triple, seat): the holes, in rising order."""
    shapes: Int64Array
    """Each triple's shape. Triples have one shape if their ranks repeat in the same places."""
    deals: Int64Array
    """(shape, suiting, kind): the ways to give suits to the six cards."""


def all_triples() -> Triples:
    """Return every three holes, in blocks of neighbours, with the ways to give them suits."""
    holes = np.array(list(combinations_with_replacement(range(len(HOLES)), SEATS)))
    holes = holes[np.lexsort((holes // _NEIGHBOURS).T[::-1])]
    ranks = HOLES[holes].reshape(len(holes), -1)
    first_of_its_rank = (ranks[:, :, None] == ranks[:, None, :]).argmax(axis=2)
    keys = first_of_its_rank @ RANK_COUNT ** np.arange(ranks.shape[1])
    _, examples, shapes = np.unique(keys, return_index=True, return_inverse=True)
    return Triples(holes, shapes, np.array([_deals(each) for each in first_of_its_rank[examples]]))


def class_rows(triples: Triples) -> tuple[Int32Array, Int64Array]:
    """Return each unordered three classes that can be dealt, sorted.

    The results are (seat, row), as places in `CLASS_NAMES`, and each row's flat (triple, kind).
    """
    classes = (2 * triples.holes[:, None] + _bits(SEATS)).reshape(-1, SEATS).astype(np.int32)
    dealable = triples.deals.sum(axis=1)[triples.shapes].ravel() > 0
    rows = np.flatnonzero(dealable & (np.diff(classes) >= 0).all(axis=1))
    rows = rows[np.lexsort(classes[rows].T[::-1])]
    return np.ascontiguousarray(classes[rows].T), rows


def _deals(ranks: Int64Array) -> Int64Array:
    """Return the ways to deal three hands with these six ranks, as (suiting, kind)."""
    suits = np.indices([SUIT_COUNT] * len(ranks)).reshape(len(ranks), -1)
    cards = np.sort(suits + SUIT_COUNT * ranks[:, None], axis=0)
    high, low = suits[::2], suits[1::2]
    is_pair = ranks[::2] == ranks[1::2]
    pairs_count_once = (high[is_pair] < low[is_pair]).all(axis=0)
    dealable = np.diff(cards, axis=0).all(axis=0) & pairs_count_once
    bits = np.concatenate([suits == _FLUSH_SUIT, high != low])[:, dealable]
    places = (1 << np.arange(len(bits))[::-1]) @ bits
    return np.bincount(places, minlength=1 << len(bits)).reshape(-1, KINDS)
