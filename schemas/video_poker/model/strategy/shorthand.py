"""The players' shorthand, such as `RF3` and `KQs`: writing it, and translating it into words."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from ....cards import RANKS
from ..lines import Kind
from .patterns import Family, Pattern, Prefer, Test
from .rules import Footnote, Penalty
from .words import GOALS, PENALTIES, Wording, runs_of

_MADE = {
    Kind.ROYAL_FLUSH: "RF5",
    Kind.WILD_ROYAL: "WR5",
    Kind.FIVE_OF_A_KIND: "Quints",
    Kind.NATURAL_STRAIGHT_FLUSH: "NSF5",
    Kind.STRAIGHT_FLUSH: "SF5",
    Kind.FULL_HOUSE: "FH",
    Kind.FLUSH: "FL5",
    Kind.STRAIGHT: "ST5",
    Kind.FOUR_OF_A_KIND: "Quads",
    Kind.TWO_PAIR: "2P",
    Kind.THREE_OF_A_KIND: "Trips",
}
_DRAWS = {
    Family.ROYAL: "RF",
    Family.STRAIGHT_FLUSH: "SF",
    Family.FLUSH: "FL",
    Family.STRAIGHT: "ST",
}
_PENALTIES = {"flush": "fp", "straight": "sp", "straight flush": "sfp"}
_PREFERENCES = {Prefer.LOWEST: " lo", Prefer.HIGHEST: " hi"}


@dataclass(frozen=True)
class Shorthand(Wording):
    """Writes a card's lines and footnotes in shorthand."""

    def line(self, pattern: Pattern) -> str:
        return self.hold(pattern)

    def hold(self, pattern: Pattern) -> str:
        terms = dict(pattern.terms)
        kind = self._kind(pattern, terms)
        if Test.LOWEST in terms and Test.HIGHEST in terms:
            terms[Test.LOWEST] += terms.pop(Test.HIGHEST)
        details = [_detail(test, terms[test]) for test in Test if test in terms]
        details += ["noW"] * pattern.bare
        return " ".join([kind, *details]) + _PREFERENCES.get(pattern.prefer, "")

    def footnote(self, note: Footnote) -> str:
        first, second = (
            f" ({', '.join(map(self._penalty, each))})" if each else ""
            for each in (note.if_usual, note.if_better)
        )
        return f"{self.hold(note.usual)}{first} → {self.hold(note.better)}{second}"

    def _kind(self, pattern: Pattern, terms: dict[Test, Any]) -> str:
        """Return a line's first word, and remove from `terms` those that it expresses."""
        wilds = "" if pattern.bare else "W" * pattern.wilds
        if pattern.family is Family.MADE:
            return ", ".join(_MADE[Kind(kind)] for kind in terms.pop(Test.KINDS).split())
        if pattern.family is Family.NOTHING:
            return f"{wilds} alone" if wilds else "Draw 5"
        if named := self._by_ranks(pattern, terms):
            return f"{wilds}+{named}" if wilds else named
        manner = {True: "o", False: "i", None: ""}[terms.pop(Test.OPEN, None)]
        return f"{_DRAWS[pattern.family]}{pattern.size}{manner}"

    def _by_ranks(self, pattern: Pattern, terms: dict[Test, Any]) -> str:
        """Return a hold's name by its ranks, or "" for a draw, which is named by its goal."""
        family, count, ranks = pattern.family, pattern.naturals, terms.pop(Test.RANKS, "")
        suited = "s" * (family is not Family.LOOSE)
        if family is Family.KICKER:
            kickers = _runs(terms.pop(Test.KICKERS, "")) or "x"
            return f"{self._matched(count - 1, ranks)} + {kickers}"
        if family is Family.MATCHED:
            return self._matched(count, ranks)
        if ranks:
            return "H" if ranks == self.high and len(ranks) > 1 else "/".join(ranks)
        if Test.ONE_OF in terms:
            return "/".join(each[::-1] + suited for each in terms.pop(Test.ONE_OF).split())
        if family in (Family.LOOSE, Family.FLUSH) and terms.get(Test.HIGH) == count > 1:
            return "H" * int(terms.pop(Test.HIGH)) + suited
        return ""

    def _matched(self, count: int, ranks: str) -> str:
        if not ranks:
            return "Pair" if count == 2 else "x" * count
        if count == 2 and len(ranks) > 1 and ranks in (self.high, RANKS.removesuffix(self.high)):
            return "HP" if ranks == self.high else "LP"
        return _runs(ranks, count)

    def _penalty(self, penalty: Penalty) -> str:
        if named := PENALTIES.get((penalty.ranks, penalty.suited)):
            what = _PENALTIES[named]
        else:
            is_high = penalty.ranks == self.high and len(self.high) > 1 and not penalty.suited
            what = "H" if is_high else "/".join(penalty.ranks) + "s" * penalty.suited
        counts = ("max 1 ", "two ") if penalty.least > 1 else ("no ", "")
        return counts[penalty.wanted] + what


def _runs(ranks: str, copies: int = 1) -> str:
    """Return ranks as in `2 to 4/A`, or with two `copies` as in `22 to 44/AA`."""
    runs = ([rank * copies for rank in run] for run in runs_of(ranks))
    return "/".join(f"{run[0]} to {run[-1]}" if run[2:] else "/".join(run) for run in runs)


def _detail(test: Test, value: Any) -> str:
    match test:
        case Test.GAPS | Test.HIGH:
            return f"{test[0]}{value}"
        case Test.WITH | Test.WITHOUT:
            return f"{'w' if test is Test.WITH else 'no'}{value}"
        case Test.JOKER:
            return "wJk" if value else "noJk"
        case Test.LOWEST:
            return " to ".join(value) if len(value) > 1 else f"{value}+"
        case Test.HIGHEST:
            return f"≤{value}"
    return "seq"


def _sets(found: re.Match[str]) -> str:
    """Translate matched cards, such as `222-444`, into words."""
    sizes = {len(each) for each in re.split("[-/]", found[0])}
    if len(sizes) > 1:
        return found[0]
    ranks = re.sub(r"(\w)\1+", r"\1s", found[0]).replace("-", " to ")
    return f"{sizes.pop()} {ranks}".replace("xs", "of a kind")


def _holds(found: re.Match[str]) -> str:
    """Translate holds that are named by rank, such as `jts/qts`, into words."""
    holds = found[0].split("/")
    suits = {each.endswith("s") for each in holds}
    named = "/".join("-".join(each.removesuffix("s")) for each in holds)
    return found[0] if len(suits) > 1 else "suited " * suits.pop() + named


_Rewrites = dict[str, str | Callable[[re.Match[str]], str]]
_RANK = "[2-9tjqka]"
_CHOICE = f"{_RANK}(?:/{_RANK})*"
_HOLDS_WITH_COMMAS = re.compile(f"(?:(?![345]k){_RANK}{{2,4}}s?(?:, ?|$))+")
_KINDS: _Rewrites = {
    **{
        re.sub("(?<=..)5", "5?", short.lower()): kind.replace("_", " ")
        for kind, short in _MADE.items()
    },
    **{
        f"{short.lower()}([1-4]){letter}": rf"\1 to a {manner}{GOALS[family]}"
        for family, short in _DRAWS.items()
        for letter, manner in (("", ""), ("o", "open "), ("i", "inside "))
    },
    "([345])k": r"\1 of a kind",
    "hp": "high pair",
    "lp": "low pair",
    "h": "1 high card",
    "(hh+)(s?)": lambda found: f"{len(found[1])} {'suited ' * len(found[2])}high cards",
    "pair": "pair",
    _CHOICE: r"1 \g<0>",
    r"(?:([2-9tjqkax])\1{1,3}(?:[-/]|$))+": _sets,
    f"(?:{_RANK}{{2,4}}s?(?:/|$))+": _holds,
}
_DETAILS: _Rewrites = {
    r"g(\d)": r"at most \1 gaps",
    r"h(\d)": r"\1+ high cards",
    "wjk": "with a joker",
    "nojk": "no joker",
    f"w({_RANK})": r"with a \1",
    f"no({_RANK})": r"no \1",
    rf"({_RANK})\+": r"none below \1",
    f"({_RANK})-": r"none above \1",
    f"({_RANK})-({_RANK})": r"all from \1 to \2",
    "seq": "in sequence",
    "now": "discarding the wild cards",
    "lo": "lowest first",
    "hi": "highest first",
}
_DISCARDS: _Rewrites = {
    **{short: f"{name} penalty" for name, short in _PENALTIES.items()},
    "h": "high card",
    f"({_CHOICE})s": r"\1 of its suit",
    _CHOICE: r"\g<0>",
}


def hold_in_words(short: str) -> str | None:
    """Translate a hold from lower-case shorthand into words. Return None for other text.

    A range may have a dash for its `to`, as players and card files of format 1 write it.
    """
    short = re.sub(f"(?:≤|<=) ?({_RANK})", r"\1-", short.replace(" to ", "-"))
    if re.fullmatch("w+( alone)?", short):
        return "just the wild cards"
    if _HOLDS_WITH_COMMAS.fullmatch(short):
        short = re.sub(", ?", "/", short)
    if "," in short:
        return _joined(", ", (_rewritten(each.strip(), _KINDS) for each in short.split(",")))
    first, *details = re.sub(r" ?\+ ?(?=\w)(?<![^ ]\+ )", "+", short).split(" ")
    wilds, first = ("wild + ", first.partition("+")[2]) if re.match(r"w+\+", first) else ("", first)
    cards, plus, kickers = first.partition("+")
    if kind := _rewritten(cards, _KINDS):
        endings = {"": " or better" * bool(plus), "x": " with 1 kicker"}
        kind = wilds + kind + endings.get(kickers, f" with 1 kicker of {kickers}")
    return _joined(", ", [kind, *(_rewritten(each, _DETAILS) for each in details)])


def penalties_in_words(short: str) -> str | None:
    """Translate conditions such as `fp, no sp` into words. Return None for other text."""
    return _joined(" and ", (_penalty_in_words(each.strip()) for each in short.split(",")))


def _penalty_in_words(short: str) -> str | None:
    *count, what = re.split("^(no|two|max 1) ", short)
    counts = {"": "a", "no": "no", "two": "2", "max 1": "at most 1"}
    return _joined(" ", [counts["".join(count)], _rewritten(what, _DISCARDS)])


def _rewritten(token: str, rewrites: _Rewrites) -> str | None:
    """Return the words of the first pattern that matches a whole token, or None if none does."""
    for pattern, words in rewrites.items():
        if found := re.fullmatch(pattern, token):
            return found.expand(words) if isinstance(words, str) else words(found)
    return None


def _joined(joint: str, parts: Iterable[str | None]) -> str | None:
    """Join some translated parts, or return None if any of them could not be translated."""
    known = list(parts)
    return joint.join(filter(None, known)) if all(known) else None
