"""Plays one hand from a card's lines, as a reader would."""

from collections.abc import Iterator, Sequence

from ...cards import JOKER, TEN, Card
from ..hands import HAND_SIZE, HOLD_COUNT
from ..paytable import Paytable
from ..readings import is_wild, line_finder
from ..sequences import sequence_bonus, sequential_draws
from .patterns import Pattern, height
from .shapes import Shape, lowest_high_card, makes_the_pay, shape_of

HeldPlaces = tuple[int, ...]


def first_line(
    hand: Sequence[Card], card: Sequence[Pattern], paytable: Paytable, coins: int
) -> tuple[int, list[HeldPlaces]]:
    """The first line that fits the hand, and the holds that it allows, by the cards' places."""
    shapes, high = _marked_shapes(hand, paytable, coins), lowest_high_card(paytable)
    for number, line in enumerate(card):
        fitting = {held: shape for held, shape in shapes.items() if line.fits(shape, high)}
        if fitting:
            liking = max(line.prefer * height(shape) for shape in fitting.values())
            return number, [
                h for h, shape in fitting.items() if line.prefer * height(shape) == liking
            ]
    raise AssertionError("Each section of a card ends with a line that fits every hand.")


def _marked_shapes(hand: Sequence[Card], paytable: Paytable, coins: int) -> dict[HeldPlaces, Shape]:
    shapes = dict(_plain_shapes(hand, paytable.deuces_wild))
    position = line_finder(paytable, coins)(hand)
    if pay := paytable.pays(coins)[position]:
        short = (held for held in shapes if len(held) < HAND_SIZE)
        winning = [held for held in short if makes_the_pay(shapes[held], paytable, position)]
        for held in winning or [tuple(range(HAND_SIZE))]:
            shapes[held] = shapes[held]._replace(pays=pay)
    if bonus := sequence_bonus(paytable, coins):
        for held, shape in shapes.items():
            if len(held) > 1 and sequential_draws(hand, held, bonus.reversible):
                shapes[held] = shape._replace(in_sequence=True)
    return shapes


def _plain_shapes(hand: Sequence[Card], deuces_wild: bool) -> Iterator[tuple[HeldPlaces, Shape]]:
    wild = {at for at, card in enumerate(hand) if is_wild(card, deuces_wild)}
    for mask in range(HOLD_COUNT):
        held = tuple(at for at in range(HAND_SIZE) if mask >> at & 1)
        shape = shape_of([hand[at] for at in held], deuces_wild)
        if wild.issubset(held):
            yield held, shape
        elif len(shape.ranks) == HAND_SIZE - 1 and shape.suited and shape.ranks[0] >= TEN:
            yield held, shape._replace(wilds=1, joker=JOKER in hand)
