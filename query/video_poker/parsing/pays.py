"""Parses pays as people copy them from the glass: from either end, and from any usual column.

A bare number is a pay per coin, and is refused where the pay for five coins is as likely. A
fraction says which it is: `4000/5` is 4,000 for five coins, and `4000/1` is 4,000 for each.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import filterfalse, pairwise, permutations

from ....schemas.support.arguments import as_plain
from ....schemas.support.errors import InputError, listed
from ....schemas.support.exact_numbers import write_number
from ....schemas.video_poker.model.lines import MAX_COINS, MAX_PAY, Kind, Line, Pay, parse_pay
from ....schemas.video_poker.model.paytable import Paytable
from ....schemas.video_poker.model.stock_games import stock_ids, stock_paytable
from ...parsing.amounts import POINT_OR_THOUSANDS, unclear_point

JACKPOT = 800
"""A line that pays this much per coin may pay less at a short bet, as a royal does."""
ONE_COIN_JACKPOTS = (200, 500)
"""The least and the most that the one-coin column shows for a line that pays a `JACKPOT`."""
MOST_TIMES_USUAL = Fraction(5, 2)
"""A bare pay of more than this many times the line's usual pay may be for five coins."""

_LEAST_METER = 25
"""A line that pays this much may have a meter, so its five-coin pay may be any whole number."""
LEAST_FIVE_COIN_ROYAL = 1250
"""The least that a real royal pays for five coins, at 250 for each."""
_ABSURD_TIMES_USUAL = 100
"""Above this many times the usual pay, not even a fifth is likely, so a pay is taken as typed."""
# A comma also groups thousands and a slash makes a fraction, so they separate only when alone.
_BETWEEN_PAYS = (r"\s*[-–—;]\s*|,\s+|\s+/\s+|\s+", ",", "/")
_QUADS = (Kind.FOUR_OF_A_KIND, Kind.NATURAL_FOUR_OF_A_KIND)


def parse_line_pay(typed: Pay, line: Line, usual: Fraction) -> Fraction:
    """Return a line's pay per coin, or refuse one that may have been meant for five coins."""
    pay = with_point_checked(typed, usual)
    if not is_fraction(typed) and may_be_for_five_coins(pay, usual):
        raise InputError(
            f"{line.name}={pay} may be the pay for five coins or for each. Write {pay}/5 for five "
            f"coins ({write_number(pay / MAX_COINS)} per coin), or {pay}/1 for each."
        )
    return pay


def is_fraction(typed: Pay) -> bool:
    """Return whether a pay is written as a fraction, which says how many coins it is for."""
    return isinstance(typed, Fraction) or (isinstance(typed, str) and "/" in typed)


def may_be_for_five_coins(pay: Fraction, usual: Fraction) -> bool:
    """Return whether a bare pay may be for five coins, on a line that pays `usual` per coin.

    Options, names, files and sweeps all go by this one rule.
    """
    is_whole = pay % (1 if usual >= _LEAST_METER else MAX_COINS) == 0
    is_large = pay > MOST_TIMES_USUAL * usual or usual < LEAST_FIVE_COIN_ROYAL <= pay
    return is_whole and is_large and pay <= _ABSURD_TIMES_USUAL * usual and pay <= MAX_PAY


def may_be_thousands(units: Fraction, usual: Fraction) -> bool:
    """Return whether the 4 of `4.000` or `4,500` is too small for a line that pays `usual`."""
    return 10 * units <= usual


def with_point_checked(typed: Pay, usual: Fraction) -> Fraction:
    """Return a pay, but refuse `4.000` on a line that may pay four thousand."""
    pay, digits = parse_pay(typed), "" if isinstance(typed, float) else str(typed).strip()
    if POINT_OR_THOUSANDS.fullmatch(digits) and may_be_thousands(pay, usual):
        raise unclear_point(digits, "a pay")
    return pay


def usual_pay(line: Line, paytable: Paytable) -> Fraction:
    """Return a line's pay per coin in a game, or if it has none, the least in stock games."""
    own = (each.pays[-1] for each in paytable.lines if each.name == line.name)
    return next(own, None) or min(stock_pays(line, paytable))


def stock_pays(line: Line, paytable: Paytable) -> list[Fraction]:
    """Return what stock games with the same wild cards pay on such a line, or [0] if none does."""
    wilds = paytable.deuces_wild, bool(paytable.jokers)
    games = (
        g for g in map(stock_paytable, stock_ids()) if (g.deuces_wild, bool(g.jokers)) == wilds
    )
    alike = [each for game in games for each in game.lines if _shape(each) == _shape(line)]
    same = [each for each in alike if each.name == line.name]
    return [each.pays[-1] for each in same or alike] or [Fraction(0)]


def parse_pay_list(pay_list: str | Sequence[Pay], paytable: Paytable) -> tuple[Line, ...]:
    """Return the game's lines at the pays of one column of a glass.

    The one-coin column does not show what a jackpot pays for five, so that stays the game's own.
    """
    typed = list(split_pays(pay_list))
    lines, *_ = orders = glass_orders(paytable)
    order = f"{paytable.name} has {len(lines)}: {listed((line.name for line in lines), 'and')}"
    pays, half = list(map(parse_pay, typed)), len(typed) // 2
    if len(pays) != len(lines):
        raise InputError(f"The list has {len(pays)} pays, and {order}. Is --game the right one?")
    if sum(pays[:half]) > sum(pays[len(pays) - half :]):
        typed.reverse()
    own = [line.pays[-1] for line in lines]
    pays = list(map(with_point_checked, typed, own))
    if min(pays) == MAX_COINS * own[0] and sum(pays[:-1]) > MOST_TIMES_USUAL * sum(own[:-1]):
        typed = [p if "/" in str(t) else p / MAX_COINS for t, p in zip(typed, pays, strict=True)]
    plain = _assigned(lines, typed)
    is_plain = pays[0] <= pays[-1] and not _may_be_in_another_order(plain)
    others = (_assigned(order, typed) for order in orders)
    possible = [plain] if is_plain else filterfalse(_overtakes, others)
    assignments = {tuple(assignment[line] for line in paytable.lines) for assignment in possible}
    if len(assignments) != 1:
        raise InputError(
            f"Cannot tell which pay is whose. Use --pay, or list them in this order. {order}."
        )
    if own[-1] >= JACKPOT:  # People write the five-coin jackpot into a list that is per coin.
        parse_line_pay(typed[-1], lines[-1], own[-1])
    return assignments.pop()


def glass_orders(paytable: Paytable) -> list[list[Line]]:
    """Return the orders in which machines list a game's lines, each from the bottom up.

    The first order goes by pay. Up to the full house, all of them go as poker ranks the hands.
    """
    low = sorted((line for line in paytable.lines if not is_high(line)), key=_rank)
    high = [line for line in paytable.lines[::-1] if is_high(line)]
    orders = (
        sorted(high, key=lambda line: (line.pays[-1], _rank(line))),
        high,
        sorted(high, key=lambda line: (line.pays[-1], line.hand in _QUADS, _rank(line))),
        sorted(high, key=lambda line: (_rank(line), line.pays[-1])),
    )
    return [low + order for order in orders]


def split_pays(pay_list: str | Sequence[Pay]) -> Sequence[Pay]:
    """Return the separate pays of a list, which may be one text such as `800-50-25`."""
    pay_list = as_plain(pay_list)
    if not isinstance(pay_list, str) and isinstance(pay_list, Sequence):
        return pay_list
    text = str(pay_list).strip()
    splits = (re.split(separator, text) for separator in _BETWEEN_PAYS)
    return next((words for words in splits if len(words) > 1), [text])


def _assigned(order: Sequence[Line], typed: Sequence[Pay]) -> dict[Line, Line]:
    """Return each line with the pays that it gets if the `typed` list is in this `order`."""
    least, most = ONE_COIN_JACKPOTS
    pays = dict(zip(order, map(parse_pay, typed), strict=True))
    short = {
        line
        for (line, pay), text in zip(pays.items(), typed, strict=True)
        if line.pays[-1] >= JACKPOT and least <= pay <= most and not is_fraction(text)
    }
    is_one_coin = any(line.hand is Kind.ROYAL_FLUSH for line in short)
    assignment = {}
    for line, pay in pays.items():
        if is_one_coin and (line in short or pay == line.pays[0]):
            bets = line.pays if pay == line.pays[0] else (*[pay] * (MAX_COINS - 1), line.pays[-1])
        else:
            bets = line.pays if pay == line.pays[-1] else (pay,) * MAX_COINS
        assignment[line] = replace(line, pays=bets)
    return assignment


def _overtakes(assignment: dict[Line, Line]) -> bool:
    """Return whether the new pays turn round the order of two lines above the full house."""
    pays = [(line.pays[-1], new.pays[-1]) for line, new in assignment.items() if is_high(line)]
    return any(a < b and new_a > new_b for (a, new_a), (b, new_b) in permutations(pays, 2))


def _may_be_in_another_order(assignment: dict[Line, Line]) -> bool:
    """Return whether a list may have its bonus quads and its straight flush in another order."""
    lines = list(filter(is_high, assignment))
    ranks, pays = list(map(_rank, lines)), [assignment[line].pays[-1] for line in lines]
    has_bonuses = any(line.ranks or line.kickers for line in lines) or ranks != sorted(ranks)
    parts_a_tie = any(
        low.hand in _QUADS and low.pays[-1] == high.pays[-1] and one != other
        for (low, one), (high, other) in pairwise(zip(lines, pays, strict=True))
    )
    return has_bonuses and (parts_a_tie or pays != sorted(pays))


def is_high(line: Line) -> bool:
    """Return whether a line ranks above the full house."""
    return _rank(line) > list(Kind).index(Kind.FULL_HOUSE)


def _rank(line: Line) -> int:
    return list(Kind).index(line.hand)


def _shape(line: Line) -> tuple[Kind, bool, bool]:
    """Return what a line shares with its like in other games, whose ranks may differ."""
    return line.hand, bool(line.ranks), bool(line.kickers)
