"""A hold's shape: all that a line of a card can see of it.

A shape depends on the deck, and on no pay.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ....cards import ACE, JOKER, RANKS, TEN, Card, rank_of, suit_of
from ..final_hands import PayingHand, is_wild, paying_hands
from ..hands import HAND_SIZE
from ..lines import Kind

LOW_ACE = -1
CARDS_OF = {
    Kind.ROYAL_FLUSH: 5,
    Kind.WILD_ROYAL: 5,
    Kind.FIVE_OF_A_KIND: 5,
    Kind.NATURAL_STRAIGHT_FLUSH: 5,
    Kind.STRAIGHT_FLUSH: 5,
    Kind.FULL_HOUSE: 5,
    Kind.FLUSH: 5,
    Kind.STRAIGHT: 5,
    Kind.FOUR_OF_A_KIND: 4,
    Kind.TWO_PAIR: 4,
    Kind.THREE_OF_A_KIND: 3,
}
"""The number of cards in each made hand that a line may name, in the order in which lines do."""

_FIVE = RANKS.index("5")
_OF_A_KIND = {3: Kind.THREE_OF_A_KIND, 4: Kind.FOUR_OF_A_KIND}


class Shape(NamedTuple):
    """The ranks, suitedness and wild cards of a hold. Holds of one shape fit the same lines."""

    wilds: int
    """The number of wild cards in the hand. All are held, unless the hold is `bare`."""
    joker: bool
    size: int
    ranks: tuple[int, ...]
    """The natural cards' ranks, from low to high. A hold of five has them only if they match."""
    suited: bool
    made: frozenset[Kind] = frozenset()
    """The made hands that consist of just these cards."""
    bare: bool = False
    """Whether the hand's wild cards are discarded."""
    in_sequence: bool = False

    @property
    def run(self) -> tuple[int, ...]:
        """The ranks in the order of a straight, with the ace low if it goes with low cards."""
        *others, top = self.ranks
        is_wheel = top == ACE and others and others[-1] <= _FIVE
        return (LOW_ACE, *others) if is_wheel else self.ranks

    @property
    def gaps(self) -> int:
        """The number of ranks that are missing between the lowest card and the highest."""
        run = self.run
        return run[-1] - run[0] + 1 - len(run)

    @property
    def is_unmatched(self) -> bool:
        """Whether no two natural cards have the same rank."""
        return len(set(self.ranks)) == len(self.ranks)

    @property
    def reaches_a_straight(self) -> bool:
        """Whether all the natural cards fit in one straight."""
        return self.is_unmatched and self.gaps + len(self.ranks) <= HAND_SIZE

    @property
    def reaches_a_royal(self) -> bool:
        """Whether the natural cards are of one suit, and all 10 or higher."""
        return self.suited and bool(self.ranks) and self.ranks[0] >= TEN

    @property
    def may_be_in_sequence(self) -> bool:
        """Whether the hold has two or more cards of a royal, and no wild card."""
        return self.reaches_a_royal and self.size == len(self.ranks) > 1

    @property
    def matched_rank(self) -> int | None:
        """The rank of all the natural cards, or of all but a kicker.

        None if there is no such rank.
        """
        if not self.ranks:
            return None
        rank = self.ranks[len(self.ranks) // 2]  # They are sorted.
        count = self.ranks.count(rank)
        return rank if count == len(self.ranks) or count == len(self.ranks) - 1 > 1 else None

    @property
    def may_go_bare(self) -> bool:
        """Whether these natural cards could be worth discarding a wild card for."""
        is_a_draw = self.suited and len(self.ranks) > 2 and self.reaches_a_straight
        return is_a_draw or (len(self.ranks) > 1 and self.matched_rank is not None)


def shape_of(cards: Sequence[Card], deuces_wild: bool, known: Iterable[PayingHand] = ()) -> Shape:
    """Return the shape of some held cards. Their paying hands may be `known` already."""
    naturals = [card for card in cards if not is_wild(card, deuces_wild)]
    ranks, suited = tuple(sorted(map(rank_of, naturals))), len(set(map(suit_of, naturals))) <= 1
    shape = Shape(len(cards) - len(naturals), JOKER in cards, len(cards), ranks, suited)
    if len(cards) == HAND_SIZE:
        kinds = (each.kind for each in known or paying_hands(cards, deuces_wild))
        made = frozenset(kind for kind in kinds if CARDS_OF.get(kind) == HAND_SIZE)
        ranks = () if shape.matched_rank is None else ranks
        return shape._replace(ranks=ranks, suited=False, made=made)
    if len(set(ranks)) == 1 and len(cards) in _OF_A_KIND:
        return shape._replace(made=frozenset([_OF_A_KIND[len(cards)]]))
    if list(Counter(ranks).values()) == [2, 2]:
        return shape._replace(made=frozenset([Kind.TWO_PAIR]))
    return shape


def without_wilds(naturals: Shape, wilds: int, joker: bool) -> Shape:
    """Return the shape of natural cards that are held while the hand's wild cards are discarded."""
    return naturals._replace(wilds=wilds, joker=joker, bare=True)
