"""Reads a card file: a rule a line, with `#` for comments."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, TypeVar

from ....schemas.cards import RANKS
from ....schemas.errors import InputError, quoted, warn
from ....schemas.video_poker.lines import parse_ranks
from ....schemas.video_poker.paytable import Paytable
from ....schemas.video_poker.strategy.patterns import Family, Pattern
from ....schemas.video_poker.strategy.rules import CardRules, Footnote, high_cards, most_wilds
from ....schemas.video_poker.strategy.words import Wording, rank_name
from .parsing import OtherSectionError, RuleReader, UnreadableError, is_a_footnote, tidy
from .results import FORMAT_VERSION
from .suggestions import suggestion_for

_Rule = TypeVar("_Rule")

MOST_BYTES = 200_000
MOST_RULES = 1000
_LONGEST_RULE = 400

_VERSION = re.compile(r"^ ?# ?oddsbook strategy card, format (\d{1,9})", re.MULTILINE)
_HIGH = re.compile("^ ?# ?high cards ?: ?(.*)", re.MULTILINE)
_COUNTS = ("no", "one", "two", "three", "four", "five")
_WILD = "(deuce|joker|wild card|wild)s?"
_COUNT = rf"(no|[0-5]|(?:{'|'.join(_COUNTS)})(?=.*[:\]]))"
_SECTION = re.compile(rf"\[?(?:with )?{_COUNT} {_WILD}(?:[:\]] ?|$)")
_NUMBERING = re.compile(r"^(?:\d+[.)]|[-*•]|\[\d+\]) | \[(?:notes? )?[-\d, ]+\]$")
_EXAMPLE = re.compile(r"(?:\s+\[?(?:(?:10|\w)[♠♥♦♣]|Joker)\]?){5}$|^Hold\s+Example$")
"""As the terminal prints it beside a line."""
_MOST_NAMED = 5


class OwnCard(NamedTuple):
    rules: CardRules
    optional: tuple[int, ...]
    """The places of lines that were not written for their section. They stay only if they play."""
    last_resorts: tuple[Pattern, ...]
    """Those of them that close a section which the file leaves open."""


def parse_card(text: str, paytable: Paytable, source: str) -> OwnCard:
    """`source` names the text in messages."""
    rows = text.split("\n")
    tidied = "\n".join(tidy(row[: _LONGEST_RULE + 1]) for row in rows)
    if (stated := _VERSION.search(tidied)) and int(stated[1]) > FORMAT_VERSION:
        raise InputError(
            f"{source} has format {stated[1]}, and this Oddsbook reads up to format "
            f"{FORMAT_VERSION}. Upgrade Oddsbook."
        )
    rules = (row.partition("#")[0].strip()[: 2 * _LONGEST_RULE] for row in rows)
    rules = (_EXAMPLE.sub("", rule) for rule in rules)
    written = [(number, rule) for number, rule in enumerate(rules, 1) if rule]
    if len(written) > MOST_RULES:
        raise InputError(f"{source} has {len(written):,} rules. The limit is {MOST_RULES:,}.")
    card = _CardInReading(paytable, _high_cards(tidied, paytable, source))
    faults = []
    for number, rule in written:
        try:
            card.add(rule)
        except UnreadableError as error:
            faults.append(f"line {number}: cannot read {quoted(rule)}. {error}")
        if len(faults) == _MOST_NAMED:
            break
    if faults:
        raise InputError(f"{source}, {' Also '.join(faults)}")
    if not any(card.sections):
        raise InputError(f"{source} has no line for this game. Write one with --out FILE.txt.")
    for note in card.notes:
        warn(f"{source}: {note}")
    return card.finished()


def _high_cards(tidied: str, paytable: Paytable, source: str) -> str:
    own = high_cards(paytable)
    if not (stated := _HIGH.search(tidied)):
        return own
    try:
        named = parse_ranks(re.sub(r"\b(?:or|and)\b|[;/]", "", stated[1]).replace(" to ", "-"))
    except InputError:
        warn(f"{source}: {quoted(stated[0])} lists no ranks, such as J Q K A, so it is a comment.")
        return own
    high = "".join(rank for rank in RANKS if rank in named)
    if high != own:
        warn(f"{source}: its high cards are {' '.join(map(rank_name, high))}, unlike this game's.")
    return high


class _WrittenLine(NamedTuple):
    pattern: Pattern
    is_optional: bool
    footnotes: list[Footnote]


class _CardInReading:
    def __init__(self, paytable: Paytable, high: str) -> None:
        self._wording = Wording.of(paytable, high)
        self.sections: list[list[_WrittenLine]] = [[] for _ in range(most_wilds(paytable) + 1)]
        self.notes: dict[str, None] = {}
        self._heading: int | None = None
        self._latest: list[_WrittenLine] | None = None

    def add(self, rule: str) -> None:
        if len(rule) > _LONGEST_RULE:
            raise UnreadableError(f"A rule has at most {_LONGEST_RULE} characters.")
        section, text = self._section_of(_NUMBERING.sub("", tidy(rule)))
        if text and is_a_footnote(text):
            if section != self._heading:
                raise UnreadableError("A footnote is in the section of the line above it.")
            self._add_footnote(text)
            return
        self._heading, self._latest = section, []
        if text:
            self._add_line(text, section, self._latest)

    def finished(self) -> OwnCard:
        added = []
        for wilds, section in enumerate(self.sections):
            if (last_resort := Pattern(wilds, Family.NOTHING, 0)) not in (s[0] for s in section):
                added.append(last_resort)
                section.append(_WrittenLine(last_resort, True, []))
        lines = [line for section in self.sections for line in section]
        notes = (note._replace(line=at) for at, line in enumerate(lines) for note in line.footnotes)
        rules = CardRules(tuple(line.pattern for line in lines), tuple(notes), self._wording.high)
        optional = tuple(at for at, line in enumerate(lines) if line.is_optional)
        return OwnCard(rules, optional, tuple(added))

    def _section_of(self, text: str) -> tuple[int | None, str]:
        if not (found := _SECTION.match(text)):
            return self._heading, text
        if self._wording.wild and found[2] not in (self._wording.wild, "wild", "wild card"):
            self.notes[f'"{found[2]}" is read as "{self._wording.wild}" in this game.'] = None
        wilds = int(found[1]) if found[1].isdigit() else _COUNTS.index(found[1])
        return wilds, _NUMBERING.sub("", text[found.end() :])

    def _add_line(self, text: str, section: int | None, added: list[_WrittenLine]) -> None:
        if section is None and len(self.sections) > 1:
            self.notes["lines with no section above them are played in every section."] = None
        patterns, failure = [], None
        for wilds in range(len(self.sections)) if section is None else [section]:
            try:
                patterns.append(self._read(text, wilds, _hold_after_any_number))
            except UnreadableError as error:
                failure = failure or error
        if failure and not patterns:
            raise failure
        for pattern in patterns:
            if pattern.wilds < len(self.sections):
                added.append(_WrittenLine(pattern, is_optional=bool(added), footnotes=[]))
                self.sections[pattern.wilds].append(added[-1])
            else:
                self.notes["sections for more wild cards than this game deals are left out."] = None

    def _add_footnote(self, text: str) -> None:
        if self._latest is None:
            raise UnreadableError("A footnote stands below the line that it changes.")
        for line in self._latest:
            try:
                line.footnotes.append(self._read(text, line.pattern.wilds, RuleReader.footnote))
            except OtherSectionError:
                if not line.is_optional:
                    raise

    def _read(self, text: str, wilds: int, method: Callable[[RuleReader, str], _Rule]) -> _Rule:
        reader = RuleReader(wilds, self._wording.high)
        try:
            return method(reader, text)
        except UnreadableError as error:
            if error.args:
                raise
            raise UnreadableError(suggestion_for(text, reader, self._wording)) from None


def _hold_after_any_number(reader: RuleReader, text: str) -> Pattern:
    """A number in front is the line's own only if the line makes no sense with it."""
    try:
        return reader.hold(text)
    except UnreadableError as error:
        number, _, rest = text.partition(" ")
        if number.isdigit() and not error.args:
            with suppress(UnreadableError):
                return reader.hold(rest)
        raise
