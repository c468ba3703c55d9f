"""Parses and checks the options of a simulation."""

import re
from collections.abc import Mapping
from fractions import Fraction
from itertools import combinations, pairwise
from math import inf
from typing import Any, NamedTuple, TypedDict

from ....schemas.blackjack.model.counts import Count
from ....schemas.blackjack.model.levels import ADVANCED
from ....schemas.blackjack.model.simulation import FEWEST_ROUNDS, SimulationPlan
from ....schemas.cards import DECK_SIZE
from ....schemas.support.arguments import (
    as_number,
    as_plain,
    as_switch,
    as_whole,
    check_seed,
    check_workers,
)
from ....schemas.support.errors import InputError, quoted
from ....schemas.support.exact_numbers import read_number, whole_or_float
from ...parsing.amounts import parse_count
from ...parsing.money import parse_money
from .counts import CountText, checked_value, parse_counting_system
from .rules import check_keys, parse_chart_level

MOST_ROUNDS = 10**12
HIGHEST_BET = 1000
FEWEST_BEHIND = 20
"""The fewest cards that may lie behind the cut card."""
_USUAL_PENETRATION, _USUAL_FEWEST_BEHIND = 0.75, 26
_ROUNDS_RULE = f"A simulation is {FEWEST_ROUNDS} to {MOST_ROUNDS:,} rounds"
_MOST_COUNTS = 2000
_SMALLEST_AMOUNT, _LARGEST_AMOUNT = 0.01, 10**9
_STEP = re.compile(r"([-+]?[0-9]{1,5})[=:]([^=:]+)")
_SPREAD = re.compile(r"(?:([0-9,]+) ?(?:-|–|:|to) ?)?([0-9,.k]+)")
_CURRENCY_SIGN, _UNITS_ENDING = re.compile("[$€£]"), re.compile(r"(?i)units?$")
_USUAL_UNIT, _SMALLEST_CHIP = 10.0, 5
_CUT_OFF = re.compile(r"(.+?) ?(decks?|cards?|)")


class SimulationOptions(TypedDict, total=False):
    """The keywords of `Blackjack.simulate`. None counts as left out.

    A bet or a bankroll that is a number is in units. As text it may be money, like `"$100"`, or
    units, like `"10 units"`. Text that could be either is refused.
    """

    cut: int | None
    """The cards that are dealt before a shuffle. 1 shuffles before every round.

    Any other cut in the first half of the shoe is refused, as it may mean `cut_off`.
    """
    cut_off: int | str | None
    """The cards behind the cut card, as `78` or `"1.5 decks"`."""
    penetration: float | None
    """The cut as a share of the shoe. Default: 0.75, but with 26 cards behind it."""
    ramp: Mapping[int, float] | str | None
    """The bet from each count up, as `{2: 4, 3: 8}` or `"2=4,3=8"`. Default: a flat bet."""
    min_bet: float | str | None
    """The bet below the first step of `ramp`. Default: 1 unit."""
    spread: int | str | None
    """The limits within which to find the ramp with the highest SCORE: `12`, or `"2-12"`."""
    leave_below: int | None
    """The count below which the player sits out a round."""
    count: CountText | None
    """The counting system, by name or tags. Default: Hi-Lo."""
    level: str | None
    """The level of play, which must have a chart. Default: `advanced`."""
    indices: bool | None
    """Whether the play follows the count. Default: it does."""
    insurance: bool | None
    """Whether to insure at the count's index. Default: as `indices`."""
    bankroll: float | str | None
    """The bankroll whose risk of ruin is wanted."""
    unit: float | str | None
    """What one unit is worth in money. Default: 10."""
    pace: float | None
    """The number of rounds in an hour. Default: 100."""
    seed: int | None
    """The seed of the shuffles. The same seed deals the same cards. Default: 0."""
    jobs: int | None
    """The number of workers. Default: one for each core."""
    scheduler: str | None
    """The address of a Dask cluster to deal on."""
    progress: bool | None
    """Whether to show a progress bar on stderr. Default: no."""


class _BettingUnit(NamedTuple):
    """What one unit is worth in money."""

    value: float
    sign: str
    """The currency sign that the amounts were typed with, or else `$`."""
    is_given: bool


def parse_simulation(rounds: int, options: SimulationOptions, decks: int) -> SimulationPlan:
    """Return the plan that some options describe, and refuse any that conflict."""
    check_keys(options, SimulationOptions.__annotations__, "option", "a simulation")
    given: dict[str, Any] = {name: value for name, value in options.items() if value is not None}
    for rivals in ("cut", "cut_off", "penetration"), ("ramp", "spread"), ("min_bet", "spread"):
        for one, other in combinations(filter(given.__contains__, rivals), 2):
            raise InputError(f"Give {_flag(one)} or {_flag(other)}, not both.")
    count, cut = parse_counting_system(given.get("count")), _cut(given, decks * DECK_SIZE)
    if cut == 1 and (by_count := sorted(given.keys() & {"ramp", "spread", "leave_below"})):
        raise InputError(f"{_flag(by_count[0])} bets by the count, which a fresh shoe never moves.")
    unit = _unit(given)
    min_bet, spread = _min_bet(given.get("min_bet", 1), unit), None
    if "spread" in given:
        min_bet, spread = _spread(given["spread"], unit)
    ramp, leave_below = _ramp(given.get("ramp", {}), count, decks, unit), given.get("leave_below")
    if min(ramp.values(), default=min_bet) < min_bet:
        raise InputError(f"The ramp has a bet below --min-bet {min_bet:g}.")
    if leave_below is not None:
        leave_below = _whole_count(leave_below, count, decks)
    indices = as_switch(given.get("indices", True), "indices")
    return SimulationPlan(
        rounds=as_whole(rounds, FEWEST_ROUNDS, MOST_ROUNDS, _ROUNDS_RULE),
        cut=cut,
        count=count,
        counts=_counts(count.span(decks), ramp, leave_below),
        ramp=ramp,
        min_bet=min_bet,
        spread=spread,
        leave_below=leave_below,
        level=parse_chart_level(given.get("level", ADVANCED)),
        indices=indices,
        insurance=as_switch(given.get("insurance", indices), "insurance"),
        bankroll=_bankroll(given["bankroll"], unit) if "bankroll" in given else None,
        unit=unit.value,
        currency=unit.sign,
        pace=_amount(given.get("pace", 100), "A pace"),
        seed=check_seed(given.get("seed", 0)),
        jobs=check_workers(given.get("jobs"), given.get("scheduler")),
        scheduler=given.get("scheduler"),
        progress=as_switch(given.get("progress", False), "progress"),
    )


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def _cut(given: Mapping[str, Any], size: int) -> int:
    """Return the cards that are dealt before a shuffle, whichever way they were given."""
    deepest = size - FEWEST_BEHIND
    if "cut_off" in given:
        return size - _cards_behind(given["cut_off"], size)
    if "penetration" in given:
        share = as_number(given["penetration"], 0, 1, "A penetration is a share, like 0.75")
        cut = round(size * share)
    elif "cut" in given:
        cut = as_whole(given["cut"], 0, inf, f"A cut is up to {deepest} cards")
        if 1 < cut < size / 2:
            raise InputError(
                f"--cut {cut} can be read two ways. Write --cut-off {cut} for {cut} cards behind "
                f"the cut card, or --cut-off {size - cut} to deal only {cut} of {size}."
            )
    else:
        return min(round(_USUAL_PENETRATION * size), size - _USUAL_FEWEST_BEHIND)
    if cut > deepest:
        raise InputError(
            f"Rounds would often run out of cards with a cut after {cut:,} of {size}. Leave "
            f"{FEWEST_BEHIND}: a cut of at most {deepest}, "
            f"or a penetration of {100 * deepest // size}%."
        )
    return max(cut, 1)


def _cards_behind(cut_off: Any, size: int) -> int:
    parts = _CUT_OFF.fullmatch(str(as_plain(cut_off)).strip().lower())
    number = read_number(parts[1]) if parts else None
    if parts and number is not None and parts[2].startswith("deck"):
        number = Fraction(round(number * DECK_SIZE))
    if number is None or number.denominator != 1:
        raise InputError(
            f"--cut-off takes cards or decks, like 78 or 1.5decks, not {quoted(cut_off)}."
        )
    if not FEWEST_BEHIND <= number < size:
        raise InputError(
            f"--cut-off is {FEWEST_BEHIND} to {size - 1} cards of this shoe, not {number}. "
            "Decks are written like 1.5decks."
        )
    return int(number)


def _unit(given: Mapping[str, Any]) -> _BettingUnit:
    """Parse the unit, and refuse amounts that are in different currencies."""
    signs: dict[str, str] = {}
    for name in ("bankroll", "spread", "ramp", "min_bet", "unit"):
        for sign in _CURRENCY_SIGN.findall(str(given.get(name))):
            signs.setdefault(sign, _flag(name))
    if len(signs) > 1:
        (sign, flag), (other_sign, other_flag), *_ = signs.items()
        raise InputError(
            f"{flag} is in {sign}, and {other_flag} in {other_sign}. Use one currency."
        )
    value = given.get("unit", _USUAL_UNIT)
    if isinstance(value, str):
        typed = parse_money(value, "--unit")
        if typed is None or not typed.number or typed.in_coins:
            raise _not_an_amount("--unit", "money, like 25 or '$25'", value)
        value = float(typed.number)
    return _BettingUnit(_amount(value, "A unit"), next(iter(signs), "$"), "unit" in given)


def _bankroll(bankroll: Any, unit: _BettingUnit) -> float:
    """Return a bankroll in units. Text must say whether it is money or units."""
    if isinstance(bankroll, str):
        typed = parse_money(bankroll, "--bankroll")
        if typed is None or not typed.number:
            raise _not_an_amount(
                "--bankroll", "units or money, like '800 units' or '$20,000'", bankroll
            )
        if unit.value != 1 and not (typed.is_money or typed.in_coins):
            raise _money_or_units("--bankroll", bankroll.strip(), unit.sign + bankroll.strip())
        bankroll = float(typed.number / (Fraction(str(unit.value)) if typed.is_money else 1))
    return _amount(bankroll, "A bankroll")


def _not_an_amount(flag: str, example: str, text: str) -> InputError:
    return InputError(
        f"{flag} takes {example}, not {quoted(text)}. In a shell, put single quotes around a $."
    )


def _money_or_units(flag: str, text: str, as_money: str) -> InputError:
    return InputError(f"{flag} {text} can be read two ways. Write '{as_money}' or '{text} units'.")


def _figures(text: str) -> str:
    """Return typed bets without their currency signs or a closing `units`."""
    return _CURRENCY_SIGN.sub("", _UNITS_ENDING.sub("", text.strip().lower()).rstrip())


def _in_units(
    bets: list[float], flag: str, text: str, as_money: str, unit: _BettingUnit
) -> list[float]:
    """Return the bets of a text in units, and refuse bare figures that may well be money.

    Figures may well be money if each is at least one unit, and is made of whole units or chips.
    `as_money` is the text with a currency sign on each bet.
    """
    says_units = _UNITS_ENDING.search(text.strip())
    if not _CURRENCY_SIGN.search(text):
        are_round = all(bet % _SMALLEST_CHIP == 0 or bet % unit.value == 0 for bet in bets)
        may_be_money = are_round and unit.value != 1 and min(bets) >= unit.value
        if may_be_money and max(bets) <= HIGHEST_BET and not says_units:
            raise _money_or_units(flag, text.strip(), as_money)
        return bets
    if says_units:
        raise InputError(f"{flag} is in money or in units, not both.")
    units = [round(bet / unit.value, 9) for bet in bets]
    if min(units) < 1 or (flag == "--spread" and any(each % 1 for each in units)):
        need = "bets whole units" if flag == "--spread" else "bets one unit or more"
        raise InputError(
            f"{flag} {need}, and a unit is {unit.sign}{unit.value:g}. Give a --unit that fits."
        )
    return [int(each) if each.is_integer() else each for each in units]


def _min_bet(bet: Any, unit: _BettingUnit) -> float:
    if isinstance(bet, str):
        if (number := read_number(_figures(bet))) is None:
            raise _not_an_amount("--min-bet", "units or money, like 2 or '$50'", bet)
        [bet] = _in_units([float(number)], "--min-bet", bet, unit.sign + bet.strip(), unit)
    return _bet(bet)


def _spread(spread: Any, unit: _BettingUnit) -> tuple[int, int]:
    """Return the lowest and highest bet, in units, of `12`, `2 to 12 units` or `$25-$300`."""
    ends = [1, spread]
    if isinstance(spread, str):
        if not (parts := _SPREAD.fullmatch(_figures(spread))):
            raise _not_an_amount("--spread", "units or money, like 12, 2-12 or '$25-$300'", spread)
        ends = [parse_count(end, "--spread") for end in parts.groups() if end]
        # One bare figure, in a question that names no unit, is the usual ratio: 1 to 20.
        if len(ends) > 1 or unit.is_given or _CURRENCY_SIGN.search(spread):
            as_money = "-".join(f"{unit.sign}{end}" for end in ends)
            ends = _in_units(ends, "--spread", spread, as_money, unit)
        ends = [1, *ends][-2:]
    rule = f"A spread has bets of 1 to {HIGHEST_BET:,} units"
    lowest, highest = (as_whole(end, 1, HIGHEST_BET, rule) for end in ends)
    if lowest > highest:
        raise InputError(f"A spread starts with its lowest bet. Write {highest}-{lowest}.")
    return lowest, highest


def _bet(bet: Any) -> float:
    if bet == 0:
        raise InputError("A ramp's lowest bet is 1 unit. To sit out, see --leave-below.")
    return as_number(bet, 1, HIGHEST_BET, f"A ramp bets 1 to {HIGHEST_BET:,} units")


def _ramp(ramp: Any, count: Count, decks: int, unit: _BettingUnit) -> dict[int, float]:
    if not isinstance(ramp, str | Mapping):
        raise InputError(f"A ramp maps counts to bets, like {{2: 4, 3: 8}}, not {quoted(ramp)}.")
    bets: dict[int, float] = {}
    for start, bet in _steps(ramp, unit) if isinstance(ramp, str) else ramp.items():
        if (start := _whole_count(start, count, decks)) in bets:
            raise InputError(f"The ramp has two bets for a count of {start}.")
        bets[start] = _bet(bet)
    for (low, before), (high, bet) in pairwise(sorted(bets.items())):
        if bet < before:
            raise InputError(
                f"A ramp may not fall as the count rises, but this one bets {before:g} "
                f"at {low:+} and {bet:g} at {high:+}. Write each step as COUNT=BET."
            )
    return dict(sorted(bets.items()))


def _steps(text: str, unit: _BettingUnit) -> list[tuple[int, float]]:
    steps = []
    tight = re.sub(r"\s*([=:])\s*", r"\1", " ".join(_figures(text).replace("−", "-").split()))
    for word in re.findall(r"[^\s,;]+", tight) or [text]:
        if not (step := _STEP.fullmatch(word)) or (bet := read_number(step[2])) is None:
            raise InputError(
                f"{quoted(word)} is not a step of a ramp. Write whole counts and their bets "
                "in units or money, like 2=4,3=8 or '2=$100,3=$200'."
            )
        steps.append((int(step[1]), whole_or_float(bet)))
    as_money = ",".join(f"{count}={unit.sign}{bet}" for count, bet in steps)
    bets = _in_units([bet for _, bet in steps], "--ramp", text, as_money, unit)
    return [(count, bet) for (count, _), bet in zip(steps, bets, strict=True)]


def _counts(span: range, ramp: Mapping[int, float], leave_below: int | None) -> range:
    """Return the counts to tally apart: `span`, widened so that every step has a count below it."""
    steps = [*ramp, *([] if leave_below is None else [leave_below])]
    counts = range(min([span.start + 1, *steps]) - 1, max([span[-1], *steps]) + 1)
    if len(counts) > _MOST_COUNTS:
        raise InputError(f"A ramp may reach over {_MOST_COUNTS:,} counts, not {len(counts):,}.")
    return counts


def _whole_count(value: Any, count: Count, decks: int) -> int:
    number = checked_value(count, value, decks)
    return as_whole(number, -inf, inf, "Counts are rounded down, so a bet changes at a whole one")


def _amount(value: Any, what: str) -> float:
    rule = f"{what} is a number from {_SMALLEST_AMOUNT} to {_LARGEST_AMOUNT:,}"
    return as_number(value, _SMALLEST_AMOUNT, _LARGEST_AMOUNT, rule)
