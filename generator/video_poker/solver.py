"""Solves one paytable at one bet."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ...schemas.video_poker.model.hands import HOLD_COUNT
from ...schemas.video_poker.model.line_values import UNITS_LIMIT, LineValues
from ...schemas.video_poker.model.paytable import Paytable
from ..kernels import Float64Array, Int8Array, Int32Array, Int64Array
from . import draws
from .final_hands import paying_lines
from .suit_classes import DeckClasses, deck_with


class FinalHandCounts(NamedTuple):
    """How a deck's final hands fall on the lines. Pays matter only through their order."""

    coins: int
    """The bet at which they were counted."""
    deck: DeckClasses
    dealt: Int8Array
    """The line of each hand class."""
    containing: Int32Array
    """[subset class, line]: the final hands that contain the subset."""


class PerfectPlay(NamedTuple):
    """Perfect play, by hand class."""

    holds: Int8Array
    best_sets: Int64Array
    """A bit for each hold mask that has the best EV."""
    evs: Float64Array


def count_lines(
    paytable: Paytable, coins: int, known: Sequence[FinalHandCounts] = ()
) -> FinalHandCounts:
    """The counts at a bet: one of the `known` ones if every hand pays on the same line there."""
    deck, dealt = deck_with(paytable.jokers), paying_lines(paytable, coins)
    for counts in known:
        if np.array_equal(counts.dealt, dealt):
            return counts
    containing = draws.count_final_hands(
        deck.subsets, deck.hand_weights, deck.subset_weights, dealt, len(paytable.line_names)
    )
    return FinalHandCounts(coins, deck, dealt, containing)


def perfect_play(counts: FinalHandCounts, values: LineValues) -> PerfectPlay:
    deck = counts.deck
    totals, best_sets = draws.best_holds(
        deck.subsets, counts.dealt, counts.containing, np.array(values.units), deck.draw_weights
    )
    holds = np.bitwise_count(best_sets - 1).astype(np.int8)  # Right where just one bit is set.
    tied = np.flatnonzero(best_sets & best_sets - 1)
    holds[tied] = _steadiest(counts, tied, best_sets[tied], values.units)
    return PerfectPlay(holds, best_sets, totals / values.ev_denominator(deck.size))


def hold_values(counts: FinalHandCounts, hands: Int64Array, units: ArrayLike) -> Int64Array:
    """[hand, hold mask]: the mean of `units` over the draws, times their common denominator."""
    # Made here, a large array gets huge pages, which it does not inside a kernel.
    deck, values = counts.deck, np.empty((len(hands), HOLD_COUNT), np.int64)
    chosen = deck.subsets.take(hands, axis=0), counts.dealt[hands]
    draws.hold_values(*chosen, counts.containing, np.array(units), deck.draw_weights, values)
    return values


def _steadiest(
    counts: FinalHandCounts, hands: Int64Array, best_sets: Int64Array, units: Sequence[int]
) -> Int64Array:
    """Of each hand's best holds, the one with the lowest variance, then the most cards."""
    # Equal means leave the mean square to decide. Large pays need two 64-bit limbs for it.
    highs, lows = zip(*(divmod(pay * pay, UNITS_LIMIT) for pay in units), strict=True)
    squares = [hold_values(counts, hands, lows)]
    if any(highs):
        carries, low = np.divmod(squares[0], UNITS_LIMIT)
        squares = [hold_values(counts, hands, highs) + carries, low]
    running = (best_sets[:, None] >> np.arange(HOLD_COUNT) & 1).astype(bool)
    for measure in (*squares, -draws.CARDS_HELD):
        contest = np.where(running, measure, np.iinfo(np.int64).max)
        running &= contest == contest.min(axis=1, keepdims=True)
    choices: Int64Array = running.argmax(axis=1)
    return choices


def line_combinations(counts: FinalHandCounts, holds: Int8Array) -> list[int]:
    """How often playing these holds ends on each line, as whole numbers."""
    deck = counts.deck
    combinations: list[int] = draws.count_outcomes(
        deck.subsets, deck.hand_weights, counts.dealt, counts.containing, holds, deck.draw_weights
    ).tolist()
    return combinations
