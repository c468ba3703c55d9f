"""Reads a card file: a rule a line, with `#` for comments."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from .....schemas.cards import RANKS
from .....schemas.support.errors import InputError, check_format, quoted
from .....schemas.video_poker.model.lines import parse_ranks
from .....schemas.video_poker.model.paytable import Paytable
from .....schemas.video_poker.model.strategy.patterns import Family, Pattern
from .....schemas.video_poker.model.strategy.rules import (
    CardRules,
    Footnote,
    high_cards,
    most_wilds,
)
from .....schemas.video_poker.model.strategy.words import Wording
from ...lookups.strategy.results import FORMAT_VERSION
from .rules import RuleReader, UnreadableError, is_a_footnote, tidy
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
_NAMED_WILD = re.compile(r"(deuce|joker)s? ?\+|(?:just|only|discarding) (?:the )?(deuce|joker)")
_UNSUITED = re.compile(r"\b(?:unsuited|off-?suit)\b")
_SLASH_IN_A_HOLD = re.compile(r"\b(10|\w)/(?=(?:10|\w)\b)")
_NUMBERING = re.compile(r"^(?:\d+[.)]|[-*•]|\[\d+\]) | \[(?:notes? )?[-\d, ]+\]$")
_NUMBER_COLUMN = re.compile(r"^(\d+)(?:\t|\s\s)")
_EXAMPLE = re.compile(r"(?:\s+\[?(?:(?:10|\w)[♠♥♦♣]|Joker)\]?){5}$|^Hold\s+Example$")
"""The example that the terminal prints beside a line, or the heading above the examples."""
_MOST_NAMED = 5


class OwnCard(NamedTuple):
    rules: CardRules
    doubts: dict[int, str]
    """Lines that were not written, by their places. The card is unclear if a hand reaches one.

    Each stands where two readings of the card would part, and has the refusal for that case.
    """


class _RuleRow(NamedTuple):
    number: int
    written: str
    section: re.Match[str] | None
    text: str
    """The rule in `tidy` form, without its section. A heading has none."""


def parse_card(text: str, paytable: Paytable, source: str) -> OwnCard:
    """Read the text of a card file for a game. `source` names the text in messages."""
    rows = text.split("\n")
    tidied = "\n".join(tidy(row[: _LONGEST_RULE + 1]) for row in rows)
    if stated := _VERSION.search(tidied):
        check_format(source, int(stated[1]), FORMAT_VERSION, InputError)
    written = list(_rows_with_rules(rows))
    if len(written) > MOST_RULES:
        raise InputError(f"{source} has {len(written):,} rules. The limit is {MOST_RULES:,}.")
    card = _CardInReading(paytable, _high_cards(tidied, paytable, source))
    faults = []
    for row in _without_line_numbers(written):
        try:
            card.add(row)
        except UnreadableError as error:
            faults.append(f"line {row.number}: cannot read {quoted(row.written)}. {error}")
            if len(faults) == _MOST_NAMED or isinstance(error, _OtherGameError):
                break
    if faults:
        raise InputError(f"{source}, {' Also '.join(faults)}")
    if not any(card.sections):
        raise InputError(f"{source} has no line for this game. Write one with --out FILE.txt.")
    return card.finished()


def _rows_with_rules(rows: Sequence[str]) -> Iterator[_RuleRow]:
    for number, row in enumerate(rows, 1):
        if rule := _EXAMPLE.sub("", row.partition("#")[0].strip()[: 2 * _LONGEST_RULE]):
            text = _NUMBERING.sub("", tidy(_NUMBER_COLUMN.sub(r"\1. ", rule)))
            if section := _SECTION.match(tidy(rule)) or _SECTION.match(text):
                text = _NUMBERING.sub("", section.string[section.end() :])
            yield _RuleRow(number, rule, section, text)


def _without_line_numbers(rows: list[_RuleRow]) -> list[_RuleRow]:
    """A bare number may be a count, as in "4 flush", unless every line has one, from 1 on."""
    lines = [row for row in rows if row.text and not is_a_footnote(row.text)]
    numbers = [row.text.partition(" ")[0] for row in lines]
    if len(lines) < 2 or numbers[0] != "1" or not all(map(str.isdigit, numbers)):
        return rows
    return [r._replace(text=r.text.split(" ", 1)[-1]) if r in lines else r for r in rows]


def _high_cards(tidied: str, paytable: Paytable, source: str) -> str:
    stated = set()
    for found in _HIGH.finditer(tidied):
        try:
            named = parse_ranks(re.sub(r"\b(?:or|and)\b|[;/]", "", found[1]).replace(" to ", "-"))
        except InputError:
            raise InputError(
                f'{source}: cannot read {quoted(found[0])}. List ranks, as in "# High cards: '
                'J Q K A", or start a comment with other words.'
            ) from None
        stated.add("".join(rank for rank in RANKS if rank in named))
    if len(stated) > 1:
        raise InputError(f'{source} has "# High cards:" with different ranks. Keep one.')
    return stated.pop() if stated else high_cards(paytable)


class _OtherGameError(UnreadableError):
    """The card was written for other wild cards, so the lines that follow would fail alike."""


class _WrittenLine(NamedTuple):
    pattern: Pattern
    footnotes: list[Footnote]
    doubt: str = ""


class _CardInReading:
    def __init__(self, paytable: Paytable, high: str) -> None:
        self._wording = Wording.of(paytable, high)
        self.sections: list[list[_WrittenLine]] = [[] for _ in range(most_wilds(paytable) + 1)]
        self._heading = None if self._wording.wild else 0
        self._latest: _WrittenLine | None = None

    def add(self, row: _RuleRow) -> None:
        if len(row.written) > _LONGEST_RULE:
            raise UnreadableError(f"A rule has at most {_LONGEST_RULE} characters.")
        wilds = self._section_of(row)
        for named in _NAMED_WILD.finditer(row.text):
            self._check_name(named[1] or named[2])
        if is_a_footnote(row.text):
            if wilds != self._heading:
                raise UnreadableError("A footnote is in the section of the line above it.")
            if self._latest is None:
                raise UnreadableError("A footnote stands below the line that it changes.")
            self._latest.footnotes.append(self._read(row.text, wilds, RuleReader.footnote))
            return
        self._heading, self._latest = wilds, None
        if row.text:
            self._add_line(row, wilds)

    def finished(self) -> OwnCard:
        for wilds, section in enumerate(self.sections):
            if (last := Pattern(wilds, Family.NOTHING, 0)) not in (s.pattern for s in section):
                ending = f"{self._wording.section(wilds)}: {self._wording.line(last)}".lstrip(": ")
                doubt = f'some hands fit no line. Add one for them, such as "{ending}".'
                section.append(_WrittenLine(last, [], doubt))
        lines = [line for section in self.sections for line in section]
        notes = (note._replace(line=at) for at, line in enumerate(lines) for note in line.footnotes)
        rules = CardRules(tuple(line.pattern for line in lines), tuple(notes), self._wording.high)
        return OwnCard(rules, {at: line.doubt for at, line in enumerate(lines) if line.doubt})

    def _section_of(self, row: _RuleRow) -> int:
        if row.section is None:
            if self._heading is None:
                raise _OtherGameError(
                    "This game has wild cards, so a line needs a section. Put a heading such as "
                    f'"{self._wording.section(0)}:" or "{self._wording.section(1)}:" above it.'
                )
            return self._heading
        count, name = row.section.groups()
        self._check_name(name)
        wilds = int(count) if count.isdigit() else _COUNTS.index(count)
        if wilds >= len(self.sections):
            most = self._wording.section(len(self.sections) - 1)
            raise _OtherGameError(f"A hand of this game has at most {most}.")
        return wilds

    def _check_name(self, name: str) -> None:
        if not self._wording.wild:
            raise _OtherGameError("It needs a wild card, and this game has none.")
        if name not in (self._wording.wild, "wild", "wild card"):
            raise _OtherGameError(f'In this game, write "{self._wording.wild}" for "{name}".')

    def _add_line(self, row: _RuleRow, wilds: int) -> None:
        """No line holds only unsuited cards, so "unsuited" needs the suited ones taken above it."""
        text = row.text
        if re.search("suited|off-?suit", text) and not re.search(r"\w-\w\b|-10", text):
            text = _SLASH_IN_A_HOLD.sub(r"\1-", text)  # One card has no suit to share.
        pattern = self._read(tidy(_UNSUITED.sub("", text)), wilds, RuleReader.hold)
        if _UNSUITED.search(text):
            suited = self._read(_UNSUITED.sub("suited", text), wilds, RuleReader.hold)
            if pattern.family is not Family.LOOSE:
                raise UnreadableError('Only high cards or named ranks, like K-Q, are "unsuited".')
            doubt = (
                f"suited cards reach {quoted(row.written)} on line {row.number}. To hold them, "
                f'write "{self._wording.line(pattern)}", or put "{self._wording.line(suited)}" '
                "above it. A line cannot leave them out."
            )
            self.sections[wilds].append(_WrittenLine(suited, [], doubt))
        self._latest = _WrittenLine(pattern, [])
        self.sections[wilds].append(self._latest)

    def _read(self, text: str, wilds: int, method: Callable[[RuleReader, str], _Rule]) -> _Rule:
        reader = RuleReader(wilds, self._wording.high)
        try:
            return method(reader, text)
        except UnreadableError as error:
            if error.args:
                raise
            raise UnreadableError(suggestion_for(text, reader, self._wording)) from None
