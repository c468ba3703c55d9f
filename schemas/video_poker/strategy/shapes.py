"""All that a line of a card can see of a hold."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from ...cards import ACE, JOKER, RANKS, TEN, Card, rank_of, suit_of
from ..hands import HAND_SIZE
from ..lines import Kind
from ..paytable import Paytable
from ..readings import is_wild

LOW_ACE = -1
_FIVE = RANKS.index("5")
_MATCHING_CARDS = {
    Kind.HIGH_PAIR: 2,
    Kind.THREE_OF_A_KIND: 3,
    Kind.FOUR_OF_A_KIND: 4,
    Kind.NATURAL_FOUR_OF_A_KIND: 4,
}


class Shape(NamedTuple):
    """A hold that keeps all the hand's wild cards, or else four natural cards to a royal."""

    wilds: int
    joker: bool
    ranks: tuple[int, ...]
    """Of the natural cards, from low to high. Left empty for a hold of five."""
    suited: bool
    pays: Fraction | int = 0
    """What the hand pays as it was dealt, if this hold is the cards that make it so."""
    in_sequence: bool = False

    @property
    def run(self) -> tuple[int, ...]:
        """The ranks as a straight has them: with the ace low if it goes with low cards."""
        *others, top = self.ranks
        is_wheel = top == ACE and others and others[-1] <= _FIVE
        return (LOW_ACE, *others) if is_wheel else self.ranks

    @property
    def gaps(self) -> int:
        """How many fewer straights the cards fit in than as many in a row would, mid-deck."""
        lowest_start, highest_start = max(self.run[-1] - 4, LOW_ACE), min(self.run[0], TEN)
        return HAND_SIZE - len(self.ranks) - (highest_start - lowest_start)

    @property
    def is_unmatched(self) -> bool:
        return len(set(self.ranks)) == len(self.ranks)

    @property
    def reaches_a_straight(self) -> bool:
        return self.is_unmatched and self.run[-1] - self.run[0] < HAND_SIZE


def shape_of(cards: Sequence[Card], deuces_wild: bool) -> Shape:
    naturals = [card for card in cards if not is_wild(card, deuces_wild)]
    wilds, joker = len(cards) - len(naturals), JOKER in cards
    if len(cards) == HAND_SIZE and naturals:
        return Shape(wilds, joker, (), suited=False)
    suited = len(set(map(suit_of, naturals))) <= 1
    return Shape(wilds, joker, tuple(sorted(map(rank_of, naturals))), suited)


def makes_the_pay(shape: Shape, paytable: Paytable, position: int) -> bool:
    """Whether a hold of under five cards is just those that make the line on which a hand pays."""
    line, ranks = paytable.lines[position], shape.ranks
    if line.kickers:
        return False
    if line.hand is Kind.TWO_PAIR:
        return len(ranks) == 4 and ranks[0] == ranks[1] != ranks[2] == ranks[3]
    if line.hand is Kind.FOUR_DEUCES:
        return not ranks
    if len(set(ranks)) > 1 or len(ranks) + shape.wilds != _MATCHING_CARDS.get(line.hand):
        return False
    paying = RANKS[lowest_high_card(paytable) :] if line.hand is Kind.HIGH_PAIR else line.ranks
    return not ranks or RANKS[ranks[0]] in (paying or RANKS)


def lowest_high_card(paytable: Paytable) -> int:
    """The lowest rank whose pair pays. Where none does, it is past the ace."""
    return RANKS.index(paytable.min_pair) if Kind.HIGH_PAIR in paytable.line_names else len(RANKS)
