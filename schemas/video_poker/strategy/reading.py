"""Plays one hand from a card's lines, as a reader would."""

from collections.abc import Sequence
from functools import cache

from ...cards import JOKER, TEN, Card
from ..hands import HAND_SIZE, HOLD_COUNT, WHOLE_HAND, cards_of_key, subset_keys
from ..paytable import Paytable
from ..readings import is_wild, line_finder
from ..sequences import sequence_bonus, sequential_draws
from .patterns import Pattern, height
from .shapes import Shape, lowest_high_card, makes_the_pay, shape_of

HeldPlaces = tuple[int, ...]

_PLACES = [tuple(at for at in range(HAND_SIZE) if mask >> at & 1) for mask in range(HOLD_COUNT)]


class CardPlayer:
    def __init__(self, card: Sequence[Pattern], paytable: Paytable, coins: int) -> None:
        self._card, self._paytable, self._pays = card, paytable, paytable.pays(coins)
        self._high = lowest_high_card(paytable)
        self._paid_on = line_finder(paytable, coins)
        self._bonus = sequence_bonus(paytable, coins)
        self._place_of = cache(self._first_place)

    def first_line(self, hand: Sequence[Card]) -> tuple[int, list[HeldPlaces]]:
        """The first line that fits the hand, and the holds that it allows, by the cards' places."""
        shapes = self._marked_shapes(hand)
        places = list(map(self._place_of, shapes.values()))
        first = min(places)
        likings = {
            held: self._card[first].prefer * height(shape)
            for (held, shape), place in zip(shapes.items(), places, strict=True)
            if place == first
        }
        return first, [held for held in likings if likings[held] == max(likings.values())]

    def _first_place(self, shape: Shape) -> int:
        fitting = (at for at, line in enumerate(self._card) if line.fits(shape, self._high))
        return next(fitting, len(self._card))

    def _marked_shapes(self, hand: Sequence[Card]) -> dict[HeldPlaces, Shape]:
        shapes = _plain_shapes(hand, self._paytable.deuces_wild)
        if pay := self._pays[position := self._paid_on(hand)]:
            short = (held for held in shapes if len(held) < HAND_SIZE)
            winning = [h for h in short if makes_the_pay(shapes[h], self._paytable, position)]
            for held in winning or [_PLACES[WHOLE_HAND]]:
                shapes[held] = shapes[held]._replace(pays=pay)
        if self._bonus:
            for held, shape in shapes.items():
                if len(held) > 1 and sequential_draws(hand, held, self._bonus.reversible):
                    shapes[held] = shape._replace(in_sequence=True)
        return shapes


def _plain_shapes(hand: Sequence[Card], deuces_wild: bool) -> dict[HeldPlaces, Shape]:
    wild = sum(is_wild(card, deuces_wild) << at for at, card in enumerate(hand))
    keys = subset_keys(hand)
    shapes = {
        _PLACES[mask]: _shape_of_class(keys[mask], deuces_wild)
        for mask in range(WHOLE_HAND)
        if mask & wild == wild
    }
    shapes[_PLACES[WHOLE_HAND]] = shape_of(hand, deuces_wild)
    if wild.bit_count() == 1:
        naturals = _shape_of_class(keys[WHOLE_HAND ^ wild], deuces_wild)
        if naturals.suited and naturals.ranks[0] >= TEN:
            shapes[_PLACES[WHOLE_HAND ^ wild]] = naturals._replace(wilds=1, joker=JOKER in hand)
    return shapes


@cache
def _shape_of_class(key: int, deuces_wild: bool) -> Shape:
    return shape_of(cards_of_key(key), deuces_wild)
