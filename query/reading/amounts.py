"""Shares and counts as people type them: `0.5%`, `1e6`."""

import re

from ...schemas.amounts import read_number
from ...schemas.errors import InputError, quoted


def parse_share(text: str, what: str, largest_fraction: float) -> float:
    """Read `0.5%` or `0.005`. A bare number above `largest_fraction` was probably a percentage."""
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


def parse_hands(text: str) -> int:
    parts = re.fullmatch(r"(.*?)(?:e\+?([0-9]{1,2}))?", text.strip().lower(), re.DOTALL)
    count = read_number(parts[1]) if parts else None
    # Where a point groups thousands, 1.000 is not one hand.
    if parts and count is not None and (parts[2] or "." not in text):
        count *= 10 ** int(parts[2] or 0)
        if count.denominator == 1:
            return int(count)
    raise InputError(f"--hands takes a count, like 1500, 1,000,000 or 1e6, not {quoted(text)}.")
