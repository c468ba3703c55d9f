"""One line of a paytable: which final hands it pays, how much, and what it is called."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Any, Self, TypeAlias

from ...cards import RANKS
from ...support.errors import InputError, listed, quoted, suggestion
from ...support.exact_numbers import read_number

Pay: TypeAlias = int | float | str | Decimal | Fraction

MAX_COINS = 5
BETS = range(1, MAX_COINS + 1)
MAX_PAY = 1_000_000
"""The most that a line may pay per coin."""
MAX_MULTIPLIER = 25
MULTIPLIER_RULE = f"A multiplier is a whole number from 1 to {MAX_MULTIPLIER}"
NOTHING = "nothing"
"""The name of the line of hands that pay nothing."""


class Kind(StrEnum):
    """The poker hand that a line pays, from the lowest up."""

    HIGH_PAIR = "high_pair"
    TWO_PAIR = "two_pair"
    THREE_OF_A_KIND = "three_of_a_kind"
    STRAIGHT = "straight"
    FLUSH = "flush"
    FULL_HOUSE = "full_house"
    FOUR_OF_A_KIND = "four_of_a_kind"
    NATURAL_FOUR_OF_A_KIND = "natural_four_of_a_kind"
    STRAIGHT_FLUSH = "straight_flush"
    NATURAL_STRAIGHT_FLUSH = "natural_straight_flush"
    FIVE_OF_A_KIND = "five_of_a_kind"
    WILD_ROYAL = "wild_royal"
    FOUR_DEUCES = "four_deuces"
    ROYAL_FLUSH = "royal_flush"
    FIVE_WILDS = "five_wilds"
    SEQUENTIAL_ROYAL = "sequential_royal"


_QUADS = (Kind.FOUR_OF_A_KIND, Kind.NATURAL_FOUR_OF_A_KIND)
_WITH_RANKS = (*_QUADS, Kind.FIVE_OF_A_KIND)
_WITH_KICKERS = (*_QUADS, Kind.FOUR_DEUCES)
_NICKNAMES = {
    "pair": Kind.HIGH_PAIR,
    "jacks_or_better": Kind.HIGH_PAIR,
    "two_pairs": Kind.TWO_PAIR,
    "2_pair": Kind.TWO_PAIR,
    "trips": Kind.THREE_OF_A_KIND,
    "3_of_a_kind": Kind.THREE_OF_A_KIND,
    "fh": Kind.FULL_HOUSE,
    "quads": Kind.FOUR_OF_A_KIND,
    "4_of_a_kind": Kind.FOUR_OF_A_KIND,
    "sf": Kind.STRAIGHT_FLUSH,
    "5_of_a_kind": Kind.FIVE_OF_A_KIND,
    "4_deuces": Kind.FOUR_DEUCES,
    "wild_royal_flush": Kind.WILD_ROYAL,
    "royal": Kind.ROYAL_FLUSH,
    "natural_royal": Kind.ROYAL_FLUSH,
    "natural_royal_flush": Kind.ROYAL_FLUSH,
    "rf": Kind.ROYAL_FLUSH,
    "sequential_royal_flush": Kind.SEQUENTIAL_ROYAL,
    "reversible_royal": Kind.SEQUENTIAL_ROYAL,
}
_PAIR_LABELS = {"2": "any pair", "A": "pair of aces"}
_PLURALS = {"T": "tens", "J": "jacks", "Q": "queens", "K": "kings", "A": "aces"}
_ANY_NUMBER = re.compile(r"(\d+(?:,\d{3})*(?:\.\d*)?(?:[eE][-+]?\d+)?)(?:/([1-9]\d*))?", re.ASCII)
_LINE_NAME = re.compile(r"([^:/]*)(?::([^:/]*))?(?:/([^:/]*))?")


@dataclass(frozen=True)
class Line:
    """One line of a paytable."""

    hand: Kind
    pays: tuple[Fraction, ...]
    """The pay per coin at bets of one to five coins."""
    ranks: str = ""
    """The ranks whose four or five of a kind this line pays. It is empty for all ranks."""
    kickers: str = ""
    """The ranks that the fifth card must have. It is empty if any will do."""
    reversible: bool = False
    """Whether a sequential royal also pays from ace to ten."""
    multiplier: int = 1
    """In Ultimate X, the factor by which a win on this line multiplies the next hand's pay."""

    def __post_init__(self) -> None:
        if not 1 <= self.multiplier <= MAX_MULTIPLIER:
            raise InputError(f"{MULTIPLIER_RULE}, not {self.multiplier} for {self.name}.")
        if self.reversible and self.hand is not Kind.SEQUENTIAL_ROYAL:
            raise InputError(f"{self.hand} is not reversible; only {Kind.SEQUENTIAL_ROYAL} is.")
        if self.ranks and self.hand not in _WITH_RANKS:
            raise InputError(f"{self.hand} takes no ranks; only {listed(_WITH_RANKS, 'and')} do.")
        if self.kickers and self.hand not in _WITH_KICKERS:
            raise InputError(
                f"{self.hand} takes no kickers; only {listed(_WITH_KICKERS, 'and')} do."
            )
        if min(self.pays) < 0:
            raise InputError(f"{self.name} has a negative pay.")
        if max(self.pays) > MAX_PAY:
            raise InputError(f"{self.name} pays more than the limit of {MAX_PAY:,} per coin.")

    @classmethod
    def from_document(cls, entry: Mapping[str, Any]) -> Self:
        """Return the line that one entry of a file's `lines` describes."""
        pays = entry["pays"]
        if not isinstance(pays, list):
            per_coin = (parse_pay(pays),) * MAX_COINS
        elif len(pays) == MAX_COINS:
            per_coin = tuple(parse_pay(pay) / coins for coins, pay in zip(BETS, pays, strict=True))
        else:
            raise InputError(
                f"pays lists {len(pays)} columns. Give the glass's five, or one pay per coin."
            )
        kind = _parse_kind(entry["hand"])
        ranks, kickers = (parse_ranks(str(entry.get(key, ""))) for key in ("ranks", "kickers"))
        reversible = entry.get("reversible", "reversible" in entry["hand"].lower())
        return cls(kind, per_coin, ranks, kickers, reversible, entry.get("multiplier", 1))

    @property
    def document(self) -> dict[str, Any]:
        """The line as an entry of a file's `lines`."""
        columns = [_plain(pay * coins) for coins, pay in zip(BETS, self.pays, strict=True)]
        options = {"ranks": self.ranks, "kickers": self.kickers, "reversible": self.reversible}
        return {
            "hand": str(self.hand),
            **{key: value for key, value in options.items() if value},
            "pays": columns[0] if len(set(self.pays)) == 1 else columns,
            **({"multiplier": self.multiplier} if self.multiplier > 1 else {}),
        }

    @cached_property
    def name(self) -> str:
        """The line's name in JSON, SQL and `--pay`, such as `flush` or `four_of_a_kind:A/234`."""
        ranks = f":{self.ranks}" if self.ranks else ""
        kickers = f"/{self.kickers}" if self.kickers else ""
        return f"{self.hand}{ranks}{kickers}"

    def label(self, min_pair: str) -> str:
        """Return the line's name as a machine's glass shows it: "Four aces with 2, 3 or 4"."""
        words = self.hand.replace("_", " ")
        if self.hand is Kind.HIGH_PAIR:
            words = _PAIR_LABELS.get(min_pair, f"{plural(min_pair)} or better")
        if self.reversible:
            words = "reversible royal"
        if self.ranks:
            words = words.replace("of a kind", listed(map(plural, self.ranks)))
        if self.kickers:
            words += " with " + listed(rank.replace("T", "10") for rank in self.kickers)
        return words[0].upper() + words[1:]


def plural(rank: str) -> str:
    """Return a rank in the plural, such as "aces" or "7s"."""
    return _PLURALS.get(rank, f"{rank}s")


@lru_cache
def _parse_kind(text: str) -> Kind:
    """Return the kind of hand that a name or a nickname such as `quads` means, or refuse it."""
    spelling = "_".join(re.split(r"[\s_-]+", text.strip().lower()))
    if spelling in _NICKNAMES:
        return _NICKNAMES[spelling]
    try:
        return Kind(spelling)
    except ValueError:
        hint = suggestion(spelling, map(str, Kind)) or f" The hands are {listed(Kind, 'and')}."
        raise InputError(f"There is no hand called {quoted(text)}.{hint}") from None


@lru_cache
def parse_ranks(text: str) -> str:
    """Return one spelling for ranks like `A234`, `j q k`, `10,J` or `5-K`, and "" for all 13."""
    plain = re.sub(r"[\s,]", "", text.upper().replace("10", "T").replace("–", "-"))
    if not re.fullmatch(rf"([{RANKS}](-[{RANKS}])?)*", plain):
        raise InputError(f"{quoted(text)} is not a list of ranks, like A234, JQK or 5-K.")
    chosen: set[str] = set()
    for first, last in re.findall(r"(.)(?:-(.))?", plain):
        order = "A" + RANKS if first == "A" else RANKS
        span = order[order.index(first) : order.index(last or first) + 1]
        if not span or (first == "A" and last in ("T", "J", "Q", "K")):
            raise InputError(f"Write the ranks {quoted(text)} from low to high, like J-A or A-4.")
        chosen.update(span)
    order = "A" + RANKS[:-1] if "2" in chosen else RANKS
    return "" if len(chosen) == len(RANKS) else "".join(rank for rank in order if rank in chosen)


def parse_line_name(text: str) -> Line:
    """Return the line that a name like `full house` or `quads:A/2-4` means, with pays of zero."""
    parts = _LINE_NAME.fullmatch(text)
    if parts is None:
        raise InputError(f"{quoted(text)} is not a line, like flush or four_of_a_kind:A/234.")
    hand, ranks, kickers = parts.groups("")
    return Line.from_document({"hand": hand, "ranks": ranks, "kickers": kickers, "pays": 0})


def parse_pay(value: Pay) -> Fraction:
    """Return a pay exactly, from 9, 1733.2, "4,000" or "1000/3".

    A float means the decimal that it prints as.
    """
    if isinstance(value, Fraction) or type(value) is int:
        return Fraction(value)
    text = str(value).strip()
    if isinstance(value, Decimal) and value.is_finite() and abs(value.adjusted()) < 12:
        text = f"{value:f}"
    if (pay := read_number(text)) is None:
        raise InputError(f"{quoted(value)} {_why_no_pay(text)}")
    return pay


def _plain(pay: Fraction) -> int | float | str:
    """Return the simplest value from which `parse_pay` gets exactly this pay."""
    if pay.denominator == 1:
        return pay.numerator
    return float(pay) if 10_000 % pay.denominator == 0 else str(pay)


def _why_no_pay(text: str) -> str:
    """Return the end of a refusal: which limit a number passes, or else how to write a pay."""
    if parts := _ANY_NUMBER.fullmatch(text):
        number, divisor = parts[1].replace(",", ""), parts[2] or "1"
        if float(number) / float(divisor) > MAX_PAY:
            return f"is more than the limit of {MAX_PAY:,} per coin."
        if float(divisor) > MAX_PAY - 1 or re.search(r"\.\d{13}|e-", number, re.IGNORECASE):
            return "is too fine. Use at most four decimal places, or a fraction like 1000/3."
    return "is not a pay. Write a number like 9, 1733.2 or 1000/3."
