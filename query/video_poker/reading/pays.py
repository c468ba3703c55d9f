"""Reads pays as people copy them from the glass: from either end, per coin or for five coins."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise, permutations

from ....schemas.amounts import write_number
from ....schemas.arguments import as_plain
from ....schemas.errors import InputError, listed, warn
from ....schemas.video_poker import MAX_COINS
from ....schemas.video_poker.lines import MAX_PAY, Kind, Line, Pay, parse_pay
from ....schemas.video_poker.paytable import Paytable
from ...reading.amounts import POINT_OR_THOUSANDS, unclear_point

# A comma also groups thousands and a slash makes a fraction, so they separate only when alone.
_BETWEEN_PAYS = (r"\s*[-–—;]\s*|,\s+|\s+/\s+|\s+", ",", "/")
_QUADS = (Kind.FOUR_OF_A_KIND, Kind.NATURAL_FOUR_OF_A_KIND)
_LOOKS_FIVE_COIN = 3
"""Pays that are this many times the game's own are probably not per coin."""


def read_pay(typed: Pay, line: Line, paytable: Paytable) -> Fraction:
    """A line's pay per coin. One that was probably meant otherwise is refused or gets a note."""
    own = dict(zip(paytable.line_names, paytable.pays(MAX_COINS), strict=True))
    pay = _with_point_checked(typed, own.get(line.name) or max(own.values()))
    _note_if_for_five_coins(pay, line, own.get(line.name, Fraction(0)))
    return pay


def read_pay_list(pay_list: str | Sequence[Pay], paytable: Paytable) -> dict[Line, Fraction]:
    """Each line's pay per coin. A note says how any but a plain list was read."""
    typed = list(split_pays(pay_list))
    lines = _by_pay(paytable.lines[::-1])
    order = f"{paytable.name} has {len(lines)}: {listed((line.name for line in lines), 'and')}"
    pays, half = list(map(parse_pay, typed)), len(typed) // 2
    if len(pays) != len(lines):
        raise InputError(f"The list has {len(pays)} pays, and {order}. Is --game the right one?")
    if is_top_down := sum(pays[:half]) > sum(pays[len(pays) - half :]):
        typed.reverse()
    own = [line.pays[-1] for line in lines]
    pays = list(map(_with_point_checked, typed, own))
    is_far_higher = sum(pays[:-1]) > _LOOKS_FIVE_COIN * sum(own[:-1])
    if is_five_coin := is_far_higher and min(pays) == MAX_COINS * own[0]:
        pays = [pay / MAX_COINS for pay in pays]
    elif pays[-1] == MAX_COINS * own[-1] > 0:
        raise InputError(
            f"The list is per coin, but {pays[-1]} looks like the five-coin pay. "
            f"Write {own[-1]}, or if you do mean it, use --pay."
        )
    is_plain = pays[0] <= pays[-1] and not _may_be_in_another_order(lines, pays)
    readings = [dict(zip(lines, pays, strict=True))] if is_plain else _readings(paytable, pays)
    if len(readings) != 1:
        raise InputError(
            f"Cannot tell which pay is whose. Use --pay, or list them in this order. {order}."
        )
    [reading] = readings
    _note_if_for_five_coins(reading[lines[-1]], lines[-1], own[-1])
    if is_top_down or is_five_coin or not is_plain:
        how = "from the top down" if is_top_down else "from the bottom up"
        each = (
            f"{line.label(paytable.min_pair)} {write_number(pay)}"
            for line, pay in reversed(reading.items())
        )
        how += ", for five coins" if is_five_coin else ""
        warn(f"The pays are read {how}. Per coin: {'; '.join(each)}.")
    return reading


def _note_if_for_five_coins(pay: Fraction, line: Line, usual: Fraction) -> None:
    if MAX_PAY >= pay >= _LOOKS_FIVE_COIN * usual > 0:
        warn(
            f"{line.name}={write_number(pay)} is read as the pay per coin. If it is the pay for "
            f"five coins, write {line.name}={write_number(pay / MAX_COINS)}."
        )


def _readings(paytable: Paytable, pays: list[Fraction]) -> list[dict[Line, Fraction]]:
    """Of the orders that a glass may have, those in which no line overtakes one that paid more."""
    upwards = paytable.lines[::-1]
    orders = [
        upwards,
        _by_pay(upwards),
        sorted(upwards, key=lambda line: (line.pays[-1], line.hand in _QUADS, _rank(line))),
        sorted(upwards, key=lambda line: (_rank(line), line.pays[-1])),
    ]
    readings: list[dict[Line, Fraction]] = []
    for order in orders:
        reading = dict(zip(order, pays, strict=True))
        pairs = permutations(order, 2)
        overtakes = any(a.pays[-1] < b.pays[-1] and reading[a] > reading[b] for a, b in pairs)
        if not overtakes and reading not in readings:
            readings.append(reading)
    return readings


def _by_pay(lines: Sequence[Line]) -> list[Line]:
    """Lowest first. Lines that pay alike go as poker ranks them, or else stay in their order."""
    return sorted(lines, key=lambda line: (line.pays[-1], _rank(line)))


def _rank(line: Line) -> int:
    return list(Kind).index(line.hand)


def _with_point_checked(typed: Pay, usual: Fraction) -> Fraction:
    """`4.000` is refused where four thousand is the likelier pay."""
    pay = parse_pay(typed)
    if isinstance(typed, str) and POINT_OR_THOUSANDS.fullmatch(digits := typed.strip()):
        if usual and 1000 * pay / usual <= usual / pay:  # By ratio, thousands are nearer.
            raise unclear_point(digits, "a pay")
        warn(f"The pay {digits} is read as {float(pay):g}, not as {pay * 1000}.")
    return pay


def _may_be_in_another_order(lines: list[Line], pays: list[Fraction]) -> bool:
    """Players put bonus quads before or after the straight flush, and in either order."""
    ranks = list(map(_rank, lines))
    has_bonuses = any(line.ranks or line.kickers for line in lines) or ranks != sorted(ranks)
    parts_a_tie = any(
        low.hand in _QUADS and low.pays[-1] == high.pays[-1] and one != other
        for (low, one), (high, other) in pairwise(zip(lines, pays, strict=True))
    )
    return has_bonuses and (parts_a_tie or pays != sorted(pays))


def split_pays(pay_list: str | Sequence[Pay]) -> Sequence[Pay]:
    pay_list = as_plain(pay_list)
    if not isinstance(pay_list, str) and isinstance(pay_list, Sequence):
        return pay_list
    text = str(pay_list).strip()
    splits = (re.split(separator, text) for separator in _BETWEEN_PAYS)
    return next((words for words in splits if len(words) > 1), [text])
