"""Finds an equilibrium of a game, whatever its cards, in which each player makes one choice of two.

The method is predictive CFR+. Each hand in each spot keeps its regrets for acting and for folding,
and plays in proportion to them and to the next regret that it expects. The later rounds weigh most
in the average. With three players that need not converge, and equilibria need not be unique, so
the average and the latest round are judged by what a best response would gain.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeAlias

import numpy as np

from ...kernels import Float64Array

Gains: TypeAlias = Callable[[int, Float64Array], Float64Array]
"""A function that returns what acting with each hand in a spot adds to the player's winnings.

It takes the spot and everyone's frequencies, (spot, hand). A gain is measured against folding, and
is weighted by the chance of the hand and of the spot.
"""

MOST_ROUNDS = 3000
_ROUNDS_BETWEEN_TRIALS = 25
_DECIMALS = 3
_NEARLY_PURE = 0.02
_AVERAGING_POWER = 4


class Equilibrium(NamedTuple):
    """Everyone's strategies, and how far they are from best responses."""

    frequencies: Float64Array
    """(spot, hand): how often the player acts rather than folds."""
    gains: Float64Array
    exploitability: float
    """What best responses would gain, added over the players."""


def equilibrium(
    gains: Gains, shape: tuple[int, int], tolerance: float, fixed: Mapping[int, float] = {}
) -> Equilibrium:
    """Return the first strategies that are within the tolerance, or else the best ones tried.

    `shape` is (spots, hands). `fixed` gives the frequency of each spot that has no choice.
    """
    frequencies, regrets = np.full(shape, 0.5), np.zeros((shape[0], 2, shape[1]))
    for spot, frequency in fixed.items():
        frequencies[spot] = frequency
    free = [spot for spot in range(shape[0]) if spot not in fixed]
    average, weights = frequencies.copy(), 0.0
    tried: list[Equilibrium] = []
    for number in range(1, MOST_ROUNDS + 1):
        for spot in free:
            missed = gains(spot, frequencies) * [1 - frequencies[spot], -frequencies[spot]]
            regrets[spot] = (regrets[spot] + missed).clip(min=0)
            act, fold = (regrets[spot] + missed).clip(min=0)
            np.divide(act, act + fold, out=frequencies[spot], where=act + fold > 0)
        weights += number**_AVERAGING_POWER
        average += (frequencies - average) * number**_AVERAGING_POWER / weights
        if number % _ROUNDS_BETWEEN_TRIALS == 0:
            tried += (_assessed(gains, _rounded(each), free) for each in (average, frequencies))
            if min(each.exploitability for each in tried) <= tolerance:
                break
    return min(tried, key=lambda each: each.exploitability)


def _rounded(frequencies: Float64Array) -> Float64Array:
    """Round frequencies as they will be printed, so that the printed ones are what is judged."""
    is_pure = (frequencies < _NEARLY_PURE) | (frequencies > 1 - _NEARLY_PURE)
    return np.where(is_pure, frequencies.round(), frequencies.round(_DECIMALS))


def _assessed(gains: Gains, frequencies: Float64Array, free: list[int]) -> Equilibrium:
    gained = np.array([gains(spot, frequencies) for spot in range(len(frequencies))])
    missed = gained.clip(min=0) - frequencies * gained
    return Equilibrium(frequencies, gained, float(missed[free].sum()))
