"""The chance of ever going broke, in a game with an edge.

If one bet is ever lost with chance r, then b bets are with r**b. Playing one round from one bet
gives 1 = sum of p * r**gain. That is exact when the balance moves in whole bets.
Otherwise a broke player keeps part of a bet, and the true risk lies between r**b and r**(b-1).
"""

from fractions import Fraction
from math import ceil, exp, floor, log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

_HALVINGS = 200


class Lifetime(NamedTuple):
    decay: float
    """-log r: how fast the risk falls with each bet of bankroll."""
    exact: bool

    def chance(self, bets: Fraction | float) -> float:
        return exp(-self.decay * (floor(bets) if self.exact else bets))

    def bets_for(self, risk: float) -> int:
        """The fewest whole bets that are lost with at most this chance."""
        return ceil(-log(risk) / self.decay)


def lifetime_ruin(
    gains: NDArray[np.float64], chances: NDArray[np.float64], edge: Fraction | float, *, exact: bool
) -> Lifetime | None:
    """`edge` is the mean gain. None without one, as every bankroll is then lost in the end."""
    if edge <= 0:
        return None
    # There the worst round alone makes the sum 1.
    low, high = 0.0, log(chances[gains.argmin()]) / gains.min()
    for _ in range(_HALVINGS):
        decay = (low + high) / 2
        # The linear terms add up to the edge, which is known exactly and may be tiny.
        curve = chances @ (np.expm1(-decay * gains) + decay * gains)
        low, high = (decay, high) if curve < decay * edge else (low, decay)
    return Lifetime(float(high), exact)
