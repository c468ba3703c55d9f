"""Parses what a player may hold, from one hand to a weighted range as other tools export it.

`range_notation.py` has the grammar, and `sql/ranges.sql` takes the same steps in SQL.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import accumulate
from numbers import Real
from os import PathLike
from typing import NamedTuple, TypeAlias

from ....schemas.cards import JOKER
from ....schemas.holdem.model import range_notation as notation
from ....schemas.holdem.model.hands import HOLE_SIZE, Hand, all_hands, hand_classes
from ....schemas.holdem.model.range_terms import RangeTerm, parse_term
from ....schemas.holdem.model.range_writing import weighted
from ....schemas.holdem.model.ranges import WEIGHT_STEPS, Range, Weight
from ....schemas.support.arguments import as_path
from ....schemas.support.errors import InputError, quoted
from ...parsing.cards import CardText, as_text, card_words, parse_cards, plain_characters
from ...parsing.text_files import read_text

RangeText: TypeAlias = CardText | Mapping[str, float] | PathLike[str]
"""A range is text, a list of terms, a mapping from terms to weights, or the path of a file."""
ClassOrder: TypeAlias = Callable[[], Sequence[str]]
"""A function that lists the classes from best to worst. Only a term such as `15%` calls it."""
MAX_FILE_BYTES = 500_000


_ONLY_CARDS = re.compile(f"(?:{notation.CARD}|joker|jk)+")
_ONE_CLASS = re.compile(f"{notation.CLASS}|random")
_EXCLUDED = "!"


class _WeightedTerm(NamedTuple):
    """One term of a typed range, with its weight."""

    term: RangeTerm
    second_reading: list[RangeTerm]
    """The terms that some tools take this term for. Where all agree, it is the term itself."""
    weight: Weight
    is_exclusion: bool


def parse_range(text: str, order: ClassOrder) -> Range:
    """Return the range that a text names, or refuse a text that could name two.

    Exclusions are applied last, wherever they stand.
    """
    if hand := _as_one_hand(text):
        return Range(hand.name, {hand: 1})
    words, figures = _terms_and_figures(text)
    in_percent = any(_is_above_one(share) for _, share in words)
    entries = []
    for word, share in sorted(words, key=lambda each: each[1] == _EXCLUDED):
        term, *others = (_term(each, order) for each in word.split("~"))
        weight = _weight(share, in_percent, word)
        entries.append(_WeightedTerm(term, others or [term], weight, share == _EXCLUDED))
    held = _held((each.term, each.weight) for each in entries)
    _check_one_reading(text, entries, held)
    for mark, figure in figures:
        _check_figure(text, mark, figure, entries, held)
    if not held:
        raise InputError(
            f"{quoted(text)} has no hands with a weight of {1 / WEIGHT_STEPS:f} or more. "
            + notation.HOW_TO_WRITE
        )
    notes = dict.fromkeys(each.term.note for each in entries if each.term.note)
    return Range(_name(entries), held, tuple(notes))


def range_text(typed: RangeText) -> str:
    """Return the text of a range, in whichever form a Python caller gave it."""
    if isinstance(typed, PathLike):
        return read_text(as_path(typed, "A range's file"), MAX_FILE_BYTES)
    if not isinstance(typed, Mapping):
        return as_text(typed, between=", ")
    weights = typed.values()
    if not all(isinstance(w, Real) for w in weights) or not all(0 <= w <= 1 for w in weights):
        raise InputError(f"A range maps hands to weights from 0 to 1, unlike {quoted(typed)}.")
    percents = {terms: f"{100 * float(weight):f}" for terms, weight in typed.items()}
    return ",".join(f"[{share}]{terms}[/{share}]" for terms, share in percents.items())


def _as_one_hand(text: str) -> Hand | None:
    """Return the hand of a text that is only loose cards, or None for any other text.

    A list of whole hands, such as `AhKh, AsKs`, is a range and gives None.
    """
    words = card_words(text)
    if not words or words == ["jk"] or not all(map(_ONLY_CARDS.fullmatch, words)):
        return None
    if len(words) > 1 and all(len(word) >= len("AhKh") for word in words):
        return None
    if len(words) > HOLE_SIZE and re.search("[,;\n]", text):
        return None
    cards = parse_cards(text)
    if JOKER in cards:
        raise InputError(f"{quoted(text)} has a joker. Hold'em is played with 52 cards.")
    if len(cards) != HOLE_SIZE:
        count = "one card" if len(cards) == 1 else f"{len(cards)} cards"
        raise InputError(f"{quoted(text)} is {count}. A Hold'em hand is two, like AhKh.")
    return Hand.of(*cards)


def _words(text: str) -> Iterator[str]:
    """Split a range into the words of range_notation.py, each with the weight of its group."""
    visible = (c for c in plain_characters(text) if unicodedata.category(c) not in ("Cf", "Mn"))
    plain = "".join(visible).lower().translate(str.maketrans(notation.SYMBOLS))
    # Compiling the rewrites would slow the plainest lookups, which need none.
    for rewrite in () if _ONE_CLASS.fullmatch(plain) else notation.REWRITES:
        plain = re.sub(*rewrite, plain)
    for piece in re.finditer(notation.PIECE, plain):
        opening, words, closing = piece.groups()
        if opening and opening == closing:
            yield from (f"{word}:{opening}" for word in words.split())
        else:
            yield from piece[0].split()


def _terms_and_figures(text: str) -> tuple[list[tuple[str, str]], list[tuple[str, str]]]:
    """Return each term with its weight as typed, and each figure with its mark."""
    if len(words := list(_words(text))) > notation.MAX_TERMS:
        raise InputError(notation.TOO_MANY_TERMS.format(quoted(text)))
    terms, figures, loose = [], [], []
    for word in words:
        if not (parts := re.fullmatch(notation.WORD, word)):
            raise InputError(notation.NO_WORD.format(f"{quoted(word)} in {quoted(text)}"))
        mark, figure, term, share = parts.groups("")
        if mark == "&":
            message = notation.DECIMAL_COMMA if "." in figure else notation.WEIGHT_OR_CLASS
            raise InputError(message.format(quoted(text), *figure.split(".")))
        if mark:
            figures.append((mark, figure))
        elif re.fullmatch(notation.FIGURE, word) and not re.fullmatch(notation.DIGIT_CLASS, word):
            loose.append(word)
        else:
            terms.append((term, share))
    if loose and all(share == _EXCLUDED for _, share in terms):  # A lone figure is a term.
        terms.append((loose.pop(0), ""))
    return terms, figures + [("#", figure) for figure in loose]


def _term(word: str, order: ClassOrder) -> RangeTerm:
    return _top_share(word, order()) if word.endswith("%") else parse_term(word.replace("10", "t"))


def _is_above_one(share: str) -> bool:
    """Say whether a weight has no % and is too large for a fraction, beyond a solver's noise."""
    return share[-1:] not in ("", "%", _EXCLUDED) and float(share) > 1 + 0.5 / WEIGHT_STEPS


def _weight(share: str, in_percent: bool, term: str) -> Weight:
    """Return a typed weight as a fraction. No weight means 1, and an exclusion means 0."""
    if share in ("", _EXCLUDED):
        return int(not share)
    whole = 100 if in_percent or share.endswith("%") else 1
    if (steps := float(share.removesuffix("%")) * (WEIGHT_STEPS // whole)) > WEIGHT_STEPS + 0.5:
        raise InputError(notation.NO_WORD.format(quoted(f"{term}:{share}")))
    weight = Fraction(round(steps), WEIGHT_STEPS)
    return weight.numerator if weight.denominator == 1 else weight


def _held(terms: Iterable[tuple[RangeTerm, Weight]]) -> dict[Hand, Weight]:
    """Give each hand the weight of the last term that names it, and leave out those with none."""
    weights = {hand: weight for term, weight in terms for hand in term.hands}
    return {hand: weight for hand, weight in weights.items() if weight}


def _check_one_reading(text: str, entries: list[_WeightedTerm], held: dict[Hand, Weight]) -> None:
    """Refuse a range whose hands depend on a second reading, or on which of two weights counts."""
    second = _held((term, each.weight) for each in entries for term in each.second_reading)
    differing = {hand for hand, _ in held.items() ^ second.items()}
    for term, others, *_ in entries if differing else ():
        if differing & ({*term.hands} ^ {hand for other in others for hand in other.hands}):
            written = ", ".join(other.name for other in others)
            raise InputError(notation.TWO_READINGS.format(quoted(text), term.name, written))
    by_width = sorted(entries, key=lambda each: (not each.is_exclusion, len(each.term.hands)))
    narrowest = _held((each.term, each.weight) for each in reversed(by_width))
    if doubtful := held.items() ^ narrowest.items():
        raise InputError(notation.TWO_WEIGHTS.format(quoted(text), max(doubtful)[0].name))


def _check_figure(
    text: str, mark: str, figure: str, entries: list[_WeightedTerm], held: dict[Hand, Weight]
) -> None:
    """Refuse a label that is not the range's size, and a class or a weight that may be."""
    digits = figure.removesuffix("%")
    scale = 1 if digits == figure else 100 / len(all_hands())
    margin = 0.5 * 0.1 ** len(digits.partition(".")[2]) + 1e-9

    def is_the_size(hands: Weight) -> bool:
        return float(digits) > 0 and abs(hands * scale - float(digits)) <= margin

    weighed = sum(held.values())
    if mark == "#" and not (is_the_size(len(held)) or is_the_size(weighed)):
        size = round(float(weighed), 2), 100 * float(weighed) / len(all_hands())
        raise InputError(notation.NOT_THE_SIZE.format(quoted(text), figure, *size))
    if mark == "?":
        last = sum(not each.is_exclusion for each in entries) - 1
        others = _held((e.term, e.weight) for at, e in enumerate(entries) if at != last)
        if is_the_size(len(others if digits == figure else held)):
            raise InputError(notation.ALSO_THE_SIZE.format(quoted(text), figure))


def _name(entries: list[_WeightedTerm]) -> str:
    """Spell a range so that it parses back as itself."""
    is_alone = sum(not each.is_exclusion for each in entries) == 1
    names = []
    for term, _, weight, is_exclusion in entries:
        # Beside other terms, 15% would be a label.
        top = "top " * (not is_alone and bool(re.fullmatch(r"[0-9.]+%", term.name)))
        names.append(f"!{term.name}" if is_exclusion else weighted(top + term.name, float(weight)))
    # A whole weight before digits, as in KK:0,76, would look like a decimal comma.
    return re.sub(r":0(?=,[0-9]+(?:,|$))", ":0.0", ",".join(names))


def _top_share(word: str, order: Sequence[str]) -> RangeTerm:
    """Return a term such as `5%-15%`: the whole classes that come nearest to that share."""
    ends = re.fullmatch(notation.SHARE, word)
    low, high = map(float, ends.groups("0")) if ends else (0, 0)
    word = word.replace("top", "top ")
    if not low < high <= 100:
        raise InputError(
            f"{quoted(word)} is not a share of hands from 0% to 100%, like 15% or 5%-15%."
        )
    classes = hand_classes()
    counts = list(accumulate(len(classes[name]) for name in order))

    def classes_in(percent: float) -> int:
        misses = [abs(count - percent / 100 * len(all_hands())) for count in counts]
        return misses.index(min(misses)) + 1 if percent else 0

    taken = order[classes_in(low) : classes_in(high)]
    hands = tuple(hand for name in taken for hand in classes[name])
    which = (
        f"{len(hands)} hands, from {taken[0]} down to {taken[-1]}" if taken else "no whole class"
    )
    note = (
        f"{word} is {which}, by equity against a random hand. "
        "Other tools order hands otherwise, so theirs will differ."
    )
    return RangeTerm(word, hands, note)
