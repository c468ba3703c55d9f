"""Grades a short-stack decision before the flop by the nearest stored chart."""

from array import array
from collections.abc import Sequence
from decimal import Decimal
from functools import partial
from math import isnan, nan
from typing import NamedTuple

from .....schemas.holdem.model.hands import Hand, hand_classes
from .....schemas.holdem.model.push_fold import MOST_ALL_IN, MOST_SEATS, Spot, spots_of
from .....schemas.holdem.tables.table_plays import (
    CHART_STACKS,
    STORED_CHARTS,
    TABLE_PLAYS,
    StoredChart,
)
from ....storage.store import Store
from ...parsing.histories.ledger import HandHistory, ReadHand
from .results import GradedDecision

_CLASS_NUMBERS = {name: number for number, name in enumerate(hand_classes())}
_MEGABYTES_A_SPOT = 0.003
_NEARLY_ALL = Decimal("0.8")
"""A bet of this share of the effective stack commits its player, and counts as all in."""


class _Choice(NamedTuple):
    spot: Spot
    stack: Decimal
    """The effective stack in chips."""
    went_in: bool


def decision_of(hand: ReadHand, seat: int, store: Store) -> GradedDecision | None:
    """Return the grade of a seat's first decision, if that was one of push or fold."""
    history = hand.history
    if seat not in history.holes or not (choice := _choice_of(history, seat)):
        return None
    spot, stack = choice.spot, float(choice.stack / history.big_blind)
    if round(stack) not in CHART_STACKS:
        return None
    chart, name = _nearest_chart(history), Hand.of(*history.holes[seat]).class_name
    key = chart, spot.players, round(stack)
    size = _MEGABYTES_A_SPOT * len(spots_of(spot.players))
    by_class = store.memory.recall(key, partial(_read, store, *key), size)[spot]
    frequency, gain = (each[_CLASS_NUMBERS[name]] for each in by_class)
    if isnan(gain):
        return None
    is_right = frequency > 0 if choice.went_in else frequency < 1
    cost = 0.0 if is_right else max(0.0, -gain if choice.went_in else gain)
    played, other = (spot.verb, "fold") if choice.went_in else ("fold", spot.verb)
    return GradedDecision(
        hand_id=hand.hand_id,
        time=hand.time,
        player=history.names[seat],
        position=spot.position,
        facing=spot.facing,
        hand=name,
        played=played,
        best=other if cost else played,
        cost=cost,
        stack=stack,
        players=spot.players,
        chart_stack=round(stack),
        chart_ante=chart.ante,
        chart_bb_ante=chart.bb_ante,
    )


def _choice_of(history: HandHistory, seat: int) -> _Choice | None:
    """Return a seat's first choice, if it faced only pushes, or was itself a push or a fold."""
    stacks, players, moves = history.stacks, len(history.stacks), history.preflop[: seat + 1]
    is_in_turn = [move.seat for move in moves] == list(range(seat + 1))
    if not (history.has_plain_blinds and is_in_turn and players <= MOST_SEATS):
        return None
    *before, own = moves
    entered = [move for move in before if move.bet is not None]
    behind, bets = range(seat + 1, players), [move for move in entered or [own] if move.bet]
    if not (entered or behind) or len(entered) >= MOST_ALL_IN:
        return None
    stack = min(stacks[seat], max(stacks[it] for it in [move.seat for move in entered] or behind))
    at_risk = min(stacks[seat], max([stack, *(stacks[it] for it in behind)]))
    if round(at_risk / history.big_blind) > CHART_STACKS[-1]:
        return None
    if not all(move.is_all_in or (move.bet or 0) >= _NEARLY_ALL * stack for move in bets):
        return None
    if entered and (entered[0].bet or 0) <= history.big_blind:  # Calling that is only a limp.
        return None
    spot = Spot(players, seat, tuple(move.seat for move in entered))
    return _Choice(spot, stack, went_in=own.bet is not None)


def _nearest_chart(history: HandHistory) -> StoredChart:
    """Return the chart for this many players whose antes add up most nearly to the hand's."""
    players, antes = len(history.stacks), float(history.antes / history.big_blind)
    charts = (chart for chart in STORED_CHARTS if players in chart.sizes)
    return min(charts, key=lambda chart: abs(chart.ante * players + chart.bb_ante - antes))


def _read(
    store: Store, chart: StoredChart, players: int, stack: int
) -> dict[Spot, list[Sequence[float]]]:
    """Return each spot's frequencies and gains, by class. With no choice, a gain is NaN."""
    clause = "WHERE players = ? AND stack = ?"
    rows = store.stored(chart.recipe()).select(
        TABLE_PLAYS, "frequencies, gains", clause, [players, stack]
    )
    return {
        spot: [array("d", (nan if it is None else it for it in values)) for values in row]
        for spot, row in zip(spots_of(players), rows, strict=True)
    }
