"""The options that `oddsbook holdem` commands share, and their lists of amounts."""

import re
from pathlib import Path
from typing import Annotated, TypeAlias

from ....schemas.amounts import read_number, whole_or_float
from ....schemas.errors import InputError, quoted, warn
from ...cli.commands import option
from ...reading.amounts import read_amount

Board: TypeAlias = Annotated[list[str] | None, option("CARDS", "3, 4 or 5 cards, like 7h4h2c.")]
PAYOUTS_HELP = "The prizes from first place down, like 50,30,20."

_GROUPED = re.compile(r"[1-9][0-9]{0,2}(,[0-9]{3})+(\.[0-9]+)?")
_UNITS = re.compile(r"[$€£¥%]|bb", re.IGNORECASE)


def text_or_file(typed: str) -> str | Path:
    """Return a typed range as it is, or the path in `@FILE`. No range starts with an @."""
    return Path(typed.strip()[1:]) if typed.lstrip().startswith("@") else typed


def parse_big_blinds(text: str, flag: str) -> float:
    amount = read_number(text.strip().lower().removesuffix("bb"))
    if amount is None:
        raise InputError(
            f"{flag} takes a number of big blinds, like 10, 7.5 or 1/8, not {quoted(text)}."
        )
    return float(amount)


def amounts(text: str, what: str) -> list[float]:
    """A comma groups thousands only where something else parts the amounts: `1,000 600`."""
    if re.search(r",\s*,", text):
        raise InputError(f"In {what}, an amount is missing between two commas: {quoted(text)}.")
    if (
        "/" in text
        and re.search(r"[0-9km][\s,;]+[0-9.]", text)
        and not re.search(",[0-9]{3}", text)
    ):
        raise InputError(f"In {what}, a / can be read two ways. Write a fraction as a decimal.")
    words = re.findall(r"[^\s;/|\[\]()]+", _UNITS.sub("", text))
    pieces = []
    for word in (each.strip(",") for each in words):
        if len(words) > 1 and _GROUPED.fullmatch(word):
            pieces.append(word)
            continue
        if re.search(r",0[0-9]{2}", word):
            raise InputError(
                f"In {what}, the commas of {quoted(word)} can be read two ways. Leave out those "
                'that group thousands, or put spaces between the amounts: "1,000 600".'
            )
        if re.search(r"(^|,)[0-9]{1,2},[0-9]{3}($|,)", word):
            warn(f"In {what}, every comma of {word} is read as parting two amounts.")
        pieces += filter(None, word.split(","))
    numbers = [read_amount(piece, what) for piece in pieces]
    for piece, number in zip(pieces, numbers, strict=True):
        if number is None:
            raise InputError(f"In {what}, {quoted(piece)} is not an amount, like 1500 or 2.5k.")
    read = [whole_or_float(number) for number in numbers if number is not None]
    if "%" in text and round(sum(read), 6) != 100:
        warn(f"In {what}, the percentages add up to {sum(read):g}. Answers are out of that.")
    return read
