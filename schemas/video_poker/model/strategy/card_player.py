"""Plays one hand by a strategy card, as a person would."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from ....cards import JOKER, Card, rank_of, suit_of
from ..final_hands import is_wild
from ..hands import HAND_SIZE, HOLD_COUNT, WHOLE_HAND, cards_of_key, subset_keys
from ..paytable import Paytable
from ..sequences import sequence_bonus, sequential_draws
from .patterns import Pattern
from .rules import CardRules, Penalty
from .shapes import Shape, shape_of, without_wilds

PLACES = [tuple(at for at in range(HAND_SIZE) if mask >> at & 1) for mask in range(HOLD_COUNT)]
"""The places in the hand, from 0 to 4, of the cards that each hold mask keeps."""


class CardPlay(NamedTuple):
    """What a card says to do with one hand."""

    line: int
    """The place of the first line that fits."""
    holds: dict[int, int | None]
    """Each hold mask that the card allows, and the place of the footnote that gives it, if any."""


class CardPlayer:
    """Plays hands by one card, in one game at one bet."""

    def __init__(self, card: CardRules, paytable: Paytable, coins: int) -> None:
        self._card, self._deuces_wild = card, paytable.deuces_wild
        self._bonus = sequence_bonus(paytable, coins)
        self._place_of = cache(self._first_place)

    def play(self, hand: Sequence[Card]) -> CardPlay:
        """Return the first line that fits a hand, and the holds that it and its footnotes allow."""
        shapes = self._shapes(hand)
        places = list(map(self._place_of, shapes.values()))
        line = min(places)
        fitting = (hold for hold, place in zip(shapes, places, strict=True) if place == line)
        holds: dict[int, int | None] = {}
        for hold in _preferred(fitting, self._card.lines[line], shapes):
            holds |= self._by_footnote(line, hold, hand, shapes) or {hold: None}
        return CardPlay(line, holds)

    def _first_place(self, shape: Shape) -> int:
        lines, high = self._card.lines, self._card.high
        return next((at for at, line in enumerate(lines) if line.fits(shape, high)), len(lines))

    def _by_footnote(
        self, line: int, usual: int, hand: Sequence[Card], shapes: dict[int, Shape]
    ) -> dict[int, int | None]:
        """Return the holds of the first footnote that overrules the `usual` hold, if one does."""

        def applies(pattern: Pattern, penalties: Sequence[Penalty], hold: int) -> bool:
            return pattern.fits(shapes[hold], self._card.high) and all(
                self._has(penalty, hand, hold, shapes[hold]) for penalty in penalties
            )

        for place, note in enumerate(self._card.footnotes):
            if note.line == line and applies(note.usual, note.if_usual, usual):
                fitting = (hold for hold in shapes if applies(note.better, (), hold))
                liked = _preferred(fitting, note.better, shapes)
                if holds := [hold for hold in liked if applies(note.better, note.if_better, hold)]:
                    return dict.fromkeys(holds, place)
        return {}

    def _has(self, penalty: Penalty, hand: Sequence[Card], hold: int, shape: Shape) -> bool:
        """Return whether a hold's discards meet a footnote's condition."""
        naturals = [at for at, card in enumerate(hand) if not is_wild(card, self._deuces_wild)]
        suits = {suit_of(hand[at]) for at in naturals if hold >> at & 1}
        discards = (hand[at] for at in naturals if not hold >> at & 1)
        ranks = [rank_of(card) for card in discards if suit_of(card) in suits or not penalty.suited]
        counted = penalty.rank_mask(shape)
        return (sum(counted >> rank & 1 for rank in ranks) >= penalty.least) == penalty.wanted

    def _shapes(self, hand: Sequence[Card]) -> dict[int, Shape]:
        """Return the shape of each hold that a card can name, by hold mask."""
        deuces_wild, keys = self._deuces_wild, subset_keys(hand)
        wild = sum(is_wild(card, deuces_wild) << at for at, card in enumerate(hand))
        shapes = {}
        for hold in range(WHOLE_HAND):
            if hold & wild == wild:
                shapes[hold] = _shape_of_class(keys[hold], deuces_wild)
            elif not hold & wild and _may_go_bare(keys[hold]):
                naturals = _shape_of_class(keys[hold], deuces_wild)
                shapes[hold] = without_wilds(naturals, wild.bit_count(), JOKER in hand)
        if self._bonus:
            for hold, shape in shapes.items():
                if shape.size > 1 and sequential_draws(hand, PLACES[hold], self._bonus.reversible):
                    shapes[hold] = shape._replace(in_sequence=True)
        return shapes | {WHOLE_HAND: shape_of(hand, deuces_wild)}


def _preferred(holds: Iterable[int], pattern: Pattern, shapes: dict[int, Shape]) -> list[int]:
    """Return the holds that a line's preference, such as "lowest first", likes best."""
    likings = {hold: pattern.prefer.liking(shapes[hold]) for hold in holds}
    return [hold for hold, liking in likings.items() if liking == max(likings.values())]


@cache
def _shape_of_class(key: int, deuces_wild: bool) -> Shape:
    return shape_of(cards_of_key(key), deuces_wild)


@cache
def _may_go_bare(key: int) -> bool:
    return _shape_of_class(key, False).may_go_bare
