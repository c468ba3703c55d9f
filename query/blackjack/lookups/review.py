"""Grades a log of played blackjack hands."""

import os
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from heapq import nsmallest
from math import fsum, inf
from typing import Any, TypeAlias

from ....schemas.blackjack.model.actions import ONLY_ACES_MAKE_ACES, Action
from ....schemas.blackjack.model.cards import ACE, is_pair
from ....schemas.blackjack.model.log_columns import (
    HOW_MANY_HANDS,
    INSURANCE_HAS_ITS_OWN_ROW,
    WHICH_PAIR,
)
from ....schemas.blackjack.model.rules import DEFAULTS, RULES, Rules
from ....schemas.support.arguments import as_whole
from ....schemas.support.errors import InputError
from ...parsing.logs import read_log
from ..parsing.counts import CountText, parse_counting_system
from ..parsing.logs import LAYOUTS, LoggedPlay, cell_text, parse_play
from .results import Decision

BlackjackLog: TypeAlias = str | os.PathLike[str] | Iterable[Sequence[Any] | Mapping[str, Any]]
"""A log: a CSV file, rows of `(cards, dealer, action)` and perhaps `hands`, or such dicts."""
PlayUnder: TypeAlias = Callable[[Rules], Callable[..., Decision]]
"""A function that takes some rules, and returns the `best_action` of their game."""

_DIFFERENT_ROWS_KEPT = 100_000
_INSURANCE_STAKE = 0.5


@dataclass(frozen=True)
class BlackjackMistake:
    """One wrong action in a log. Its EVs and its cost are per initial bet."""

    line: int
    """The row's line in the file, or its place among the rows. Both count from 1."""
    cards: tuple[int, ...]
    dealer: int
    action: Action
    best_action: Action
    ev: float
    best_ev: float
    cost: float
    count: float | None = None
    """The row's true or running count. The EVs are then those at that count, and approximate."""


@dataclass(frozen=True)
class BlackjackReview:
    """The score of a log of decisions, as `Blackjack.review` returns it."""

    decisions: int
    right: int
    accuracy: float
    cost: float
    """What all the mistakes cost, in initial bets."""
    mistakes: tuple[BlackjackMistake, ...]
    """The costliest mistakes, the worst first."""
    counted: int = 0
    """How many decisions were graded at a count, by approximate EVs."""
    rule_sets: tuple[Rules, ...] = ()
    """The different rules that the rows were graded under, the most played first."""
    unused_columns: tuple[str, ...] = ()
    """The log's columns that played no part in the grades, such as a date."""


def review(
    log: BlackjackLog,
    columns: Mapping[str, str | None] | None,
    usual: Rules,
    count: CountText | None,
    under: PlayUnder,
    top: int,
) -> BlackjackReview:
    """Grade a log. The `usual` rules and the `count` serve rows that have none of their own."""
    top = as_whole(top, 0, inf, "The number of mistakes to list is 0 or more")
    grader = _Grader(usual, count, under)
    unused = read_log(log, LAYOUTS["bj_review"].choosing(columns), grader.add)
    grader.check_all_was_used()
    mistakes, decisions = grader.mistakes, grader.rule_sets.total()
    return BlackjackReview(
        decisions=decisions,
        right=decisions - len(mistakes),
        accuracy=(decisions - len(mistakes)) / decisions,
        cost=fsum(mistake.cost for mistake in mistakes),
        mistakes=tuple(nsmallest(top, mistakes, key=lambda mistake: -mistake.cost)),
        counted=grader.counted,
        rule_sets=tuple(rules for rules, _ in grader.rule_sets.most_common()),
        unused_columns=unused,
    )


def check_rules_served_a_row(given: Mapping[str, Any], rule_sets: Collection[Rules]) -> None:
    """Refuse a rule that was given for a log, if none of the log's `rule_sets` has it."""
    for name, value in given.items():
        if name in RULES and all(vars(rules)[name] != value for rules in rule_sets):
            raise InputError(
                f"Every row of the log has another rule than {RULES[name].words(value)}. "
                "Leave that rule out, or give it as the log has it."
            )


class _Grader:
    """Grades each row that it is given, and keeps the totals."""

    def __init__(self, usual: Rules, count: CountText | None, under: PlayUnder) -> None:
        self._usual, self._under = usual, under
        self._system = None if count is None else parse_counting_system(count)
        self._graded = lru_cache(_DIFFERENT_ROWS_KEPT)(self._grade)
        self._is_count_used = False
        self.rule_sets = Counter[Rules]()
        self.counted = 0
        self.mistakes: list[BlackjackMistake] = []

    def add(self, line: int, *cells: Any) -> None:
        rules, grade = self._graded(tuple(map(cell_text, cells)))
        self.rule_sets[rules] += 1
        self.counted += grade.count is not None
        if grade.cost:
            self.mistakes.append(replace(grade, line=line))

    def check_all_was_used(self) -> None:
        """Refuse a count or a rule that was given for the log, but served none of its rows."""
        if self._system is not None and not self._is_count_used:
            raise InputError(
                f"No row of the log was graded by the {self._system.name} count. "
                "Add a column true_count or running_count, or leave the count out."
            )
        unusual = {
            name: value for name, value in vars(self._usual).items() if value != DEFAULTS[name]
        }
        check_rules_served_a_row(unusual, self.rule_sets)

    def _grade(self, texts: tuple[str, ...]) -> tuple[Rules, BlackjackMistake]:
        """Return a row's rules and its grade, which is a mistake if it has a cost."""
        play = parse_play(texts, self._usual, self._system)
        self._is_count_used |= bool(play.at_count) and play.at_count["count"] == self._system
        grade = self._grade_as(play, bool(play.split_aces))
        if play.says_only_split and is_pair(grade.cards):
            raise InputError(HOW_MANY_HANDS)
        if play.hands > 1 and grade.cards == (ACE, ACE):
            if play.split_aces is False:
                raise InputError(ONLY_ACES_MAKE_ACES)
            grade = self._grade_as(play, split_aces=True)
        elif play.hands > 1 and play.split_aces is None and ACE in grade.cards:
            as_aces = grade
            with suppress(InputError):  # Split aces could not have made this hand or this play.
                as_aces = self._grade_as(play, split_aces=True)
            if as_aces.cost != grade.cost:
                raise InputError(WHICH_PAIR)
        return play.rules, grade

    def _grade_as(self, play: LoggedPlay, split_aces: bool) -> BlackjackMistake:
        """Grade a row as if its hand did, or did not, come from split aces."""
        best_action = self._under(play.rules)
        decision = best_action(
            play.cards, play.dealer, hands=play.hands, split_aces=split_aces, **play.at_count
        )
        could_insure = decision.insurance_ev is not None and len(decision.cards) == 2
        could_insure &= play.hands == 1 and not split_aces
        insurance_ev = (decision.insurance_ev or 0.0) * _INSURANCE_STAKE
        if play.declined_insurance and could_insure and insurance_ev > 0:
            raise InputError(INSURANCE_HAS_ITS_OWN_ROW)
        best, evs = decision.action, decision.ev
        if play.action in ("insurance", "noinsurance"):
            if not could_insure:
                raise InputError("Insurance is offered on the first two cards, against an ace.")
            evs = {"noinsurance": 0.0, "insurance": insurance_ev}
            best = max(evs, key=evs.__getitem__)
        if play.action not in evs:
            raise InputError(f"These rules do not let this hand {play.action}.")
        ev = evs[play.action]
        return BlackjackMistake(
            *(0, decision.cards, decision.dealer, play.action, best, ev, evs[best]),
            cost=max(evs[best] - ev, 0.0),
            count=play.at_count.get("true_count", play.at_count.get("running_count")),
        )
