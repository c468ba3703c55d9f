"""The terms that ranges are made of: `AhKh`, `AKs`, `22+`, `JJ-`, `T9s-65s`, `Kx+`, `random`.

A term arrives here in lower case, with `t` for ten and letters for suits. SQL and the site look
terms up in tables that this module fills, so the three languages cannot disagree.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import permutations, product
from typing import NamedTuple

from ...cards import ACE, DECK_SIZE, RANKS, pretty, spell
from ...support.errors import InputError, quoted
from .hands import Hand, all_hands, hand_classes
from .range_notation import HOW_TO_WRITE
from .ranges import RANDOM

_LETTERS = RANKS.lower()
_CARDS = {spell(card).lower(): card for card in range(DECK_SIZE)}
_CLASS = f"([{_LETTERS}])([{_LETTERS}])([so]?)"
_CLASSES = re.compile(rf"{_CLASS}(?:([-+])|-{_CLASS})?")
_ANY_KICKER = f"([{_LETTERS}])x([so]?)"
_ANY_KICKERS = re.compile(rf"{_ANY_KICKER}(?:(\+)|-(?:([{_LETTERS}])x\2)?)?")
_CLASS_TEXTS = list(map("".join, product(_LETTERS, _LETTERS, ["", "s", "o"])))
_HAND = re.compile(f"(?:[{_LETTERS}][cdhs]){{2}}")


class RangeTerm(NamedTuple):
    """One term of a range, with the hands that it names."""

    name: str
    """The term's standard spelling."""
    hands: tuple[Hand, ...]
    note: str = ""


class _Class(NamedTuple):
    high: int
    low: int
    suffix: str

    @property
    def name(self) -> str:
        return RANKS[self.high] + RANKS[self.low] + self.suffix

    @property
    def hands(self) -> tuple[Hand, ...]:
        endings = [""] if self.suffix or self.high == self.low else ["s", "o"]
        return tuple(hand for ending in endings for hand in hand_classes()[self.name + ending])


def parse_term(term: str) -> RangeTerm:
    """Return the hands that one term names, or refuse it."""
    if term == RANDOM:
        return RangeTerm(RANDOM, all_hands())
    if _HAND.fullmatch(term):
        one, other = (_CARDS[term[at : at + 2]] for at in (0, 2))
        if one == other:
            twice = f"{pretty(spell(one))} appears twice in {quoted(term)}"
            raise InputError(f"{twice}. The deck has one of each card.")
        hand = Hand.of(one, other)
        return RangeTerm(hand.name, (hand,))
    if kickers := _ANY_KICKERS.fullmatch(term):
        return _with_any_kicker(term, *kickers.groups())
    parts = _CLASSES.fullmatch(term)
    if parts is None:
        raise InputError(f"{quoted(term)} is not a hand or a range. {HOW_TO_WRITE}")
    first = _class(*parts.group(1, 2, 3))
    if parts[4]:
        return _and_better(first) if parts[4] == "+" else _and_worse(first)
    if parts[5]:
        return _between(*sorted([first, _class(*parts.group(5, 6, 7))]))
    return RangeTerm(first.name, first.hands)


def all_terms() -> Iterator[tuple[str, RangeTerm]]:
    """Yield every spelling that `parse_term` takes, with its term.

    A run is yielded only with the higher rank first in each of its ends.
    """
    ordered = [name for name in _CLASS_TEXTS if _LETTERS.index(name[0]) >= _LETTERS.index(name[1])]
    hands = (spell(one) + spell(other) for one, other in permutations(range(DECK_SIZE), 2))
    runs = (f"{one}-{other}" for one, other in product(ordered, repeat=2) if one[2:] == other[2:])
    tops = [f"{rank}x{suffix}" for rank, suffix in product(_LETTERS, ["", "s", "o"])]
    open_ended = (name + sign for name, sign in product([*_CLASS_TEXTS, *tops], ["", "+", "-"]))
    runs_of_tops = map("-".join, product(tops, repeat=2))
    for text in (RANDOM, *map(str.lower, hands), *open_ended, *runs, *runs_of_tops):
        with suppress(InputError):
            yield text, parse_term(text)


def class_spellings() -> dict[str, str]:
    """Return the standard name of each term that is one class, such as `AKs` for `kas`."""
    classes = (text for text in _CLASS_TEXTS if text[0] != text[1] or not text[2:])
    return {text: parse_term(text).name for text in classes}


def _class(one: str, other: str, suffix: str) -> _Class:
    low, high = sorted(map(_LETTERS.index, (one, other)))
    if high == low and suffix:
        pair = RANKS[high] * 2
        raise InputError(
            f'"{pair}{suffix}" is not a class: a pair is never suited, so it takes no s or o. '
            f"Write {pair}."
        )
    return _Class(high, low, suffix)


def _and_better(start: _Class) -> RangeTerm:
    """Return a term such as `JJ+` or `ATs+`. A pair rises to aces; otherwise the kicker rises."""
    is_pair = start.high == start.low
    end = _Class(ACE, ACE, "") if is_pair else start._replace(low=start.high - 1)
    return RangeTerm(f"{start.name}+", _between(start, end).hands)


def _and_worse(start: _Class) -> RangeTerm:
    """Return a term such as `JJ-` or `A5s-`. A pair falls to deuces; otherwise the kicker falls."""
    end = _Class(0, 0, "") if start.high == start.low else start._replace(low=0)
    return RangeTerm(f"{start.name}-", _between(end, start).hands)


def _with_any_kicker(
    term: str, top: str, suffix: str, plus: str | None, end: str | None
) -> RangeTerm:
    """Return a term such as `Kx`, a king with any lower card. A sign or a run moves the king."""
    other = ACE if plus else _LETTERS.index(end) if end else 0 if "-" in term else None
    low, high = sorted([first := _LETTERS.index(top), first if other is None else other])
    runs = [
        _between(_Class(rank, 0, suffix), _Class(rank, rank - 1, suffix))
        for rank in range(high, max(low, 1) - 1, -1)
    ]
    name = "".join(letter.upper() if letter in _LETTERS else letter for letter in term)
    if not runs:
        raise InputError(f"{name} has no hands: an x is a lower card, and none is below a 2.")
    written_out = ", ".join(run.name for run in runs)
    note = f"{name} is read as {written_out}: an x is any lower card, and never a pair."
    return RangeTerm(name, tuple(hand for run in runs for hand in run.hands), note * (low != ACE))


def _between(low: _Class, high: _Class) -> RangeTerm:
    """Return the run of classes between two ends, or refuse ends that make no run."""
    name, steps = f"{high.name}-{low.name}", range(high.low - low.low + 1)
    keeps_its_gap = high.high - high.low == low.high - low.low
    keeps_its_top = high.high == low.high != high.low
    if high.suffix != low.suffix or not (keeps_its_gap or keeps_its_top):
        raise InputError(
            f"{name} is not a run. Its ends must be alike in suits, and share the top card "
            "(A5s-A2s) or the gap (T9s-65s, 99-66)."
        )
    run = (_Class(low.high + step * keeps_its_gap, low.low + step, low.suffix) for step in steps)
    return RangeTerm(name, tuple(hand for each in run for hand in each.hands))
