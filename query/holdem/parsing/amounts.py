"""Parses typed amounts: big blinds, and lists of stacks or prizes."""

import re

from ....schemas.support.errors import InputError, listed, quoted
from ....schemas.support.exact_numbers import read_number, whole_or_float
from ...parsing.amounts import parse_amount

_GROUPED = re.compile(r"[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]+)?")
_UNIT = re.compile(r"([$€£¥]?)(.*?)(%|bb|[$€£¥])?$")
_MAY_GROUP = re.compile(r"(?!.*[0-9]{4})(.*,)?[0-9]{1,2},[0-9]{3}\b|.*,0[0-9]{2}")
"""Matches a list whose commas may group thousands.

A list with four digits in a row groups none, and `500,300,200` is three amounts.
"""
_IN_THOUSANDS = re.compile(r"[0-9]{3},[0-9]{3}(,[0-9]{3},[0-9]{3})+")
_AMOUNT_WITH_COMMAS = re.compile(r"[0-9]{1,3},[0-9]{3}(?:,0[0-9]{2})*\b[^,]*|[^,]+")


def parse_big_blinds(text: str, flag: str) -> float:
    """Return an amount such as `7.5bb` or `1/8`. `flag` names its option in a refusal."""
    amount = read_number(text.strip().lower().removesuffix("bb"))
    if amount is None:
        raise InputError(
            f"{flag} takes a number of big blinds, like 10, 7.5 or 1/8, not {quoted(text)}."
        )
    return float(amount)


def parse_amounts(text: str, what: str, places: int | None = None) -> list[float]:
    """Return a typed list of stacks, or of the prizes for a number of `places`.

    A comma groups thousands if something else separates the amounts, as in `1,000 600`. `what`
    names the list in a refusal.
    """
    pieces = [
        piece for word in _words(text, what) for piece in _split_at_commas(word, what, places)
    ]
    numbers, unit = _parse_numbers(pieces, what)
    total, rounding = sum(numbers), len(numbers) * (0.05 if "." in text else 0.5)
    is_rest_paid = places is not None and len(numbers) >= places and total < 100
    if unit == "%" and abs(total - 100) > rounding and not is_rest_paid:
        raise InputError(
            f"In {what}, the percentages add up to {total:g}, not 100. List them all, or leave "
            "out the % signs if these are all that count."
        )
    return numbers


def parse_stacks(text: str) -> list[float]:
    """Return the big blinds of `--stacks`. None is above 1,000, so `12,100,20` is three stacks."""
    pieces = [p for word in _words(text, "--stacks") for p in re.split(",(?!000)", word)]
    numbers, unit = _parse_numbers(pieces, "--stacks")
    if unit not in ("", "bb"):
        raise InputError(f"--stacks takes big blinds, like 10,8,15, not {unit}.")
    return numbers


def _words(text: str, what: str) -> list[str]:
    """Split a list at every separator except a comma that stands between two digits."""
    if re.search(r",\s*,", text):
        raise InputError(f"In {what}, an amount is missing between two commas: {quoted(text)}.")
    tight = re.sub(r"\s(?=%|bb)|(?<=[$€£¥])(?<![0-9].)\s", "", text.lower()).strip()
    is_spaced = re.search(r"[^\s,;/|][\s;|]{1,9}[$€£¥0-9.]", tight)
    if "/" in tight and (is_spaced or re.search(r",(?![0-9]{3})", tight)):
        raise InputError(f"In {what}, a / can be read two ways. Write a fraction as a decimal.")
    words = re.findall(r"(?:[^\s,;/|\[\]()]|(?<=[0-9]),(?=[0-9.]))+", tight)
    if len(words) == 1:
        return words
    for at, word in enumerate(words):
        if _GROUPED.fullmatch(word.strip("$€£¥%b")):
            words[at] = word.replace(",", "")
        elif "," in word and is_spaced:
            raise InputError(
                f"In {what}, {quoted(word)} may be one amount or several. Part all the amounts "
                "alike, with commas or with spaces, and write a decimal with a point."
            )
    return words


def _split_at_commas(word: str, what: str, places: int | None) -> list[str]:
    """Split `50,30,20`, and refuse commas that may also group thousands, as in `12,500,8,200`."""
    pieces = word.split(",")
    if not (_MAY_GROUP.match(word) or (places is None and _IN_THOUSANDS.fullmatch(word))):
        return pieces
    grouped = _AMOUNT_WITH_COMMAS.findall(word)
    if len(pieces) == 2:  # There are at least two stacks, and no prize is above the one before.
        return pieces if places is None and not word.endswith(",000") else grouped
    other = word.replace(",", "") if re.search(",0[0-9]", word) else " ".join(pieces)
    raise InputError(
        f"In {what}, the commas of {quoted(word)} can be read two ways. Put spaces between the "
        f"amounts: {' or '.join(dict.fromkeys(map(quoted, [' '.join(grouped), other])))}."
    )


def _parse_numbers(pieces: list[str], what: str) -> tuple[list[float], str]:
    """Return the amounts, and the one unit that any of them has."""
    numbers, units = [], set()
    for piece in pieces:
        before, digits, after = _UNIT.findall(piece)[0]
        number = None if re.match("0[0-9]", digits) else parse_amount(digits, what)
        if number is None:
            raise InputError(f"In {what}, {quoted(piece)} is not an amount, like 1500 or 2.5k.")
        numbers.append(whole_or_float(number))
        units |= {before, after} - {""}
    if len(units) > 1:
        raise InputError(
            f"In {what}, give all amounts in one unit, not {listed(sorted(units), 'and')}."
        )
    return numbers, "".join(units)
