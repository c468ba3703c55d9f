"""The distribution of a session's result: one hand's, convolved as a power of its FFT.

The FFT wraps around, so a Chernoff bound chooses a window that holds all but 1e-15 of the chances.
"""

from fractions import Fraction
from math import ceil, floor
from typing import NamedTuple

import numpy as np

from .walk import Floats, LatticePoints, Walk, fft_size

MAX_POINTS = 1 << 22
"""The longest FFT. A session whose results span more points is solved on a coarser lattice."""
_LEAST_NOISE = 1e-14
"""A chance below this share of the likeliest result's is taken for rounding error."""


class Totals(NamedTuple):
    """The results at which a session may end, and their chances."""

    walk: Walk
    points: LatticePoints
    """The lattice points at which a session may end, in order."""
    probabilities: Floats

    def around(self, bets: Fraction) -> tuple[float, float, float]:
        """Return the chances of ending below, at and above a result of so many bets."""
        point = bets / self.walk.spacing
        cuts = np.searchsorted(self.points, [ceil(point), floor(point) + 1])
        below, at, above = (float(part.sum()) for part in np.split(self.probabilities, cuts))
        return below, at, above

    def percentile(self, share: float) -> Fraction:
        """Return the lowest result, in bets, that this share of sessions do not exceed."""
        at = np.searchsorted(np.cumsum(self.probabilities), share)
        return int(self.points[at]) * self.walk.spacing


def totals(fine: Walk, hands: int) -> Totals:
    """Return the distribution of the result of so many hands of a walk."""
    walk = _finest_walk(fine, hands)
    lowest, highest = walk.window(hands)
    size = fft_size(highest - lowest + 1)
    # Counting from the commonest step keeps the phases small, and so their rounding.
    commonest = int(walk.steps[walk.probabilities.argmax()])
    spectrum = walk._replace(steps=walk.steps - commonest).log_spectrum(hands, size)
    spectrum *= hands
    wrapped = np.fft.irfft(np.exp(spectrum, out=spectrum), size)
    probabilities = np.roll(wrapped, (hands * commonest - lowest) % size)
    # Rounding goes both ways, so the most negative value shows how large it is.
    noise = max(-4 * probabilities.min(), _LEAST_NOISE * probabilities.max())
    real = np.flatnonzero(probabilities > noise)
    return Totals(walk, real + lowest, probabilities[real])


def _finest_walk(fine: Walk, hands: int) -> Walk:
    """Return the walk on the finest lattice on which the session fits in `MAX_POINTS`."""
    walk = fine
    while True:
        lowest, highest = walk.window(hands)
        if highest - lowest < MAX_POINTS:
            return walk
        spacing = walk.spacing * Fraction(highest - lowest + 1, MAX_POINTS)
        # A whole number of points to the bet leaves the whole pays exact.
        spacing = Fraction(1, floor(1 / spacing)) if spacing < 1 else Fraction(ceil(spacing))
        walk = fine.spread(spacing)
