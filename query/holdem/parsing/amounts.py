"""Parses typed amounts: big blinds, and lists of stacks or prizes."""

import re
from typing import NamedTuple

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


class Blinds(NamedTuple):
    """The blinds in chips. Without them, every amount is in big blinds."""

    small: float
    big: float


def parse_blinds(text: str) -> Blinds:
    """Return blinds such as `400/800` or `1k/2k`."""
    pieces = [piece.strip() for piece in re.split("[/-]", text.lower())]
    if len(pieces) != 2:
        raise InputError(
            f"--blinds takes the small and the big blind, like 400/800, not {quoted(text)}. "
            "An ante goes in --ante or --bb-ante."
        )
    (small, big), unit = _parse_numbers(pieces, "--blinds")
    if not 0 <= small <= big or not big or unit in ("%", "bb"):
        raise InputError(f"--blinds takes chips, the smaller first, not {quoted(text)}.")
    return Blinds(small, big)


def parse_big_blinds(text: str, flag: str, blinds: Blinds | None = None) -> float:
    """Return the big blinds in `7.5bb`, `1/8` or `12.5%`. With `blinds`, a bare amount is chips."""
    word = text.strip().lower()
    if blinds and not word.endswith(("bb", "%")):
        [chips], _ = _parse_numbers([word], flag)
        return chips / blinds.big
    is_share = word.endswith("%") and "ante" in flag
    amount = read_number(word.removesuffix("%" if is_share else "bb"))
    if amount is None:
        hint = " For each seat's own, use --stacks." if flag == "--stack" and "," in text else ""
        raise InputError(
            f"{flag} takes a number of big blinds, like 10, 7.5 or 1/8, not {quoted(text)}.{hint}"
        )
    return float(amount / 100 if is_share else amount)


def parse_span(text: str) -> tuple[float, float] | None:
    """Return the ends of a span of big blinds such as `2-20`, or None for any other text."""
    ends = re.fullmatch(r"([0-9.]+) ?(?:bb)? ?(?:-|–|to) ?([0-9.]+) ?(?:bb)?", text.strip().lower())
    if not ends:
        return None
    return parse_big_blinds(ends[1], "--stack"), parse_big_blinds(ends[2], "--stack")


def parse_amounts(text: str, what: str, places: int | None = None) -> list[float]:
    """Return a typed list of stacks, or of the prizes for a number of `places`.

    A comma groups thousands if something else separates the amounts, as in `1,000 600`. `what`
    names the list in a refusal.
    """
    numbers, unit = _parse_list(text, what, places)
    total, rounding = sum(numbers), len(numbers) * (0.05 if "." in text else 0.5)
    is_rest_paid = places is not None and len(numbers) >= places and total < 100
    if unit == "%" and abs(total - 100) > rounding and not is_rest_paid:
        raise InputError(
            f"In {what}, the percentages add up to {total:g}, not 100. List them all, or leave "
            "out the % signs if these are all that count."
        )
    return numbers


def parse_stacks(text: str, flag: str, blinds: Blinds | None) -> list[float]:
    """Return a list of stacks in big blinds. With `blinds`, bare amounts are chips.

    No stack is above 1,000 big blinds, so without them `12,100,20` is three stacks.
    """
    if blinds and "bb" not in text.lower():
        numbers, unit = (_parse_list if flag == "--stacks" else _parse_one_or_more)(text, flag)
        if unit == "%":
            raise InputError(f"{flag} takes chips or big blinds, not %.")
        return [chips / blinds.big for chips in numbers]
    pieces = [p for word in _words(text, flag) for p in re.split(",(?!000)", word)]
    numbers, unit = _parse_numbers(pieces, flag)
    if unit not in ("", "bb"):
        hint = " Bounties in money need --payouts." if flag == "--bounties" else ""
        raise InputError(f"{flag} takes big blinds, like 10,8,15, not {unit}.{hint}")
    if blinds and not all(piece.endswith("bb") for piece in pieces):
        raise InputError(f"With --blinds, write bb after every amount of {flag}, or after none.")
    return numbers


def parse_prizes(text: str, flag: str) -> list[float]:
    """Return amounts of money that are in no order, as bounties are."""
    numbers, unit = _parse_one_or_more(text, flag)
    if unit in ("%", "bb"):
        raise InputError(
            f"With --payouts, {flag} takes amounts in the prizes' unit, without {unit}."
        )
    return numbers


def _parse_one_or_more(text: str, what: str) -> tuple[list[float], str]:
    """Return a list that may be a single amount, so that `12,500` has two readings."""
    if found := re.fullmatch(r"(\D?[1-9][0-9]{0,2}),([1-9][0-9]{2})\D?", text.strip()):
        first, second = found.groups()
        raise InputError(
            f"In {what}, {text.strip()} may be one amount or two. Write {first}{second}, "
            f"or {first} {second}."
        )
    return _parse_list(text, what, places=1)


def _parse_list(text: str, what: str, places: int | None = None) -> tuple[list[float], str]:
    pieces = (
        piece for word in _words(text, what) for piece in _split_at_commas(word, what, places)
    )
    return _parse_numbers(list(pieces), what)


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
