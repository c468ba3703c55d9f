"""Chooses among a hand's allowed actions: by their EVs or by a chart, and then by the count.

A way of playing answers four questions in turn: surrender? split? double? stand? The first yes to
an allowed action decides, and otherwise the hand hits. So a count changes one answer at a time,
and its "stand" can never outrank a surrender.
"""

from collections.abc import Iterable, Mapping
from math import inf
from typing import TypeAlias

from ...schemas.blackjack.cards import letter
from ...schemas.blackjack.charts import DOUBLES, HITS, SPLITS, SURRENDERS, row_of, total_row
from ...schemas.blackjack.counting import AT_OR_ABOVE
from .action_values import Spot
from .results import Action, IndexPlay, by_cell

Wishes: TypeAlias = dict[Action, bool]
ChartColumn: TypeAlias = Mapping[str, str]
"""A chart's code for each row, against one upcard."""

_QUESTIONS: tuple[Action, ...] = ("surrender", "split", "double", "stand")


def choose(wishes: Wishes, evs: Mapping[Action, float]) -> Action:
    wanted = (action for action in _QUESTIONS if wishes[action] and action in evs)
    return next(wanted, "hit" if "hit" in evs else "stand")


def perfect_wishes(evs: Mapping[Action, float]) -> Wishes:
    best = evs.get("hit", -inf)
    wishes: Wishes = {}
    for action in reversed(_QUESTIONS):
        ev = evs.get(action, -inf)
        wishes[action] = ev > best or (ev == best and action == "stand")
        best = max(best, ev)
    return wishes


def chart_wishes(column: ChartColumn, spot: Spot, may_split: bool) -> Wishes:
    """A pair plays the row of its total if it may not be split, or once the count says not to."""
    by_total = column[total_row(spot.cards)]
    code = column[row_of(spot.cards)] if may_split else by_total
    unsplit = by_total if code in SPLITS else code
    return {
        "surrender": code in SURRENDERS,
        "split": code in SPLITS,
        "double": unsplit in DOUBLES,
        "stand": unsplit not in HITS,
    }


class CardCounter:
    """A card counter, who knows the indices of one rule set."""

    def __init__(self, plays: Iterable[IndexPlay]) -> None:
        self._plays = by_cell(sorted(plays, key=lambda play: play.index))

    def wishes(self, spot: Spot, may_split: bool, true_count: float) -> Wishes:
        """Answers to those questions that have an index."""
        wishes: Wishes = {}
        by_total, upcard = total_row(spot.cards), letter(spot.upcard)
        own = row_of(spot.cards) if may_split else by_total
        for action in _QUESTIONS:
            for row in (own,) if action in ("surrender", "split") else (by_total, own):
                if plays := self._plays.get((row, upcard, action)):
                    wishes[action] = _gains(plays, true_count)
        return wishes


def _gains(plays: list[IndexPlay], true_count: float) -> bool:
    """A play can have several indices: each one that the count has reached turns it over."""
    reached = [play for play in plays if true_count >= play.index]
    return reached[-1].direction == AT_OR_ABOVE if reached else plays[0].direction != AT_OR_ABOVE
