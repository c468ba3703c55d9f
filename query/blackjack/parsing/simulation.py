"""Checks what a simulation is asked to do."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations, pairwise
from math import inf
from typing import Any, TypedDict

from ....schemas.blackjack.model.counts import Count
from ....schemas.blackjack.model.levels import ADVANCED
from ....schemas.cards import DECK_SIZE
from ....schemas.support.arguments import (
    as_number,
    as_plain,
    as_switch,
    as_whole,
    check_seed,
    check_workers,
)
from ....schemas.support.errors import InputError, listed, quoted, suggestion
from ....schemas.support.exact_numbers import read_number, whole_or_float
from ...parsing.amounts import parse_count
from .cards import parse_chart_level
from .counts import CountText, checked_value, read_count

FEWEST_ROUNDS, MOST_ROUNDS = 100, 10**12
"""Fewer rounds than the first do not give a standard error."""
HIGHEST_BET = 1000
FEWEST_BEHIND = 20
"""Cards behind the cut card."""
_USUAL_PENETRATION, _USUAL_FEWEST_BEHIND = 0.75, 26
_ROUNDS_RULE = f"A simulation is {FEWEST_ROUNDS} to {MOST_ROUNDS:,} rounds"
_MOST_COUNTS = 2000
_SMALLEST_AMOUNT, _LARGEST_AMOUNT = 0.01, 10**9
_STEP = re.compile(r"([-+]?[0-9]{1,5})[=:]([^=:]+)")
_SPREAD = re.compile(r"(?:([0-9,]+) ?(?:-|–|:|to) ?)?([0-9,.k]+)(?: ?units?)?")
_CUT_OFF = re.compile(r"(.+?) ?(decks?|cards?|)")


class SimulationOptions(TypedDict, total=False):
    """The keywords of `Blackjack.simulate`. None counts as left out."""

    cut: int | None
    """A round starts while fewer cards than this are dealt. 1 shuffles before every round.

    Any other cut in the first half of the shoe is refused, as it may mean `cut_off`.
    """
    cut_off: int | str | None
    """The cards behind the cut card, as `78` or `"1.5 decks"`."""
    penetration: float | None
    """The cut as a share of the shoe. Default: 0.75, but with 26 cards behind it."""
    ramp: Mapping[int, float] | str | None
    """The bet from each count up, as `{2: 4, 3: 8}` or `"2=4,3=8"`. Default: a flat bet."""
    min_bet: float | None
    """The bet below the first step of `ramp`, in units. Default: 1."""
    spread: int | str | None
    """Find the ramp of whole bets that has the highest SCORE: `12` from 1 unit, or `"2-12"`."""
    leave_below: int | None
    """Sit out the rounds that begin below this count."""
    count: CountText | None
    level: str | None
    indices: bool | None
    """Whether the play follows the count. Default: it does."""
    insurance: bool | None
    """Whether to insure at the count's index. Default: as `indices`."""
    bankroll: float | None
    """In units, for its risk of ruin."""
    unit: float | None
    """In money. Default: 10."""
    pace: float | None
    """Rounds an hour. Default: 100."""
    seed: int | None
    jobs: int | None
    scheduler: str | None
    progress: bool | None


@dataclass(frozen=True)
class SimulationPlan:
    rounds: int
    cut: int
    count: Count
    counts: range
    """Those that are told apart."""
    ramp: dict[int, float]
    min_bet: float
    spread: int | None
    """The top bet of a ramp that is to be found."""
    leave_below: int | None
    level: str
    indices: bool
    insurance: bool
    bankroll: float | None
    unit: float
    pace: float
    seed: int
    jobs: int | None
    scheduler: str | None
    progress: bool


def plan_of(rounds: int, options: SimulationOptions, decks: int) -> SimulationPlan:
    keywords = SimulationOptions.__annotations__
    for name in options.keys() - keywords.keys():
        hint = suggestion(name, keywords) or f" It takes {listed(keywords, 'and')}."
        raise InputError(f"A simulation has no option {quoted(name)}.{hint}")
    given: dict[str, Any] = {name: value for name, value in options.items() if value is not None}
    for rivals in ("cut", "cut_off", "penetration"), ("ramp", "spread"), ("min_bet", "spread"):
        for one, other in combinations(filter(given.__contains__, rivals), 2):
            raise InputError(f"Give {_flag(one)} or {_flag(other)}, not both.")
    count, cut = read_count(given.get("count")), _cut(given, decks * DECK_SIZE)
    if cut == 1 and (by_count := sorted(given.keys() & {"ramp", "spread", "leave_below"})):
        raise InputError(f"{_flag(by_count[0])} bets by the count, which a fresh shoe never moves.")
    min_bet, spread = _bet(given.get("min_bet", 1)), None
    if "spread" in given:
        min_bet, spread = _spread(given["spread"])
    ramp, leave_below = _ramp(given.get("ramp", {}), count, decks), given.get("leave_below")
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
        bankroll=_amount(given["bankroll"], "A bankroll") if "bankroll" in given else None,
        unit=_amount(given.get("unit", 10), "A unit"),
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


def _spread(spread: Any) -> tuple[int, int]:
    """Return the lowest and the highest bet of `12`, `1-12` or `2 to 12 units`."""
    ends = [1, spread]
    if isinstance(spread, str):
        if not (parts := _SPREAD.fullmatch(spread.strip().lower())):
            raise InputError(
                f"--spread takes bets in units, like 12 or 2-12, not {quoted(spread)}."
            )
        ends = [parse_count(end, "--spread") for end in parts.groups("1")]
    rule = f"A spread has bets of 1 to {HIGHEST_BET:,} units"
    lowest, highest = (as_whole(end, 1, HIGHEST_BET, rule) for end in ends)
    if lowest > highest:
        raise InputError(f"A spread starts with its lowest bet. Write {highest}-{lowest}.")
    return lowest, highest


def _bet(bet: Any) -> float:
    if bet == 0:
        raise InputError("A ramp's lowest bet is 1 unit. To sit out, see --leave-below.")
    return as_number(bet, 1, HIGHEST_BET, f"A ramp bets 1 to {HIGHEST_BET:,} units")


def _ramp(ramp: Any, count: Count, decks: int) -> dict[int, float]:
    if not isinstance(ramp, str | Mapping):
        raise InputError(f"A ramp maps counts to bets, like {{2: 4, 3: 8}}, not {quoted(ramp)}.")
    bets: dict[int, float] = {}
    for start, bet in _steps(ramp) if isinstance(ramp, str) else ramp.items():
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


def _steps(text: str) -> list[tuple[int, float]]:
    steps = []
    tight = re.sub(r"\s*([=:])\s*", r"\1", " ".join(text.replace("−", "-").split()))
    for word in re.findall(r"[^\s,;]+", tight) or [text]:
        if not (step := _STEP.fullmatch(word)) or (bet := read_number(step[2])) is None:
            raise InputError(
                f"{quoted(word)} is not a step of a ramp. Write whole counts and their bets "
                "in units, like 2=4,3=8."
            )
        steps.append((int(step[1]), whole_or_float(bet)))
    return steps


def _counts(span: range, ramp: Mapping[int, float], leave_below: int | None) -> range:
    """Wide enough that every step has a count below it."""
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
