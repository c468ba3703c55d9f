"""Finds the best hold of every deal for one paytable at one bet, whatever the cards' order."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...schemas.video_poker.model.hands import HOLD_COUNT
from ...schemas.video_poker.model.line_values import UNITS_LIMIT, LineValues
from ...schemas.video_poker.model.paytable import Paytable
from ..kernels import Float64Array, Int8Array, Int64Array
from . import draws
from .draws import FinalHandCounts as FinalHandCounts, hold_values as hold_values
from .final_hands import paying_lines
from .suit_classes import deck_with


class PerfectPlay(NamedTuple):
    """The best play of each class of hands. Every array is [hand]."""

    holds: Int8Array
    """The hold mask that is played."""
    best_sets: Int64Array
    """A bit for each hold mask that has the best EV."""
    evs: Float64Array


def count_lines(
    paytable: Paytable, coins: int, known: Sequence[FinalHandCounts] = ()
) -> FinalHandCounts:
    """Count the final hands at a bet, or return one of the `known` counts if it fits."""
    deck, dealt = deck_with(paytable.jokers), paying_lines(paytable, coins)
    for counts in known:
        if np.array_equal(counts.dealt, dealt):
            return counts
    containing = draws.count_final_hands(deck, dealt, len(paytable.line_names))
    return FinalHandCounts(coins, deck, dealt, containing)


def perfect_play(counts: FinalHandCounts, values: LineValues) -> PerfectPlay:
    """Return the holds that make the most of the lines' `values`."""
    totals, best_sets = draws.best_holds(counts, values.units)
    holds = np.bitwise_count(best_sets - 1).astype(np.int8)  # Ties are mended below.
    tied = np.flatnonzero(best_sets & best_sets - 1)
    holds[tied] = _steadiest(counts, tied, best_sets[tied], values.units)
    return PerfectPlay(holds, best_sets, totals / values.ev_denominator(counts.deck.size))


def _steadiest(
    counts: FinalHandCounts, hands: Int64Array, best_sets: Int64Array, units: Sequence[int]
) -> Int64Array:
    """Return, of each hand's best holds, the one with the lowest variance, then the most cards."""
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
    """Return how often these holds end on each line, out of the sum over all lines."""
    hands, weights = np.arange(len(counts.dealt)), counts.deck.hand_weights
    return [int(count) for count in draws.count_outcomes(counts, hands, weights, holds)]
