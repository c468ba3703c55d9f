"""What a game's page needs to rank the holds of any hand, and to find its line on the card.

Both the pay of some cards and their line on the card follow from their ranks, and from whether the
natural ones are suited. So the page gets a letter for each such class, and counts the draws itself.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations_with_replacement
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ....generator.video_poker.strategy.shape_index import ShapeIndex
from ....schemas.cards import JOKER, RANK_COUNT, SUIT_COUNT, Card
from ....schemas.video_poker.model.final_hands import PayingHand, Requirement, is_wild, paying_hands
from ....schemas.video_poker.model.hands import HAND_SIZE
from ....schemas.video_poker.model.lines import MAX_COINS
from ....schemas.video_poker.model.paytable import MAX_JOKERS, Paytable
from ....schemas.video_poker.model.sequences import sequence_bonus
from ....schemas.video_poker.model.strategy.patterns import Pattern
from ....schemas.video_poker.model.strategy.rules import CardRules, Penalty, most_wilds
from ....schemas.video_poker.model.strategy.shapes import Shape, shape_of, without_wilds

_JOKER_RANK = RANK_COUNT
_FIRST_LETTER = ord("0")


def line_data(game: Paytable) -> dict[str, Any]:
    """Return a game's deck and lines, from which `holds.js` ranks holds at any pays.

    `classes` lists the multisets of zero to five ranks in ascending order, each first unsuited and
    then suited. Each is a letter from `0` on: the place in `meeting` of the lines that it meets.
    """
    meeting, numbers = _rank_classes(game.deuces_wild).lines_met(game)
    return {
        "jokers": game.jokers,
        "deucesWild": game.deuces_wild,
        "classes": _letters(numbers),
        "meeting": meeting,
    }


def hold_data(game: Paytable, card: CardRules) -> dict[str, Any]:
    """Return `line_data` with a game's pays, and what `card.js` needs to follow its card.

    `lines` has the place of each class on the card, as a letter.
    """
    classes, values = _rank_classes(game.deuces_wild), game.values(MAX_COINS)
    bonus = sequence_bonus(game, MAX_COINS)
    places = classes.index.first_fitting(card.lines, card.high)
    special = dict(classes.special_shapes(most_wilds(game), bonus is not None))

    def side(pattern: Pattern, penalties: Sequence[Penalty]) -> dict[str, Any]:
        """Return the holds that fit one half of a footnote, each with its penalties' ranks."""
        fits, shapes = classes.index.fits(pattern, card.high), classes.index.shapes
        usual = np.flatnonzero(fits[classes.shape_numbers]).tolist()
        holds = {str(at): classes.shape_numbers[at] for at in usual}
        holds |= {key: shape for key, shape in special.items() if fits[shape]}
        return {
            "holds": {
                key: [it.rank_mask(shapes[at]) for it in penalties] for key, at in holds.items()
            },
            "penalties": [penalty._asdict() for penalty in penalties],
            "prefer": pattern.prefer,
        }

    return line_data(game) | {
        "units": values.units,
        "unitsPerCoin": values.denominator,
        "sequence": bonus and bonus._asdict(),
        "lines": _letters(places[classes.shape_numbers]),
        "specialLines": {
            key: int(places[shape])
            for key, shape in special.items()
            if places[shape] < len(card.lines)
        },
        "preferences": [line.prefer for line in card.lines],
        "footnotes": [
            {
                "line": it.line,
                "usual": side(it.usual, it.if_usual),
                "better": side(it.better, it.if_better),
            }
            for it in card.footnotes
        ],
    }


class _RankClasses:
    """Every multiset of up to five ranks, suited or not, with what it pays and its shape.

    The classes are those of a deck with two jokers, which include those of the smaller decks.
    """

    def __init__(self, deuces_wild: bool) -> None:
        hands = list(_examples(deuces_wild))
        by_hand = {hand: _evaluate(hand, deuces_wild) for hand in set(hands)}
        made, usual = zip(*map(by_hand.__getitem__, hands), strict=True)
        self._paying_hands, self._paying_numbers = _numbered(made)
        self._special = [(at, *each) for at, shape in enumerate(usual) for each in _special(shape)]
        distinct, numbers = _numbered([*usual, *(shape for *_, shape in self._special)])
        self.index = ShapeIndex(distinct)
        self.shape_numbers, self._special_numbers = np.split(numbers, [len(usual)])
        self._meeting = cache(self._meets)

    def lines_met(self, game: Paytable) -> tuple[list[tuple[int, ...]], NDArray[np.int64]]:
        """Return the distinct sets of lines that five cards can meet, and each class's set."""
        met = np.array([self._meeting(Requirement.of(line, game.min_pair)) for line in game.lines])
        distinct, numbers = _numbered(tuple(np.flatnonzero(each).tolist()) for each in met.T)
        return distinct, numbers.take(self._paying_numbers)

    def special_shapes(self, wilds: int, sequences: bool) -> Iterator[tuple[str, int]]:
        """Yield the key and the number of each special shape that a game can deal.

        A key is the place of the shape's class, then the name of its case.
        """
        for (at, case, shape), number in zip(self._special, self._special_numbers, strict=True):
            if shape.wilds <= wilds and (sequences or not shape.in_sequence):
                yield f"{at} {case}", number

    def _meets(self, requirement: Requirement) -> NDArray[np.bool_]:
        """Return whether each distinct set of paying hands meets a line's requirement."""
        return np.array(list(map(requirement.is_met_by, self._paying_hands)))


_rank_classes = cache(_RankClasses)


def _examples(deuces_wild: bool) -> Iterator[tuple[Card, ...]]:
    """Yield some cards for each class. A class that cannot be dealt gets stand-in cards."""
    for size in range(HAND_SIZE + 1):
        for ranks in combinations_with_replacement(range(_JOKER_RANK + 1), size):
            if ranks.count(_JOKER_RANK) > MAX_JOKERS or ranks[SUIT_COUNT:] == ranks[:1]:
                ranks = ()
            suited = tuple(JOKER if rank == _JOKER_RANK else rank for rank in ranks)
            naturals = [card for card in suited if not is_wild(card, deuces_wild)]
            wilds = [card for card in suited if card not in naturals]
            unsuited = (*wilds, *naturals[:-1], *(card + RANK_COUNT for card in naturals[-1:]))
            yield unsuited
            yield suited if len(set(naturals)) == len(naturals) else unsuited


def _evaluate(hand: tuple[Card, ...], deuces_wild: bool) -> tuple[frozenset[PayingHand], Shape]:
    """Return the paying hands that some cards make, if they are five, and the cards' shape."""
    made = paying_hands(hand, deuces_wild) if len(hand) == HAND_SIZE else frozenset()
    return made, shape_of(hand, deuces_wild, made)


def _special(shape: Shape) -> Iterator[tuple[str, Shape]]:
    """Yield the same cards' other shapes: in sequence, or held without the hand's wild cards."""
    if shape.may_be_in_sequence:
        yield "in sequence", shape._replace(in_sequence=True)
    if not shape.wilds and shape.may_go_bare:
        for wilds in range(1, HAND_SIZE - shape.size + 1):
            yield f"without {wilds} deuces", without_wilds(shape, wilds, joker=False)
            yield f"without {wilds} with a joker", without_wilds(shape, wilds, joker=True)


def _numbered(values: Iterable[Any]) -> tuple[list[Any], NDArray[np.int64]]:
    """Return the distinct values, and the place of each value among them."""
    places: dict[Any, int] = {}
    numbers = np.array([places.setdefault(value, len(places)) for value in values])
    return list(places), numbers


def _letters(numbers: NDArray[np.int64]) -> str:
    """Return small numbers as text, with one letter for each."""
    return (numbers + _FIRST_LETTER).astype("<u2").tobytes().decode("utf-16-le")
