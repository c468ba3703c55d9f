"""Parses one line or footnote of a strategy card, from words or from shorthand."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from .....schemas.cards import RANKS
from .....schemas.support.errors import InputError
from .....schemas.video_poker.model.hands import HAND_SIZE
from .....schemas.video_poker.model.lines import Kind, parse_ranks
from .....schemas.video_poker.model.strategy.patterns import (
    Family,
    Pattern,
    PatternTerm,
    Prefer,
    Test,
    made_line,
)
from .....schemas.video_poker.model.strategy.rules import Footnote, Penalty
from .....schemas.video_poker.model.strategy.shapes import CARDS_OF
from .....schemas.video_poker.model.strategy.shorthand import hold_in_words, penalties_in_words
from .....schemas.video_poker.model.strategy.words import GOALS, PENALTIES


class RuleError(Exception):
    """A rule cannot be parsed. It has a message only if its words are known but make no sense."""


_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_SYNONYMS = {
    r"^an?(?= (?:ten|jack|queen|king|ace|\d+|high card)\b)": "1",
    **{rf"{name}(?:e?(s))?": rf"{at}\1" for at, name in enumerate(_NUMBERS, 1)},
    **{f"{name}(s?)": rf"{name[0]}\1" for name in ("ten", "jack", "queen", "king", "ace")},
    "10(s?)": r"t\1",
    "(?:deuce|joker|wild card|wild)s?(?= ?\\+)": "wild",
    "(just|only|discarding) (?:the )?(?:deuce|joker|wild card|wild)s?": r"\1 wild",
    "of deuces": "of 2s",
    "of-a-kind": "of a kind",
    "(?:natural )?royal(?: flush)?": "royal",
    "outside|open[- ]ended": "open",
    "quads": "4 of a kind",
    "trips": "3 of a kind",
    "2 pairs": "2 pair",
    "an": "a",
    "(?:and|or) (?:up|above)|and (?:better|higher)": "or better",
    "^(royal|straight flush|flush|straight) ([2-4])(?=,|$)": r"\2 to a \1",
}
"""Rewrites, applied in order, that bring a rule's words to one spelling."""


def _in_one_spelling(text: str) -> str:
    for pattern, spelling in _SYNONYMS.items():
        text = re.sub(rf"\b(?:{pattern})\b", spelling, text)
    return text


_RANK = "[2-9tjqka]"
_RUN = f"{_RANK}s?(?:(?: to |-){_RANK}s?)?"
_OR = "(?:,? or |, ?| ?/ ?)"
_RANKS = f"{_RUN}(?:{_OR}{_RUN})*"
_HOLD = f"{_RANK}(?:-{_RANK})+"
_MADE = {
    _in_one_spelling(kind.replace("_", " ")): kind for kind in reversed(Kind) if kind in CARDS_OF
}
"""The made hands by name, such as "3 of a kind", from the best down."""
_FAMILIES = {goal: family for family, goal in GOALS.items()}
_DETAILS: dict[str, Callable[..., dict[Any, Any]]] = {
    "no gaps?": lambda: {Test.GAPS: 0},
    r"at most (\d) gaps?": lambda most: {Test.GAPS: int(most)},
    "at least ([1-5]) high cards?": lambda least: {Test.HIGH: int(least)},
    r"([1-5]) ?\+ high cards?": lambda least: {Test.HIGH: int(least)},
    r"(\d) high cards?": lambda count: {Test.HIGH: int(count), "exactly": int(count)},
    f"with a ({_RANK})": lambda rank: {Test.WITH: rank.upper()},
    f"(?:no|without a) ({_RANK})": lambda rank: {Test.WITHOUT: rank.upper()},
    "all from a to ([2-5])": lambda top: {Test.HIGHEST: top},
    f"none below ({_RANK})": lambda rank: {Test.LOWEST: rank.upper()},
    f"none above ({_RANK})": lambda rank: {Test.HIGHEST: rank.upper()},
    f"all from ({_RANK}) to ({_RANK})": lambda low, top: {
        Test.LOWEST: low.upper(),
        Test.HIGHEST: top.upper(),
    },
    "in sequence": lambda: {Test.SEQUENCE: True},
    "(with a|no) joker": lambda how: {Test.JOKER: how != "no"},
    "discarding wild": lambda: {"bare": True},
    "(lowest|highest) first": lambda way: {"prefer": Prefer[way.upper()]},
}
"""The conditions that may follow a line's subject, each with a function that gives its terms."""
_NOTHING = re.compile("nothing|(just|only) wild|(re)?draw( 5)?|discard (all|all 5|everything)")
_DRAW = re.compile(f"([1-4]) (?:cards? )?to (?:a |the )?(open |inside )?({'|'.join(_FAMILIES)})")
_HOLDS = re.compile(f"(suited )?({_HOLD}(?:{_OR}{_HOLD})*)( suited| in any suits?)?")
_KICKER = re.compile(
    rf"(.+?) (?:with|\+) (?:1 |a )?"
    f"(?:kicker(?: of ({_RANKS}))?|({_RANKS})(?: (?:as )?(?:a )?kicker)?)"
)
_KEEP = re.compile(r" ?\((?:keep|hold) (?:all|those) (\d)\)")
_NOTE = re.compile(
    "(.+?)(?:,? if (?:its discards have|the hand has) (.+))?: (?:instead )?hold (.+?)(?: instead)?"
    "(?:,? if you have it)?(?:,? (?:and|if) (?:its|that holds) discards have (.+))?"
)
_SHORT_NOTE = re.compile(r"(.+?)(?: ?\((.+)\))? ?(?:→|->) ?(.+?)(?: ?\((.+)\))?")


class _Subject(NamedTuple):
    """The start of a line, such as "3 to a royal", without the conditions that follow it."""

    family: Family
    cards: int
    terms: dict[Test, Any]
    counts_wilds: bool = False
    """Whether `cards` includes the wild cards, as the 4 of "4 to a flush" does."""


def tidy(text: str) -> str:
    """Return a rule in lower case, with plain dashes, single spaces and no closing punctuation."""
    plain = re.sub("[\u2010-\u2015\u2212]", "-", unicodedata.normalize("NFKC", text).casefold())
    return " ".join(re.sub("['\u2019]", "", plain).split()).rstrip(".,; ")


def is_a_footnote(text: str) -> bool:
    """Return whether `tidy` text is meant as a footnote."""
    return bool(re.search("instead|: hold |→|->", text))


class RuleParser:
    """Parses `tidy` text for the section with so many `wilds`. `high` has the card's high ranks."""

    def __init__(self, wilds: int, high: str) -> None:
        self._wilds, self._high = wilds, high

    def hold(self, text: str) -> Pattern:
        """Return the pattern of a line, or raise `RuleError`."""
        if (named := re.match(r"(w+)(?: ?\+| alone$|$)", text)) and len(named[1]) != self._wilds:
            raise RuleError("It has another number of wild cards than its section.")
        text = re.sub(r"\b(rf|sf|fl|st) (?=[1-5][oi]?\b)", r"\1", text)
        try:
            return self._hold(_in_one_spelling(text))
        except RuleError as error:
            if error.args or not (words := hold_in_words(re.sub(r"(?<!\d)10", "t", text))):
                raise
        return self._hold(_in_one_spelling(words))

    def footnote(self, text: str) -> Footnote:
        """Return a footnote, with 0 as the place of its line, or raise `RuleError`."""
        if found := _NOTE.fullmatch(text):
            usual, first, better, second = found.groups("")
        elif found := _SHORT_NOTE.fullmatch(text):
            usual, first, better, second = found.groups("")
            first, second = (penalties_in_words(each) or each for each in (first, second))
        else:
            raise RuleError
        usual_hold, if_usual = self.hold(usual), self._penalties(first)
        return Footnote(0, usual_hold, if_usual, self.hold(better), self._penalties(second))

    def _hold(self, words: str) -> Pattern:
        kept = set(map(int, _KEEP.findall(words)))
        words = _KEEP.sub("", words).replace(" (draw 5)", "")
        words = re.sub(r" ?\((\w+ first)\)", r", \1", words)
        if kinds := self._made_hands(words):
            pattern, sizes = made_line(self._wilds, kinds), {CARDS_OF[kind] for kind in kinds}
        else:
            pattern = self._by_family(words)
            sizes = {pattern.size}
        if wrong := kept - sizes:
            raise RuleError(f"It does not hold {min(wrong)} cards.")
        return pattern

    def _made_hands(self, words: str) -> list[Kind]:
        """Return the made hands that the words list, or nothing for another kind of line."""
        names = re.split(f"{_OR}|; ?| and ", words.removesuffix(" or better"))
        if not _MADE.keys() >= set(names):
            return []
        kinds, ranked = [_MADE[name] for name in names], list(_MADE.values())
        if words.endswith(" or better"):
            wild = {Kind.WILD_ROYAL, Kind.FIVE_OF_A_KIND}
            needless = {Kind.NATURAL_STRAIGHT_FLUSH, *({Kind.ROYAL_FLUSH} if self._wilds else wild)}
            kinds += [kind for kind in ranked[: ranked.index(kinds[-1])] if kind not in needless]
        return kinds

    def _by_family(self, words: str) -> Pattern:
        """Return the pattern of a subject with its conditions, which are taken off from the end."""
        names_wilds = words.startswith(("wild +", "wild+", "just wild", "only wild"))
        words = re.sub(r"^wild ?\+ ?", "", words)
        details: dict[Any, Any] = {}
        while not (subject := self._subject(words)):
            words, detail = _last_detail(words)
            if details.keys() & detail:
                raise RuleError("It gives two conditions of one kind.")
            details |= detail
        bare, prefer = details.pop("bare", False), details.pop("prefer", Prefer.ANY)
        self._check_wilds(subject, are_named=names_wilds or bare)
        naturals = subject.cards - self._wilds * (subject.counts_wilds and not bare)
        if naturals + self._wilds > HAND_SIZE or naturals < (subject.family is not Family.NOTHING):
            raise RuleError("No hand with so many wild cards fits it.")
        if details.pop("exactly", naturals) != naturals or subject.terms.keys() & details:
            raise RuleError
        if subject.family is Family.NOTHING and (details or bare):
            raise RuleError
        terms = subject.terms | details
        if Test.HIGH in terms:
            self._high_cards()  # This refuses the line if no card is high.
        in_order = tuple(PatternTerm(test, terms[test]) for test in Test if test in terms)
        return Pattern(self._wilds, subject.family, naturals, in_order, prefer, bare)

    def _check_wilds(self, subject: _Subject, *, are_named: bool) -> None:
        """Refuse a line that could be meant either with the wild cards or without them."""
        if are_named and not self._wilds:
            raise RuleError("It needs a wild card.")
        if are_named or not self._wilds or subject.counts_wilds:
            return
        if subject.family is Family.NOTHING:
            raise RuleError('Wild cards are kept. Write "Just the wild cards".')
        if subject.family in (Family.MATCHED, Family.KICKER) and subject.cards > 2:
            raise RuleError('Name the wild cards apart, as in "Wild + pair of 7s".')

    def _subject(self, words: str) -> _Subject | None:
        if _NOTHING.fullmatch(words):
            return _Subject(Family.NOTHING, 0, {})
        if found := _DRAW.fullmatch(words):
            manner = {Test.OPEN: found[2] == "open "} if found[2] else {}
            return _Subject(_FAMILIES[found[3]], int(found[1]), manner, counts_wilds=True)
        if found := re.fullmatch("([2-4]) (suited )?high cards", words):
            family = Family.FLUSH if found[2] else Family.LOOSE
            return _Subject(family, int(found[1]), {Test.HIGH: int(found[1])})
        if found := re.fullmatch(f"(?:1|any) (?:high card|({_RANKS}))|high card", words):
            ranks = _ranks(found[1]) if found[1] else self._high_cards()
            return _Subject(Family.LOOSE, 1, {Test.RANKS: ranks})
        if found := _HOLDS.fullmatch(words):
            return _named_holds(found[2], bool(found[1]) or found[3] == " suited")
        if (found := _KICKER.fullmatch(words)) and (matched := self._matched(found[1])):
            kickers = {Test.KICKERS: _ranks(named)} if (named := found[2] or found[3]) else {}
            return _Subject(Family.KICKER, matched.cards + 1, matched.terms | kickers)
        return self._matched(words)

    def _matched(self, words: str) -> _Subject | None:
        """Return the subject of two or more cards of one rank, or None for other words."""
        if found := re.fullmatch("(?:any |a |1 )?pair|([2-4]) of a kind", words):
            return _Subject(Family.MATCHED, int(found[1] or 2), {})
        if found := re.fullmatch(r"((?:a )?(?:high|low) pair) \((.+)\)", words):
            named, spelled = self._matched(found[1]), self._matched(found[2])
            if spelled and spelled != named:
                raise RuleError(
                    f"The high cards here are {' '.join(self._high)}. Name only the ranks, as in "
                    '"Pair of tens to aces", or add a line such as "# High cards: 10 J Q K A".'
                )
            return spelled
        if found := re.fullmatch("(?:a )?(high|low) pair", words):
            high = self._high_cards()
            low = "".join(rank for rank in RANKS if rank not in high)
            return _Subject(Family.MATCHED, 2, {Test.RANKS: high if found[1] == "high" else low})
        words = re.sub(r"(?<=\ws) or (?:better|higher)$", " to as", words)
        words = re.sub(f"^5 of a kind, none below ({_RANK})$", r"5 \1s to as", words)
        found = re.fullmatch(f"(?:(?:a )?(pair) of |([2-5]) )?({_RANKS})", words)
        if not found or not (found[1] or found[3].endswith("s")):
            return None
        cards, terms = int(found[2] or 2), {Test.RANKS: _ranks(found[3])}
        return _Subject(Family.MATCHED, cards, terms, counts_wilds=cards == HAND_SIZE)

    def _penalties(self, text: str) -> tuple[Penalty, ...]:
        words = _in_one_spelling(text)
        return tuple(map(self._penalty, re.split(",? and ", words))) if words else ()

    def _penalty(self, words: str) -> Penalty:
        what = f"(?:(.+) penalt(?:y|ies)|high cards?|({_RANKS})( of its suit)?)"
        if not (found := re.fullmatch(f"(a|1|no|2|at most 1) {what}", words)):
            raise RuleError
        count, named, ranks, suited = found.groups("")
        kinds = {name: kind for kind, name in PENALTIES.items()}
        if named and named not in kinds:
            raise RuleError
        kind = kinds.get(named) or (_ranks(ranks) if ranks else self._high_cards(), bool(suited))
        least = 2 if count in ("2", "at most 1") else 1
        return Penalty(*kind, least, wanted=count in ("a", "1", "2"))

    def _high_cards(self) -> str:
        if not self._high:
            raise RuleError(
                'No pair pays here, so no card is high. Add a line "# High cards: J Q K A".'
            )
        return self._high


def parse_high_cards(text: str) -> str | None:
    """Return the ranks that `tidy` text lists, or None if it is a remark and no list.

    Refuse a text that starts with a rank and goes on in other words, since it may be a list.
    """
    with suppress(InputError):
        named = parse_ranks(re.sub(r"\b(?:or|and)\b|[;/]", "", text).replace(" to ", "-"))
        return "".join(rank for rank in RANKS if rank in named)
    words = re.sub(r" or (?:better|higher)$|\+$", " to a", _in_one_spelling(text))
    if re.fullmatch(_RANKS, words := words.replace(" and ", " or ")):
        return _ranks(words)
    if re.match(rf"(?!a )(?:{_RANK}s?|[2-9tjqka]+[jqk]a?)\b", words):
        raise RuleError
    return None


def _last_detail(words: str) -> tuple[str, dict[Any, Any]]:
    """Split the last condition off a line, and return the rest with that condition's terms."""
    for pattern, meaning in _DETAILS.items():
        if found := re.fullmatch(f"(.+?),? (?:{pattern})", words):
            rest, *values = found.groups()
            return rest, meaning(*values)
    raise RuleError


def _ranks(words: str) -> str:
    """Return the ranks of a list such as `2-4 or a`. The ace is low in A-4, and high in A-J."""
    named = ""
    for run in re.split(_OR, words):
        ends = [end[0].upper() for end in re.split(" to |-", run)]
        order = "A" + RANKS if ends[0] == "A" and ends[-1] in "2345" else RANKS
        first, last = sorted(order.index(end) for end in (ends[0], ends[-1]))
        named += order[first : last + 1]
    return "".join(rank for rank in RANKS if rank in named)


def _named_holds(words: str, suited: bool) -> _Subject:
    holds = [sorted(each.upper().split("-"), key=RANKS.index) for each in re.split(_OR, words)]
    if any(len(set(each)) != len(holds[0]) or len(each) != len(holds[0]) for each in holds):
        raise RuleError("The holds of a line are of one size, and of different ranks.")
    if len(holds[0]) >= HAND_SIZE:
        raise RuleError('Five cards go by their name, such as "Straight".')
    named = " ".join(map("".join, holds))
    return _Subject(Family.FLUSH if suited else Family.LOOSE, len(holds[0]), {Test.ONE_OF: named})
