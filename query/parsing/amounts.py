"""Parses shares and counts as people type them: `0.5%`, `10k`, `1e6`."""

import re
from fractions import Fraction

from ...schemas.support.errors import InputError, quoted
from ...schemas.support.exact_numbers import read_number

_COUNT = re.compile(r"([-+]?[0-9.,]{1,24}) ?(?:e\+?([0-9]{1,2})|(k|m|thousand|million))?")
_POWERS = {"k": 3, "thousand": 3, "m": 6, "million": 6}
POINT_OR_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}\.[0-9]{3}")
"""A number with two readings, such as 4.000, which is four thousand in much of the world."""


def parse_share(text: str, what: str, largest_fraction: float) -> float:
    """Parse `0.5%` or `0.005`. Refuse a bare number above `largest_fraction`, as a missing %."""
    digits = text.strip().removesuffix("%")
    number = read_number(digits)
    if number is None or number < 0:
        raise InputError(f"{what} takes a percentage, like 0.5% or 99%, not {quoted(text)}.")
    if digits != text.strip():
        return float(number / 100)
    if number > largest_fraction:
        as_read = f"{float(number) * 100:g}%"
        raise InputError(f"{what} {digits} would be {as_read}. If you mean {digits}%, write the %.")
    return float(number)


def parse_amount(text: str, what: str) -> Fraction | None:
    """Return the exact value of `1,500`, `2.5k` or `1e6`, or None if the text is not a number."""
    if not (parts := _COUNT.fullmatch(text.strip().lower().replace("_", ""))):
        return None
    digits, exponent, word = parts.groups()
    if POINT_OR_THOUSANDS.fullmatch(digits) and not (exponent or word):
        raise unclear_point(digits, what)
    number = read_number(digits.removeprefix("+"))
    return (
        None if number is None else number * Fraction(10) ** int(exponent or _POWERS.get(word, 0))
    )


def parse_count(text: str, what: str) -> int:
    count = parse_amount(text, what)
    if count is None or count.denominator != 1:
        raise InputError(f"{what} takes a whole number, like 5, 1,500 or 10k, not {quoted(text)}.")
    return int(count)


def unclear_point(digits: str, what: str) -> InputError:
    """Return the error for a number like 4.000, which shows how to write each reading."""
    decimal = digits.rstrip("0").rstrip(".") if digits.endswith("0") else f"{digits}0"
    thousands = digits.replace(".", "")
    return InputError(f"In {what}, {digits} can be read two ways. Write {thousands} or {decimal}.")
