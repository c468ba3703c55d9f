"""Ramps, which say what to bet at each count. Every array here has one entry per count."""

from collections.abc import Mapping

import numpy as np

from ...kernels import Float64Array


def bets_of(ramp: Mapping[int, float], counts: range, min_bet: float = 1) -> Float64Array:
    """Return a ramp's bet at each of `counts`."""
    bets = np.full(len(counts), float(min_bet))
    for start, bet in ramp.items():
        bets[start - counts.start :] = bet
    return bets


def best_ramp(
    wins: Float64Array, squares: Float64Array, counts: range, spread: int, min_bet: float = 1
) -> dict[int, float]:
    """Return the ramp of whole, never falling bets that has the highest SCORE.

    `wins` and `squares` are summed over each count's rounds. At some scale k the best bets b also
    maximise 2 k (b . wins) - b² . squares, and those are k times `_rising_ratios`, rounded. So it
    is enough to try one scale between each two at which a bet changes.
    """
    ratios = _rising_ratios(wins, squares)
    changes = np.divide.outer(np.arange(min_bet + 0.5, spread), np.unique(ratios[ratios > 1e-12]))

    def bets_at(scale: float) -> Float64Array:
        return (scale * ratios).round().clip(min_bet, spread)

    def merit(bets: Float64Array) -> float:
        return float(bets @ wins / np.sqrt(bets**2 @ squares or 1))

    bets = max(map(bets_at, [0, *changes.ravel() * (1 + 1e-9)]), key=merit)
    rises = np.flatnonzero(np.diff(bets, prepend=min_bet))
    return {counts[at]: int(bets[at]) for at in rises}


def _rising_ratios(wins: Float64Array, squares: Float64Array) -> Float64Array:
    """Return wins over squares, with neighbours pooled wherever the ratio would fall."""
    pools: list[tuple[int, float, float]] = []
    for at in np.flatnonzero(squares).tolist():
        first, win, square = at, wins[at], squares[at]
        while pools and pools[-1][1] / pools[-1][2] > win / square:
            first, earlier_win, earlier_square = pools.pop()
            win, square = win + earlier_win, square + earlier_square
        pools.append((first, win, square))
    ratios = np.zeros(len(wins))
    for first, win, square in pools:
        ratios[first:] = win / square
    return ratios
