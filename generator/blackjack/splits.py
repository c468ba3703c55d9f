"""Turns a split, with all its resplits, into a weighted sum of single hands.

The EV of a split is the sum of its hands' EVs. A hand is played without a look at the others, so
the cards that they draw matter only as far as they shaped the split: which second cards were pair
cards and which were not. "Not a pair card" is "any card" less "a pair card", and an unseen card
changes no EV. That leaves single hands with some number of pair cards out of the shoe.
"""

from collections.abc import Iterator
from math import comb

import numpy as np

from ...schemas.blackjack.model.rules import MOST_HANDS
from ..kernels import Float64Array, shared

DEPTHS = 2 * (MOST_HANDS - 2) + 1
"""The number of depths. At depth n, n pair cards are out of the shoe besides the two dealt."""

_OTHER_CARD, _PAIR_CARD = range(2)


def split_weights(shoe: Float64Array) -> Float64Array:
    """Return each two-card hand's weight in a split, as [hand limit, depth, pair, second card].

    `shoe` still holds the pair. Limits below two weigh nothing.
    """
    is_pair = np.eye(len(shoe), dtype=np.int64)
    gone = 2 + np.arange(DEPTHS)[:, None, None]
    second_card = (shoe - gone * is_pair) / np.maximum(shoe.sum() - gone, 1)
    next_is_pair = second_card.diagonal(axis1=1, axis2=2)
    all_pairs = np.cumprod([np.ones(len(shoe)), *next_is_pair[:-1]], axis=0)
    weights: Float64Array = _coefficients()[:, :, is_pair] * all_pairs[:, :, None] * second_card
    return weights


@shared
def _coefficients() -> Float64Array:
    """Return how often a hand counts, as [hand limit, depth, whether it drew a pair card]."""
    counts = np.zeros((MOST_HANDS + 1, DEPTHS, 2))

    def add(limit: int, hands: int, resplits: int, others: int, second_cards: list[int]) -> None:
        for paired in range(others + 1):
            ways = (-1) ** paired * comb(others, paired)
            counts[limit, resplits + paired, second_cards] += hands * ways

    for limit in range(2, MOST_HANDS + 1):
        for hands, settled in courses(limit):
            add(limit, settled, hands - 2, settled - 1, [_OTHER_CARD])
            if hands > settled:
                add(limit, hands - settled, hands - 2, settled, [_OTHER_CARD, _PAIR_CARD])
    return counts


def courses(limit: int, hands: int = 2, settled: int = 0) -> Iterator[tuple[int, int]]:
    """Yield each way that second cards can fall until no further split is possible.

    A way is the number of hands, and how many of them are settled: known to have drawn another card
    than the pair's. The rest draw at the limit, and keep whatever comes.
    """
    if hands in (limit, settled):
        yield hands, settled
    else:
        yield from courses(limit, hands + 1, settled)
        yield from courses(limit, hands, settled + 1)
