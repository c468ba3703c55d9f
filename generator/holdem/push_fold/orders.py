"""The chances of the 13 orders in which three hands can finish, ties included, by their classes."""

from itertools import permutations, product

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ....schemas.holdem.model.hands import hand_classes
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


def order_chances(counts: pa.Table) -> Float32Array:
    """Return (class, class, class, order): the chance of that deal, finishing in that order."""
    by_order = np.column_stack([_deals_ending_in(order, counts) for order in ORDERS])
    names = pa.array(list(hand_classes()))
    classes = [pc.index_in(counts[column], names).to_numpy() for column in HAND_COLUMNS]
    chances = np.zeros((*[CLASSES] * SEATS, len(ORDERS)), np.float32)
    for seats in permutations(range(SEATS)):
        chances[*(classes[seat] for seat in seats)] = by_order[:, reseated(seats)]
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


def reseated(seats: tuple[int, ...]) -> list[int]:
    """Return, for each order of the seats as listed, its index in the usual order of seats."""
    return [ORDERS.index(tuple(each[seats.index(s)] for s in range(SEATS))) for each in ORDERS]


class RunningSum:
    """Sums an array of deals over the classes of its first hand.

    The sum is weighted by that player's frequencies. Few of them change from one round to the
    next, so only the changes are added.
    """

    def __init__(self, by_deal: Float32Array) -> None:
        self._by_deal = by_deal.reshape(CLASSES, -1)
        self._frequencies, self._sum = np.zeros(CLASSES), np.zeros(self._by_deal.shape[1])

    def at(self, frequencies: Float64Array) -> Float64Array:
        """Return the sum at the first player's frequencies, with a row for each second class."""
        changes = (frequencies - self._frequencies).astype(np.float32)
        changed = np.flatnonzero(changes)
        if len(changed) > CLASSES // 3:
            self._sum += changes @ self._by_deal
        elif len(changed):
            self._sum += changes[changed] @ self._by_deal[changed]
        self._frequencies = frequencies.copy()
        return self._sum.reshape(CLASSES, -1)
