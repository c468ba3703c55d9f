"""The Independent Chip Model of Malmuth and Harville: what stacks of chips are worth in prizes.

Each place goes to one of the players who are left, with chances in proportion to their chips. Give
each player a clock that rings after an exponential time, at the rate of that player's stack. The
clocks then ring in just that order. So a player's equity is one integral over the time at which
the clock rings, of the prize for the number of other clocks that have rung by then. The integral is
summed over times that are evenly spaced in their logarithm, and is right to about twelve digits.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

_Floats = NDArray[np.float64]

_EARLIEST, _LATEST = 1e-14, 40
"""The span of the times, in mean waits: for the first clock of all, and for the slowest one."""
_WIDEST_STEP = 0.25
_STEP_FOR_ONE_PLAYER = 0.8
"""The count of clocks rises more sharply in a larger field, so the step goes with its root."""


def prize_equities(
    stacks: _Floats, payouts: Sequence[float], others: Sequence[float] = ()
) -> _Floats:
    """Return (case, player): the average prize of each of some `stacks`, or 0 without chips.

    The players with the stacks `others` are in every case. There is a payout for every player.
    """
    everyone = np.concatenate([stacks[0], others])
    smallest = min([stacks[stacks > 0].min(), *others])
    step = min(_WIDEST_STEP, _STEP_FOR_ONE_PLAYER / len(everyone) ** 0.5)
    times = np.exp(np.arange(np.log(_EARLIEST / everyone.sum()), np.log(_LATEST / smallest), step))
    prizes = _counting(np.array(payouts, float)[:, None, None], np.outer(others, times)[:, None])
    waits = stacks.T[:, :, None] * times
    by_player = zip(waits, _prizes_of_each(prizes, waits), strict=True)
    return np.column_stack([step * (it * np.exp(-it) * won).sum(axis=1) for it, won in by_player])


def _prizes_of_each(prizes: _Floats, waits: _Floats) -> list[_Floats]:
    """Return, for each player, (case, time): the mean prize if that player's clock rings then.

    `prizes` is (clocks that have rung, case, time), and `waits` is (player, case, time), in mean
    waits. Each half of the players is counted once for all of the other half.
    """
    if len(waits) == 1:
        return [prizes[0]]
    first, second = np.array_split(waits, 2)
    of_first = _prizes_of_each(_counting(prizes, second), first)
    return of_first + _prizes_of_each(_counting(prizes, first), second)


def _counting(prizes: _Floats, waits: _Floats) -> _Floats:
    """Average some players' clocks out of `prizes`, which then go by how many others have rung."""
    for has_rung in -np.expm1(-waits):
        prizes = prizes[:-1] + has_rung * np.diff(prizes, axis=0)
    return prizes
