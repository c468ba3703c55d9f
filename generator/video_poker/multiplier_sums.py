"""The sum of the multipliers that an Ultimate X deal wins.

This stands apart from `ultimate_x` so that looking a hand up loads no compiled kernel.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray


def sum_chances(
    multipliers: Sequence[int], chances: Sequence[float], plays: int
) -> NDArray[np.float64]:
    """Return the chance of each sum from 0, given each line's multiplier and one play's chances."""
    one_play, sums = np.bincount(multipliers, chances), np.ones(1)
    for _ in range(plays):
        sums = np.convolve(sums, one_play)
    return sums
