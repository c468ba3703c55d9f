"""Lays the heads-up counts out as their tables."""

import numpy as np
import pyarrow as pa

from ...schemas.holdem.model.hands import all_hands, exemplar_positions, hand_classes
from ...schemas.holdem.tables.matchups import EXEMPLARS, MATCHUP_COUNTS
from ...schemas.tables import Recipe
from ..solvers import Solution
from .showdowns import Showdowns, heads_up


def solve(recipe: Recipe) -> Solution:
    """Return the tables of every matchup, and of each class's exemplar against every hand."""
    showdowns = heads_up()
    return {MATCHUP_COUNTS: _matchup_counts(showdowns), EXEMPLARS: _exemplars(showdowns)}


def _matchup_counts(showdowns: Showdowns) -> dict[str, object]:
    """Return the matchups sorted by name, so that a query for one hero reads few row groups."""
    dealable = showdowns.dealable
    names = pa.array([hand.name for hand in all_hands()])
    heroes, villains = np.nonzero(dealable)
    return {
        "hero_hand": pa.DictionaryArray.from_arrays(heroes.astype(np.int32), names),
        "villain_hand": pa.DictionaryArray.from_arrays(villains.astype(np.int32), names),
        "wins": showdowns.wins[dealable],
        "ties": showdowns.ties[dealable],
    }


def _exemplars(showdowns: Showdowns) -> dict[str, object]:
    exemplars = exemplar_positions()
    return {
        "hero": list(hand_classes()),
        "wins": list(showdowns.wins[exemplars]),
        "ties": list(showdowns.ties[exemplars]),
        "losses": list(showdowns.losses[exemplars]),
    }
