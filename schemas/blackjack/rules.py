"""The rules of a blackjack table, each declared once, as a field of `Rules`.

The flags, the stored grid, the SQL arguments, the site's picker and the sheets' headings follow.
"""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass, fields
from functools import partial
from typing import Annotated, Any, NamedTuple, TypedDict, get_args

from ..arguments import as_switch, as_whole
from ..errors import InputError, listed, quoted
from .cards import BLACKJACK

MOST_DECKS = 8
MOST_HANDS = 4
_SURRENDER_RULES = ("none", "late", "early")
_EITHER = (False, True)

_LOWEST_TOTAL = 4
NAMED_DOUBLES = {
    "any": range(_LOWEST_TOTAL, BLACKJACK + 1),
    "9or10or11": range(9, 12),
    "10or11": range(10, 12),
    "none": range(0),
}
"""The two-card totals that may double, for the rules that have a name."""

_DOUBLE_RANGE = re.compile(r"([0-9]{1,2}) *(?:-|–|to) *([0-9]{1,2})")
_LIST_OF_TOTALS = re.compile(r"[0-9]{1,2}((, ?| ?(,? ?or|and|-|/) ?| )[0-9]{1,2}){0,17}")
_ODDS = re.compile(r"(.+?)(?::|/|to)(.+)", re.DOTALL)


class Rule(NamedTuple):
    """How a rule is given, said and stored. What it does to the play is the solver's to know."""

    flag: str
    """With its value's name, as in `--decks N`, or both ways for a switch: `--h17/--s17`."""
    meaning: str
    words: Callable[[Any], str]
    """A value as a player would say it."""
    stored: tuple[Any, ...] = ()
    """The values that the book holds. Any other but the default is solved on the spot."""
    read: Callable[[Any], Any] | None = None
    """Checks a value and gives its one spelling. None for a switch."""
    takes: str = ""
    """The values that `read` takes, for the flag's help."""
    label: str = ""
    """Over the site's picker, if not the rule's name."""
    answers: tuple[str, str] = ("no", "yes")
    """A switch's choices there."""
    about_splits: bool = False
    """Whether it means nothing where no hand may be split."""
    quiet: bool = False
    """Whether its default goes without saying. That of a rule that is not stored always does."""


def _switch(flag: str, meaning: str, on: str, off: str = "", **more: Any) -> Rule:
    return Rule(flag, meaning, lambda value: on if value else off or f"no {on}", **more)


def _up_to(most: int, rule: str) -> Callable[[Any], int]:
    return partial(as_whole, lowest=1, highest=most, rule=rule.format(most))


def doubling_totals(double_on: str) -> range:
    """The two-card totals that may double under `Rules.double_on`."""
    if double_on in NAMED_DOUBLES:
        return NAMED_DOUBLES[double_on]
    low, high = map(int, double_on.split("-"))
    return range(low, high + 1)


def _double_rule(value: object) -> str:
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


def _surrender_rule(value: object) -> str:
    text = str(value).strip().lower()
    text = "none" if text == "no" else text
    if text not in _SURRENDER_RULES:
        raise InputError(
            f"{quoted(value)} is not a surrender rule. Choose {listed(_SURRENDER_RULES)}."
        )
    return text


def _payout(value: object) -> float:
    odds = _ODDS.fullmatch(str(value))
    try:
        pays = float(odds[1]) / float(odds[2]) if odds else float(str(value))
    except (ValueError, ZeroDivisionError):
        pays = math.nan
    if not 1 <= pays < math.inf or "_" in str(value):
        raise InputError(
            f"A blackjack cannot pay {quoted(value)}. Give odds of 1:1 or better, like 3:2 or 1.2."
        )
    return pays


def as_odds(pays: float) -> str:
    """A payout as the felt prints it: `3:2`."""
    stakes = (stake for stake in range(1, 101) if round(pays * stake) / stake == pays)
    stake = next(stakes, 1)
    return f"{pays * stake:.10g}:{stake}"


def _double_words(double_on: str) -> str:
    totals, names = doubling_totals(double_on), {"any": "double any two", "none": "no doubling"}
    ends = dict.fromkeys([*totals[:1], *totals[-1:]])
    return names.get(double_on) or f"double {'-'.join(map(str, ends))}"


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The rules of a table. An impossible rule raises `InputError`."""

    # fmt: off
    decks: Annotated[int, Rule(
        "--decks N",
        "Decks in the shoe",
        lambda decks: "1 deck" if decks == 1 else f"{decks} decks",
        stored=(1, 2, 4, 6, 8),
        read=_up_to(MOST_DECKS, "A shoe has 1 to {} decks"),
        takes=f"1 to {MOST_DECKS}",
    )] = 6
    """From 1 to 8."""
    hit_soft_17: Annotated[bool, _switch(
        "--h17/--s17", "Whether the dealer hits a soft 17 or stands", "H17", "S17",
        stored=_EITHER, label="Dealer on soft 17", answers=("stands", "hits"),
    )] = True
    """Whether the dealer draws to a soft 17."""
    double_after_split: Annotated[bool, _switch(
        "--das/--no-das", "Whether a split hand may double", "DAS",
        stored=_EITHER, about_splits=True,
    )] = True
    """Whether a split hand may double, on the totals of `double_on`. Split aces never may."""
    double_on: Annotated[str, Rule(
        "--double TOTALS", "The totals that may double", _double_words,
        stored=tuple(NAMED_DOUBLES), read=_double_rule, label="Doubling",
        takes=listed([*NAMED_DOUBLES, "totals such as 11 or 8-11"]),
    )] = "any"
    """`any`, `9or10or11`, `10or11`, `none` or a range such as `8-11`. A soft ace counts 11."""
    max_hands: Annotated[int, Rule(
        "--max-hands N",
        "How many hands splitting may make",
        lambda hands: f"split to {hands}" if hands > 1 else "no splitting",
        stored=tuple(range(1, MOST_HANDS + 1)),
        read=_up_to(MOST_HANDS, "The limit on hands is 1 to {}"),
        takes=f"1 to {MOST_HANDS}", label="Splitting",
    )] = 4
    """How many hands splitting may make, from 1 (no splitting) to 4."""
    resplit_aces: Annotated[bool, _switch(
        "--resplit-aces/--no-resplit-aces", "Whether aces may be split again", "resplit aces",
        stored=_EITHER, about_splits=True, quiet=True,
    )] = False
    """Whether aces may be split again, up to `max_hands`."""
    hit_split_aces: Annotated[bool, _switch(
        "--hit-split-aces/--no-hit-split-aces", "Whether a split ace may draw more than one card",
        "hit split aces", stored=_EITHER, about_splits=True, quiet=True,
    )] = False
    """Whether a split ace may draw more than one card."""
    surrender: Annotated[str, Rule(
        "--surrender WHEN",
        "When a hand may surrender",
        lambda when: f"{'no' if when == 'none' else when} surrender",
        stored=_SURRENDER_RULES, read=_surrender_rule, takes=listed(_SURRENDER_RULES),
    )] = "late"
    """`late` loses the whole bet to a dealer blackjack, `early` does not; or `none`."""
    peek: Annotated[bool, _switch(
        "--peek/--no-peek", "Whether the dealer checks for blackjack first", "peek",
        stored=_EITHER, label="Dealer peeks",
    )] = True
    """Whether the dealer checks for blackjack first. If not, it takes doubles and splits too."""
    blackjack_pays: Annotated[float, Rule(
        "--blackjack-pays ODDS", "What a natural wins", as_odds,
        stored=(1.5, 1.2), read=_payout, takes="odds such as 6:5, or a number",
    )] = 1.5
    """What a natural wins per unit bet. Odds such as `"6:5"` are read as their ratio."""
    # fmt: on

    def __post_init__(self) -> None:
        values = vars(self)  # Each rule has one spelling, so that equal rules compare equal.
        for name, rule in RULES.items():
            values[name] = rule.read(values[name]) if rule.read else as_switch(values[name], name)

    def __str__(self) -> str:
        """The rules as a player would list them."""
        names = (name for name in HEADING if self.max_hands > 1 or not RULES[name].about_splits)
        return ", ".join(filter(None, (heading_words(name, vars(self)[name]) for name in names)))


class RuleArguments(TypedDict, total=False):
    """The keywords of `Book.blackjack`. It repeats `Rules`, for type checkers alone."""

    decks: int
    hit_soft_17: bool
    double_after_split: bool
    double_on: str
    max_hands: int
    resplit_aces: bool
    hit_split_aces: bool
    surrender: str
    peek: bool
    blackjack_pays: float | str


RULES: dict[str, Rule] = {each.name: get_args(each.type)[1] for each in fields(Rules)}
DEFAULTS: dict[str, Any] = vars(Rules())

_ABOUT_SPLITS = [name for name, rule in RULES.items() if rule.about_splits or name == "max_hands"]
HEADING = [name for name in RULES if name not in _ABOUT_SPLITS]
"""The order in which players list rules: those about splits together, after doubling."""
_AFTER_DOUBLING = HEADING.index("double_on") + 1
HEADING[_AFTER_DOUBLING:_AFTER_DOUBLING] = _ABOUT_SPLITS


def heading_words(name: str, value: Any) -> str:
    """Empty for what goes without saying."""
    rule = RULES[name]
    return "" if (rule.quiet or not rule.stored) and value == DEFAULTS[name] else rule.words(value)
