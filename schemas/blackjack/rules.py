"""The rules of a blackjack table, each declared once, as a field of `Rules`.

The flags, the stored grid, the SQL arguments, the site's picker and the sheets' headings follow.
"""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import Annotated, Any, NamedTuple, TypedDict, get_args

from ..errors import InputError, listed, quoted
from .cards import BLACKJACK

MOST_DECKS = 8
MOST_HANDS = 4
SURRENDERS = ("none", "late", "early")
_EITHER = (False, True)

_LOWEST_TOTAL = 4
NAMED_DOUBLES = {
    "any": range(_LOWEST_TOTAL, BLACKJACK + 1),
    "9or10or11": range(9, 12),
    "10or11": range(10, 12),
    "none": range(0),
}
"""The two-card totals that may double, for the rules that have a name."""

_DOUBLE_RANGE = re.compile(r"([0-9]{1,2}) *[-–] *([0-9]{1,2})")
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
    """Whether its default goes without saying."""


def _switch(flag: str, meaning: str, on: str, off: str = "", **more: Any) -> Rule:
    return Rule(flag, meaning, lambda value: on if value else off or f"no {on}", **more)


def _up_to(most: int, rule: str) -> Callable[[Any], int]:
    def read(value: Any) -> int:
        if isinstance(value, bool) or value not in range(1, most + 1):
            raise InputError(f"{rule.format(most)}, not {value!r}.")
        return int(value)

    return read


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
    if match := _DOUBLE_RANGE.fullmatch(text):
        low, high = max(int(match[1]), _LOWEST_TOTAL), int(match[2])
        if low <= high <= BLACKJACK:
            names = {totals: name for name, totals in NAMED_DOUBLES.items()}
            return names.get(range(low, high + 1), f"{low}-{high}")
    choices = listed([*NAMED_DOUBLES, f"a range of totals up to {BLACKJACK} such as 8-11"])
    raise InputError(f"{quoted(value)} is not a doubling rule. Choose {choices}.")


def _surrender_rule(value: object) -> str:
    text = str(value).strip().lower()
    if text not in SURRENDERS:
        raise InputError(f"{quoted(value)} is not a surrender rule. Choose {listed(SURRENDERS)}.")
    return text


def _payout(value: object) -> float:
    odds = _ODDS.fullmatch(str(value))
    try:
        pays = float(odds[1]) / float(odds[2]) if odds else float(str(value))
    except (ValueError, ZeroDivisionError):
        pays = math.nan
    if not 1 <= pays < math.inf:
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
    return names.get(double_on) or f"double {totals[0]}-{totals[-1]}"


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
        "--h17/--s17", "The dealer hits a soft 17", "H17", "S17",
        stored=_EITHER, label="Dealer on soft 17", answers=("stands", "hits"),
    )] = True
    """Whether the dealer draws to a soft 17."""
    double_after_split: Annotated[bool, _switch(
        "--das/--no-das", "Split hands may double", "DAS", stored=_EITHER, about_splits=True
    )] = True
    """Whether a split hand may double, on the totals of `double_on`. Split aces never may."""
    double_on: Annotated[str, Rule(
        "--double TOTALS", "The totals that may double", _double_words,
        stored=tuple(NAMED_DOUBLES), read=_double_rule, takes=listed([*NAMED_DOUBLES, "LOW-HIGH"]),
        label="Doubling",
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
        "--resplit-aces/--no-resplit-aces", "Aces may be split again", "resplit aces",
        stored=_EITHER, about_splits=True, quiet=True,
    )] = False
    """Whether aces may be split again, up to `max_hands`."""
    hit_split_aces: Annotated[bool, _switch(
        "--hit-split-aces/--no-hit-split-aces", "Split aces may draw on", "hit split aces",
        stored=_EITHER, about_splits=True, quiet=True,
    )] = False
    """Whether a split ace may draw more than one card."""
    surrender: Annotated[str, Rule(
        "--surrender WHEN",
        "When a hand may surrender",
        lambda when: f"{'no' if when == 'none' else when} surrender",
        stored=SURRENDERS, read=_surrender_rule, takes=listed(SURRENDERS),
    )] = "late"
    """`late` loses the whole bet to a dealer blackjack, `early` does not; or `none`."""
    peek: Annotated[bool, _switch(
        "--peek/--no-peek", "The dealer checks for blackjack first", "peek",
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
            if rule.read is None and values[name] not in _EITHER:
                raise InputError(f"{name} is True or False, not {quoted(values[name])}.")
            values[name] = (rule.read or bool)(values[name])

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

_PLACES = {name: at for at, name in enumerate(RULES)}
HEADING = sorted(
    RULES, key=lambda name: max(_PLACES[name], RULES[name].about_splits * _PLACES["max_hands"])
)
"""The order in which players list rules. Those about splits stand with the limit on hands."""


def heading_words(name: str, value: Any) -> str:
    """Empty for what goes without saying."""
    return "" if RULES[name].quiet and value == DEFAULTS[name] else RULES[name].words(value)
