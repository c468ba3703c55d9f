"""Reads what a player may hold, from one hand to a weighted range as other tools export it."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import accumulate
from numbers import Real
from typing import NamedTuple, TypeAlias

from ...schemas.amounts import read_number
from ...schemas.cards import JOKER, pretty
from ...schemas.errors import InputError, quoted
from ...schemas.holdem.hands import HOLE_SIZE, Hand, all_hands, hand_classes
from ...schemas.holdem.notation import LABEL_MARGIN, PLAIN_GROUP, REWRITES
from ...schemas.holdem.ranges import WEIGHT_STEPS, Range, Weight
from ...schemas.holdem.terms import HOW_TO_WRITE, RangeTerm, read_term
from ..reading.cards import CardText, as_text, card_words, parse_cards, plain_characters

RangeText: TypeAlias = CardText | Mapping[str, float]
ClassOrder: TypeAlias = Callable[[], Sequence[str]]
"""The classes from best to worst. It is asked only for a term such as `15%`."""
MAX_TERMS = 5000
"""Room to name each of the 1,326 hands several times."""
_LONGEST_SHORT_NAME = 20

_CARD = r"(?:10|[2-9tjqka])[cdhs]"
_ONLY_CARDS = re.compile(f"(?:{_CARD}|joker|jk)+")
_DECIMAL = re.compile(r"[0-9]+(?:\.[0-9]*)?|\.[0-9]+")
_SUIT_SYMBOL = re.compile(r"(?<![2-9tjqka0])(10|[2-9tjqka])([♣♦♥♠♧♢♡♤])")
_SUIT_LETTERS = dict(zip("♣♦♥♠♧♢♡♤", "cdhs" * 2, strict=True))
_REWRITABLE = re.compile(r"[ (){}\[=/]|any|combo|hands")
_TOKEN = re.compile(rf"\[[^\[\]]*\]|{_CARD}[\s,]+{_CARD}\b[^\s,;|\[]*|[^\s,;|\[]+|\[")


class _Word(NamedTuple):
    text: str
    """A term, a share such as `15%`, or a size with its mark, such as `#34`."""
    share: str
    """Its weight as it was typed. After a `~`, that may be a size instead."""
    weight: Weight


def parse_range(text: str, order: ClassOrder) -> Range:
    """A hand that is named twice counts once, at its last weight."""
    if hand := _as_one_hand(text):
        return Range(hand.name, {hand: 1})
    notes: list[str] = []
    words = list(_weighted_words(text, notes))
    terms = [
        (word, _top_share(word.text, order()) if _is_a_share(word) else read_term(_tens(word.text)))
        for word in words
        if word.text[:1] != "#"
    ]
    others = _sizes(each for each in terms if not _is_a_share(each[0]))
    whole = others + _sizes(terms)
    for label in (word.text[1:] for word in words if word.text[:1] == "#"):
        if not _is_a_size(label, whole):
            size = f"{whole[-2]:g} hands, {whole[-2] / len(all_hands()):.1%}"
            raise InputError(
                f"In {quoted(text)}, {label} is not the size of the range ({size}), nor a weight "
                "in it. Write a weight as AKs:50%, and a class without brackets."
            )
        notes.append(_label_note(label))
    weights: dict[Hand, Weight] = {}
    names = []
    for word, term in terms:
        weight = word.weight
        if _is_a_share(word) and not word.share and _is_a_size(word.text, others):
            notes.append(_label_note(word.text))
            continue
        if word.share.startswith("~"):
            figure = word.share[1:]
            if figure.endswith("%") and _is_a_size(figure, [*whole, len(term.hands)]):
                weight = 1
                notes.append(_label_note(figure))
            else:
                notes.append(f"{figure} is read as a weight: how often {term.name} is held.")
        if any(weights.get(hand, weight) != weight for hand in term.hands):
            notes.append(f"{term.name} has hands that were named before. Its own weight counts.")
        weights |= dict.fromkeys(term.hands, weight)
        names.append(
            term.name if weight == 1 else f"{term.name}:{float(weight):f}".rstrip("0").rstrip(".")
        )
        is_added = _is_a_share(word) and len(terms) > 1
        notes.append(term.note + " They are added to the other terms." * is_added)
    if not any(weights.values()):
        raise InputError(f"{quoted(text)} has no hands. {HOW_TO_WRITE}")
    held = {hand: weight for hand, weight in weights.items() if weight}
    return Range(",".join(names), held, tuple(dict.fromkeys(filter(None, notes))))


def range_text(typed: RangeText) -> str:
    if not isinstance(typed, Mapping):
        return as_text(typed)
    weights = typed.values()
    if not all(isinstance(w, Real) for w in weights) or not all(0 <= w <= 1 for w in weights):
        raise InputError(f"A range maps hands to weights from 0 to 1, unlike {quoted(typed)}.")
    return ",".join(f"{term}:{float(weight):f}" for term, weight in typed.items())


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
    tokens = _TOKEN.findall(_rewritten(_plain(text), notes))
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
        if colon and opened:
            raise InputError(f"{quoted(token)} has a weight of its own inside a bracket's.")
        if opened:
            yield opened._replace(text=word)
        else:
            yield _Word(word, share, _weight(share, token) if colon else 1)
    if opened:
        raise InputError(f"A weight in {quoted(text)} is not closed. Write it as [25]AKs[/25].")


def _rewritten(text: str, notes: list[str]) -> str:
    if not _REWRITABLE.search(text):  # Compiling the patterns would slow a plain lookup.
        return text
    for rewrite in REWRITES:
        text, count = re.subn(*rewrite, text)
        if count and rewrite is PLAIN_GROUP:
            notes.append("Brackets without a figure only group their terms, which count in full.")
    return text


def _is_a_share(word: _Word) -> bool:
    return word.text.endswith("%")


def _sizes(terms: Iterable[tuple[_Word, RangeTerm]]) -> list[float]:
    """How many hands some terms have: counted, and at those weights that are surely weights."""
    weights = {
        hand: 1 if word.share.startswith("~") else word.weight
        for word, term in terms
        for hand in term.hands
    }
    return [sum(map(bool, weights.values())), float(sum(weights.values()))]


def _is_a_size(figure: str, sizes: Iterable[float]) -> bool:
    number = read_number(figure.removesuffix("%"))
    scale = 100 / len(all_hands()) if figure.endswith("%") else 1
    return number is not None and any(
        size and abs(size * scale - number) <= LABEL_MARGIN for size in sizes
    )


def _label_note(figure: str) -> str:
    return f"{figure} is the size of the hands beside it, so it is read as a label and adds none."


def _plain(text: str) -> str:
    """In lower case and with letters for suits, but that `AK♠` does not become the class `AKs`."""
    visible = (c for c in plain_characters(text) if unicodedata.category(c) not in ("Cf", "Mn"))
    plain = re.sub("[–—−]", "-", re.sub("[\"']", " ", "".join(visible).lower()))
    plain = _SUIT_SYMBOL.sub(lambda card: card[1] + _SUIT_LETTERS[card[2]], plain)
    return re.sub(r" ?([-:]) ?| ([+%])", r"\1\2", " ".join(plain.split()))


def _tens(word: str) -> str:
    return word.replace("10", "t")


def _weight(share: str, token: str) -> Weight:
    share = share.removeprefix("~")
    digits = share.removesuffix("%")
    if not _DECIMAL.fullmatch(digits) or float(digits) > (1 if digits == share else 100):
        typed = quoted(token.replace("~", ""))
        raise InputError(
            f"{typed} has no weight from 0 to 1. Write AKs:0.5, AKs:50% or [50]AKs[/50]."
        )
    steps = round(float(digits) * (WEIGHT_STEPS if digits == share else WEIGHT_STEPS // 100))
    return steps // WEIGHT_STEPS if steps % WEIGHT_STEPS == 0 else Fraction(steps, WEIGHT_STEPS)


def _top_share(word: str, order: Sequence[str]) -> RangeTerm:
    """Whole classes from the best down, as many as come nearest to the share."""
    percent = read_number(word.removesuffix("%"))
    if percent is None or not 0 < percent <= 100:
        raise InputError(f"{quoted(word)} is not a share of hands from 0% to 100%. {HOW_TO_WRITE}")
    wanted, classes = percent / 100 * len(all_hands()), hand_classes()
    misses = [abs(count - wanted) for count in accumulate(len(classes[name]) for name in order)]
    taken = order[: misses.index(min(misses)) + 1]
    hands = tuple(hand for name in taken for hand in classes[name])
    note = (
        f"{word} is the best {len(hands)} hands by equity against a random hand, "
        f"down to {taken[-1]}."
    )
    return RangeTerm(word, hands, note)


def short_name(name: str) -> str:
    """For headlines and tables. JSON and CSV have the whole range."""
    if len(name) <= _LONGEST_SHORT_NAME:
        return show_range(name)
    return name[:_LONGEST_SHORT_NAME].rpartition(",")[0] + ",…"
