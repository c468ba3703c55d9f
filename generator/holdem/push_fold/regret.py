"""Finds an equilibrium of a game, whatever its cards, in which each player makes one choice of two.

The method is predictive CFR+. Each hand in each spot keeps its regrets for acting and for folding,
and plays in proportion to them and to the next regret that it expects. The later rounds weigh most
in the average. With three players that need not converge, and equilibria need not be unique, so
the average and the latest round are judged by what a best response would gain.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from ...kernels import BoolArray, Float64Array

Gains: TypeAlias = Callable[[int, Float64Array], Float64Array]
"""A function that returns what acting with each hand in a stage's spots adds to the winnings.

It takes the stage's number and everyone's frequencies. Both arrays are (spot, hand). A gain is
measured against folding, and is weighted by the chance of the hand and of the spot.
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
    gains: Gains, stages: Sequence[slice], is_forced: BoolArray, hands: int, tolerance: float
) -> Equilibrium:
    """Return the first strategies that are within the tolerance, or else the best ones tried.

    The spots of one of the `stages` change their play together, and the stages in turn. In a spot
    that `is_forced`, every hand acts.
    """
    frequencies = np.where(is_forced[:, None], 1, np.full(hands, 0.5))
    regrets, is_free = np.zeros((2, *frequencies.shape)), ~is_forced[:, None]
    average, weights = frequencies.copy(), 0.0
    tried: list[Equilibrium] = []
    for number in range(1, MOST_ROUNDS + 1):
        for stage, spots in enumerate(stages):
            often = frequencies[spots]
            missed = gains(stage, frequencies) * [1 - often, -often]
            regrets[:, spots] = (regrets[:, spots] + missed).clip(min=0)
            act, fold = (regrets[:, spots] + missed).clip(min=0)
            np.divide(act, act + fold, out=often, where=(act + fold > 0) & is_free[spots])
        weights += number**_AVERAGING_POWER
        average += (frequencies - average) * number**_AVERAGING_POWER / weights
        if number % _ROUNDS_BETWEEN_TRIALS == 0:
            tried += (
                assessed(gains, stages, is_forced, _rounded(it)) for it in (average, frequencies)
            )
            if min(each.exploitability for each in tried) <= tolerance:
                break
    return min(tried, key=lambda each: each.exploitability)


def assessed(
    gains: Gains, stages: Sequence[slice], is_forced: BoolArray, frequencies: Float64Array
) -> Equilibrium:
    """Return any strategies with their gains, and with what best responses to them would add."""
    gained = np.concatenate([gains(stage, frequencies) for stage in range(len(stages))])
    missed = gained.clip(min=0) - frequencies * gained
    return Equilibrium(frequencies, gained, float(missed[~is_forced].sum()))


def _rounded(frequencies: Float64Array) -> Float64Array:
    """Round frequencies as they will be printed, so that the printed ones are what is judged."""
    is_pure = (frequencies < _NEARLY_PURE) | (frequencies > 1 - _NEARLY_PURE)
    return np.where(is_pure, frequencies.round(), frequencies.round(_DECIMALS))
