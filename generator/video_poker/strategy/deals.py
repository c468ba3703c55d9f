"""Every deal of a game, with the shape and the EV of each of its holds."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from ....schemas.cards import DEUCE, JOKER, RANK_COUNT, SUIT_COUNT, TEN
from ....schemas.video_poker.hands import HAND_SIZE, HOLD_COUNT, WHOLE_HAND, cards_of_key
from ....schemas.video_poker.paytable import Paytable
from ....schemas.video_poker.readings import is_wild
from ....schemas.video_poker.sequences import sequence_bonus
from ....schemas.video_poker.strategy.shapes import Shape, makes_the_pay, shape_of
from ...kernels import BoolArray, Float64Array, Int8Array, Int16Array, Int64Array, shared
from ..classes import deck_with
from ..sequences import sequence_states
from ..solver import count_lines, hold_values
from .kernels import NO_SHAPE


class Deals(NamedTuple):
    """A deal is a suit class; with a sequential royal, a class with some draws in sequence."""

    cards: Int8Array
    """[deal, position]"""
    chances: Float64Array
    shape_ids: Int16Array
    """[deal, hold mask]: an index into `shapes`, or `NO_SHAPE` if a wild card is discarded."""
    evs: Float64Array
    """[deal, hold mask]"""
    shapes: list[Shape]


def deals_of(paytable: Paytable, coins: int) -> Deals:
    counts, values = count_lines(paytable, coins), paytable.values(coins)
    deck, units = counts.deck, values.units
    per_coin = values.ev_denominator(deck.size)
    evs = hold_values(counts, np.arange(len(deck.cards)), units) / per_coin
    shapes, shape_ids = _plain_shapes(paytable.jokers, paytable.deuces_wild)
    chances = deck.hand_weights / deck.hand_weights.sum()
    deals = Deals(deck.cards, chances, shape_ids.copy(), evs, list(shapes))
    _mark_winners(deals, counts.dealt, paytable, coins)
    if bonus := sequence_bonus(paytable, coins):
        extra = (units[bonus.line] - units[bonus.royal]) * deck.draw_weights / per_coin
        return _by_sequence(deals, extra, bonus.reversible)
    return deals


@shared
def _plain_shapes(jokers: int, deuces_wild: bool) -> tuple[list[Shape], Int16Array]:
    deck = deck_with(jokers)
    numbers: dict[Shape, int] = {}

    def numbered(holds: Int64Array, cards_of: Callable[[int], list[int]]) -> Int16Array:
        shapes = (shape_of(cards_of(each), deuces_wild) for each in holds.tolist())
        return np.array([numbers.setdefault(shape, len(numbers)) for shape in shapes], np.int16)

    shape_ids = numbered(deck.subset_keys, cards_of_key)[deck.subsets]
    wild = (deck.cards == JOKER) | (deuces_wild & (deck.cards % RANK_COUNT == DEUCE))
    kinds = 2 * wild.sum(axis=1) + (deck.cards[:, -1] == JOKER)
    _, examples, kind = np.unique(kinds, return_index=True, return_inverse=True)
    shape_ids[:, WHOLE_HAND] = numbered(examples, lambda hand: deck.cards[hand].tolist())[kind]
    wild_masks = (wild @ (1 << np.arange(HAND_SIZE))).astype(np.int8)[:, None]
    shape_ids[(np.arange(HOLD_COUNT, dtype=np.int8) & wild_masks) != wild_masks] = NO_SHAPE
    for hand in np.flatnonzero((wild.sum(axis=1) == 1) & _is_a_royal_draw(deck.cards, wild)):
        cards = deck.cards[hand].tolist()
        naturals = shape_of([c for c in cards if not is_wild(c, deuces_wild)], deuces_wild)
        shape = naturals._replace(wilds=1, joker=JOKER in cards)
        shape_ids[hand, WHOLE_HAND ^ wild_masks[hand]] = numbers.setdefault(shape, len(numbers))
    return list(numbers), shape_ids


def _is_a_royal_draw(cards: Int8Array, wild: BoolArray) -> BoolArray:
    """[hand]: whether all its natural cards are of one royal."""
    suits, ranks = np.divmod(cards, RANK_COUNT)
    suited = np.where(wild, 0, suits).max(axis=1) <= np.where(wild, SUIT_COUNT, suits).min(axis=1)
    is_draw: BoolArray = suited & (wild | (ranks >= TEN)).all(axis=1)
    return is_draw


def _mark_winners(deals: Deals, dealt: Int8Array, paytable: Paytable, coins: int) -> None:
    matched = [(at, shape) for at, shape in enumerate(deals.shapes) if len(set(shape.ranks)) <= 2]
    for position, pay in enumerate(paytable.pays(coins)[:-1]):
        hands = np.flatnonzero(dealt == position)
        makes = np.zeros(len(deals.shapes) + 1, np.bool_)  # The last is for NO_SHAPE.
        makes[[at for at, shape in matched if makes_the_pay(shape, paytable, position)]] = True
        winning = makes[deals.shape_ids[hands]]
        winning[:, WHOLE_HAND] = ~winning[:, :WHOLE_HAND].any(axis=1)
        rows, holds = np.nonzero(winning)
        _mark(deals, hands[rows], holds, pays=pay)


def _by_sequence(deals: Deals, extra: Float64Array, reversible: bool) -> Deals:
    """`extra` is what one sequential royal adds to each hold mask's EV, among unordered draws."""
    states = sequence_states(deals.cards, reversible)
    shape_ids, evs = deals.shape_ids[states.hands], deals.evs[states.hands]
    chances = deals.chances[states.hands] * states.shares
    split = Deals(deals.cards[states.hands], chances, shape_ids, evs, deals.shapes)
    for holds, sequences, marked in zip(
        states.holds.T, states.sequences.T, states.seen.T, strict=True
    ):
        evs[np.arange(len(evs)), holds] += extra[holds] * sequences
        rows = np.flatnonzero(marked & (shape_ids[np.arange(len(evs)), holds] != NO_SHAPE))
        _mark(split, rows, holds[rows], in_sequence=True)
    return split


def _mark(deals: Deals, rows: Int64Array, holds: Int64Array, **more: Any) -> None:
    """Give some holds new shapes that say more."""
    plain, which = np.unique(deals.shape_ids[rows, holds], return_inverse=True)
    deals.shape_ids[rows, holds] = len(deals.shapes) + which
    deals.shapes.extend([deals.shapes[number]._replace(**more) for number in plain.tolist()])
