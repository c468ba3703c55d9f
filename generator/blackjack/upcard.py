"""All that follows from a shoe, an upcard and soft 17, before any other rule is known."""

from typing import NamedTuple

import numpy as np

from ...schemas.blackjack.cards import ACE, TEN, VALUES
from ..kernels import BoolArray, Float64Array, Int8Array
from .dealer import dealer_hands
from .hands import Positions, positions
from .kernels import CHOOSE, HIT, STAND, hit_evs
from .splits import split_weights

_HOLE_CARD_FOR_BLACKJACK = {ACE: TEN, TEN: ACE}


class TwoCards(NamedTuple):
    """One quantity, such as the EV of hitting, for every two-card hand."""

    dealt: Float64Array
    """[first card, second card]"""
    split: Float64Array
    """[hand limit, pair, second card]: summed over all such hands that a split leads to."""


class Upcard:
    """The player's EVs against one upcard, if a dealer blackjack takes every bet.

    Positions that the shoe cannot hold get finite, meaningless values, and are reached with a
    chance of zero.
    """

    def __init__(
        self, shoe: Float64Array, value: int, hit_soft_17: bool, table: Positions | None = None
    ) -> None:
        self.value = value
        self.shoe = shoe - np.equal(VALUES, value)
        """What is left once the upcard is out."""
        self._positions = table = table or positions()
        self._split_weights = split_weights(self.shoe)

        size = self.shoe.sum()
        second_card = (self.shoe - np.eye(len(VALUES))) / (size - 1)
        self.deals = shoe[value - 1] / shoe.sum() * self.shoe[:, None] / size * second_card
        """[first card, second card]: the chance of this upcard together with that hand."""

        shoes = self.shoe[:, None] - table.removals
        dealer = dealer_hands(value, hit_soft_17)
        self.stand_evs = dealer.stand_evs(shoes, table.removal, table.totals)
        """[position]"""
        self.blackjack_chances = self._blackjack_chances(shoes)[table.removal]
        """[position]: the chance that the dealer has one."""

        held = table.out[: len(table.hands)]
        self.can_be_held = (held <= np.ceil(self.shoe)).all(axis=1) & (held.sum(axis=1) >= 2)
        """[hand]"""
        self.best_hit_evs = self._hit_evs(np.full(len(held), CHOOSE, np.int8))
        """[hand]: the EV of hitting an unsplit hand and playing on perfectly."""
        self.best_hits = self.best_hit_evs > self.stand_evs[: len(held)]
        """[hand]: whether perfect play would rather hit than stand."""

        self.stand = self._two_cards(self.stand_evs)
        self.blackjack = self._two_cards(self.blackjack_chances)
        one_card = self.hit(np.zeros(len(held), np.bool_))
        self.double = TwoCards(2 * one_card.dealt, 2 * one_card.split)

    def hit(self, hits: BoolArray) -> TwoCards:
        """The EV of hitting two cards, and then again on each hand for which `hits` is true."""
        plays = np.where(hits, HIT, STAND).astype(np.int8)
        return self._two_cards(self._hit_evs(plays.take(self._positions.hand)))

    def _hit_evs(self, plays: Int8Array) -> Float64Array:
        table = self._positions
        return hit_evs(
            self.shoe, table.out, table.after, self.stand_evs, plays, table.has_two_cards
        )

    def _two_cards(self, by_position: Float64Array) -> TwoCards:
        values = by_position[self._positions.two_cards]
        return TwoCards(values[0], (self._split_weights * values[1:]).sum(axis=1))

    def _blackjack_chances(self, shoes: Float64Array) -> Float64Array:
        if self.value not in _HOLE_CARD_FOR_BLACKJACK:
            return np.zeros(shoes.shape[1])
        hole_cards = shoes[_HOLE_CARD_FOR_BLACKJACK[self.value] - 1]
        chances: Float64Array = hole_cards / np.maximum(shoes.sum(axis=0), 1)
        return chances
