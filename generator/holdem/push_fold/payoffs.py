"""What the endings of a deal of push or fold are worth to each seat, in chips or in prizes."""

from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import TypeAlias

import numpy as np

from ....schemas.holdem.model.push_fold import NO_CHIPS, Stakes
from ...kernels import Float64Array
from ..icm import prize_equities

Ending: TypeAlias = tuple[Sequence[int], Sequence[int]]
"""The seats that are all in, and the strengths of their hands. The highest wins."""


def worths(stakes: Stakes, endings: Iterable[Ending]) -> Float64Array:
    """Return (ending, seat): the big blinds won, or the equity in prizes, with any bounties won."""
    chips, bounties = np.array([stakes.settled(*ending) for ending in endings]).swapaxes(0, 1)
    worth: Float64Array = chips - stakes.stacks
    if stakes.payouts:
        chips[chips <= NO_CHIPS] = 0
        worth = prize_equities(chips, stakes.payouts, stakes.other_stacks)
        for equities, is_out in zip(worth, chips == 0, strict=True):
            equities[is_out] = _last_prizes(np.compress(is_out, stakes.stacks), stakes.payouts)
    worth += bounties
    return worth


def _last_prizes(stacks: Float64Array, payouts: Sequence[float]) -> list[float]:
    """Return the prizes of players who go out together. A larger stack has a better place."""
    prizes = list(zip(sorted(stacks), reversed(payouts), strict=False))
    return [fmean(prize for began, prize in prizes if began == stack) for stack in stacks]
