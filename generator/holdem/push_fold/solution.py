"""What every solver of push or fold returns."""

from collections.abc import Iterator
from math import isnan
from typing import NamedTuple, Self

import numpy as np

from ...kernels import BoolArray, Float64Array
from .regret import Equilibrium

_NEVER = 1e-9
"""A hand that is less likely than this in a spot comes there only by rounding."""


class SolvedTable(NamedTuple):
    """Every seat's play at one table. Spots are in the order of `spots_of`."""

    frequencies: Float64Array
    """(spot, class): how often the player goes all in."""
    gains: Float64Array
    """(spot, class): what that wins over folding, or NaN if there is no choice or no such deal."""
    evs: Float64Array
    exploitability: float

    @classmethod
    def of(
        cls, play: Equilibrium, reached: Float64Array, is_forced: BoolArray, evs: Float64Array
    ) -> Self:
        """Return an equilibrium with gains per hand. `reached` has each hand's chance, by spot."""
        is_a_choice = ~is_forced[:, None] & (reached > _NEVER)
        gains = play.gains / np.where(is_a_choice, reached, np.nan)
        return cls(play.frequencies, gains, evs, play.exploitability)

    def lists(self) -> Iterator[tuple[list[float], list[float | None]]]:
        """Yield each spot's frequencies and gains as a table holds them, with None for NaN."""
        for often, gains in zip(self.frequencies.tolist(), self.gains.tolist(), strict=True):
            yield often, [None if isnan(gain) else gain for gain in gains]
