"""Counts what each class makes on the flop.

Two flops are alike to a hand if they have the same ranks, and make the same longest suit with one
of its cards. Only one flop of each sort is looked at.
"""

from collections import Counter
from itertools import combinations

import numpy as np

from ...schemas.cards import DECK_SIZE, RANK_COUNT
from ...schemas.holdem.model.hands import FLOP_SIZE, hand_classes
from ...schemas.holdem.model.made_hands import made_hand_and_draws
from ...schemas.holdem.tables.flops import FLOP_HITS
from ...schemas.tables import Recipe
from ..solvers import Solution


def solve(recipe: Recipe) -> Solution:
    """Return the table of how many flops give each class each made hand and draw."""
    flops = np.array(list(combinations(range(DECK_SIZE), FLOP_SIZE)))
    suits, ranks = np.divmod(flops, RANK_COUNT)
    rank_keys, masks = ((FLOP_SIZE + 1) ** ranks).sum(axis=1), (1 << flops).sum(axis=1)
    rows = []
    for name, (hand, *_) in hand_classes().items():
        live = np.flatnonzero(masks & (1 << hand.high | 1 << hand.low) == 0)
        # A lone card of a suit draws to nothing, so it counts as none.
        matching = np.maximum(*((suits[live] == card // RANK_COUNT).sum(axis=1) for card in hand))
        sorts = rank_keys[live] * (FLOP_SIZE + 1) + matching * (matching + hand.is_suited > 1)
        _, examples, counts = np.unique(sorts, return_index=True, return_counts=True)
        found: Counter[str] = Counter()
        for flop, count in zip(flops[live[examples]].tolist(), counts.tolist(), strict=True):
            for kind in made_hand_and_draws(hand, flop):
                found[kind] += count
        rows += [{"hand": name, "kind": kind, "flops": count} for kind, count in found.items()]
    return {FLOP_HITS: rows}
