"""The chance of ever going broke in a game with an edge.

If a bankroll of one bet is ever lost with chance r, then one of b bets is lost with chance r**b.
Playing one round from one bet gives the equation for r: the sum of p * r**gain over a round's
outcomes is 1. That is exact when the balance moves in whole bets. Otherwise a broke player keeps
part of a bet, and the true risk lies between r**b and r**(b-1).
"""

from fractions import Fraction
from math import ceil, exp, floor, log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

_HALVINGS = 200


class Lifetime(NamedTuple):
    """The risk of ruin in endless play, for any bankroll."""

    decay: float
    """How fast the risk falls: each bet of bankroll divides it by e**decay."""
    exact: bool
    """Whether the balance moves in whole bets, so that the risk is exact."""

    def chance(self, bets: Fraction | float) -> float:
        """Return the chance that a bankroll of so many bets is ever lost."""
        return exp(-self.decay * (floor(bets) if self.exact else bets))

    def bets_for(self, risk: float) -> int:
        """Return the smallest bankroll, in whole bets, whose chance of ruin is at most `risk`."""
        return ceil(-log(risk) / self.decay)


def lifetime_ruin(
    gains: NDArray[np.float64], chances: NDArray[np.float64], edge: Fraction | float, *, exact: bool
) -> Lifetime | None:
    """Return the risk of ruin in endless play, or None if every bankroll is lost in the end.

    `gains` has what each outcome of a round adds to the balance, in bets, and `chances` how often
    it comes. `edge` is the mean gain.
    """
    if edge <= 0:
        return None
    # At the upper bound, the worst outcome alone makes the sum 1.
    low, high = 0.0, log(chances[gains.argmin()]) / gains.min()
    for _ in range(_HALVINGS):
        decay = (low + high) / 2
        # The linear terms add up to the edge, which is known exactly and may be tiny.
        curve = chances @ (np.expm1(-decay * gains) + decay * gains)
        low, high = (decay, high) if curve < decay * edge else (low, decay)
    return Lifetime(float(high), exact)
