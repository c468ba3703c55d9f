"""Estimates a showdown from random deals.

Every player draws from their whole range, and if two hands collide the whole deal is thrown
away. Drawing again for one player alone would favour the hands of those dealt before. So that
fewer deals are lost, narrow ranges draw as a group, from the list of their possible seatings.
"""

from fractions import Fraction
from itertools import combinations
from math import sqrt
from typing import NamedTuple

import numpy as np

from ....schemas.cards import DECK_SIZE
from ....schemas.holdem.model.hands import HOLE_SIZE
from ....schemas.holdem.model.showdown import ShowdownCounts
from ....schemas.support.errors import InputError
from ...kernels import Float64Array, Int16Array, Int64Array, kernel
from .all_in import NO_DEALS, AllIn
from .ranking import Ranker

TRIES_PER_SAMPLE = 30
FEWEST_TRIES = 50_000_000
"""Dealing stops after this many tries, or `TRIES_PER_SAMPLE` for each sample if that is more."""
FEWEST_DEALS = 100
"""The smallest sample whose standard error can be trusted."""
_TRIES_AT_ONCE = 1 << 15
_MOST_SEATINGS = 1 << 16


class _Group(NamedTuple):
    """Players whose hands are drawn together."""

    players: list[int]
    seatings: Int64Array
    """(seating, seat): the players' hands."""


def sample(all_in: AllIn, samples: int, seed: int) -> ShowdownCounts:
    """Count random deals. The total is under `samples` if the ranges nearly always collide."""
    groups = _groups(all_in)
    if not all(len(group.seatings) for group in groups):
        return NO_DEALS
    dealer, ranker = _Dealer(all_in, groups, seed), Ranker(all_in.hands)
    shared = np.zeros((all_in.players, all_in.players + 1), np.int64)
    total = 0
    for tried in range(0, max(FEWEST_TRIES, TRIES_PER_SAMPLE * samples), _TRIES_AT_ONCE):
        dealt, boards = dealer.deal(most=samples - total)
        shared += _pots_by_sharers(ranker.dealt_hands(dealt, boards))
        total += len(boards)
        if total == samples:
            break
        if not tried and not total and _too_few_cards(all_in):
            return NO_DEALS
    if total < min(FEWEST_DEALS, samples):
        raise InputError(
            "These ranges need the same cards so often that they can seldom or never be dealt "
            "together, and they are too wide to count exactly. Change a range or drop a player."
        )
    return _estimate(shared.tolist(), total)


def _groups(all_in: AllIn) -> list[_Group]:
    """Group the players. From the narrowest range up, each joins the last group if it has room."""
    groups: list[_Group] = []
    for player in np.argsort(all_in.sizes, kind="stable").tolist():
        joined = [*groups[-1].players, player] if groups else []
        if joined and (seatings := all_in.seatings(joined, _MOST_SEATINGS)) is not None:
            groups[-1] = _Group(joined, seatings)
        else:
            groups.append(_Group([player], np.argwhere(all_in.weights[player])))
    return groups


class _Dealer:
    """Deals hands and boards at random, by the ranges' weights."""

    def __init__(self, all_in: AllIn, groups: list[_Group], seed: int) -> None:
        self._all_in, self._groups = all_in, groups
        self._random = np.random.default_rng(seed)
        longest = max(len(group.seatings) for group in groups)
        self._cards = np.zeros((len(groups), longest), np.int64)
        weights = np.zeros((len(groups), longest))
        for at, (players, seatings) in enumerate(groups):
            self._cards[at, : len(seatings)] = all_in.hands[seatings].sum(axis=1)
            by_seat = all_in.weights[players, seatings]
            weights[at, : len(seatings)] = by_seat.prod(axis=1, dtype=float)
        running = weights.cumsum(axis=1)
        self._chances = running / running[:, -1:]
        steps = np.arange(longest) / longest
        self._guide = np.array([np.searchsorted(row, steps, "right") for row in self._chances])

    def deal(self, most: int) -> tuple[Int64Array, Int64Array]:
        """Return the deals that one batch of tries gives: hands by (player, deal), and boards."""
        all_in, room = self._all_in, min(most, _TRIES_AT_ONCE)
        drawn, boards = np.empty((len(self._groups), room), np.int64), np.full(room, all_in.board)
        choices = self._cards, self._chances, self._guide
        made = _deal(drawn, boards, *choices, all_in.deck, all_in.cards_to_come, self._random)
        dealt = np.empty((all_in.players, made), np.int64)
        for (players, seatings), chosen in zip(self._groups, drawn, strict=True):
            dealt[players] = seatings[chosen[:made]].T
        return dealt, boards[:made]


@kernel
def _deal(
    drawn: Int64Array,
    boards: Int64Array,
    cards: Int64Array,
    chances: Float64Array,
    guide: Int64Array,
    deck: Int64Array,
    cards_to_come: int,
    random: np.random.Generator,
) -> int:
    """Fill `drawn`, which is (group, deal), finish `boards`, and return the number of deals.

    `cards` and the cumulative `chances` are (group, seating). `guide` says, for equal steps of
    chance, where to start searching.
    """
    made = 0
    for _ in range(_TRIES_AT_ONCE):
        taken = 0
        for group in range(len(drawn)):
            draw = random.random()
            seating = guide[group, int(draw * guide.shape[1])]
            while chances[group, seating] <= draw:
                seating += 1
            if cards[group, seating] & taken:
                break
            taken |= cards[group, seating]
            drawn[group, made] = seating
        else:
            to_come = cards_to_come
            while to_come:
                card = deck[int(random.random() * len(deck))]
                if not card & (taken | boards[made]):
                    boards[made] |= card
                    to_come -= 1
            made += 1
            if made == len(boards):
                break
    return made


def _pots_by_sharers(places: Int16Array) -> Int64Array:
    """Return (player, n): the deals in which the player is one of n who take the pot."""
    leads = places == places.max(axis=0)
    sharers = leads.sum(axis=0)
    return np.array([np.bincount(sharers[led], minlength=len(places) + 1) for led in leads])


def _estimate(shared: list[list[int]], total: int) -> ShowdownCounts:
    """Turn the tally of `_pots_by_sharers` into counts, with their standard errors."""

    def moment(player: list[int], power: int) -> Fraction:
        shares = (Fraction(deals, sharers**power) for sharers, deals in enumerate(player) if deals)
        return sum(shares, Fraction())

    variances = ((moment(each, 2) - moment(each, 1) ** 2 / total) / (total - 1) for each in shared)
    return ShowdownCounts(
        total=total,
        wins=tuple(each[1] for each in shared),
        ties=tuple(sum(each[2:]) for each in shared),
        pots=tuple(moment(each, 1) for each in shared),
        standard_errors=tuple(sqrt(variance / total) for variance in variances),
    )


def _too_few_cards(all_in: AllIn) -> bool:
    """Say whether some players provably cannot all have a hand, as when five need an ace."""
    for size in range(2, all_in.players + 1):
        for some in combinations(all_in.weights, size):
            cards = all_in.cards[np.any(some, axis=0)]
            for set_aside in range(size):
                # A card that was set aside makes one hand at most. The others make one per two.
                uses = np.bincount(cards.ravel(), minlength=DECK_SIZE)
                if set_aside + np.count_nonzero(uses) // HOLE_SIZE < size:
                    return True
                cards = cards[(cards != uses.argmax()).all(axis=1)]
    return False
