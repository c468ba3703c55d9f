"""Three-handed push or fold as arrays over the 169 classes, with exact card removal.

Three hands can finish in 13 orders, ties included. An ending is worth its chance of each order
times what that order pays. A folded hand is in the order too, so its cards are off the board.
"""

from collections import defaultdict
from itertools import permutations, product

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ....schemas.holdem.model.hands import hand_classes
from ....schemas.holdem.model.push_fold import SPOTS, Actions, Spot, Stakes, endings
from ....schemas.holdem.tables.three_way import (
    HAND_COLUMNS,
    ORDER_COLUMNS,
    SEATS,
    STRICT_ORDERS,
    WINNER_COLUMNS,
)
from ...kernels import Float32Array, Float64Array

CLASSES = len(hand_classes())
ORDERS = [
    each for each in product(range(SEATS), repeat=SEATS) if {*each} == {*range(max(each) + 1)}
]
"""The 13 orders in which three hands can finish. Each lists the seats' strengths."""

_SPOT_AFTER = {spot.after: number for number, spot in enumerate(SPOTS)}
_Choices = tuple[Actions, Actions]
"""How a player's two opponents act. Each one's actions include those of the seats before."""


def order_chances(counts: pa.Table) -> Float32Array:
    """Return (class, class, class, order): the chance of that deal, finishing in that order."""
    by_order = np.column_stack([_deals_ending_in(order, counts) for order in ORDERS])
    names = pa.array(list(hand_classes()))
    classes = [pc.index_in(counts[column], names).to_numpy() for column in HAND_COLUMNS]
    chances = np.zeros((*[CLASSES] * SEATS, len(ORDERS)), np.float32)
    for seats in permutations(range(SEATS)):
        chances[*(classes[seat] for seat in seats)] = by_order[:, _reseated(seats)]
    chances /= chances.sum(dtype=np.float64)
    return chances


def _deals_ending_in(strengths: tuple[int, ...], counts: pa.Table) -> Float32Array:
    """Return each stored row's deals that finish in one order.

    The table has only winners and strict orders, so a tie for second is a win less its two orders.
    """
    best_first = tuple(sorted(range(SEATS), key=lambda seat: -strengths[seat]))
    strict = dict(zip(STRICT_ORDERS, ORDER_COLUMNS, strict=True))
    if len({*strengths}) == SEATS:
        deals = counts[strict[best_first]].to_numpy()
    else:
        winners = [seat for seat in range(SEATS) if strengths[seat] == max(strengths)]
        deals = counts[WINNER_COLUMNS[sum(1 << seat for seat in winners) - 1]].to_numpy()
        untied = (name for order, name in strict.items() if [order[0]] == winners)
        deals = deals - sum(counts[name].to_numpy() for name in untied)
    return np.asarray(deals, np.float32)


class ThreeHandedGame:
    """Values the players' strategies at some stakes. Their frequencies are (spot, class)."""

    def __init__(self, chances: Float32Array, stakes: Stakes) -> None:
        self._chances = chances
        self._worths = {
            ending: np.array([stakes.worth(ending, strengths) for strengths in ORDERS]).T
            for ending in endings()
        }
        """What each ending pays, as (seat, order)."""
        self._swings = [self._swings_of(spot, stakes) for spot in SPOTS]

    def gains(self, spot: int, frequencies: Float64Array) -> Float64Array:
        """Return what going all in with each class adds in a spot, as `regret.Gains` defines."""
        gains = np.zeros(CLASSES)
        for (first, second), swing in self._swings[spot].items():
            gains += _how_often(second, frequencies) @ swing.at(_how_often(first, frequencies))
        return gains

    def outcome(self, frequencies: Float64Array) -> tuple[Float64Array, Float64Array]:
        """Return each seat's average winnings, and the chance of each (spot, class)."""
        pushes = frequencies[_SPOT_AFTER[()]].astype(np.float32)
        by_button = {True: pushes, False: 1 - pushes}
        blinds = {acts: np.tensordot(often, self._chances, 1) for acts, often in by_button.items()}
        evs, reached = np.zeros(SEATS), []
        for ending, worths in self._worths.items():
            small, big = (_how_often(ending[:seats], frequencies) for seats in (2, 3))
            evs += worths @ (big @ np.tensordot(small, blinds[ending[0]], 1))
        for spot in SPOTS:
            deals = (blinds[spot.after[0]] if spot.after else blinds[True] + blinds[False]).sum(2)
            is_last = spot.seat == SEATS - 1
            # The small blind's sum serves the button too, who is dealt each class as often.
            reached.append(_how_often(spot.after, frequencies) @ deals if is_last else deals.sum(1))
        return evs, np.array(reached)

    def _swings_of(self, spot: Spot, stakes: Stakes) -> dict[_Choices, "_RunningSum"]:
        """Return what acting wins over folding, for each way in which the others can act."""
        seats = (*(seat for seat in range(SEATS) if seat != spot.seat), spot.seat)
        usual = stakes.worth((False, False, True), ORDERS[0])[spot.seat]  # Keeps the floats small.
        pays: dict[_Choices, Float64Array] = defaultdict(lambda: np.zeros(len(ORDERS)))
        for ending, worths in self._worths.items():
            if ending[: spot.seat] == spot.after:
                first, second = (ending[: seat + 1] for seat in seats[:2])
                sign = 1 if ending[spot.seat] else -1
                pays[first, second] += sign * (worths[spot.seat, _reseated(seats)] - usual)
        by_deal = np.array([*pays.values()], np.float32) @ self._chances.reshape(-1, len(ORDERS)).T
        return dict(zip(pays, map(_RunningSum, by_deal), strict=True))


class _RunningSum:
    """Sums (first opponent, second opponent, player) over the first opponent's classes.

    The sum is weighted by that opponent's frequencies. Few of them change from one round to the
    next, so only the changes are added.
    """

    def __init__(self, by_deal: Float32Array) -> None:
        self._by_deal = by_deal.reshape(CLASSES, -1)
        self._frequencies, self._sum = np.zeros(CLASSES), np.zeros(CLASSES * CLASSES)

    def at(self, frequencies: Float64Array) -> Float64Array:
        """Return the sum, as (second opponent, player), at the first opponent's frequencies."""
        changes = (frequencies - self._frequencies).astype(np.float32)
        changed = np.flatnonzero(changes)
        if len(changed) > CLASSES // 3:
            self._sum += changes @ self._by_deal
        elif len(changed):
            self._sum += changes[changed] @ self._by_deal[changed]
        self._frequencies = frequencies.copy()
        return self._sum.reshape(CLASSES, CLASSES)


def _how_often(actions: Actions, frequencies: Float64Array) -> Float64Array:
    """Return how often, with each class, the last of these seats takes its action."""
    if actions[:-1] not in _SPOT_AFTER:
        return np.ones(CLASSES)
    acts: Float64Array = frequencies[_SPOT_AFTER[actions[:-1]]]
    return acts if actions[-1] else 1 - acts


def _reseated(seats: tuple[int, ...]) -> list[int]:
    """Return, for each order of the seats as listed, its index in the usual order of seats."""
    return [ORDERS.index(tuple(each[seats.index(s)] for s in range(SEATS))) for each in ORDERS]
