"""Parses the changes that turn a paytable into a what-if, and applies them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TypedDict

from ....schemas.support.errors import InputError, quoted, suggestion
from ....schemas.support.exact_numbers import write_number
from ....schemas.video_poker.model.lines import Kind, Line, Pay
from ....schemas.video_poker.model.paytable import Paytable, parse_min_pair


class PaytableChanges(TypedDict, total=False):
    """Keywords that change a game's pays. They apply in the order in which they are listed."""

    pay_list: str | Sequence[Pay] | None
    """Every line's pay, from either end of the glass, as in `"800-50-25-8-5-4-3-2-1"`."""
    pays: Mapping[str, Pay] | None
    """Some lines' pays per coin, as in `{"full_house": 8, "royal": "4700/5"}`.

    A line that the game lacks is added. A number that may be the pay for five coins is refused:
    write it as a fraction, `"4000/5"` or `"4000/1"`.
    """
    min_pair: str | int | None
    """The lowest rank whose pair pays, as in `"T"`."""


def parse_pay_options(texts: Sequence[str]) -> dict[str, str]:
    """Return the pays of some `--pay LINE=PER_COIN` options, by each line as it was typed."""
    by_line: dict[str, str] = {}
    for text in texts:
        line, equals, amount = (part.strip() for part in text.partition("="))
        if not equals:
            raise InputError(f"--pay takes LINE=PER_COIN, like full_house=8, not {quoted(text)}.")
        if by_line.setdefault(line, amount) != amount:
            raise InputError(f"--pay gives {line} twice.")
    return by_line


def has_changes(changes: PaytableChanges) -> bool:
    """Return whether any of the keywords is given and not empty."""
    return any(
        each is not None and not (isinstance(each, Mapping) and not each)
        for each in changes.values()
    )


def with_changes(paytable: Paytable, changes: PaytableChanges) -> Paytable:
    """Return a changed paytable whose name says what differs, or the same one if nothing does."""
    for keyword in changes.keys() - PaytableChanges.__optional_keys__:
        hint = suggestion(keyword, PaytableChanges.__optional_keys__)
        raise InputError(f"Video poker has no option {quoted(keyword)}.{hint}")
    if not has_changes(changes):
        return paytable
    from .pays import parse_line_pay, parse_pay_list, usual_pay

    result = paytable
    if (pay_list := changes.get("pay_list")) is not None:
        result = replace(result, lines=parse_pay_list(pay_list, paytable))
    pays = changes.get("pays")
    if not isinstance(pays := {} if pays is None else pays, Mapping):
        raise InputError("pays maps lines to pays. For a list of all pays, use pay_list.")
    names = [result.line_called(name).name for name in pays]
    if repeated := [name for name in names if names.count(name) > 1]:
        raise InputError(f"The pay of {repeated[0]} is given twice.")
    for name, pay in pays.items():
        line = result.line_called(name)
        if paytable.plays and line.name not in paytable.line_names:
            raise InputError(f"{line.name} would need a multiplier. Add it to the game's file.")
        result = result.with_pay(name, parse_line_pay(pay, line, usual_pay(line, paytable)))
    if (min_pair := changes.get("min_pair")) is not None:
        if Kind.HIGH_PAIR not in result.line_names:
            raise InputError(f"{paytable.name} pays no pair. Add one: --pay high_pair=1")
        result = replace(result, min_pair=parse_min_pair(min_pair))
    terms = [change_term(line) for line in result.lines if line not in paytable.lines]
    if result.min_pair != paytable.min_pair:
        terms.append(f"min_pair={result.min_pair}")
    return replace(result, name=f"{paytable.name} with {', '.join(terms)}") if terms else paytable


def change_term(line: Line) -> str:
    """Return how a what-if's name states a changed line, such as `full_house=8`."""
    name = "reversible_royal" if line.reversible else line.name
    short = f" ({write_number(line.pays[0])} below five coins)" * (line.pays[0] != line.pays[-1])
    return f"{name}={write_number(line.pays[-1])}{short}"
