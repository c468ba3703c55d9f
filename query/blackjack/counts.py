"""Reads a count, by its name or its tags, and the value at which it stands."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from math import floor
from operator import mul
from statistics import fmean
from typing import Any, TypeAlias

from ...schemas.amounts import read_number, whole_or_float
from ...schemas.arguments import as_number, as_plain
from ...schemas.blackjack.cards import VALUES, full_shoe
from ...schemas.blackjack.counting import COUNTS, HI_LO, TAG_PARTS, Count
from ...schemas.blackjack.rules import Rules
from ...schemas.cards import DECK_SIZE
from ...schemas.errors import InputError, listed, quoted, suggestion, warn

CountText: TypeAlias = str | Sequence[float]
"""A name such as `"zen"`, or ten tags from ace to ten."""

HIGHEST_TAG = 20
_HIGHEST_IMBALANCE = 16
_NEAR_TO_THE_EFFECTS = COUNTS["halves"].tags
_OTHER_NAMES = {"highlow": "hi-lo", "hilow": "hi-lo", "knockout": "ko", "wonghalves": "halves"}
_HOW_TO_TAG = "ten tags from ace to ten, like -1,1,1,1,1,1,0,0,0,-1"


@dataclass(frozen=True)
class CountNow:
    count: Count
    value: float
    """Its true count, or its running count if it is unbalanced."""

    @property
    def is_neutral(self) -> bool:
        return not self.count.imbalance and floor(self.value) == 0

    @property
    def keywords(self) -> dict[str, Any]:
        """As `Blackjack`'s methods take it."""
        return {"count": self.count.key, self.count.kind.replace(" ", "_"): self.value}

    def __str__(self) -> str:
        name = "" if self.count is HI_LO else f"{self.count.name} "
        return f"{name}{self.count.kind} {self.value:+g}"


def read_count(count: CountText | None) -> Count:
    if count is None:
        return HI_LO
    given = as_plain(count)
    text = ",".join(map(str, given)) if isinstance(given, list | tuple) else str(given)
    if re.match(r"\s*[a-z]", text.lower()):
        return _named(text)
    tags = tuple(map(_tag, re.findall(r"[^\s,;\[\]()]+", text.replace("−", "-"))))
    if len(tags) != len(VALUES):
        raise InputError(f"A count has {_HOW_TO_TAG}. {quoted(text)} has {len(tags)}.")
    own = next((each for each in COUNTS.values() if each.tags == tags), Count("Own", tags))
    _check_own(own)
    return own


def count_now(
    count: CountText | None,
    true_count: Any,
    running_count: Any,
    decks: int,
    has_another_use: bool = False,
) -> CountNow | None:
    if true_count is None and running_count is None:
        if count is not None and not has_another_use:
            chosen = read_count(count)
            flag = chosen.kind.replace(" ", "-")
            warn(f"The {chosen.name} count changes nothing without its value. Add --{flag}.")
        return None
    chosen = read_count(count)
    if true_count is not None and running_count is not None:
        raise InputError("Give a true count or a running count, not both.")
    if running_count is not None and not chosen.imbalance:
        raise InputError(
            f"The {chosen.name} count is balanced, so it goes by its true count. "
            "Divide the running count by the decks that are left."
        )
    if true_count is not None and chosen.imbalance:
        warn(f"The {chosen.name} count is unbalanced, so this is read as its running count.")
    value = true_count if running_count is None else running_count
    return CountNow(chosen, checked_value(chosen, value, decks))


def checked_value(count: Count, value: Any, decks: int) -> float:
    limit = DECK_SIZE * max(map(abs, count.tags)) * (decks if count.imbalance else 1)
    rule = f"A {count.kind} is a number from -{limit:g} to {limit:g}"
    return as_number(value, -limit, limit, rule)


def has_indices(rules: Rules, cards: int) -> bool:
    """Those of a total know nothing of a Charlie that is one or two cards away."""
    return not rules.charlie or cards < rules.charlie - 2


def how_it_is_kept(count: Count, rules: Rules) -> str:
    rule = "The true count is the running count over the exact decks unseen, rounded down."
    if count.imbalance:
        start = count.start(rules.decks)
        rule = f"The running count starts each shoe at {start:g}, and is rounded down."
    longest = f" Hands of over {rules.charlie - 3} cards have no indices." if rules.charlie else ""
    return rule + longest


def _check_own(count: Count) -> None:
    if abs(count.imbalance) > _HIGHEST_IMBALANCE:
        raise InputError(
            f"A deck of these tags adds up to {count.imbalance:+g}, and the limit is "
            f"{_HIGHEST_IMBALANCE} either way. The last tag is for tens and faces alike."
        )
    if max(count.tags) - min(count.tags) < 1:
        raise InputError(
            "These tags are too much alike for a count that is rounded to whole numbers. "
            "Multiply them, so that the highest and the lowest differ by 1 or more."
        )

    def fit(tags: Sequence[float]) -> float:
        return fmean(list(map(mul, tags, _NEAR_TO_THE_EFFECTS)), full_shoe(1))

    if fit(count.tags) < 0:
        warn("These tags rise as the shoe gets worse for you. A tag is added as its card is seen.")
    elif fit([count.tags[-1], *count.tags[:-1]]) > fit(count.tags):
        warn("Tags are read from ace to ten. These would fit better with the last as the ace's.")


def _named(text: str) -> Count:
    def letters(name: str) -> str:
        return re.sub(r"[\s_.-]|count$", "", name.lower().strip()).replace("ii", "2")

    key = {**{letters(key): key for key in COUNTS}, **_OTHER_NAMES}.get(letters(text))
    if key is None:
        raise InputError(
            f"There is no count {quoted(text)}.{suggestion(text, COUNTS)} "
            f"Choose {listed(COUNTS)}, or give {_HOW_TO_TAG}."
        )
    return COUNTS[key]


def _tag(text: str) -> float:
    tag = read_number(text.removeprefix("+"))
    if tag is None or abs(tag) > HIGHEST_TAG or TAG_PARTS % tag.denominator:
        raise InputError(
            f"A tag is a number from -{HIGHEST_TAG} to {HIGHEST_TAG} with at most two decimals, "
            f"not {quoted(text)}."
        )
    return whole_or_float(tag)
