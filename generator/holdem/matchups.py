"""Lays the heads-up counts out as their tables."""

import numpy as np
import pyarrow as pa

from ...schemas.holdem.model.hands import all_hands, exemplar_positions, hand_classes
from ...schemas.holdem.tables.matchups import EXEMPLARS, MATCHUP_COUNTS
from ...schemas.tables import Recipe
from ..solvers import Solution
from .showdowns import heads_up


def solve(recipe: Recipe) -> Solution:
    """Return the tables of every matchup, and of each class's exemplar against every hand."""
    dealable, wins, ties, losses = heads_up()
    names, exemplars = [hand.name for hand in all_hands()], exemplar_positions()
    # The matchups are sorted by name, so that a query for one hero reads few row groups.
    heroes, villains = np.nonzero(dealable)
    return {
        MATCHUP_COUNTS: {
            "hero_hand": pa.DictionaryArray.from_arrays(heroes, names),
            "villain_hand": pa.DictionaryArray.from_arrays(villains, names),
            "wins": wins[dealable],
            "ties": ties[dealable],
        },
        EXEMPLARS: {
            "hero": list(hand_classes()),
            "wins": list(wins[exemplars]),
            "ties": list(ties[exemplars]),
            "losses": list(losses[exemplars]),
        },
    }
