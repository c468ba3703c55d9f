"""Solves the play for a sequential royal, without solving each of a deal's 120 orders.

Only a hold of all the royal cards of one suit can end in a royal, so a hand has at most four such
holds. Such a hold is a *try* if it beats the usual hold when its cards lie in sequence. In each
order, the player takes the best try that is in place, and otherwise the usual hold.
"""

from itertools import permutations
from math import factorial
from typing import NamedTuple

import numpy as np

from ...schemas.cards import JOKER, RANK_COUNT, SUIT_COUNT, TEN
from ...schemas.video_poker.model.hands import HAND_SIZE, HOLD_COUNT
from ...schemas.video_poker.model.line_values import LineValues
from ...schemas.video_poker.model.sequences import SequenceBonus
from ..kernels import BoolArray, Float64Array, Int8Array, Int64Array
from . import draws
from .solver import FinalHandCounts, PerfectPlay, hold_values

ORDERS = factorial(HAND_SIZE)
NO_TRY = -1

_PLACES = np.array(list(permutations(range(HAND_SIZE))))
"""[order, position]: where each card of the canonical hand lies."""
_BITS = 1 << np.arange(HAND_SIZE)
_DRAW_ORDERS = np.array([factorial(HAND_SIZE - held) for held in draws.CARDS_HELD])
"""[hold mask]: the number of orders in which a hold's draw can arrive."""
_NO_PLACE = HAND_SIZE
"""The place of a card that is in no royal."""
_DIGIT_VALUES = HOLD_COUNT + 1
"""The base of a pattern's digits, each of which is a place, a hold mask or `NO_TRY`."""
_MIDDLE = HAND_SIZE // 2


class SequenceTries(NamedTuple):
    """Each hand's tries for a sequential royal, best first."""

    holds: Int64Array
    """[hand, try]: the tries' hold masks, padded with `NO_TRY`."""
    evs: Float64Array
    """[hand, try]: each try's EV when its cards lie in sequence."""
    reversible: bool


class OrderCounts(NamedTuple):
    """How a deal's 120 orders are played.

    Every array is [hand, choice], where the choices are the hand's tries and then its usual hold.
    """

    holds: Int64Array
    played: Int64Array
    """The number of orders in which the choice is held."""
    rising: Int64Array
    """The number of orders in which the choice is held and lies as in 10-J-Q-K-A."""
    falling: Int64Array
    """The number of orders in which the choice is held and lies as in A-K-Q-J-10."""


def find_tries(
    counts: FinalHandCounts, values: LineValues, usual: PerfectPlay, bonus: SequenceBonus
) -> SequenceTries:
    """Return the holds that beat each hand's usual hold when their cards lie in sequence."""
    deck, units = counts.deck, values.units
    holds = np.sort(_royal_holds(deck.cards), axis=1)
    places = _wanted_places(deck.cards)
    # An empty hold, or a queen alone, is in place for both directions at once.
    both_ways = _all_among(holds, (places == _MIDDLE)[:, None, :])
    sequences = _royals(deck.cards, holds) * (1 + (both_ways & bonus.reversible))
    extra = (units[bonus.line] - units[bonus.royal]) * deck.draw_weights[holds] * sequences
    # Over the denominator of ordered draws a value could overflow, so keep whole and part apart.
    whole, part = np.divmod(extra, _DRAW_ORDERS[holds])
    part *= ORDERS // _DRAW_ORDERS[holds]
    totals = hold_values(counts, np.arange(len(holds)), units)
    whole += np.take_along_axis(totals, holds, axis=1)
    to_beat = np.take_along_axis(totals, usual.holds[:, None].astype(np.int64), axis=1)
    gains = (whole + (part > 0) > to_beat) & (np.diff(holds, prepend=NO_TRY) > 0)
    # The last key sorts first: tries before the rest, then by value, most cards and lowest mask.
    ranking = np.lexsort((holds, -draws.CARDS_HELD[holds], -part, -whole, ~gains))
    evs = (whole + part / ORDERS) / values.ev_denominator(deck.size)
    return SequenceTries(
        np.take_along_axis(np.where(gains, holds, NO_TRY), ranking, axis=1),
        np.take_along_axis(evs, ranking, axis=1),
        bonus.reversible,
    )


def count_orders(
    cards: Int8Array, usual_holds: Int8Array, tries: SequenceTries | None
) -> OrderCounts:
    """Count the orders of each hand in which a strategy makes each of its choices.

    The strategy may be that of a deck with more jokers. Its further hands are then ignored.
    """
    usual = usual_holds.astype(np.int64)
    holds = np.column_stack([tries.holds, usual] if tries else [usual])[: len(cards)]
    pattern, rising, falling = _in_place(cards, holds)
    played = _choices_played(rising | (falling & bool(tries and tries.reversible)))
    tallies = (played, played & rising, played & falling)
    return OrderCounts(holds, *(tally.sum(axis=1)[pattern] for tally in tallies))


def orders_played(
    cards: Int8Array, holds: Int64Array, reversible: bool
) -> tuple[Int64Array, list[str]]:
    """Return [hand, choice]: the orders in which each of `holds` is played, as an index into texts.

    A text lists orders such as `[3, 1, 2, 5, 4]`, which says where each of the `cards` lies.
    """
    pattern, rising, falling = _in_place(cards, holds)
    played = _choices_played(rising | (falling & reversible)).transpose(0, 2, 1)
    packed = np.ascontiguousarray(np.packbits(played.reshape(-1, ORDERS), axis=1))
    sets, index = np.unique(packed.view(f"V{packed.shape[1]}").ravel(), return_inverse=True)
    names = np.array([str(order) for order in (_PLACES + 1).tolist()])
    chosen = np.unpackbits(sets.view(np.uint8)).reshape(-1, ORDERS).astype(bool)
    return index.reshape(played.shape[:2])[pattern], [" ".join(names[each]) for each in chosen]


def _choices_played(is_in_place: BoolArray) -> BoolArray:
    """Return [pattern, order, choice]: whether a choice is the first in place, or else the last."""
    is_in_place[:, :, -1] = True
    played: BoolArray = is_in_place.argmax(axis=2)[:, :, None] == np.arange(is_in_place.shape[2])
    return played


def ordered_combinations(
    counts: FinalHandCounts, orders: OrderCounts, bonus: SequenceBonus | None
) -> list[int]:
    """Return how often play ends on each line, over all orders of the deal and of the draw."""
    deck, chosen = counts.deck, np.nonzero(orders.played)
    hands, holds = chosen[0], orders.holds[chosen]
    weights = deck.hand_weights[hands]
    deals = weights * orders.played[chosen]
    combinations = ORDERS * draws.count_outcomes(counts, hands, deals, holds.astype(np.int8))
    if bonus:
        in_place = orders.rising[chosen] + bonus.reversible * orders.falling[chosen]
        royals = weights * _royals(deck.cards[hands], holds[:, None])[:, 0] * in_place
        sequences = royals @ (deck.draw_weights * (ORDERS // _DRAW_ORDERS))[holds]
        combinations[bonus.line] += sequences
        combinations[bonus.royal] -= sequences
    return [int(count) for count in combinations]


def mean_evs(usual: PerfectPlay, tries: SequenceTries, orders: OrderCounts) -> Float64Array:
    """Return each hand's EV, averaged over all its orders."""
    evs: Float64Array = (np.column_stack([tries.evs, usual.evs]) * orders.played).sum(axis=1)
    return evs / ORDERS


def _all_among(holds: Int64Array, cards: BoolArray) -> BoolArray:
    """Return whether each hold keeps only cards that are True along the last axis of `cards`."""
    among: BoolArray = (holds & ~(cards @ _BITS)) == 0
    return among


def _wanted_places(cards: Int8Array) -> Int64Array:
    """Return [hand, position]: each card's place in 10-J-Q-K-A, or `_NO_PLACE`."""
    places = cards.astype(np.int64) % RANK_COUNT - TEN
    return np.where((places >= 0) & (cards != JOKER), places, _NO_PLACE)


def _royal_holds(cards: Int8Array) -> Int64Array:
    """Return [hand, suit]: the hold mask of the hand's royal cards of each suit."""
    suits = np.where(_wanted_places(cards) == _NO_PLACE, -1, cards // RANK_COUNT)
    return np.column_stack([(suits == suit) @ _BITS for suit in range(SUIT_COUNT)])


def _royals(cards: Int8Array, holds: Int64Array) -> Int64Array:
    """Return [hand, hold]: how many different royals each of these holds can draw."""
    royals: Int64Array = (holds[:, :, None] == _royal_holds(cards)[:, None, :]).sum(axis=2)
    return royals


class SequenceStates(NamedTuple):
    """The classes of hands, each split by which of its royal draws lie in sequence.

    A strategy card sees only this much of a hand's order. A draw counts if it has two cards or
    more.
    """

    hands: Int64Array
    """[state]: the class of hands that each state belongs to."""
    shares: Float64Array
    """[state]: the share of its class's orders that are in each state."""
    holds: Int64Array
    """[state, suit]: the hold mask of that suit's royal cards."""
    seen: BoolArray
    """[state, suit]: whether that suit's hold has two cards or more, all in place."""
    sequences: Float64Array
    """[state, suit]: the mean number of sequential royals among the hold's unordered draws."""


def sequence_states(cards: Int8Array, reversible: bool) -> SequenceStates:
    """Split each class of hands into its states. `cards` is [hand, position]."""
    holds = _royal_holds(cards)
    pattern, rising, falling = _in_place(cards, holds)
    directions = rising.astype(np.int64) + (falling & reversible)
    counted = draws.CARDS_HELD[holds[np.unique(pattern, return_index=True)[1]]] > 1
    # A state has a bit for each suit whose royal cards lie in sequence.
    suit_bits = 1 << np.arange(SUIT_COUNT)
    state_of_order = ((directions > 0) & counted[:, None]) @ suit_bits
    in_state = state_of_order[:, :, None] == np.arange(1 << SUIT_COUNT)  # [pattern, order, state]
    orders = in_state.sum(axis=1)
    sums = np.einsum("pos,pou->psu", in_state, directions)
    hands, states = np.nonzero(orders[pattern])
    its_orders = orders[pattern[hands], states]
    return SequenceStates(
        hands,
        its_orders / ORDERS,
        holds[hands],
        states[:, None] & suit_bits > 0,
        sums[pattern[hands], states] / its_orders[:, None] / _DRAW_ORDERS[holds[hands]],
    )


def _in_place(cards: Int8Array, holds: Int64Array) -> tuple[Int64Array, BoolArray, BoolArray]:
    """Find the orders in which each hold lies as in 10-J-Q-K-A, and as in A-K-Q-J-10.

    A few thousand patterns stand for all hands. Return each hand's pattern, and an array of
    [pattern, order, hold] for each of the two directions.
    """
    places = _wanted_places(cards)
    digits = np.column_stack([places, holds - NO_TRY])
    patterns = digits @ _DIGIT_VALUES ** np.arange(digits.shape[1])
    _, examples, pattern = np.unique(patterns, return_index=True, return_inverse=True)
    wanted, held = places[examples, None, :], holds[examples, None, :]
    rising, falling = (
        _all_among(held, (wanted == lying)[:, :, None, :])
        for lying in (_PLACES, HAND_SIZE - 1 - _PLACES)
    )
    return pattern, rising, falling
