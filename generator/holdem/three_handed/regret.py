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
"""For a spot and everyone's frequencies, [spot, hand]: what acting with each hand adds to the
player's winnings, over folding it. That counts the chance of the hand and of the spot."""

MOST_ROUNDS = 3000
_ROUNDS_BETWEEN_TRIALS = 25
_DECIMALS = 3
_NEARLY_PURE = 0.02
_AVERAGING_POWER = 4


class Equilibrium(NamedTuple):
    frequencies: Float64Array
    """[spot, hand]"""
    gains: Float64Array
    exploitability: float
    """What best responses would gain, added over the players."""


def equilibrium(
    gains: Gains, shape: tuple[int, int], tolerance: float, fixed: Mapping[int, float] = {}
) -> Equilibrium:
    """The first that is within the tolerance, or else the best. `fixed` spots have no choice."""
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
            tried += (_assessed(gains, _tidied(each), free) for each in (average, frequencies))
            if min(each.exploitability for each in tried) <= tolerance:
                break
    return min(tried, key=lambda each: each.exploitability)


def _tidied(frequencies: Float64Array) -> Float64Array:
    """As they will be printed, so that it is those that are judged."""
    is_pure = (frequencies < _NEARLY_PURE) | (frequencies > 1 - _NEARLY_PURE)
    return np.where(is_pure, frequencies.round(), frequencies.round(_DECIMALS))


def _assessed(gains: Gains, frequencies: Float64Array, free: list[int]) -> Equilibrium:
    gained = np.array([gains(spot, frequencies) for spot in range(len(frequencies))])
    missed = gained.clip(min=0) - frequencies * gained
    return Equilibrium(frequencies, gained, float(missed[free].sum()))
