"""Where a session ends: one hand's distribution convolved with itself, as a power of its FFT.

The FFT wraps around, so its window is chosen by a Chernoff bound to hold all but 1e-15.
"""

from fractions import Fraction
from math import ceil, floor
from typing import NamedTuple

import numpy as np

from .walk import Floats, LatticePoints, Walk, fft_size

MAX_POINTS = 1 << 22
_LEAST_NOISE = 1e-14
"""Relative to the likeliest result."""


class Totals(NamedTuple):
    walk: Walk
    points: LatticePoints
    """The lattice points at which a session may end, in order."""
    probabilities: Floats

    def around(self, bets: Fraction) -> tuple[float, float, float]:
        """The chances of ending below, at and above so many bets."""
        point = bets / self.walk.spacing
        cuts = np.searchsorted(self.points, [ceil(point), floor(point) + 1])
        below, at, above = (float(part.sum()) for part in np.split(self.probabilities, cuts))
        return below, at, above

    def percentile(self, share: float) -> Fraction:
        """In bets."""
        at = np.searchsorted(np.cumsum(self.probabilities), share)
        return int(self.points[at]) * self.walk.spacing


def totals(fine: Walk, hands: int) -> Totals:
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
    walk = fine
    while True:
        lowest, highest = walk.window(hands)
        if highest - lowest < MAX_POINTS:
            return walk
        spacing = walk.spacing * Fraction(highest - lowest + 1, MAX_POINTS)
        # A whole number of points to the bet leaves the whole pays exact.
        spacing = Fraction(1, floor(1 / spacing)) if spacing < 1 else Fraction(ceil(spacing))
        walk = fine.spread(spacing)
