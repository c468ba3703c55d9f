"""Parses the values of rules as players write them, and puts them back into words."""

import math
import re
from collections.abc import Mapping, Sequence

from ...support.arguments import as_plain
from ...support.errors import InputError, listed, quoted
from .cards import BLACKJACK

_LOWEST_TOTAL = 4
_HIGHEST_PAYOUT = 10**9
NAMED_DOUBLES = {
    "any": range(_LOWEST_TOTAL, BLACKJACK + 1),
    "9or10or11": range(9, 12),
    "10or11": range(10, 12),
    "none": range(0),
}
"""The two-card totals that may double, for the rules that have a name."""

CHOICE_MARKS = r"[\s_-]"
_DOUBLE_RANGE = re.compile(r"([0-9]{1,2}) *(?:-|–|to) *([0-9]{1,2})")
_LIST_OF_TOTALS = re.compile(r"[0-9]{1,2}((, ?| ?(,? ?or|and|-|/) ?| )[0-9]{1,2}){0,17}")
_ODDS = re.compile(r"(.+?)(?::|/|to)(.+)", re.DOTALL)


def choices_by_spelling(choices: Mapping[str, Sequence[str]]) -> dict[str, str]:
    """Return each choice under its name and its other spellings, all without `CHOICE_MARKS`."""
    spelled = ((each, choice) for choice, others in choices.items() for each in (choice, *others))
    return {re.sub(CHOICE_MARKS, "", spelling): choice for spelling, choice in spelled}


def parse_choice(value: object, choices: Mapping[str, Sequence[str]], what: str) -> str:
    """Return the choice that a value spells, whatever its case, spaces and hyphens.

    `choices` has the other spellings of each choice, and `what` names them in a refusal.
    """
    if isinstance(value, str) and value in choices:  # A build makes thousands of rule sets.
        return value
    if choice := choices_by_spelling(choices).get(re.sub(CHOICE_MARKS, "", str(value).lower())):
        return choice
    raise InputError(f"{quoted(value)} is not {what}. Choose {listed(choices)}.")


def parse_charlie(value: object) -> int:
    """Return the number of cards that make a Charlie, or 0 for no Charlie."""
    cards = as_plain(value)
    if cards not in (None, 0, 5, 6, 7):
        raise InputError(f"A Charlie is 5, 6 or 7 cards, or 0 for none, not {quoted(value)}.")
    return int(cards or 0)


def doubling_totals(double_on: str) -> range:
    """Return the totals that may double under a value of `Rules.double_on`."""
    if double_on in NAMED_DOUBLES:
        return NAMED_DOUBLES[double_on]
    low, high = map(int, double_on.split("-"))
    return range(low, high + 1)


def parse_doubling(value: object) -> str:
    """Return the one spelling of a doubling rule: a name if it has one, or else like `8-11`."""
    text = str(value).strip().lower()
    if text in NAMED_DOUBLES:
        return text
    totals = list(map(int, re.findall("[0-9]{1,2}", text[:100])))
    is_a_run = _LIST_OF_TOTALS.fullmatch(text) and totals == list(range(totals[0], totals[-1] + 1))
    if is_a_run or _DOUBLE_RANGE.fullmatch(text):
        low, high = max(totals[0], _LOWEST_TOTAL), totals[-1]
        if low <= high <= BLACKJACK:
            names = {run: name for name, run in NAMED_DOUBLES.items()}
            return names.get(range(low, high + 1), f"{low}-{high}")
    choices = listed([*NAMED_DOUBLES, f"a range of totals up to {BLACKJACK} such as 8-11"])
    raise InputError(f"{quoted(value)} is not a doubling rule. Choose {choices}.")


def parse_payout(value: object) -> float:
    """Return what a natural wins per unit bet, from a number or from odds such as `3:2`."""
    odds = _ODDS.fullmatch(str(value))
    try:
        pays = float(odds[1]) / float(odds[2]) if odds else float(str(value))
    except (ValueError, ZeroDivisionError):
        pays = math.nan
    if not 1 <= pays <= _HIGHEST_PAYOUT or "_" in str(value):
        raise InputError(
            f"A blackjack cannot pay {quoted(value)}. Give odds of 1:1 or better, up to a billion, "
            "like 3:2 or 1.2."
        )
    return pays


def as_odds(pays: float) -> str:
    """Return a payout as the felt prints it, such as `3:2`."""
    stakes = (stake for stake in range(1, 101) if round(pays * stake) / stake == pays)
    stake = next(stakes, 1)
    return f"{pays * stake:.10g}:{stake}"


def double_words(double_on: str) -> str:
    """Return a doubling rule as a player says it, such as `double 9-11`."""
    totals, names = doubling_totals(double_on), {"any": "double any two", "none": "no doubling"}
    ends = dict.fromkeys([*totals[:1], *totals[-1:]])
    return names.get(double_on) or f"double {'-'.join(map(str, ends))}"
