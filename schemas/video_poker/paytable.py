"""A paytable: a deck, its wild cards and the lines that pay."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from math import lcm
from typing import Any, Self

from ..cards import DECK_SIZE, RANK_WORDS, RANKS
from ..errors import InputError, listed, quoted
from . import MAX_COINS
from .lines import (
    BETS,
    NOTHING,
    Kind,
    Line,
    Pay,
    parse_kind,
    parse_line_name,
    parse_pay,
    parse_ranks,
    reverses,
)
from .values import LineValues

MAX_JOKERS = 2
MAX_LINES = 32
MAX_DENOMINATOR = 60_000
"""With MAX_PAY this keeps a pay in whole units below `values.UNITS_LIMIT`."""
DEFAULT_MIN_PAIR = "J"


@dataclass(frozen=True)
class Paytable:
    """A video poker game. A final hand is paid on the best-paying line that it can be read as."""

    id: str
    name: str
    lines: tuple[Line, ...]
    jokers: int = 0
    deuces_wild: bool = False
    min_pair: str = DEFAULT_MIN_PAIR
    """The lowest rank whose pair counts as `high_pair`."""

    def __post_init__(self) -> None:
        if self.jokers not in range(MAX_JOKERS + 1):
            raise InputError(f"jokers is {self.jokers}, but a deck has 0, 1 or 2.")
        if not 1 <= len(self.lines) <= MAX_LINES:
            raise InputError(f"A paytable has 1 to {MAX_LINES} lines, not {len(self.lines)}.")
        names = self.line_names
        for line in self.lines:
            if names.count(line.name) > 1:
                raise InputError(f"The line {line.name} is there twice.")
            if reason := self._why_impossible(line):
                raise InputError(f"This deck cannot make {line.name}: {reason}.")
        if any(lcm(*(pay.denominator for pay in self.pays(c))) > MAX_DENOMINATOR for c in BETS):
            raise InputError(
                f"The pays are too fine: their common denominator passes {MAX_DENOMINATOR:,}. "
                "Use at most four decimal places."
            )

    @classmethod
    def from_document(cls, game_id: str, document: Mapping[str, Any]) -> Self:
        """Read the contents of a paytable file. Their types must have been checked."""
        lines = []
        for number, entry in enumerate(document["lines"], start=1):
            try:
                lines.append(_line_from(entry))
            except InputError as error:
                raise InputError(f"Entry {number} of lines: {error}") from None
        return cls(
            id=game_id,
            name=document.get("name") or game_id,
            lines=tuple(lines),
            jokers=document.get("jokers", 0),
            deuces_wild=document.get("deuces_wild", False),
            min_pair=parse_min_pair(document.get("min_pair", DEFAULT_MIN_PAIR)),
        )

    @cached_property
    def document(self) -> dict[str, Any]:
        """Plain data that `from_document` reads back exactly."""
        return {
            "name": self.name,
            "jokers": self.jokers,
            "deuces_wild": self.deuces_wild,
            "min_pair": self.min_pair,
            "lines": [_line_document(line) for line in self.lines],
        }

    @property
    def deck_size(self) -> int:
        return DECK_SIZE + self.jokers

    @property
    def line_names(self) -> tuple[str, ...]:
        """The lines in order, then `nothing`. Outcome counts and pays are listed in this order."""
        return (*(line.name for line in self.lines), NOTHING)

    @property
    def line_labels(self) -> tuple[str, ...]:
        return (*(line.label(self.min_pair) for line in self.lines), NOTHING.capitalize())

    def pays(self, coins: int) -> tuple[Fraction, ...]:
        """Each line's pay per coin at a bet, then zero for `nothing`."""
        return (*(line.pays[coins - 1] for line in self.lines), Fraction(0))

    def values(self, coins: int) -> LineValues:
        """`pays` in whole units."""
        return LineValues.of(self.pays(coins))

    def at(self, coins: int) -> Self:
        """This game with one bet's pays per coin at every bet."""
        lines = (replace(line, pays=(line.pays[coins - 1],) * MAX_COINS) for line in self.lines)
        return replace(self, lines=tuple(lines))

    def line_called(self, text: str) -> Line:
        """A line by its label here or by its name. One that this game lacks pays nothing."""
        words = " ".join(str(text).lower().split())
        labelled = (line for line in self.lines if line.label(self.min_pair).lower() == words)
        try:
            return next(labelled, None) or parse_line_name(words, (Fraction(0),) * MAX_COINS)
        except InputError as error:
            names = listed(self.line_names[:-1], "and")
            raise InputError(f"{error} {self.name} has {names}.") from None

    def with_pay(self, line_name: str, per_coin: Pay) -> Self:
        """This game with one line paying `per_coin` at every bet. A line it lacks is added."""
        new = replace(self.line_called(line_name), pays=(parse_pay(per_coin),) * MAX_COINS)
        lines = list(self.lines)
        if new.name in self.line_names:
            at = self.line_names.index(new.name)
            lines[at] = replace(new, reversible=new.reversible or lines[at].reversible)
        else:
            lower = (at for at, line in enumerate(lines) if line.pays[-1] < new.pays[-1])
            lines.insert(next(lower, len(lines)), new)
        return replace(self, lines=tuple(lines))

    def _why_impossible(self, line: Line) -> str:
        if line.hand in (Kind.FIVE_OF_A_KIND, Kind.WILD_ROYAL):
            if not self.jokers and not self.deuces_wild:
                return "it has no wild cards"
        elif line.hand is Kind.FIVE_WILDS and not (self.jokers and self.deuces_wild):
            return "that takes wild deuces and a joker"
        elif line.hand is Kind.FOUR_DEUCES and not self.deuces_wild:
            return 'its deuces are not wild. Use four_of_a_kind with ranks = "2"'
        if self.deuces_wild and line.ranks == "2":
            return "its deuces are wild. Use four_deuces"
        if self.deuces_wild and line.hand is Kind.FOUR_DEUCES and line.kickers == "2":
            return "there is no fifth deuce"
        if len(line.ranks) == 1 and line.ranks == line.kickers:
            return "the kicker has the rank of the four"
        return ""


def parse_min_pair(rank: str | int) -> str:
    word = str(rank).strip().lower()
    spelling = RANK_WORDS.get(word.removesuffix("s"), word).upper().replace("10", "T")
    if len(spelling) != 1 or spelling not in RANKS:
        raise InputError(f"min_pair is {quoted(rank)}, but must be one rank: 2-9, T, J, Q, K or A.")
    return spelling


def _line_from(entry: Mapping[str, Any]) -> Line:
    pays = entry["pays"]
    if not isinstance(pays, list):
        per_coin = (parse_pay(pays),) * MAX_COINS
    elif len(pays) == MAX_COINS:
        per_coin = tuple(parse_pay(pay) / coins for coins, pay in zip(BETS, pays, strict=True))
    else:
        raise InputError(
            f"pays lists {len(pays)} columns. Give the glass's five, or one pay per coin."
        )
    ranks, kickers = (parse_ranks(str(entry.get(key, ""))) for key in ("ranks", "kickers"))
    reversible = entry.get("reversible", reverses(entry["hand"]))
    return Line(parse_kind(entry["hand"]), per_coin, ranks, kickers, reversible)


def _line_document(line: Line) -> dict[str, Any]:
    columns = [_plain(pay * coins) for coins, pay in zip(BETS, line.pays, strict=True)]
    options = {"ranks": line.ranks, "kickers": line.kickers, "reversible": line.reversible}
    return {
        "hand": str(line.hand),
        **{key: value for key, value in options.items() if value},
        "pays": columns[0] if len(set(line.pays)) == 1 else columns,
    }


def _plain(pay: Fraction) -> int | float | str:
    """The simplest value that `parse_pay` reads as exactly this pay."""
    if pay.denominator == 1:
        return pay.numerator
    return float(pay) if 10_000 % pay.denominator == 0 else str(pay)
