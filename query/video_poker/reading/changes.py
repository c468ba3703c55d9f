"""The ways to change a paytable without writing a file."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from typing import TypedDict

from ....schemas.amounts import write_number
from ....schemas.errors import InputError, listed, quoted, suggestion
from ....schemas.video_poker import MAX_COINS
from ....schemas.video_poker.lines import Kind, Line, Pay, parse_pay
from ....schemas.video_poker.paytable import Paytable, parse_min_pair

# A comma also groups thousands and a slash makes a fraction, so they separate only when alone.
_BETWEEN_PAYS = (r"\s*[-–—;]\s*|,\s+|\s+/\s+|\s+", ",", "/")
_QUADS = (Kind.FOUR_OF_A_KIND, Kind.NATURAL_FOUR_OF_A_KIND)


class PaytableChanges(TypedDict, total=False):
    """Keywords that turn a game into a what-if. They apply in this order."""

    pay_list: str | Sequence[Pay] | None
    """Every line's pay per coin, lowest line first, as in `"1-2-3-4-5-8-25-50-800"`."""
    pays: Mapping[str, Pay] | None
    """Some lines' pays per coin, as in `{"full_house": 8}`. A line that the game lacks is added."""
    min_pair: str | int | None
    """The lowest rank whose pair pays, as in `"T"`."""


def changed(paytable: Paytable, changes: PaytableChanges) -> Paytable:
    """The paytable with its name saying what differs. Where nothing does, the same paytable."""
    for keyword in changes.keys() - PaytableChanges.__optional_keys__:
        hint = suggestion(keyword, PaytableChanges.__optional_keys__)
        raise InputError(f"Video poker has no option {quoted(keyword)}.{hint}")
    result = paytable
    if (pay_list := changes.get("pay_list")) is not None:
        for line, listed_pay in _matched(paytable, pay_list):
            if listed_pay != line.pays[-1]:  # Otherwise it keeps its short-coin pays too.
                result = result.with_pay(line.name, listed_pay)
    pays = changes.get("pays") or {}
    if not isinstance(pays, Mapping):
        raise InputError("pays maps lines to pays. For a list of all pays, use pay_list.")
    names = [result.line_called(name).name for name in pays]
    if repeated := [name for name in names if names.count(name) > 1]:
        raise InputError(f"The pay of {repeated[0]} is given twice.")
    for name, pay in pays.items():
        result = result.with_pay(name, pay)
    if (min_pair := changes.get("min_pair")) is not None:
        if Kind.HIGH_PAIR not in result.line_names:
            raise InputError(f"{paytable.name} pays no pair. Add one: --pay high_pair=1")
        result = replace(result, min_pair=parse_min_pair(min_pair))
    terms = [_term(line) for line in result.lines if line not in paytable.lines]
    if result.min_pair != paytable.min_pair:
        terms.append(f"min_pair={result.min_pair}")
    return replace(result, name=f"{paytable.name} with {', '.join(terms)}") if terms else paytable


def _matched(paytable: Paytable, pay_list: str | Sequence[Pay]) -> list[tuple[Line, Fraction]]:
    """Each line with its pay from the list. Lines that pay alike go as poker ranks them."""
    pays = list(map(parse_pay, _split(pay_list)))
    lines = list(reversed(paytable.lines))
    lines.sort(key=lambda line: (line.pays[-1], list(Kind).index(line.hand)))
    order = f"{paytable.name} has {len(lines)}: {listed((line.name for line in lines), 'and')}"
    if len(pays) != len(lines):
        raise InputError(f"The list has {len(pays)} pays, and {order}. Is --game the right one?")
    if pays[0] > pays[-1] or _is_ambiguous(lines, pays):
        raise InputError(
            "Cannot tell which pay is whose. List them from the lowest line up, or use --pay. "
            f"{order}."
        )
    if pays[-1] == MAX_COINS * lines[-1].pays[-1] > 0:
        raise InputError(
            f"The list is per coin, and {pays[-1]} looks like the five-coin pay. "
            f"Write {lines[-1].pays[-1]}, or if you do mean it, use --pay."
        )
    return list(zip(lines, pays, strict=True))


def _is_ambiguous(lines: list[Line], pays: list[Fraction]) -> bool:
    """Players put bonus quads before or after the straight flush, and in either order."""
    ranks = [list(Kind).index(line.hand) for line in lines]
    has_bonuses = any(line.ranks or line.kickers for line in lines) or ranks != sorted(ranks)
    parts_a_tie = any(
        low.hand in _QUADS and low.pays[-1] == high.pays[-1] and one != other
        for (low, one), (high, other) in pairwise(zip(lines, pays, strict=True))
    )
    return has_bonuses and (parts_a_tie or pays != sorted(pays))


def _split(pay_list: str | Sequence[Pay]) -> Sequence[Pay]:
    if not isinstance(pay_list, str) and isinstance(pay_list, Sequence):
        return pay_list
    text = str(pay_list).strip()
    splits = (re.split(separator, text) for separator in _BETWEEN_PAYS)
    return next((words for words in splits if len(words) > 1), [text])


def _term(line: Line) -> str:
    name = "reversible_royal" if line.reversible else line.name
    return f"{name}={write_number(line.pays[-1])}"
