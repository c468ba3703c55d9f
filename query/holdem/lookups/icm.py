"""What stacks of chips are worth in prizes."""

from dataclasses import dataclass
from statistics import fmean

from ....schemas.holdem.model.icm import prize_equities, steps_for
from ....schemas.support.arguments import as_number
from ....schemas.support.errors import InputError
from ..parsing.stakes import LARGEST_AMOUNT, amounts_in, checked_payouts

MOST_PLAYERS = 100
_MOST_STEPS = steps_for(16, 16)


@dataclass(frozen=True, kw_only=True, slots=True)
class Icm:
    """By the Malmuth-Harville model, in which chips alone decide who is likely to finish where."""

    stacks: tuple[float, ...]
    payouts: tuple[float, ...]
    """For each place that is still open, from first to last."""
    equities: tuple[float, ...]
    """What each player wins on average, in the payouts' unit."""


def icm(stacks: object, payouts: object) -> Icm:
    rule = f"A stack is 0 to {LARGEST_AMOUNT:,} chips"
    listed = amounts_in(stacks, "The stacks", MOST_PLAYERS)
    chips = tuple(as_number(each, 0, LARGEST_AMOUNT, rule) for each in listed)
    if len(chips) < 2 or not any(chips):
        raise InputError("ICM needs the stacks of two or more players, like 5000 3000 2000.")
    prizes, left = checked_payouts(payouts, len(chips)), [each for each in chips if each]
    # All who are left are sure of the last prize that is open to them.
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
