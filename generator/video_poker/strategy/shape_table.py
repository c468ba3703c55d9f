"""The shape of every hold of every hand that a deck deals. All games of one deck share it."""

import numpy as np

from ....schemas.cards import DEUCE, JOKER, RANK_COUNT
from ....schemas.video_poker.model.hands import HAND_SIZE, HOLD_COUNT, WHOLE_HAND, cards_of_key
from ....schemas.video_poker.model.strategy.patterns import Prefer
from ....schemas.video_poker.model.strategy.shapes import Shape, shape_of, without_wilds
from ...kernels import BoolArray, Int16Array, Int64Array, shared
from ..final_hands import paying_hands_by_class, rank_classes
from ..suit_classes import DeckClasses, deck_with
from .kernels import NO_SHAPE
from .shape_index import ShapeIndex


class ShapeTable(ShapeIndex):
    """The distinct shapes of one deck, and the shape of each hold."""

    def __init__(self, jokers: int, deuces_wild: bool) -> None:
        deck = deck_with(jokers)
        self._deuces_wild = deuces_wild
        self._numbers: dict[Shape, int] = {}
        wild = (deck.cards == JOKER) | (deuces_wild & (deck.cards % RANK_COUNT == DEUCE))
        sections = 2 * wild.sum(axis=1) + (deck.cards[:, -1] == JOKER)
        self.ids = self._short_holds(deck, wild, sections)
        """[hand, hold mask]: an index into `shapes`, or `NO_SHAPE` if no line can name the hold."""
        self.ids[:, WHOLE_HAND] = self._whole_hands(deck, jokers, wild, sections)
        self.in_sequence = np.array(list(map(self._in_sequence, list(self._numbers))), np.int16)
        """[shape]: the index of the hold's shape when its cards are placed for a sequential royal.

        A shape that cannot start a sequential royal has its own index.
        """
        super().__init__(list(self._numbers))
        self.likings = np.array([[way.liking(shape) for shape in self.shapes] for way in Prefer])
        """[preference, shape]: the shape's score under a `Prefer`. The highest score is held."""

    def _number(self, shape: Shape) -> int:
        """Return a shape's index, and add the shape if it is new."""
        return self._numbers.setdefault(shape, len(self._numbers))

    def _in_sequence(self, shape: Shape) -> int:
        return self._number(shape._replace(in_sequence=shape.may_be_in_sequence))

    def _short_holds(self, deck: DeckClasses, wild: BoolArray, sections: Int64Array) -> Int16Array:
        """Return [hand, hold mask]: the shapes of the holds of up to four cards.

        `sections` has twice each hand's number of wild cards, plus 1 if it has a joker.
        """
        alike = rank_classes(deck.subset_keys, self._deuces_wild)
        _, examples, of_subset = np.unique(alike, return_index=True, return_inverse=True)
        keys = deck.subset_keys[examples].tolist()
        shapes = [shape_of(cards_of_key(key), self._deuces_wild) for key in keys]
        subset_ids = np.array(list(map(self._number, shapes)), np.int16)[of_subset]
        ids: Int16Array = subset_ids[deck.subsets]
        wild_masks = (wild @ (1 << np.arange(HAND_SIZE))).astype(np.int8)[:, None]
        wilds_held = np.arange(HOLD_COUNT, dtype=np.int8) & wild_masks
        ids[wilds_held != wild_masks] = NO_SHAPE
        for section in set(np.unique(sections).tolist()) - {0}:
            wilds, joker = divmod(section, 2)
            bare = [
                self._number(without_wilds(shape, wilds, bool(joker)))
                if not shape.wilds and shape.size + wilds <= HAND_SIZE and shape.may_go_bare
                else NO_SHAPE
                for shape in shapes
            ]
            holds = (sections == section)[:, None] & (wilds_held == 0)
            ids[holds] = np.array(bare)[of_subset[deck.subsets[holds]]]
        return ids

    def _whole_hands(
        self, deck: DeckClasses, jokers: int, wild: BoolArray, sections: Int64Array
    ) -> Int16Array:
        """Return [hand]: the shape of holding all five cards.

        Hands that make the same paying hands share a shape, unless they have only one or two
        natural ranks, which a line may name.
        """
        _, paying = paying_hands_by_class(jokers, self._deuces_wild)
        ranks = np.where(wild, 0, 1 << deck.cards.astype(np.int64) % RANK_COUNT)
        matched = np.bitwise_count(np.bitwise_or.reduce(ranks, axis=1)) <= 2
        alike = rank_classes(deck.hand_keys, self._deuces_wild)
        kinds = np.where(matched, -alike, paying * (sections.max() + 1) + sections)
        _, examples, of_hand = np.unique(kinds, return_index=True, return_inverse=True)
        shapes = (shape_of(hand, self._deuces_wild) for hand in deck.cards[examples].tolist())
        return np.array(list(map(self._number, shapes)), np.int16)[of_hand]


shape_table = shared(ShapeTable)
