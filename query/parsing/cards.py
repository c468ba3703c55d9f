"""Parses cards in the ways in which people write them, by the grammar in `card_grammar.py`."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import TypeAlias

from ...schemas.card_grammar import CARD, IN_WORDS, INVISIBLE, LOOK_ALIKES, SEPARATORS
from ...schemas.cards import JOKER, Card, pretty, spell
from ...schemas.support.errors import InputError, quoted

CardText: TypeAlias = str | Iterable[str]
_CARD_BY_SPELLING = {spell(card).lower(): card for card in range(JOKER + 1)}
_CARD_BY_SPELLING["joker"] = JOKER

_TO_PLAIN = str.maketrans(LOOK_ALIKES)
_SEPARATORS = re.compile(SEPARATORS)
_IN_WORDS = re.compile(rf"\b(?:{'|'.join(IN_WORDS)})\b", re.ASCII)
_CARD = re.compile(CARD)


def plain_characters(text: str) -> str:
    """Return text with its look-alikes, such as full-width letters, made ordinary."""
    if text.isascii():
        return text
    # One at a time: normalising a run of accents takes time in the square of its length.
    return "".join(unicodedata.normalize("NFKC", character) for character in text)


def card_words(text: str) -> list[str]:
    """Split typed cards at their separators, in lower case and with suits as letters."""
    plain = text.lower()
    if not plain.isascii():
        plain = re.sub(INVISIBLE, "", plain).translate(_TO_PLAIN)
    plain = _IN_WORDS.sub(lambda phrase: IN_WORDS[phrase[0]], plain)
    return [word for word in _SEPARATORS.split(plain) if word]


def parse_cards(cards: CardText) -> tuple[Card, ...]:
    """Return the cards that were typed, in their order. Only jokers may repeat."""
    text = as_text(cards)
    parsed: list[Card] = []
    for word in card_words(text):
        spellings = _CARD.findall(word)
        if "".join(spellings) != word:
            raise InputError(
                f"{quoted(word)} in {quoted(text)} is not a card. "
                "Write a rank and a suit, like Ah, 10s or K♦."
            )
        for spelling in spellings:
            card = _CARD_BY_SPELLING[spelling.replace("10", "t")]
            if card != JOKER and card in parsed:
                raise InputError(
                    f"{pretty(spell(card))} appears twice in {quoted(text)}. "
                    "The deck has one of each card."
                )
            parsed.append(card)
    return tuple(parsed)


def as_text(cards: CardText, between: str = " ") -> str:
    """Return typed cards as one string, whether they came as one or as a list."""
    if isinstance(cards, str):
        return cards
    with suppress(TypeError):
        if not isinstance(cards, Mapping) and not hasattr(cards, "columns"):  # Not their keys.
            return between.join(cards)
    raise InputError(f'Give cards as text, like "Ah Kh", not as {quoted(cards)}.')
