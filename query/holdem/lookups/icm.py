"""What stacks of chips are worth in prizes."""

from dataclasses import dataclass
from statistics import fmean

from ....schemas.holdem.model.icm import prize_equities, steps_for
from ....schemas.support.errors import InputError
from ....schemas.support.notebooks import Result

_MOST_STEPS = steps_for(16, 16)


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
    """Return what each stack is worth, or refuse a field with too many paid places to count."""
    left = [each for each in chips if each]
    # Everyone with chips is sure of the lowest open prize, so only what lies above it is shared.
    sure = prizes[len(left) - 1]
    above = [prize - sure for prize in prizes if prize > sure]
    if steps_for(len(left), len(above)) > _MOST_STEPS:
        most = max(n for n in range(len(above)) if steps_for(len(left), n) <= _MOST_STEPS)
        raise InputError(
            f"With {len(left)} players, the limit is {most} paid places. "
            "Up to 16 players may all be paid."
        )
    found = iter(prize_equities(left, above))
    equities = (sure + next(found) if each else fmean(prizes[len(left) :]) for each in chips)
    return Icm(stacks=chips, payouts=prizes, equities=tuple(equities))
