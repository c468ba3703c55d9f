"""What stacks of chips are worth in prizes."""

from dataclasses import dataclass
from statistics import fmean

from ....schemas.support.notebooks import Result


@dataclass(frozen=True, kw_only=True, slots=True)
class Icm(Result):
    """What each stack is worth in prizes, by the Malmuth-Harville model.

    In that model, chips alone decide how likely a player is to finish in each place.
    """

    stacks: tuple[float, ...]
    """Each player's chips, in the order in which the players were given."""
    payouts: tuple[float, ...]
    """The prize for each place that is still open, from first to last."""
    equities: tuple[float, ...]
    """What each player wins on average, in the payouts' unit."""


def icm(chips: tuple[float, ...], prizes: tuple[float, ...]) -> Icm:
    """Return what each stack is worth."""
    import numpy as np

    from ....generator.holdem.icm import prize_equities

    left = [each for each in chips if each]
    # Everyone with chips is sure of the lowest open prize, so only what lies above it is shared.
    sure = prizes[len(left) - 1]
    above = [prize - sure for prize in prizes[: len(left)]]
    found = iter(prize_equities(np.array([left], float), above)[0].tolist())
    equities = (sure + next(found) if each else fmean(prizes[len(left) :]) for each in chips)
    return Icm(stacks=chips, payouts=prizes, equities=tuple(equities))
