"""Exact numbers as paytables write them: `4,000`, `1733.2`, `1000/3`."""

import re
from fractions import Fraction

# A comma only ever groups thousands, so `1,5` is refused rather than guessed at.
_NUMBER = re.compile(
    r"(?=-?\.?\d)-?([1-9]\d{0,2}(,\d{3}){1,3}|\d{0,12})(\.\d{0,12})?(/[1-9]\d{0,5})?", re.ASCII
)


def read_number(text: str) -> Fraction | None:
    """Return the exact value of a written number, or None if the text is not one."""
    if not _NUMBER.fullmatch(text := text.strip()):
        return None
    numerator, _, denominator = text.replace(",", "").partition("/")
    return Fraction(numerator) / int(denominator or 1)


def write_number(number: Fraction) -> str:
    """Write a number as a decimal if a short one is exact, and else as a fraction."""
    return str(number) if 10_000 % number.denominator else f"{float(number):.12g}"


def whole_or_float(number: Fraction | int) -> float:
    return int(number) if number.denominator == 1 else float(number)
