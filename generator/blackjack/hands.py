"""Every hand that a player can hold, dealt or split. None of this depends on shoe or rules."""

from typing import NamedTuple

import numpy as np

from ...schemas.blackjack.model.cards import BLACKJACK, VALUES, total
from ..kernels import Int8Array, Int32Array, Int64Array, shared
from .kernels import BUST
from .splits import DEPTHS

_KEY_RADIX = 32
"""The base of a removal's key. It exceeds the copies of one card that can be out."""


class Positions(NamedTuple):
    """Every position: a hand, together with the cards in the other hands of its split.

    The first `len(hands)` positions are the unsplit hands. Drawing leads to a later position.
    """

    hands: list[tuple[int, ...]]
    """Every multiset of card values that is not bust, shortest first."""
    hand_numbers: dict[tuple[int, ...], int]
    """The index of each hand in `hands`."""
    hand: Int64Array
    """Each position's hand, as an index into `hands`."""
    totals: Int64Array
    """The total of each position's hand."""
    out: Int8Array
    """How many of each card are out of the shoe besides the upcard, as [position, card]."""
    after: Int32Array
    """The position that drawing a card leads to, or `BUST`, as [position, card]."""
    two_cards: Int64Array
    """The position of each two-card hand, as [pair cards in other hands, first, second card].

    With no pair card in other hands, the hand is as dealt. Otherwise its first card was split.
    """
    lengths: Int64Array
    """The number of cards in each position's hand."""
    split_card: Int64Array
    """The card that was split to reach each position, or 0."""
    removals: Int8Array
    """The distinct rows of `out`, as [card, removal]. The dealer's odds depend on these alone."""
    removal: Int64Array
    """Each position's cards out, as an index into `removals`."""


@shared
def positions() -> Positions:
    """Return every position, with the tables that lead from one to the next."""
    hands = _all_hands()
    index = {hand: number for number, hand in enumerate(hands)}
    held = np.array([[hand.count(card) for card in VALUES] for hand in hands], np.int8)
    drawing = np.array(
        [[index.get(tuple(sorted((*hand, card))), BUST) for card in VALUES] for hand in hands]
    )
    dealt = drawing[drawing[index[()]]]

    hand, out, after = [np.arange(len(hands))], [held], [drawing]
    two_cards = np.tile(dealt, (1 + DEPTHS, 1, 1))
    for pair, one_card in enumerate(np.eye(len(VALUES), dtype=np.int8)):
        members = np.flatnonzero(held[:, pair])
        for elsewhere in range(1, 1 + DEPTHS):
            position_of = np.full(len(hands), BUST)
            position_of[members] = sum(map(len, hand)) + np.arange(len(members))
            hand.append(members)
            out.append(held[members] + elsewhere * one_card)
            after.append(np.where(drawing[members] == BUST, BUST, position_of[drawing[members]]))
            two_cards[elsewhere, pair] = position_of[dealt[pair]]

    all_hand, all_out = np.concatenate(hand), np.concatenate(out)
    return Positions(
        hands,
        index,
        all_hand,
        np.array([total(cards) for cards in hands])[all_hand],
        all_out,
        np.concatenate(after, dtype=np.int32),
        two_cards,
        held.sum(axis=1)[all_hand],
        np.sign(all_out - held[all_hand]) @ np.array(VALUES),
        *_distinct(all_out),
    )


@shared
def rough_positions(most_cards: int) -> Positions:
    """Return positions in which only a hand's `most_cards` highest cards move the dealer's odds.

    They are approximate, and far quicker to solve.
    """
    table = positions()
    ignored = [[hand[:-most_cards].count(card) for card in VALUES] for hand in table.hands]
    removals, removal = _distinct(table.out - np.array(ignored, np.int8)[table.hand])
    return table._replace(removals=removals, removal=removal)


def _distinct(out: Int8Array) -> tuple[Int8Array, Int64Array]:
    """Return the distinct rows of `out` as [card, removal], and each position's removal."""
    keys = out @ _KEY_RADIX ** np.arange(len(VALUES))
    _, examples, removal = np.unique(keys, return_index=True, return_inverse=True)
    return np.ascontiguousarray(out[examples].T), removal


def _all_hands() -> list[tuple[int, ...]]:
    hands: list[tuple[int, ...]] = [()]
    for hand in hands:  # The list grows as it is read.
        highest, room = max(hand, default=0), BLACKJACK - sum(hand)
        hands.extend((*hand, card) for card in VALUES if highest <= card <= room)
    return hands
