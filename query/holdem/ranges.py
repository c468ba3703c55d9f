"""Reads what a player may hold, from one hand to a weighted range as other tools export it."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import accumulate
from numbers import Real
from typing import NamedTuple, TypeAlias

from ...schemas.amounts import read_number
from ...schemas.cards import JOKER, pretty
from ...schemas.errors import InputError, quoted
from ...schemas.holdem.hands import HOLE_SIZE, Hand, all_hands, hand_classes
from ...schemas.holdem.notation import (
    DASHES_THAT_END_A_TERM,
    LABEL_MARGIN,
    PLAIN_GROUP,
    REWRITABLE,
    REWRITES,
)
from ...schemas.holdem.ranges import WEIGHT_STEPS, Range, Weight
from ...schemas.holdem.terms import HOW_TO_WRITE, RangeTerm, read_term
from ...schemas.holdem.writing import weighted
from ..reading.cards import CardText, as_text, card_words, parse_cards, plain_characters

RangeText: TypeAlias = CardText | Mapping[str, float]
ClassOrder: TypeAlias = Callable[[], Sequence[str]]
"""The classes from best to worst. It is asked only for a term such as `15%`."""
MAX_TERMS = 5000
"""Room to name each of the 1,326 hands several times."""
_LONGEST_SHORT_NAME = 20
_NEAR_MISS = 15
"""A weight within so many points of the range's size may have been meant as that."""

_CARD = r"(?:10|[2-9tjqka])[cdhs]"
_ONLY_CARDS = re.compile(f"(?:{_CARD}|joker|jk)+")
_DECIMAL = re.compile(r"[0-9]+(?:\.[0-9]*)?|\.[0-9]+")
_SHARE = re.compile(r"(?:top)?(?:([0-9.]+)%?-)?(.*)%")
_EXCLUDED = "!"
_SUIT_SYMBOL = re.compile(r"(?<![2-9tjqka0])(10|[2-9tjqka])([♣♦♥♠♧♢♡♤])")
_SUIT_LETTERS = dict(zip("♣♦♥♠♧♢♡♤", "cdhs" * 2, strict=True))
_TOKEN = re.compile(rf"\[[^\[\]]*\]|{_CARD}[\s,]+{_CARD}\b[^\s,;|\[]*|[^\s,;|\[]+|\[")


class _Word(NamedTuple):
    text: str
    """A term, a share such as `15%`, or a size with its mark, such as `#34`."""
    share: str
    """Its weight as it was typed. After a `~`, that may be a size instead."""
    weight: Weight


class _Size(NamedTuple):
    counted: int
    weighed: float
    """At those weights that are surely weights."""


def parse_range(text: str, order: ClassOrder) -> Range:
    """A hand that is named twice counts once, at its last weight. Exclusions come last of all."""
    if hand := _as_one_hand(text):
        return Range(hand.name, {hand: 1})
    notes: list[str] = []
    terms = _without_labels(list(_weighted_words(text, notes)), order, text, notes)
    weights: dict[Hand, Weight] = {}
    names = []
    for word, term in sorted(terms, key=lambda each: each[0].share == _EXCLUDED):
        weight = word.weight
        if word.share == _EXCLUDED:
            if not any(map(weights.get, term.hands)):
                notes.append(f"!{term.name} takes nothing out: the range has none of it.")
            weights |= dict.fromkeys(term.hands, 0)
            names.append(f"!{term.name}")
            notes.append(term.note)
            continue
        if any(weights.get(hand, weight) != weight for hand in term.hands):
            notes.append(f"{term.name} has hands that were named before. Its own weight counts.")
        weights |= dict.fromkeys(term.hands, weight)
        names.append(weighted(term.name, float(weight)))
        is_added = _is_a_bare_share(word) and sum(w.share != _EXCLUDED for w, _ in terms) > 1
        notes.append(f"{term.note} They are added to the other terms." if is_added else term.note)
    if not any(weights.values()):
        raise InputError(f"{quoted(text)} has no hands. {HOW_TO_WRITE}")
    notes += _note_on_the_last(terms), _note_on_percentages(terms, text)
    held = {hand: weight for hand, weight in weights.items() if weight}
    return Range(",".join(names), held, tuple(dict.fromkeys(filter(None, notes))))


def range_text(typed: RangeText) -> str:
    if not isinstance(typed, Mapping):
        return as_text(typed, between=", ")
    weights = typed.values()
    if not all(isinstance(w, Real) for w in weights) or not all(0 <= w <= 1 for w in weights):
        raise InputError(f"A range maps hands to weights from 0 to 1, unlike {quoted(typed)}.")
    percents = {terms: f"{100 * float(weight):f}" for terms, weight in typed.items()}
    return ",".join(f"[{share}]{terms}[/{share}]" for terms, share in percents.items())


def is_its_size(figure: str, text: str) -> bool:
    """Whether a figure such as `3%` or `34` is the size of a range."""
    with suppress(InputError):
        hands = parse_range(text, lambda: list(hand_classes())).weights
        return _is_a_size(figure, [len(hands)])
    return False


def is_one_card(text: str) -> bool:
    """Whether the text is half of a hand, such as `Ah` or `10♠`."""
    return re.fullmatch(f"{_CARD}|joker", " ".join(card_words(text))) is not None


def show_range(name: str) -> str:
    """A range's name as a player reads it: `A♥ 10♥`, `ATs`."""
    is_a_hand = re.fullmatch(f"(?:{_CARD}){{2}}", name.lower())
    return f"{pretty(name[:2])} {pretty(name[2:])}" if is_a_hand else name


def _as_one_hand(text: str) -> Hand | None:
    """Loose cards are one hand. Only whole hands, such as `AhKh, AsKs`, can be listed."""
    words = card_words(text)
    if not words or words == ["jk"] or not all(map(_ONLY_CARDS.fullmatch, words)):
        return None
    if len(words) > 1 and all(len(word) >= len("AhKh") for word in words):
        return None
    if len(words) > HOLE_SIZE and re.search("[,;]", text):
        return None
    cards = parse_cards(text)
    if JOKER in cards:
        raise InputError(f"{quoted(text)} has a joker. Hold'em is played with 52 cards.")
    if len(cards) != HOLE_SIZE:
        count = "one card" if len(cards) == 1 else f"{len(cards)} cards"
        raise InputError(f"{quoted(text)} is {count}. A Hold'em hand is two, like AhKh.")
    return Hand.of(*cards)


def _weighted_words(text: str, notes: list[str]) -> Iterator[_Word]:
    opened: _Word | None = None
    tokens = _TOKEN.findall(_rewritten(_plain(text, notes), notes))
    if len(tokens) > MAX_TERMS:
        raise InputError(f"{quoted(text)} has more than the limit of {MAX_TERMS:,} terms.")
    for token in tokens:
        if "(" in token or ")" in token:
            raise InputError(f"A bracket in {quoted(text)} is not closed, or is inside two others.")
        if token.startswith("["):
            closes, share = token.startswith("[/"), token.strip("[/] ")
            bracket = _Word(token, share, _weight(share, token))
            if (opened and opened.weight) != (bracket.weight if closes else None):
                raise InputError(f"{token} is out of place. Write a weight as [25]AKs[/25].")
            opened = None if closes else bracket
            continue
        word, colon, share = re.sub(r"[\s,]", "", token).partition(":")
        if colon and opened and share == _EXCLUDED:
            raise InputError(f"In {quoted(text)}, put the exclusion outside the weight's bracket.")
        if colon and opened:
            raise InputError(f"{quoted(token)} has a weight of its own inside a bracket's.")
        if opened:
            yield opened._replace(text=word)
        else:
            yield _Word(word, share, _weight(share, token) if colon else 1)
    if opened:
        raise InputError(f"A weight in {quoted(text)} is not closed. Write it as [25]AKs[/25].")


def _rewritten(text: str, notes: list[str]) -> str:
    if not re.search(REWRITABLE, text):
        return text
    for rewrite in REWRITES:
        text, count = re.subn(*rewrite, text)
        if count and rewrite is PLAIN_GROUP:
            notes.append("Brackets without a figure only group their terms, which count in full.")
    return text


def _without_labels(
    words: list[_Word], order: ClassOrder, text: str, notes: list[str]
) -> list[tuple[_Word, RangeTerm]]:
    """Each term with its word, less the figures that only give the range's size."""
    terms = [
        (word, _top_share(word.text, order()) if _is_a_share(word) else read_term(_tens(word.text)))
        for word in words
        if not word.text.startswith("#")
    ]
    others, whole = _size(each for each in terms if not _is_a_share(each[0])), _size(terms)
    for label in (word.text[1:] for word in words if word.text.startswith("#")):
        if not _is_a_size(label, [*others, *whole]):
            size = f"{whole.counted} hands, {whole.counted / len(all_hands()):.1%}"
            raise InputError(
                f"In {quoted(text)}, {label} is not the size of the range ({size}), nor a weight "
                "in it. Write a weight as AKs:50%, and a class without brackets."
            )
        notes.append(_label_note(label))
    kept = []
    for word, term in terms:
        figure, may_be_a_size = word.share.removeprefix("~"), word.share.startswith("~")
        is_the_size = figure.endswith("%") and _is_a_size(figure, [*others, *whole])
        if _is_a_bare_share(word) and not figure and _is_a_size(word.text, others):
            notes.append(_label_note(word.text))
        elif may_be_a_size and is_the_size:
            notes.append(_label_note(figure))
            kept.append((word._replace(weight=1), term))
        else:
            if may_be_a_size:
                notes.append(f"{figure} is read as a weight: how often {term.name} is held.")
                if figure.endswith("%") and _is_a_size(figure, whole, _NEAR_MISS):
                    size = f"{whole.counted / len(all_hands()):.1%}"
                    notes.append(f"The size is {size}. If {figure} means that, leave it out.")
            kept.append((word, term))
    return kept


def _note_on_the_last(terms: list[tuple[_Word, RangeTerm]]) -> str:
    """A range may end in a proper term or weight that is also its size: `34`, or `AK: 2.6%`."""
    *others, (word, term) = terms
    in_full = [*others, (word._replace(weight=1), term)]
    if word.text.isdecimal() and _is_a_size(word.text, _size(others)):
        return f"{word.text} is read as the class {term.name}. If it is the size, leave it out."
    if (
        word.share[:1].isdecimal()
        and word.share.endswith("%")
        and _is_a_size(word.share, _size(in_full))
    ):
        return (
            f"{word.share} is read as the weight of {term.name}. If it is the size, leave it out."
        )
    return ""


def _is_a_share(word: _Word) -> bool:
    return word.text.endswith("%")


def _is_a_bare_share(word: _Word) -> bool:
    """Unlike `top15%` or `5%-15%`, it may be the size of the other terms."""
    return _is_a_share(word) and bool(_DECIMAL.fullmatch(word.text[:-1]))


def _note_on_percentages(terms: list[tuple[_Word, RangeTerm]], text: str) -> str:
    """Weights with no % sign are fractions in some tools, and percentages in others."""
    bare = [float(word.share) for word, _ in terms if _DECIMAL.fullmatch(word.share)]
    is_doubtful = any(0 < each <= 1 for each in bare) if "@" in text else max(bare, default=0) > 1
    rule = "A weight with no % is read as a fraction up to 1, and as a percentage above that."
    return rule if is_doubtful else ""


def _size(terms: Iterable[tuple[_Word, RangeTerm]]) -> _Size:
    weights = {
        hand: 1 if word.share.startswith("~") else word.weight
        for word, term in sorted(terms, key=lambda each: each[0].share == _EXCLUDED)
        for hand in term.hands
    }
    return _Size(sum(map(bool, weights.values())), float(sum(weights.values())))


def _is_a_size(figure: str, sizes: Iterable[float], margin: float = LABEL_MARGIN) -> bool:
    number = read_number(figure.removesuffix("%"))
    scale = 100 / len(all_hands()) if figure.endswith("%") else 1
    return number is not None and any(
        size and abs(size * scale - number) <= margin for size in sizes
    )


def _label_note(figure: str) -> str:
    return f"{figure} is the size of the hands beside it, so it is read as a label and adds none."


def _plain(text: str, notes: list[str]) -> str:
    """In lower case and with letters for suits, but that `AK♠` does not become the class `AKs`."""
    visible = (c for c in plain_characters(text) if unicodedata.category(c) not in ("Cf", "Mn"))
    plain = re.sub("[–—−]", "-", re.sub("[\"']", " ", "".join(visible).lower()))
    plain = _SUIT_SYMBOL.sub(lambda card: card[1] + _SUIT_LETTERS[card[2]], plain)
    plain = " ".join(plain.replace("@", ":").split())
    for rewrite in DASHES_THAT_END_A_TERM if "- " in plain else ():
        plain = re.sub(*rewrite, plain)
    if re.search(r"\w- \w", plain):
        notes.append("A dash with a space after it is read as a run. For two terms, add a comma.")
    return re.sub(r" ?([-:]) ?| ([+%])", r"\1\2", plain)


def _tens(word: str) -> str:
    return word.replace("10", "t")


def _weight(share: str, token: str) -> Weight:
    if share == _EXCLUDED:
        return 0
    share = share.removeprefix("~")
    digits = share.removesuffix("%")
    if not _DECIMAL.fullmatch(digits) or float(digits) > 100:
        if share.endswith(_EXCLUDED):
            raise InputError("An exclusion takes no weight. Write !AA, or AA:0.5 to keep half.")
        raise InputError(
            f"{quoted(token.replace('~', ''))} has no weight from 0 to 1, or up to 100%. "
            "Write AKs:0.5, AKs:50% or [50]AKs[/50]."
        )
    is_a_fraction = digits == share and float(digits) <= 1
    steps = round(float(digits) * (WEIGHT_STEPS if is_a_fraction else WEIGHT_STEPS // 100))
    return steps // WEIGHT_STEPS if steps % WEIGHT_STEPS == 0 else Fraction(steps, WEIGHT_STEPS)


def _top_share(word: str, order: Sequence[str]) -> RangeTerm:
    """Whole classes from the best down, as many as come nearest to each end of the share."""
    [(start, end)] = _SHARE.findall(word)
    low, high = read_number(start or "0"), read_number(end)
    if low is None or high is None or not low < high <= 100:
        raise InputError(
            f"{quoted(word)} is not a share of hands from 0% to 100%, like 15% or 5%-15%."
        )
    classes = hand_classes()
    counts = list(accumulate(len(classes[name]) for name in order))

    def classes_in(percent: Fraction) -> int:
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


def short_name(name: str) -> str:
    """For headlines and tables. JSON and CSV have the whole range."""
    if len(name) <= _LONGEST_SHORT_NAME:
        return show_range(name)
    return name[:_LONGEST_SHORT_NAME].rpartition(",")[0] + ",…"
