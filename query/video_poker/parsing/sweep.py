"""Parses the grid of a sweep: the lines that vary, and the pays of each."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import islice, product
from math import prod

from ....schemas.support.arguments import as_plain
from ....schemas.support.errors import InputError, quoted
from ....schemas.support.exact_numbers import read_number
from ....schemas.video_poker.model.lines import Pay, parse_pay
from ....schemas.video_poker.model.paytable import Paytable
from ...parsing.amounts import POINT_OR_THOUSANDS, unclear_point
from .pays import (
    is_fraction,
    may_be_for_five_coins,
    may_be_thousands,
    usual_pay,
    with_point_checked,
)

MAX_POINTS = 100_000

_RANGE = re.compile(r"([\d.,/]*?\d)(?:\.\.(?!\.)|[-–])([\d.,/]+)(?::(-?[\d.,/]+))?")
_THOUSANDS = re.compile(r"(?<![\d./])\d,\d{3}(?!\d)|,0\d")
_TENS_OF_THOUSANDS = re.compile(r"(?<![\d./])(\d\d),\d{3}(?!\d)", re.ASCII)


def parse_vary(options: Iterable[str], fixed: Iterable[str], paytable: Paytable) -> dict[str, str]:
    """Split each `--vary LINE=PAYS`. Refuse a line that is also among the `fixed` of `--pay`."""
    pairs = []
    for text in options:
        line, equals, pays = text.partition("=")
        if not equals:
            raise InputError(f"--vary takes LINE=PAYS, like full_house=6..10, not {quoted(text)}.")
        pairs.append((line.strip(), pays))
    _refuse_repeats(line for line, _ in pairs)
    varied = {paytable.line_called(line).name for line, _ in pairs}
    for line in varied.intersection(paytable.line_called(line).name for line in fixed):
        raise InputError(f"--pay and --vary both give the pay of {line}. Leave one out.")
    return dict(pairs)


def parse_grid(pays: Mapping[str, Iterable[Pay]], paytable: Paytable) -> list[dict[str, Fraction]]:
    """Return every combination of some lines' pays per coin. The last line changes fastest.

    Each line's `pays` are numbers, or a text like `6..10`.
    """
    if not isinstance(pays, Mapping) or not pays:
        raise InputError("A sweep needs a line to vary and its pays, like full_house=6..10.")
    _refuse_repeats(paytable.line_called(line).name for line in pays)
    grid = {line: _pays_of(line, given, paytable) for line, given in pays.items()}
    _check_grid(paytable, grid)
    return [dict(zip(grid, point, strict=True)) for point in product(*grid.values())]


def _refuse_repeats(lines: Iterable[str]) -> None:
    """Refuse a line that is varied more than once."""
    for line, count in Counter(lines).items():
        if count > 1:
            raise InputError(f"The line {line} is varied twice. Give all its pays at once.")


def _pays_of(name: str, given: Iterable[Pay], paytable: Paytable) -> list[Fraction]:
    """Return one line's pays per coin.

    All of them are on one scale, so only the lowest is checked for looking like a five-coin pay.
    """
    usual = usual_pay(paytable.line_called(name), paytable)
    given = as_plain(given)
    is_list = isinstance(given, Iterable) and not isinstance(given, str)
    try:
        typed = list(islice(given if is_list else _parse_pays(str(given), usual), MAX_POINTS + 1))
        pays = [with_point_checked(each, usual) for each in typed]
        if not pays:
            raise InputError("No pays are given. Write them like 5,6,7 or 6..10 or 800..2000:200.")
        if len(pays) > MAX_POINTS:
            raise InputError(f"That is over {MAX_POINTS:,} pays, a sweep's limit. Use fewer.")
        [(commonest, count)] = Counter(pays).most_common(1)
        if count > 1:
            raise InputError(f"The pay {float(commonest):.12g} is there twice.")
        is_stated = any(map(is_fraction, typed if is_list else [str(given)]))
        if not is_stated and may_be_for_five_coins(low := min(pays), usual):
            raise InputError(
                f"Its pays may be for five coins or for each. For five, write every pay and step "
                f"as in {low}/5. For each, write the first as {low}/1."
            )
    except InputError as error:
        raise InputError(f"Cannot vary {name}. {error}") from None
    return pays


def _parse_pays(text: str, usual: Fraction) -> Iterator[Fraction]:
    """Yield the pays in a text of pays and ranges, which commas or spaces set apart."""
    text = re.sub(r"\s*(\.\.|[-–:/])\s*", r"\1", " ".join(text.split()))
    for digits in re.split(r"\.\.|[^0-9.]+", text):
        if POINT_OR_THOUSANDS.fullmatch(digits) and digits.endswith("0"):
            raise unclear_point(digits, "a sweep")
        if digits.strip("."):
            with_point_checked(digits.strip("."), usual)
    for word in filter(None, re.split(r",? |;", text)):
        if (pays := _parse_range(word)) is not None:
            yield from pays
        elif _THOUSANDS.search(word) or any(
            may_be_thousands(Fraction(units), usual) for units in _TENS_OF_THOUSANDS.findall(word)
        ):
            raise InputError(
                f"The commas of {quoted(word)} may part pays or thousands. "
                "Write 1000 for a thousand, or put a space after a comma that parts pays."
            )
        else:
            for item in filter(None, word.split(",")):
                yield from _parse_range(item) or [parse_pay(item)]


def _parse_range(text: str) -> Iterator[Fraction] | None:
    """Return the pays of `LOW..HIGH:STEP`, or None if the text is not a range."""
    if not (parts := _RANGE.fullmatch(text)):
        return None
    if any("," in part and read_number(part) is None for part in parts.groups("1")):
        return None  # The commas separate several pays and ranges.
    low, high, step = map(parse_pay, parts.groups("1"))
    if step <= 0:
        raise InputError(f"The step of {quoted(text)} must be above 0.")
    if low > high:
        raise InputError(f"The range {quoted(text)} is empty. Put the lower pay first.")
    return (low + steps * step for steps in range((high - low) // step + 1))


def _check_grid(paytable: Paytable, grid: Mapping[str, Sequence[Fraction]]) -> None:
    """Refuse a grid that is too large, or that has a paytable which the solver would refuse."""
    if (size := prod(map(len, grid.values()))) > MAX_POINTS:
        raise InputError(
            f"The grid has {size:,} points, and a sweep's limit is {MAX_POINTS:,}. Use fewer pays."
        )
    for line, pays in grid.items():
        for extreme in min(pays), max(pays):
            paytable.with_pay(line, extreme)
    # Pays are refused if their common denominator is too large, so try each mix of denominators.
    samples = ({pay.denominator: pay for pay in pays}.values() for pays in grid.values())
    for point in product(*samples):
        paytable.with_pays(dict(zip(grid, point, strict=True)))
