"""Grades a log of played blackjack hands."""

import os
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from heapq import nsmallest
from math import fsum, inf
from typing import Any, TypeAlias, cast

from ...schemas.arguments import as_plain, as_whole
from ...schemas.blackjack.logs import ACTIONS, HOW_TO_ACT, SWITCHES
from ...schemas.blackjack.rules import DEFAULTS, RULES
from ...schemas.errors import InputError, quoted
from ..reading.amounts import parse_count
from ..reading.logs import PADDING, LogLayout, read_log
from .reading import is_a_hand
from .results import Action, Decision

BlackjackLog: TypeAlias = str | os.PathLike[str] | Iterable[Sequence[Any] | Mapping[str, Any]]
"""A CSV file, or rows of `(cards, dealer, action)` and perhaps `hands`, or such dicts."""
PlayUnder: TypeAlias = Callable[[dict[str, Any]], Callable[..., Decision]]
"""Gives `best_action` with some rules changed."""


@dataclass(frozen=True)
class BlackjackMistake:
    """One wrong action. EVs are per initial bet."""

    line: int
    """Its line in the file, or its place among the rows. Both count from 1."""
    cards: tuple[int, ...]
    dealer: int
    action: Action
    best_action: Action
    ev: float
    best_ev: float
    cost: float


@dataclass(frozen=True)
class BlackjackReview:
    """How well some decisions were made, beside perfect play from a full shoe."""

    decisions: int
    right: int
    accuracy: float
    cost: float
    """What all the mistakes cost, in initial bets."""
    mistakes: tuple[BlackjackMistake, ...]
    """The costliest, worst first."""


def review(log: BlackjackLog, under: PlayUnder, top: int) -> BlackjackReview:
    top = as_whole(top, 0, inf, "The number of mistakes to list is 0 or more")
    grader = _Grader(under)
    read_log(log, _LAYOUT, grader.add)
    mistakes, right = grader.mistakes, grader.decisions - len(grader.mistakes)
    return BlackjackReview(
        decisions=grader.decisions,
        right=right,
        accuracy=right / grader.decisions,
        cost=fsum(mistake.cost for mistake in mistakes),
        mistakes=tuple(nsmallest(top, mistakes, key=lambda mistake: -mistake.cost)),
    )


class _Grader:
    def __init__(self, under: PlayUnder) -> None:
        self._under = cache(lambda *texts: cache(under(_rules(texts))))
        self.decisions = 0
        self.mistakes: list[BlackjackMistake] = []

    def add(
        self, line: int, cards: Any, dealer: Any, action: Any, hands: Any = None, *rules: Any
    ) -> None:
        count = parse_count(_text(hands) or "1", "hands")
        best = self._under(*map(_text, rules))(_text(cards), _text(dealer), hands=count)
        played = cast(Action, _action(_text(action)))
        if not played:
            raise InputError(f"{quoted(_text(action))} is not an action. {HOW_TO_ACT}")
        if played not in best.ev:
            raise InputError(f"These rules do not let this hand {played}.")
        self.decisions += 1
        ev, best_ev = best.ev[played], best.ev[best.action]
        if ev < best_ev:
            self.mistakes.append(
                BlackjackMistake(
                    line, best.cards, best.dealer, played, best.action, ev, best_ev, best_ev - ev
                )
            )


def _text(cell: Any) -> str:
    match as_plain(cell):
        case None:
            return ""
        case list() | tuple() as cards:
            return " ".join(map(_text, cards))
        case float() as number:  # pandas keeps whole numbers so, in a column that has a gap.
            return f"{number:g}"
    return str(cell).strip(PADDING)


def _rules(texts: Sequence[str]) -> dict[str, Any]:
    """Those that a row gives."""
    rules: dict[str, Any] = {name: text for name, text in zip(RULES, texts, strict=False) if text}
    for name, text in rules.items():
        if isinstance(DEFAULTS[name], bool):
            rules[name] = SWITCHES.get(text.lower(), text)
        elif isinstance(DEFAULTS[name], int):
            rules[name] = parse_count(text, name)
    return rules


def _action(text: str) -> str:
    return ACTIONS.get(re.sub("[^a-z]", "", text.lower()), "")


def _is_a_play(cells: list[str]) -> bool:
    return any(map(_action, cells)) and any(map(is_a_hand, cells))


_LAYOUT = LogLayout(
    ("cards", "dealer", "action"), tuple((name,) for name in ("hands", *RULES)), _is_a_play
)
