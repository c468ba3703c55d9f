"""The player's EVs against one upcard, and how hands of three cards or more are played."""

from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from ...schemas.blackjack.model.cards import ACE, TEN, VALUES
from ...schemas.blackjack.model.rule_values import doubling_totals
from ...schemas.blackjack.model.rules import ALL_BETS, ORIGINAL_BET, Rules, blackjack_takes
from ..kernels import BoolArray, Float64Array
from .dealer import dealer_hands
from .hands import positions, rough_positions
from .kernels import CHOOSE, HIT, STAND, hit_evs
from .splits import split_weights

HOLE_CARD_FOR_BLACKJACK = {ACE: TEN, TEN: ACE}


class TwoCards(NamedTuple):
    """One quantity, such as the EV of hitting, for every two-card hand."""

    dealt: Float64Array
    """The quantity for hands as dealt, as [first card, second card]."""
    split: Float64Array
    """The quantity summed over the hands of a split, as [hand limit, pair, second card]."""


class Hitting(NamedTuple):
    """A way to play on after a first hit, and the EV of that hit."""

    evs: TwoCards
    hits: BoolArray
    """Whether each position hits."""
    doubles: BoolArray
    """Whether each position doubles on three cards or more. Such a position never `hits`."""


class Upcard:
    """The EVs against one upcard, if a dealer blackjack takes every bet made on two cards.

    The rules that matter here are soft 17, the Charlie and, if any number of cards may double, the
    rules of doubling. Positions that the shoe cannot hold get finite, meaningless values, and are
    reached with a chance of zero. `roughly` is how many of a hand's cards move the dealer's odds,
    or 0 for all.
    """

    def __init__(self, shoe: Float64Array, value: int, rules: Rules, roughly: int = 0) -> None:
        self.value = value
        self.shoe = shoe - np.equal(VALUES, value)
        """The cards that are left once the upcard is out."""
        self._rules = rules
        self._positions = table = positions()
        self._split_weights = split_weights(self.shoe)
        self._asked = table.lengths == 2
        self.may_hit = table.lengths < (rules.charlie or np.inf)
        """Whether each position may hit, as all but a Charlie may."""

        size = self.shoe.sum()
        second_card = (self.shoe - np.eye(len(VALUES))) / (size - 1)
        self.deals = shoe[value - 1] / shoe.sum() * self.shoe[:, None] / size * second_card
        """The chance of this upcard together with each hand, as [first card, second card]."""

        showdown, blackjack = _against_dealer(tuple(self.shoe), value, rules.hit_soft_17, roughly)
        self.blackjack_chances = blackjack
        """The chance of a dealer blackjack in each position."""
        self.stand_evs = np.where(self.may_hit, showdown, 1 - 2 * blackjack)
        """The EV of standing in each position."""
        self.double_evs = 2 * self._one_card(self.stand_evs)
        """The EV of doubling in each position."""
        self.stand = self.two_cards(self.stand_evs)
        self.blackjack = self.two_cards(blackjack)
        self.double = self.two_cards(self.double_evs)

        held = table.out[: len(table.hands)]
        self.can_be_held = (held <= np.ceil(self.shoe)).all(axis=1) & (held.sum(axis=1) >= 2)
        """Whether each hand has two cards or more, all of which the shoe holds."""
        self.late_double_evs = self._late_double_evs()
        """The EV of doubling on three cards or more in each position, or -inf if barred."""
        self.best_hit_evs = self._best_hit_evs(np.maximum(self.stand_evs, self.late_double_evs))
        """The EV of hitting each unsplit hand and playing on perfectly."""
        self.best_hits = self.best_hit_evs > self.stand_evs[: len(held)]
        """Whether perfect play would rather hit than stand with each hand."""

    @cached_property
    def best(self) -> Hitting:
        """Perfect play after a hit. A split hand plays as its cards would unsplit, if it may."""
        hand, hands = self._positions.hand, len(self.best_hits)
        hits = self.best_hits.take(hand)
        if self._rules.double_any_cards:
            undoubled = self._best_hit_evs(self.stand_evs) > self.stand_evs[:hands]
            hits = np.where(self._may_ever_double, hits, undoubled.take(hand))
        doubles = self.late_double_evs[:hands] > np.maximum(
            self.best_hit_evs, self.stand_evs[:hands]
        )
        return self.hit(hits, doubles.take(hand))

    def hit(self, hits: BoolArray, doubles: BoolArray) -> Hitting:
        """Return the EV of hitting two cards and then following `hits` and `doubles`."""
        doubles = doubles & (self.late_double_evs > -np.inf)
        hits = hits & self.may_hit & ~doubles
        stops = np.where(doubles, self.late_double_evs, self.stand_evs)
        return Hitting(self.two_cards(self._hit_evs(stops, hits, self._asked)), hits, doubles)

    @cached_property
    def survives_one_card(self) -> Float64Array:
        """The chance in each position that the dealer has blackjack and one card does not bust."""
        return self._one_card(self.blackjack_chances - 1) + 1  # A bust counts as -1 in an EV.

    def survives(self, hitting: Hitting) -> TwoCards:
        """Return the chance that the dealer has blackjack and a hand that hits on does not bust."""
        stops = np.where(hitting.doubles, self.survives_one_card, self.blackjack_chances)
        return self.two_cards(self._hit_evs(stops - 1, hitting.hits, self._asked) + 1)

    def two_cards(self, by_position: Float64Array) -> TwoCards:
        """Return a quantity for every two-card hand, dealt or split, from its value by position."""
        values = by_position[self._positions.two_cards]
        return TwoCards(values[0], (self._split_weights * values[1:]).sum(axis=1))

    @cached_property
    def _may_ever_double(self) -> BoolArray:
        split = self._positions.split_card
        allowed: BoolArray = (split == 0) | (split != ACE) & self._rules.double_after_split
        return allowed

    def _late_double_evs(self) -> Float64Array:
        table, rules = self._positions, self._rules
        if not rules.double_any_cards:
            return np.full(len(table.hand), -np.inf)
        takes = blackjack_takes(rules, self.value)
        saved = self.blackjack_chances if takes == ORIGINAL_BET else self.survives_one_card
        allowed = np.isin(table.totals, doubling_totals(rules.double_on)) & (table.lengths > 2)
        allowed &= self.may_hit & self._may_ever_double
        return np.where(allowed, self.double_evs + saved * (takes != ALL_BETS), -np.inf)

    def _one_card(self, stops: Float64Array) -> Float64Array:
        asked = self.may_hit if self._rules.double_any_cards else self._asked
        return self._hit_evs(stops, np.zeros(len(stops), np.bool_), asked)

    def _hit_evs(self, stops: Float64Array, hits: BoolArray, asked: BoolArray) -> Float64Array:
        table = self._positions
        return hit_evs(self.shoe, table.out, table.after, stops, hits * np.int8(HIT), asked)

    def _best_hit_evs(self, stops: Float64Array) -> Float64Array:
        table, may_hit = self._positions, self.may_hit[: len(self._positions.hands)]
        plays = np.where(may_hit, CHOOSE, STAND).astype(np.int8)
        evs = hit_evs(self.shoe, table.out, table.after, stops, plays, self._asked)
        return np.where(may_hit, evs, -1)


@lru_cache(len(VALUES))  # The other rules of one shoe are then solved in a tenth of the time.
def _against_dealer(
    shoe: tuple[float, ...], upcard: int, hit_soft_17: bool, roughly: int
) -> tuple[Float64Array, Float64Array]:
    """Return the EV of a showdown and the chance of a dealer blackjack, in each position."""
    table = rough_positions(roughly) if roughly else positions()
    shoes = np.array(shoe)[:, None] - table.removals
    showdown = dealer_hands(upcard, hit_soft_17).stand_evs(shoes, table.removal, table.totals)
    if upcard not in HOLE_CARD_FOR_BLACKJACK:
        return showdown, np.zeros(len(showdown))
    hole_cards = shoes[HOLE_CARD_FOR_BLACKJACK[upcard] - 1]
    return showdown, (hole_cards / np.maximum(shoes.sum(axis=0), 1))[table.removal]
