"""Looks up three ranges before the flop.

A stored row stands for up to six ways to seat the players. DuckDB sums over the third seat, where
the products still fit 64 bits. The other two seats' weights are multiplied in as Python integers.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import permutations
from math import factorial
from typing import TypeAlias

from ....schemas.holdem.model.hands import hand_classes
from ....schemas.holdem.model.ranges import WEIGHT_STEPS, Range, Weight
from ....schemas.holdem.model.showdown import ShowdownCounts
from ....schemas.holdem.tables.three_way import (
    SEATS,
    THREE_WAY_COUNTS,
    THREE_WAY_RECIPE,
    WINNER_COLUMNS,
)
from ....schemas.sql import literal
from ...storage.store import Row, Store

_Steps: TypeAlias = Mapping[str, Sequence[int]]
"""Each player's weight for each class, as a whole number of steps."""

_STEPS = 12 * WEIGHT_STEPS
"""The steps in a weight of 1. A hand's weight may be spread over 4, 6 or 12 hands of its class."""
_PLAYERS = range(SEATS)
_SEATINGS = factorial(SEATS)
_DISTINCT_SEATINGS = (
    "CASE WHEN hand_1 = hand_3 THEN 1 WHEN hand_2 = hand_1 OR hand_2 = hand_3 THEN 3 ELSE 6 END"
)


def three_way_showdown(store: Store, ranges: Sequence[Range]) -> ShowdownCounts | None:
    """Return three players' counts, or None if more than one of the ranges names suits.

    Against whole classes, one hand fares as any other of its class. So one range may name suits,
    and its weights are spread over their classes.
    """
    if sum(bool(held.by_class()[1]) for held in ranges) > 1:
        return None
    steps: dict[str, list[int]] = defaultdict(lambda: [0] * SEATS)
    for player, held in enumerate(ranges):
        for hand, weight in held.weights.items():
            name = hand.class_name
            steps[name][player] += int(weight * _STEPS) // len(hand_classes()[name])
    deals = _deals_by_winners(store, steps)
    shared_in = [[winners for winners in deals if player in winners] for player in _PLAYERS]
    return ShowdownCounts(
        total=sum(deals.values()),
        wins=tuple(deals[frozenset([player])] for player in _PLAYERS),
        ties=tuple(sum(deals[each] for each in sets if len(each) > 1) for sets in shared_in),
        pots=tuple(sum(Fraction(deals[each], len(each)) for each in sets) for sets in shared_in),
    )


def _deals_by_winners(store: Store, steps: _Steps) -> dict[frozenset[int], Weight]:
    """Return the weighted deals in which each set of players shares the pot."""
    rows = _sums_over_third_seat(store, steps)
    deals: dict[frozenset[int], Weight] = defaultdict(int)
    for seating in permutations(_PLAYERS):
        first, second, third = seating
        weights = [steps[row[0]][first] * steps[row[1]][second] for row in rows]
        start = 2 + third * len(WINNER_COLUMNS)
        for mask, column in enumerate(range(start, start + len(WINNER_COLUMNS)), start=1):
            winners = frozenset(player for seat, player in enumerate(seating) if mask >> seat & 1)
            count = sum(weight * row[column] for weight, row in zip(weights, rows, strict=True))
            deals[winners] += Fraction(count, _SEATINGS * _STEPS**SEATS)
    return deals


def _sums_over_third_seat(store: Store, steps: _Steps) -> list[Row]:
    """Return rows of the first two classes, then `WINNER_COLUMNS` for each player in seat three.

    Seatings that swap equal classes are the same. So that the caller can add up all six, a row is
    multiplied by the number that differ, and the caller divides by six.
    """
    sums = ", ".join(
        f"sum(steps_{player} * ({column} * {_DISTINCT_SEATINGS}))"
        for player in _PLAYERS
        for column in WINNER_COLUMNS
    )
    names = ", ".join(map(literal, steps))
    values = ", ".join(f"({literal(name)}, {a}, {b}, {c})" for name, (a, b, c) in steps.items())
    clauses = f"""
        JOIN (VALUES {values}) weights(hand_3, steps_0, steps_1, steps_2) USING (hand_3)
        WHERE hand_1 IN ({names}) AND hand_2 IN ({names})
        GROUP BY hand_1, hand_2"""
    tables = store.stored(THREE_WAY_RECIPE)
    return tables.select(THREE_WAY_COUNTS, f"hand_1, hand_2, {sums}", clauses)
