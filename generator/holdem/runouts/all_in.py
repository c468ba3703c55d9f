"""A showdown's ranges and cards as arrays. A set of cards is a mask of the bits `1 << card`."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import gcd, prod
from typing import NamedTuple, Self

import numpy as np

from ....schemas.cards import DECK_SIZE, Card
from ....schemas.holdem.model.hands import BOARD_SIZE, HOLE_SIZE
from ....schemas.holdem.model.ranges import WEIGHT_STEPS, Range
from ....schemas.holdem.model.showdown import ShowdownCounts
from ...kernels import Int32Array, Int64Array

NO_DEALS = ShowdownCounts(total=0, wins=(), ties=(), pots=())
"""The counts of a showdown that cannot be dealt."""
_SEATINGS_AT_ONCE = 1024


class AllIn(NamedTuple):
    """The hands, weights and deck of players who are all in."""

    cards: Int64Array
    """(hand, card): the hands that any player can hold, in the order of their masks."""
    hands: Int64Array
    """The mask of each hand in `cards`."""
    weights: Int32Array
    """(player, hand): whole numbers up to `WEIGHT_STEPS`, and 0 for a hand that is not held."""
    unit: Fraction
    """What a deal counts for, as a multiple of the product of its `weights`."""
    board: int
    deck: Int64Array
    """The mask of each card that may yet come on the board."""

    @classmethod
    def of(cls, ranges: Sequence[Range], board: Sequence[Card], dead: Sequence[Card]) -> Self:
        """Return the arrays for some ranges, without the hands that known cards block."""
        certain = [[*next(iter(each.weights))] if each.is_one_hand else [] for each in ranges]
        steps = []
        for player, each in enumerate(ranges):
            others = [card for at, hand in enumerate(certain) if at != player for card in hand]
            live = each.without([*board, *dead, *others]).weights
            steps.append({hand: int(weight * WEIGHT_STEPS) for hand, weight in live.items()})
        hands = sorted(set().union(*steps), key=_mask)
        divisors = [gcd(*held.values()) or 1 for held in steps]
        weights = np.array([[held.get(hand, 0) for hand in hands] for held in steps])
        unseen = set(range(DECK_SIZE)).difference(board, dead, *certain)
        return cls(
            cards=np.array(hands, np.int64).reshape(-1, HOLE_SIZE),
            hands=np.array([_mask(hand) for hand in hands], np.int64),
            weights=(weights // np.array(divisors)[:, None]).astype(np.int32),
            unit=prod((Fraction(each, WEIGHT_STEPS) for each in divisors), start=Fraction(1)),
            board=_mask(board),
            deck=1 << np.array(sorted(unseen), np.int64),
        )

    @property
    def players(self) -> int:
        return len(self.weights)

    @property
    def sizes(self) -> Int64Array:
        """How many hands each player can hold."""
        return np.asarray(np.count_nonzero(self.weights, axis=1))

    @property
    def cards_to_come(self) -> int:
        return BOARD_SIZE - self.board.bit_count()

    def seatings(self, players: Sequence[int], most: int) -> Int64Array | None:
        """Return the ways to give players hands, as (seating, seat), or None if over `most`."""
        seatings = np.empty((1, 0), np.int64)
        for player in players:
            held = np.flatnonzero(self.weights[player])
            longer, found = [np.empty((0, seatings.shape[1] + 1), np.int64)], 0
            for start in range(0, len(seatings), _SEATINGS_AT_ONCE):
                some = seatings[start : start + _SEATINGS_AT_ONCE]
                taken = self.hands[some].sum(axis=1)
                seating, hand = np.nonzero(taken[:, None] & self.hands[held] == 0)
                found += len(seating)
                if found > most:
                    return None
                longer.append(np.column_stack([some[seating], held[hand]]))
            seatings = np.concatenate(longer)
        return seatings

    def weighted(self, counts: ShowdownCounts) -> ShowdownCounts:
        """Turn sums of products of `weights` into sums of the ranges' own weights."""
        by_player = counts.wins, counts.ties, counts.pots
        wins, ties, pots = (tuple(count * self.unit for count in each) for each in by_player)
        return ShowdownCounts(counts.total * self.unit, wins, ties, pots)


def _mask(cards: Iterable[Card]) -> int:
    return sum(1 << card for card in cards)
