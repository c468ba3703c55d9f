"""Cards, in the ways in which people write them."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import TypeAlias

from ...schemas.cards import JOKER, RANK_WORDS, SUIT_SYMBOLS, SUITS, Card, pretty, spell
from ...schemas.support.errors import InputError, quoted

CardText: TypeAlias = str | Iterable[str]
_CARD_BY_SPELLING = {spell(card).lower(): card for card in range(JOKER + 1)}
_CARD_BY_SPELLING["joker"] = JOKER

# Variation selectors and zero-width marks ride along with pasted suit symbols.
_INVISIBLE = "\ufe0e\ufe0f\u200b\u200c\u200d\u2060\ufeff"
_TO_LETTERS = str.maketrans(SUIT_SYMBOLS + "♧♢♡♤", SUITS * 2, _INVISIBLE)
_SEPARATORS = re.compile(r"""[\s,;|/\-\[\]()'"]+""")
_IN_WORDS = re.compile(
    rf"\b({'|'.join(RANK_WORDS)}|(?:10|[2-9tjqka])(?= of ))(?: of (club|diamond|heart|spade)s)?\b"
)
_CARD = re.compile(r"joker|jk|(?:10|[2-9tjqka])[cdhs]")


def plain_characters(text: str) -> str:
    """With look-alikes, such as full-width letters, made ordinary."""
    if text.isascii():
        return text
    # One at a time: normalising a run of accents takes time in the square of its length.
    return "".join(unicodedata.normalize("NFKC", character) for character in text)


def card_words(text: str) -> list[str]:
    """Split typed cards at their separators, in lower case and with suits as letters."""
    plain = plain_characters(text).lower().translate(_TO_LETTERS)
    plain = _IN_WORDS.sub(_in_letters, plain)
    return [word for word in _SEPARATORS.split(plain) if word]


def _in_letters(card: re.Match[str]) -> str:
    rank, suit = card.groups("")
    return RANK_WORDS.get(rank, rank) + suit[:1]


def parse_cards(cards: CardText) -> tuple[Card, ...]:
    """Read cards as people type them, in the order typed. Only jokers may repeat."""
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
    """One string, whether the cards came as one or as a list."""
    if isinstance(cards, str):
        return cards
    with suppress(TypeError):
        if not isinstance(cards, Mapping) and not hasattr(cards, "columns"):  # Those give keys.
            return between.join(cards)
    raise InputError(f'Give cards as text, like "Ah Kh", not as {quoted(cards)}.')
