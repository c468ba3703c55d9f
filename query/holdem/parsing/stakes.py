"""Checks the stacks, antes and prizes of a tournament."""

from collections.abc import Iterable, Mapping
from itertools import islice, pairwise
from typing import Any

from ....schemas.support.arguments import as_number, as_plain
from ....schemas.support.errors import InputError, quoted

SHORTEST_STACK = 0.01
DEEPEST_STACK = 1000
LARGEST_AMOUNT = 10**12
_MOST_PAYOUTS = 10_000
_DECIMALS = 12
"""Amounts are rounded to this, so that a computed 10.100000000000001 is the stored 10.1."""


def big_blinds(value: object, what: str) -> float:
    rule = f"The {what} is a number of big blinds"
    return round(float(as_number(value, -1e300, 1e300, rule)), _DECIMALS)


def checked_stack(value: object) -> float:
    if not SHORTEST_STACK <= (stack := big_blinds(value, "stack")) <= DEEPEST_STACK:
        raise InputError(
            f"A stack is {SHORTEST_STACK} to {DEEPEST_STACK:,} big blinds, not {stack:,.12g}. "
            "Divide its chips by the big blind."
        )
    return stack


def checked_ante(value: object, stack: float, what: str = "ante") -> float:
    if (ante := big_blinds(value, what)) < 0:
        raise InputError(f"An ante is 0 or more big blinds, not {ante:g}.")
    if ante >= stack:
        raise InputError(
            f"An ante of {ante:g} leaves nothing of a stack of {stack:g}. "
            "Both are in big blinds: an ante of a tenth of the big blind is 0.1."
        )
    return ante


def checked_payouts(values: object, players: int) -> tuple[float, ...]:
    """Return a prize for each place that is still open. Lower places have been paid already."""
    rule = f"A prize is a number from 0 to {LARGEST_AMOUNT:,}"
    listed = amounts_in(values, "The payouts", _MOST_PAYOUTS)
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


def amounts_in(values: Any, what: str, most: int) -> list[Any]:
    values = as_plain(values)
    if not isinstance(values, Iterable) or isinstance(values, str | bytes | set | Mapping):
        raise InputError(f"{what} are a list of numbers, not {quoted(values)}.")
    amounts = list(islice(values, most + 1))
    if len(amounts) > most:
        raise InputError(f"{what} are over the limit of {most:,}.")
    return amounts
