"""Plays a card over every deal. Where the card allows several holds, the worst one counts."""

from collections.abc import Sequence
from functools import cache, cached_property, partial
from math import fsum

import numpy as np

from ....schemas.cards import DECK_SIZE, DEUCE, JOKER, RANK_COUNT
from ....schemas.video_poker.model.hands import HAND_SIZE, HOLD_COUNT, SUIT_MASK
from ....schemas.video_poker.model.strategy.patterns import Pattern
from ....schemas.video_poker.model.strategy.rules import CardRules, Footnote, Penalty
from ....schemas.video_poker.model.strategy.words import Wording
from ...kernels import BoolArray, Float64Array, Int64Array, UInt8Array
from .deals import Deals
from .kernels import replay

NO_FOOTNOTE = -1
_IN_HOLD = np.arange(HOLD_COUNT)[:, None] >> np.arange(HAND_SIZE) & 1
_SUIT_STARTS = np.arange(0, DECK_SIZE, RANK_COUNT)


class PlayedCard:
    """A card's play of every deal.

    A *choice* is one of the holds that the card allows in a deal, so each deal has one or more. A
    footnote changes the holds of some choices.
    """

    def __init__(self, deals: Deals, card: CardRules) -> None:
        self.deals, self.lines, self.high = deals, card.lines, card.high
        self.wording = Wording.of(deals.paytable, card.high)
        self.fits = partial(deals.table.fits, high=card.high)
        self.line_of_shape = deals.table.first_fitting(card.lines, card.high)
        prefers = np.array([line.prefer for line in card.lines], np.int64)
        self.line_of_deal, choices = replay(
            deals.shape_ids, deals.table.likings, self.line_of_shape, prefers
        )
        self.deal, self.hold = np.divmod(choices.astype(np.int64), HOLD_COUNT)
        """[choice]: the deal of each choice, and in `hold` its hold mask."""
        self.line_of_choice = self.line_of_deal.astype(np.int16).take(self.deal)
        self.shape = deals.shape_ids.take(choices)
        """[choice]: the shape of the hold that the line gave, before any footnote."""
        self.ev = deals.evs.take(choices)
        self.footnote = np.full(len(self.deal), NO_FOOTNOTE)
        self.footnotes: list[Footnote] = []
        self.gains: list[float] = []
        self._firsts = np.flatnonzero(np.diff(self.deal, prepend=-1))
        for note in card.footnotes:
            self.add(note)

    @cached_property
    def losses(self) -> Float64Array:
        """Return [deal]: what the card's play of each deal takes off the return."""
        return (self.deals.best - np.minimum.reduceat(self.ev, self._firsts)) * self.deals.chances

    @property
    def worst(self) -> Int64Array:
        """Return [deal]: each deal's choice of the lowest EV."""
        lowest = np.flatnonzero(self.ev == np.minimum.reduceat(self.ev, self._firsts)[self.deal])
        return lowest[np.diff(self.deal[lowest], prepend=-1) > 0]

    @cached_property
    def is_alone(self) -> BoolArray:
        """Return [choice]: whether each choice is the only one in its deal."""
        return np.equal(np.bincount(self.deal)[self.deal], 1)

    def add(self, note: Footnote) -> None:
        """Add a footnote after its line's others, and change the choices that it applies to."""
        choices = self.open_choices(note.line)
        choices = choices[self.fits(note.usual)[self.shape[choices]]]
        choices = choices[self.meets(note.if_usual, choices, self.hold[choices]).all(axis=1)]
        choices, holds = self.swaps(choices, note.better)
        allowed = self.meets(note.if_better, choices, holds).all(axis=1)
        choices, holds = choices[allowed], holds[allowed]
        evs, before = self.deals.evs[self.deal[choices], holds], self.losses
        by_ev = np.argsort(evs, kind="stable")
        taken, worst = np.unique(choices[by_ev], return_index=True)
        self.hold[taken], self.ev[taken] = holds[by_ev[worst]], evs[by_ev[worst]]
        self.footnote[taken] = len(self.footnotes)
        self.footnotes.append(note)
        del self.losses
        self.gains.append(exact_sum(before - self.losses))

    def open_choices(self, line: int) -> Int64Array:
        """Return the choices of a line that no footnote has changed."""
        choices = np.flatnonzero(self.line_of_choice == line)
        return np.compress(self.footnote[choices] == NO_FOOTNOTE, choices)

    def swaps(self, choices: Int64Array, better: Pattern) -> tuple[Int64Array, Int64Array]:
        """Return the holds that fit `better`, and that it prefers, in the deals of some choices.

        The result is two arrays of one length: choices, and a hold mask that could replace each.
        """
        shapes = self.deals.shape_ids.take(self.deal[choices], axis=0)
        rows, holds = np.divmod(np.flatnonzero(self.fits(better).take(shapes)), HOLD_COUNT)
        likings = self.deals.table.likings[better.prefer][shapes[rows, holds]]
        most = np.full(len(choices), likings.min(initial=0))
        np.maximum.at(most, rows, likings)
        preferred = likings == most[rows]
        return choices[rows[preferred]], holds[preferred]

    def meets(
        self, penalties: Sequence[Penalty], choices: Int64Array, holds: Int64Array
    ) -> BoolArray:
        """Return [hold, penalty]: whether each hold's discards meet each condition.

        Each of `holds` is a hold mask in the deal of the matching entry of `choices`.
        """
        deals = self.deal[choices]
        cards = _natural_cards(self.deals.paytable.deuces_wild).take(self.deals.cards[deals])
        held = np.einsum("hp,hp->h", cards, _IN_HOLD.take(holds, axis=0))
        discards = np.einsum("hp->h", cards) - held
        its_suits = sum((held >> start & SUIT_MASK > 0) << start for start in _SUIT_STARTS)
        shapes, of_hold = np.unique(self.deals.shape_ids[deals, holds], return_inverse=True)

        @cache
        def count(ranks: str, suited: bool) -> UInt8Array:
            masks = self.deals.table.rank_masks(Penalty(ranks, suited=suited), shapes)
            counted = masks.take(of_hold) * (its_suits if suited else (1 << _SUIT_STARTS).sum())
            counts: UInt8Array = np.bitwise_count(discards & counted)
            return counts

        met = np.empty((len(penalties), len(holds)), np.bool_)
        for row, penalty in zip(met, penalties, strict=True):
            row[:] = (count(penalty.ranks, penalty.suited) >= penalty.least) == penalty.wanted
        return met.T


@cache
def _natural_cards(deuces_wild: bool) -> Int64Array:
    """Return [card]: `1 << card` for a natural card, and 0 for a wild one."""
    cards = np.arange(JOKER + 1)
    return np.where((cards == JOKER) | (deuces_wild & (cards % RANK_COUNT == DEUCE)), 0, 1 << cards)


def exact_sum(amounts: Float64Array) -> float:
    """Return a correctly rounded sum, which is the same on every machine."""
    return fsum(amounts[amounts != 0].tolist())
