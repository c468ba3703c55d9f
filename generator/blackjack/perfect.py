"""Composition-dependent play: the best action for the very cards in the hand."""

from typing import NamedTuple

import numpy as np

from ...schemas.blackjack.model.cards import VALUES, Shoe
from ...schemas.blackjack.model.rules import Rules
from ..kernels import Float64Array
from . import openings
from .hands import positions
from .openings import RuleSets, Split
from .upcard import Upcard


class PerfectActions(NamedTuple):
    """The value of perfect play against one upcard."""

    evs: Float64Array
    """The EVs of hit, stand, double, split and surrender, as [action, rule set, card, card]."""
    split: Split
    base_ev: Float64Array
    """The upcard's share of the EV of a round, by rule set, if a natural paid nothing."""


def perfect_ev(shoe: Shoe, rules: Rules) -> float:
    """Return the EV of a round under perfect play, without making a chart or a table."""
    sets, counts = RuleSets([rules]), np.array(shoe, np.float64)
    upcards = [Upcard(counts, value, rules) for value in VALUES]
    naturals = sum(map(openings.paid_naturals, upcards)) * rules.blackjack_pays
    return sum(float(perfect_play(upcard, sets).base_ev[0]) for upcard in upcards) + naturals


def perfect_play(upcard: Upcard, sets: RuleSets) -> PerfectActions:
    """Price every action of every two-card hand, if it is played on perfectly."""
    hit, stand = upcard.best.evs.dealt, upcard.stand.dealt
    double = openings.double_evs(upcard, sets)
    doubles = double > np.maximum(hit, stand)
    split_hits = upcard.best.hits[positions().two_cards[1]]
    split = openings.split(upcard, sets, upcard.best, split_hits, doubles)
    others = openings.split_evs(sets, split), openings.surrender_evs(upcard, sets)
    evs = np.array(np.broadcast_arrays(hit, stand, double, *others))
    return PerfectActions(evs, split, openings.base_ev(upcard, evs.max(axis=0)))
