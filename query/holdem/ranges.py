"""Reads what a player may hold, from one hand to a weighted range as other tools export it."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import accumulate
from numbers import Real
from typing import TypeAlias

from ...schemas.amounts import read_number
from ...schemas.cards import JOKER, pretty
from ...schemas.errors import InputError, quoted
from ...schemas.holdem.hands import HOLE_SIZE, Hand, all_hands, hand_classes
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
_TOKEN = re.compile(rf"\[[^\[\]]*\]|{_CARD}[\s,]+{_CARD}\b[^\s,;|\[]*|[^\s,;|\[]+|\[")


def parse_range(text: str, order: ClassOrder) -> Range:
    """A hand that is named twice counts once, at its last weight."""
    if hand := _as_one_hand(text):
        return Range(hand.name, {hand: 1})
    weights: dict[Hand, Weight] = {}
    names, notes = [], []
    for word, weight in _weighted_words(text):
        term = _top_share(word, order()) if word.endswith("%") else read_term(_tens(word))
        if any(weights.get(hand, weight) != weight for hand in term.hands):
            notes.append(f"{term.name} has hands that were named before. Its own weight counts.")
        weights |= dict.fromkeys(term.hands, weight)
        names.append(
            term.name if weight == 1 else f"{term.name}:{float(weight):f}".rstrip("0").rstrip(".")
        )
        notes.append(term.note)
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


def _weighted_words(text: str) -> Iterator[tuple[str, Weight]]:
    opened: Weight | None = None
    tokens = _TOKEN.findall(_plain(text))
    if len(tokens) > MAX_TERMS:
        raise InputError(f"{quoted(text)} has more than the limit of {MAX_TERMS:,} terms.")
    for token in tokens:
        if token.startswith("["):
            closes = token.startswith("[/")
            weight = _weight(token.strip("[/]% ") + "%", token)
            if opened != (weight if closes else None):
                raise InputError(f"{token} is out of place. Write a weight as [25]AKs[/25].")
            opened = None if closes else weight
            continue
        word, colon, share = re.sub(r"[\s,]", "", token).partition(":")
        if colon and opened is not None:
            raise InputError(f"{quoted(token)} has a weight of its own inside a bracket's.")
        yield word, _weight(share, token) if colon else 1 if opened is None else opened
    if opened is not None:
        raise InputError(f"A weight in {quoted(text)} is not closed. Write it as [25]AKs[/25].")


def _plain(text: str) -> str:
    """In lower case and with letters for suits, but that `AK♠` does not become the class `AKs`."""
    visible = (c for c in plain_characters(text) if unicodedata.category(c) not in ("Cf", "Mn"))
    plain = re.sub("[–—−]", "-", re.sub("[\"'{}()]", " ", "".join(visible).lower()))
    plain = _SUIT_SYMBOL.sub(lambda card: card[1] + _SUIT_LETTERS[card[2]], plain)
    return re.sub(r" ?([-:]) ?| ([+%])", r"\1\2", " ".join(plain.split()))


def _tens(word: str) -> str:
    return word.replace("10", "t")


def _weight(share: str, token: str) -> Weight:
    digits = share.removesuffix("%")
    if not _DECIMAL.fullmatch(digits) or float(digits) > (1 if digits == share else 100):
        raise InputError(
            f"{quoted(token)} has no weight from 0 to 1. Write AKs:0.5, AKs:50% or [50]AKs[/50]."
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
