"""Parses amounts of money, such as `$1,000` or `25c`, and amounts in coins or units."""

import re
from fractions import Fraction
from typing import NamedTuple

from .amounts import parse_amount

_AMOUNT = re.compile(
    r"([$€£]?)\s*([-\d.,]+(?:[km]|e\d+)?)\s*([$€£¢c]|cents?|coins?|credits?|units?|)"
)


class TypedAmount(NamedTuple):
    number: Fraction
    symbol: str
    """The currency sign, if one was typed. Cents have none, as dollars and euros both have them."""
    is_money: bool
    in_coins: bool
    """Whether the amount was typed with a word such as `coins` or `units`."""


def parse_money(text: str, what: str) -> TypedAmount | None:
    """Return an amount with its unit, or None if the text is not an amount from zero up."""
    parts = _AMOUNT.fullmatch(text.strip().lower())
    number = parse_amount(parts[2], what) if parts else None
    if parts is None or number is None or number < 0 or (parts[1] and parts[3]):
        return None
    unit = parts[1] or parts[3]
    if unit in ("¢", "c", "cent", "cents"):
        return TypedAmount(number / 100, "", is_money=True, in_coins=False)
    is_a_sign = len(unit) == 1
    return TypedAmount(
        number, unit if is_a_sign else "", is_money=is_a_sign, in_coins=len(unit) > 1
    )
