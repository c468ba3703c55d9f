"""Parses the stacks, antes and prizes that a caller gives as numbers."""

from collections.abc import Iterable, Mapping
from itertools import islice, pairwise
from typing import Any

from ....schemas.holdem.model.push_fold import SEAT_NAMES, HeadsUpStakes, Stakes
from ....schemas.support.arguments import as_number, as_plain
from ....schemas.support.errors import InputError, quoted

SHORTEST_STACK = 0.01
DEEPEST_STACK = 1000
LARGEST_AMOUNT = 10**12
_MOST_STACKS = 100
_MOST_PAYOUTS = 10_000
_DECIMALS = 12
"""The decimals that an amount keeps, so that a computed 10.100000000000001 is the stored 10.1."""


def parse_heads_up_stakes(stack: object, ante: object, bb_ante: object) -> HeadsUpStakes:
    """Return the stakes of heads-up push or fold, or refuse impossible ones."""
    chips = _checked_stack(stack)
    antes = _checked_ante(ante, chips), _checked_ante(bb_ante, chips, "big-blind ante")
    return HeadsUpStakes(chips, *antes)


def parse_three_handed_stakes(
    stacks: object, payouts: object, ante: object, bb_ante: object
) -> Stakes:
    """Return the stakes of three-handed push or fold, or refuse impossible ones."""
    chips = tuple(map(_checked_stack, _as_list(stacks, "The stacks", _MOST_STACKS)))
    if len(chips) != len(SEAT_NAMES):
        raise InputError(
            f"Give three stacks, not {len(chips)}: the button's, the small blind's and the big "
            "blind's. For two players, give the shorter one to --stack."
        )
    prizes = None if payouts is None else parse_payouts(payouts, len(SEAT_NAMES))
    if prizes and prizes[0] == prizes[-1]:
        raise InputError("With the same prize for every place, there is nothing to play for.")
    antes = _checked_ante(ante, max(chips)), _checked_ante(bb_ante, max(chips), "big-blind ante")
    return Stakes(chips, *antes, prizes)


def parse_chip_stacks(stacks: object) -> tuple[float, ...]:
    """Return the chips of the two or more players who are left in a tournament."""
    rule = f"A stack is 0 to {LARGEST_AMOUNT:,} chips"
    listed = _as_list(stacks, "The stacks", _MOST_STACKS)
    chips = tuple(as_number(each, 0, LARGEST_AMOUNT, rule) for each in listed)
    if len(chips) < 2 or not any(chips):
        raise InputError("ICM needs the stacks of two or more players, like 5000 3000 2000.")
    return chips


def parse_payouts(values: object, players: int) -> tuple[float, ...]:
    """Return a prize for each place that is still open. Lower places have been paid already."""
    rule = f"A prize is a number from 0 to {LARGEST_AMOUNT:,}"
    listed = _as_list(values, "The payouts", _MOST_PAYOUTS)
    prizes = [as_number(each, 0, LARGEST_AMOUNT, rule) for each in listed]
    for place, (better, worse) in enumerate(pairwise(prizes), 1):
        if worse > better:
            raise InputError(
                f"Place {place + 1} would win {worse:,g}, and place {place} only {better:,g}. "
                "List the payouts from first place down."
            )
    if not any(prizes):
        raise InputError("The payouts need a prize above 0, like 50,30,20.")
    return (*prizes, *[0] * players)[:players]


def _big_blinds(value: object, what: str) -> float:
    rule = f"The {what} is a number of big blinds"
    return round(float(as_number(value, -1e300, 1e300, rule)), _DECIMALS)


def _checked_stack(value: object) -> float:
    if not SHORTEST_STACK <= (stack := _big_blinds(value, "stack")) <= DEEPEST_STACK:
        raise InputError(
            f"A stack is {SHORTEST_STACK} to {DEEPEST_STACK:,} big blinds, not {stack:,.12g}. "
            "Divide its chips by the big blind."
        )
    return stack


def _checked_ante(value: object, stack: float, what: str = "ante") -> float:
    if (ante := _big_blinds(value, what)) < 0:
        raise InputError(f"An ante is 0 or more big blinds, not {ante:g}.")
    if ante >= stack:
        raise InputError(
            f"An ante of {ante:g} leaves nothing of a stack of {stack:g}. "
            "Both are in big blinds: an ante of a tenth of the big blind is 0.1."
        )
    return ante


def _as_list(values: Any, what: str, most: int) -> list[Any]:
    """Return a caller's ordered amounts as a list, or refuse more than `most`."""
    values = as_plain(values)
    if not isinstance(values, Iterable) or isinstance(values, str | bytes | set | Mapping):
        raise InputError(f"{what} are a list of numbers, not {quoted(values)}.")
    amounts = list(islice(values, most + 1))
    if len(amounts) > most:
        raise InputError(f"{what} are over the limit of {most:,}.")
    return amounts
