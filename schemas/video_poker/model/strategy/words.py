"""Writes a card's lines and footnotes in players' words, which a card file may use too."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import groupby
from typing import Any, Self

from ....cards import RANKS
from ....support.errors import listed
from ..hands import HAND_SIZE
from ..lines import Kind, plural
from ..paytable import Paytable
from .patterns import Family, Pattern, Prefer, Test
from .rules import ANY_RANK, IN_REACH, Footnote, Penalty
from .shapes import CARDS_OF

GOALS = {
    Family.ROYAL: "royal",
    Family.STRAIGHT_FLUSH: "straight flush",
    Family.FLUSH: "flush",
    Family.STRAIGHT: "straight",
}
"""The hand that each family of draws aims for."""
PENALTIES = {
    (ANY_RANK, True): "flush",
    (IN_REACH, False): "straight",
    (IN_REACH, True): "straight flush",
}
"""The names of the usual penalties, by their ranks and by whether they must be suited."""
_COURTS = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}
_COUNTS = {2: "pair of", 3: "three", 4: "four"}
_PREFERENCES = {Prefer.LOWEST: " (lowest first)", Prefer.HIGHEST: " (highest first)"}
_LONGEST_LIST = 4
"""More ranks in a row than this are written as a range."""


@dataclass(frozen=True)
class Wording:
    """Writes the lines and footnotes of one card in words."""

    high: str
    """The ranks that the card calls high."""
    wild: str
    """The card's word for a wild card, such as "deuce". It is empty in a game without any."""

    @classmethod
    def of(cls, paytable: Paytable, high: str) -> Self:
        """Return the wording of a card for this game that calls the ranks in `high` high."""
        names = ["", "joker", "deuce", "wild card"]
        return cls(high, names[bool(paytable.jokers) + 2 * paytable.deuces_wild])

    def section(self, wilds: int) -> str:
        """Return a section's heading, such as "2 deuces", or "" in a game without wild cards."""
        return f"{wilds or 'No'} {self.wild}{'s' * (wilds != 1)}" if self.wild else ""

    def line(self, pattern: Pattern) -> str:
        """Return a line as it is printed, such as "3 to a royal"."""
        words = self.hold(pattern)
        return words[0].upper() + words[1:]

    def hold(self, pattern: Pattern) -> str:
        """Return a line's words as they stand inside a sentence."""
        terms = dict(pattern.terms)
        kind = self._kind(pattern, terms)  # It takes the terms that it has put in words.
        details = [_detail(test, terms[test], pattern) for test in Test if test in terms]
        details += [f"discarding the {self._wilds(pattern)}"] * pattern.bare
        is_a_set = pattern.family in (Family.MATCHED, Family.KICKER) and pattern.size > 2
        ending = _how_many(pattern.size) if is_a_set else _PREFERENCES.get(pattern.prefer, "")
        return ", ".join([kind, *details]) + ending

    def footnote(self, note: Footnote) -> str:
        """Return a footnote as it is printed, which is one whole sentence."""
        first, second = map(self._penalties, (note.if_usual, note.if_better))
        rest = "the hand has" if note.usual.family is Family.NOTHING else "its discards have"
        needs = ["you have it"] * (note.better.family is not Family.NOTHING)
        needs += [f"that hold's discards have {second}"] * bool(second)
        return (
            f"{self.line(note.usual)}{first and f', if {rest} {first}'}: instead hold "
            f"{self.hold(note.better)}{', if ' * bool(needs)}{' and '.join(needs)}."
        )

    def _penalties(self, penalties: Iterable[Penalty]) -> str:
        each = list(map(self._penalty, penalties))
        return (", and " if " or " in "".join(each) else " and ").join(each)

    def _wilds(self, pattern: Pattern) -> str:
        return self.wild + "s" * (pattern.wilds > 1)

    def _kind(self, pattern: Pattern, terms: dict[Test, Any]) -> str:
        """Return a line's opening words, and remove from `terms` those that they express."""
        if pattern.family is Family.MADE:
            return _made_hands(map(Kind, terms.pop(Test.KINDS).split()))
        if pattern.family is Family.NOTHING:
            return f"just the {self._wilds(pattern)}" if pattern.wilds else "nothing (draw five)"
        if named := self._by_ranks(pattern, terms):
            has_wilds = pattern.wilds and not pattern.bare
            return f"{self._wilds(pattern)} + {named}" if has_wilds else named
        manner = {True: "an open", False: "an inside", None: "a"}[terms.pop(Test.OPEN, None)]
        return f"{pattern.size} to {manner} {GOALS[pattern.family]}"

    def _by_ranks(self, pattern: Pattern, terms: dict[Test, Any]) -> str:
        """Return a hold's name by its ranks, or "" for a draw, which is named by its goal."""
        family, count, ranks = pattern.family, pattern.naturals, terms.pop(Test.RANKS, "")
        if family is Family.KICKER:
            kickers = terms.pop(Test.KICKERS, "")
            which = f"{_one_of(kickers)} as " if kickers else ""
            return f"{self._matched(count - 1, ranks)} with one {which}kicker"
        if family is Family.MATCHED:
            return self._matched(count, ranks)
        if ranks:
            is_high = ranks == self.high and len(ranks) > 1
            return "one high card" if is_high else f"one {_one_of(ranks)}"
        if Test.ONE_OF in terms:
            # From the top card down, so that K-10 is not taken for a range.
            named = (each[::-1] for each in terms.pop(Test.ONE_OF).split())
            holds = listed("-".join(map(rank_name, each)) for each in named)
            return f"{holds} in any suits" if family is Family.LOOSE else f"suited {holds}"
        if family in (Family.LOOSE, Family.FLUSH) and terms.get(Test.HIGH) == count > 1:
            return f"{terms.pop(Test.HIGH)} {'suited ' * (family is Family.FLUSH)}high cards"
        return ""

    def _matched(self, count: int, ranks: str) -> str:
        if not ranks:
            return "any pair" if count == 2 else f"{_COUNTS[count]} of a kind"
        if count == 2 and len(ranks) > 1 and ranks in (self.high, RANKS.removesuffix(self.high)):
            return "high pair" if ranks == self.high else "low pair"
        return f"{_COUNTS[count]} {_spans(ranks, plural)}"

    def _penalty(self, penalty: Penalty) -> str:
        if named := PENALTIES.get((penalty.ranks, penalty.suited)):
            one, several = f"{named} penalty", f"{named} penalties"
        elif penalty.ranks == self.high and len(self.high) > 1 and not penalty.suited:
            one, several = "high card", "high cards"
        else:
            suit = " of its suit" * penalty.suited
            one, several = either(penalty.ranks) + suit, _spans(penalty.ranks, plural) + suit
        if penalty.least > 1:
            return f"two {several}" if penalty.wanted else f"at most one {one}"
        return _with_article(one) if penalty.wanted else f"no {one}"


def wild_terms(paytable: Paytable) -> str:
    """Return a game's wild cards in words, such as "Deuces wild"."""
    wilds = ["deuces"] * paytable.deuces_wild + [[], ["one joker"], ["two jokers"]][paytable.jokers]
    return f"{' and '.join(wilds)} wild".capitalize() if wilds else "No wild cards"


def rank_name(rank: str) -> str:
    """Return a rank's letter as a card prints it, which is "10" for T."""
    return rank.replace("T", "10")


def either(ranks: str) -> str:
    """Return ranks as a choice, such as "J, Q, K or A"."""
    return _spans(ranks, rank_name)


def _one_of(ranks: str) -> str:
    return _COURTS.get(ranks) or either(ranks)


def runs_of(ranks: str) -> list[str]:
    """Split ranks into runs of neighbours: `234A` becomes `234` and `A`."""
    by_run = groupby(enumerate(ranks), lambda each: RANKS.index(each[1]) - each[0])
    return ["".join(rank for _, rank in run) for _, run in by_run]


def _spans(ranks: str, name: Callable[[str], str]) -> str:
    """Return ranks as a list with "or", in which each long run is a range like "5 to K"."""
    parts: list[str] = []
    for run in runs_of(ranks):
        names = list(map(name, run))
        parts += [f"{names[0]} to {names[-1]}"] if len(run) > _LONGEST_LIST else names
    return listed(parts)


def _made_hands(kinds: Iterable[Kind]) -> str:
    return "; ".join(
        listed(kind.replace("_", " ") for kind in alike) + _how_many(size)
        for size, alike in groupby(kinds, CARDS_OF.__getitem__)
    )


def _how_many(size: int) -> str:
    return f" (keep {'all' if size == HAND_SIZE else 'those'} {size})"


def _detail(test: Test, value: Any, pattern: Pattern) -> str:
    match test:
        case Test.GAPS:
            return f"at most {value} gap{'s' * (value > 1)}" if value else "no gaps"
        case Test.HIGH if value == pattern.naturals:
            return f"{value} high card{'s' * (value > 1)}"
        case Test.HIGH:
            return f"{value}+ high cards"
        case Test.WITH:
            return f"with {_with_article(_one_of(value))}"
        case Test.WITHOUT:
            return f"no {_one_of(value)}"
        case Test.JOKER:
            return "with a joker" if value else "no joker"
        case Test.LOWEST | Test.HIGHEST:
            return f"none {'below' if test is Test.LOWEST else 'above'} {rank_name(value)}"
    return "in sequence"


def _with_article(noun: str) -> str:
    return f"{'an' if noun[0] in '8Aa' else 'a'} {noun}"
