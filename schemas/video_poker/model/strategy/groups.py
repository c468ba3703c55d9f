"""Sorts a card's lines into the few kinds of hold that a player looks for in a hand."""

from enum import StrEnum

from ....cards import RANKS, TEN
from .patterns import Family, Pattern, Test
from .shapes import Shape


class LineGroup(StrEnum):
    """The kind of hold that a line names."""

    MADE = "made hand"
    PAIR = "pair"
    ROYAL = "royal draw"
    STRAIGHT_FLUSH = "straight flush draw"
    FLUSH = "flush draw"
    STRAIGHT = "straight draw"
    HIGH_CARDS = "high cards"
    OTHER = "other"
    """Loose cards that are not high, the wild cards alone, or nothing."""


_DRAWS = {
    Family.ROYAL: LineGroup.ROYAL,
    Family.STRAIGHT_FLUSH: LineGroup.STRAIGHT_FLUSH,
    Family.STRAIGHT: LineGroup.STRAIGHT,
}
_CARDS_OF_A_SET = 3


def group_of(line: Pattern, high: str) -> LineGroup:
    """Return the group of a card's line. `high` has the ranks that the card calls high."""
    match line.family:
        case Family.MADE:
            return LineGroup.MADE
        case Family.MATCHED | Family.KICKER:
            alike = line.size - (line.family is Family.KICKER)
            return LineGroup.MADE if alike >= _CARDS_OF_A_SET else LineGroup.PAIR
        case Family.FLUSH | Family.LOOSE:
            return _group_by_ranks(line, high)
    return _DRAWS.get(line.family, LineGroup.OTHER)


def _group_by_ranks(line: Pattern, high: str) -> LineGroup:
    """Return the group of a line such as "suited J-10", by what its cards can become."""
    terms = dict(line.terms)
    holds: list[str] = terms.get(Test.ONE_OF, "").split()
    ranks = "".join(holds) or terms.get(Test.RANKS, "")
    if not ranks and terms.get(Test.HIGH) == line.naturals:
        ranks = high
    shapes = (Shape(0, False, len(it), tuple(map(RANKS.index, it)), False) for it in holds)
    in_a_straight = bool(holds) and all(shape.reaches_a_straight for shape in shapes)
    are_royal = bool(ranks) and set(ranks) <= set(RANKS[TEN:])
    if line.family is Family.FLUSH:
        if are_royal:
            return LineGroup.ROYAL
        return LineGroup.STRAIGHT_FLUSH if in_a_straight else LineGroup.FLUSH
    if line.size == 4 and (in_a_straight or are_royal):
        return LineGroup.STRAIGHT
    if ranks and set(ranks) <= set(high):
        return LineGroup.HIGH_CARDS
    return LineGroup.STRAIGHT if in_a_straight else LineGroup.OTHER
