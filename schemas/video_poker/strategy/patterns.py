"""A line of a card: one family of holds, narrowed by a few terms."""

import json
from collections.abc import Callable
from enum import StrEnum
from fractions import Fraction
from typing import Any, NamedTuple, Self

from ...cards import ACE, RANKS, TEN
from .shapes import Shape


class Family(StrEnum):
    WINNER = "winner"
    MATCHED = "matched"
    """A pair, or three or four of a kind."""
    TWO_PAIR = "two_pair"
    KICKER = "kicker"
    """Three of a kind and one more card."""
    ROYAL = "royal"
    STRAIGHT_FLUSH = "straight_flush"
    FLUSH = "flush"
    STRAIGHT = "straight"
    LOOSE = "loose"
    """Unmatched cards of any suits, chosen for their ranks."""
    NOTHING = "nothing"
    """No card but the wild ones."""


class Test(StrEnum):
    """What a term asks. `_PASSES` says how."""

    PAYS = "pays"
    RANKS = "ranks"
    KICKERS = "kickers"
    ONE_OF = "one_of"
    GAPS = "gaps"
    HIGH = "high"
    SURPLUS = "surplus"
    ACE = "ace"
    TEN = "ten"
    LOWEST = "lowest"
    HIGHEST = "highest"
    SEQUENCE = "sequence"
    JOKER = "joker"


class PatternTerm(NamedTuple):
    test: Test
    value: Any

    def passes(self, shape: Shape, family: Family, lowest_high: int) -> bool:
        ranks = shape.run if family in (Family.STRAIGHT, Family.STRAIGHT_FLUSH) else shape.ranks
        high = sum(rank >= lowest_high for rank in shape.ranks)
        return _PASSES[self.test](_Seen(shape, ranks, high), self.value)


class Pattern(NamedTuple):
    wilds: int
    """The section of the card: how many wild cards the hand has."""
    family: Family
    naturals: int
    """How many other cards are held. A winner has as many as it takes."""
    terms: tuple[PatternTerm, ...] = ()
    prefer: int = 0
    """Of several holds that fit: -1 for the lowest cards, 1 for the highest, 0 for any."""

    @classmethod
    def decode(cls, text: str) -> Self:
        wilds, family, naturals, terms, prefer = json.loads(text)
        return cls(
            wilds,
            Family(family),
            naturals,
            tuple(PatternTerm(Test(t), v) for t, v in terms),
            prefer,
        )

    def encode(self) -> str:
        return json.dumps(self)

    def fits(self, shape: Shape, lowest_high: int) -> bool:
        return self.has_the_family_of(shape) and all(
            term.passes(shape, self.family, lowest_high) for term in self.terms
        )

    def has_the_family_of(self, shape: Shape) -> bool:
        if shape.wilds != self.wilds:
            return False
        if self.family is Family.WINNER:
            return shape.pays > 0
        return len(shape.ranks) == self.naturals and _BELONGS[self.family](shape)


def height(shape: Shape) -> int:
    """Orders holds of one size by their top card, then the next."""
    return sum(rank * len(RANKS) ** place for place, rank in enumerate(shape.ranks))


class _Seen(NamedTuple):
    shape: Shape
    ranks: tuple[int, ...]
    high: int


def _letters(ranks: tuple[int, ...]) -> str:
    return "".join(RANKS[rank] for rank in ranks)


def _matched(shape: Shape) -> list[int]:
    return [rank for rank in shape.ranks if shape.ranks.count(rank) > 1] or list(shape.ranks)


_BELONGS: dict[Family, Callable[[Shape], bool]] = {
    Family.MATCHED: lambda shape: len(set(shape.ranks)) == 1,
    Family.TWO_PAIR: lambda shape: len(set(shape.ranks)) == 2 and shape.ranks[1] != shape.ranks[2],
    Family.KICKER: lambda shape: len(set(shape.ranks)) == 2 and shape.ranks[1] == shape.ranks[2],
    Family.ROYAL: lambda shape: shape.suited and shape.ranks[0] >= TEN,
    Family.STRAIGHT_FLUSH: lambda shape: shape.suited and shape.reaches_a_straight,
    Family.FLUSH: lambda shape: shape.suited,
    Family.STRAIGHT: lambda shape: shape.reaches_a_straight,
    Family.LOOSE: lambda shape: shape.is_unmatched,
    Family.NOTHING: lambda shape: shape.suited,  # A hold of five has no ranks either.
}

_PASSES: dict[Test, Callable[[_Seen, Any], bool]] = {
    Test.PAYS: lambda seen, least: seen.shape.pays >= Fraction(least),
    Test.RANKS: lambda seen, ranks: all(RANKS[rank] in ranks for rank in _matched(seen.shape)),
    Test.KICKERS: lambda seen, ranks: any(
        RANKS[rank] in ranks for rank in seen.ranks if rank not in _matched(seen.shape)
    ),
    Test.ONE_OF: lambda seen, holds: _letters(seen.ranks) in holds.split(),
    Test.GAPS: lambda seen, most: seen.shape.gaps <= most,
    Test.HIGH: lambda seen, least: seen.high >= least,
    Test.SURPLUS: lambda seen, least: seen.high - seen.shape.gaps >= least,
    Test.ACE: lambda seen, wanted: (ACE in seen.shape.ranks) == wanted,
    Test.TEN: lambda seen, wanted: (TEN in seen.ranks) == wanted,
    Test.LOWEST: lambda seen, rank: seen.ranks[0] >= rank,
    Test.HIGHEST: lambda seen, rank: seen.ranks[-1] <= rank,
    Test.SEQUENCE: lambda seen, _: seen.shape.in_sequence,
    Test.JOKER: lambda seen, wanted: seen.shape.joker == wanted,
}
