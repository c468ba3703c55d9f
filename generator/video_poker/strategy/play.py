"""Plays a card, and nothing else, over every deal. Where it leaves a choice, the worse counts."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, cached_property
from math import fsum
from typing import NamedTuple

import numpy as np

from ....schemas.cards import DECK_SIZE, DEUCE, JOKER, RANK_COUNT
from ....schemas.video_poker.hands import HAND_SIZE, HOLD_COUNT, SUIT_MASK
from ....schemas.video_poker.strategy.patterns import Pattern
from ....schemas.video_poker.strategy.rules import CardRules, Footnote, Penalty
from ...kernels import BoolArray, Float64Array, Int64Array
from .deals import Deals
from .kernels import replay

NO_FOOTNOTE = _UNKNOWN = -1
_IN_HOLD = np.arange(HOLD_COUNT)[:, None] >> np.arange(HAND_SIZE) & 1
_SUIT_STARTS = np.arange(0, DECK_SIZE, RANK_COUNT)


class Swaps(NamedTuple):
    """Ways to hold something else in place of a choice."""

    choices: Int64Array
    holds: Int64Array

    def where(self, chosen: BoolArray) -> "Swaps":
        return Swaps(self.choices[chosen], self.holds[chosen])


class PlayedCard:
    """A choice is one of the holds that a line allows in a deal. Footnotes change choices."""

    def __init__(self, deals: Deals, card: CardRules) -> None:
        self.deals, self.lines, self.high = deals, card.lines, card.high
        self.fits = cache(lambda pattern: deals.table.fits(pattern, card.high))
        self.line_of_shape = deals.table.first_fitting(card.lines, card.high)
        prefers = np.array([line.prefer for line in card.lines], np.int64)
        self.line_of_deal, self.deal, self.hold = replay(
            deals.shape_ids, deals.table.likings, self.line_of_shape, prefers
        )
        """[deal], then [choice] twice."""
        self.shape = deals.shape_ids[self.deal, self.hold]
        """[choice]: as its line has it."""
        self.ev = deals.evs[self.deal, self.hold]
        self.footnote = np.full(len(self.deal), NO_FOOTNOTE)
        self.footnotes: list[Footnote] = []
        self.gains: list[float] = []
        self._firsts = np.flatnonzero(np.diff(self.deal, prepend=-1))
        self._rank_masks: dict[tuple[str, bool], Int64Array] = defaultdict(
            lambda: np.full(len(deals.table.shapes), _UNKNOWN)
        )
        for note in card.footnotes:
            self.add(note)

    @property
    def losses(self) -> Float64Array:
        """[deal]: what its play takes off the return."""
        return (self.deals.best - np.minimum.reduceat(self.ev, self._firsts)) * self.deals.chances

    @property
    def worst(self) -> Int64Array:
        """[deal]: its choice of the lowest EV."""
        lowest = np.flatnonzero(self.ev == np.minimum.reduceat(self.ev, self._firsts)[self.deal])
        return lowest[np.diff(self.deal[lowest], prepend=-1) > 0]

    @cached_property
    def is_alone(self) -> BoolArray:
        """[choice]: whether its line allows no other."""
        return np.equal(np.bincount(self.deal)[self.deal], 1)

    def add(self, note: Footnote) -> None:
        """As the last footnote of its line."""
        choices = self.open_choices(note.line)
        choices = choices[self.fits(note.usual)[self.shape[choices]]]
        choices = choices[self.meets(note.if_usual, choices, self.hold[choices]).all(axis=1)]
        swaps = self.swaps(choices, note.better)
        swaps = swaps.where(np.all(self.meets(note.if_better, *swaps), axis=1))
        evs, before = self.deals.evs[self.deal[swaps.choices], swaps.holds], self.losses
        by_ev = np.argsort(evs, kind="stable")
        taken, worst = np.unique(swaps.choices[by_ev], return_index=True)
        self.hold[taken], self.ev[taken] = swaps.holds[by_ev[worst]], evs[by_ev[worst]]
        self.footnote[taken] = len(self.footnotes)
        self.footnotes.append(note)
        self.gains.append(total(before - self.losses))

    def open_choices(self, line: int) -> Int64Array:
        """Those of a line that no footnote has changed."""
        is_open = (self.line_of_deal[self.deal] == line) & (self.footnote == NO_FOOTNOTE)
        return np.flatnonzero(is_open)

    def swaps(self, choices: Int64Array, better: Pattern) -> Swaps:
        shapes = self.deals.shape_ids[self.deal[choices]]
        rows, holds = np.nonzero(self.fits(better)[shapes])
        likings = self.deals.table.likings[better.prefer][shapes[rows, holds]]
        most = np.full(len(choices), likings.min(initial=0))
        np.maximum.at(most, rows, likings)
        return Swaps(choices[rows], holds).where(likings == most[rows])

    def meets(
        self, penalties: Sequence[Penalty], choices: Int64Array, holds: Int64Array
    ) -> BoolArray:
        """[hold, penalty], for some holds in the deals of some choices."""
        deals = self.deal[choices]
        cards = self._natural_cards[deals]
        held = (cards * _IN_HOLD[holds]).sum(axis=1)
        discards = cards.sum(axis=1) - held
        every_suit = 1 << _SUIT_STARTS
        suits = (every_suit.sum(), (held[:, None] >> _SUIT_STARTS & SUIT_MASK > 0) @ every_suit)
        shapes, of_hold = np.unique(self.deals.shape_ids[deals, holds], return_inverse=True)
        met = np.empty((len(holds), len(penalties)), np.bool_)
        for at, penalty in enumerate(penalties):
            masks = self._rank_masks[penalty.ranks, penalty.suited]
            for shape in shapes[masks[shapes] == _UNKNOWN].tolist():
                masks[shape] = penalty.rank_mask(self.deals.table.shapes[shape])
            counted = masks[shapes][of_hold] * suits[penalty.suited]
            met[:, at] = (np.bitwise_count(discards & counted) >= penalty.least) == penalty.wanted
        return met

    @cached_property
    def _natural_cards(self) -> Int64Array:
        """[deal, position]: `1 << card`, or 0 for a wild card."""
        cards = self.deals.cards.astype(np.int64)
        wild = (cards == JOKER) | (self.deals.paytable.deuces_wild & (cards % RANK_COUNT == DEUCE))
        return np.where(wild, 0, 1 << cards)


def total(amounts: Float64Array) -> float:
    """The same on every machine."""
    return fsum(amounts[amounts != 0].tolist())
