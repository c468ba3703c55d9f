"""Reads cards and levels as people type them, and checks the cards against the shoe."""

import operator
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple, TypeAlias

from ....schemas.blackjack.model.cards import (
    ACE,
    BLACKJACK,
    LETTERS,
    TEN,
    VALUES,
    Shoe,
    full_shoe,
    letter,
)
from ....schemas.blackjack.model.levels import ADVANCED, CHART_LEVELS, LEVELS, PERFECT, SIMPLE
from ....schemas.cards import RANK_WORDS, pretty
from ....schemas.support.arguments import as_plain, as_whole
from ....schemas.support.errors import InputError, listed, quoted, suggestion
from ...parsing.cards import card_words

CardsText: TypeAlias = str | Iterable[int | str]
_MOST_IN_A_HAND = BLACKJACK - 1 + TEN
_MOST_THE_DEALER_HITS = 16
_VALUE_OF_RANK = dict(zip(LETTERS + "JQK", [*VALUES, TEN, TEN, TEN], strict=True))
_CARD = re.compile(r"(10|[1-9atjqk])([cdhs]?)")
_RANK_OF_NUMBER = {"1": "A", "10": "T"}
# "16" is far more likely to mean a total than an ace and a six.
_TOTAL = re.compile(r"1[1-9]|2[01]")
_REPEATED = rf"([0-9]{{1,3}}|[atjqk]|{'|'.join(RANK_WORDS)})"
_REPEAT = re.compile(rf"(?i)\b{_REPEATED} ?[x×*] ?{_REPEATED}\b")
_NAMES = {_VALUE_OF_RANK[rank.upper()]: word for word, rank in reversed(RANK_WORDS.items())}
_NEGATIVE = re.compile(r"(?<![^\s,\[])[-−]\d+")
_IN_THE_DEAL = "with the dealer's card"
_HOW_TO_WRITE = "Write each card as A or 1, 2 to 10, T, J, Q or K."
_LEVEL_SPELLINGS = {level.lower().replace("-", ""): level for level in LEVELS}
_LEVEL_SPELLINGS |= {"basic": SIMPLE, "perfect": PERFECT}


class DealtCards(NamedTuple):
    cards: tuple[int, ...]
    """The player's cards, in the order typed."""
    dealer: int


def without_seen(shoe: Shoe, seen: CardsText, decks: int) -> Shoe:
    typed = as_plain(seen)
    if isinstance(typed, str | list | tuple | Iterator):
        typed = [typed] if isinstance(typed, str) else typed
        typed = [
            with_repeats_written_out(each) if isinstance(each, str) else each for each in typed
        ]
    spellings = _spellings(typed)
    values = _held_values(spellings, decks, shoe, "among the cards seen")
    return tuple(count - values.count(value) for value, count in zip(VALUES, shoe, strict=True))


def with_repeats_written_out(cards: str) -> str:
    """Write `Kx3` or `3xK` out as `K K K`. In `5x4` either could be the card, so it is refused."""

    def written_out(repeat: re.Match[str]) -> str:
        card, times = repeat.groups()
        if not times.isdecimal() or (card.isdecimal() and int(card) not in VALUES):
            card, times = times, card
        elif card.isdecimal() and int(times) in VALUES and int(card) != int(times):
            one, other = f"{_NAMES[int(card)]}x{times}", f"{_NAMES[int(times)]}x{card}"
            raise InputError(f"In {repeat[0]} either could be the card. Write {one} or {other}.")
        if not times.isdecimal() or not int(times):
            raise InputError(f"{quoted(repeat[0])} is not a card and a count, like Kx3.")
        return " ".join([card] * int(times))

    return _REPEAT.sub(written_out, cards)


def is_a_hand(cards: CardsText) -> bool:
    with suppress(InputError):
        return len(_spellings(cards)) >= 2
    return False


def check_suits(cards: str, decks: int) -> None:
    """Refuse more copies of a card than the decks have."""
    _held_values(_spellings(cards), decks, full_shoe(decks), "in all")


def check_enough_cards(shoe: Shoe, hands: int, spare: int = 0) -> None:
    """An EV is exact only if no way of playing so many hands can empty the shoe."""
    if (
        sum(map(operator.mul, shoe, VALUES)) - spare
        <= hands * _MOST_IN_A_HAND + _MOST_THE_DEALER_HITS
    ):
        way_out = "See fewer cards" + (", or lower --max-hands." if hands > 1 else ".")
        raise InputError(f"The {sum(shoe):g} cards that are left may not last a round. {way_out}")


def parse_deal(
    cards: CardsText, dealer: int | str, decks: int, shoe: Shoe = (), fewest: int = 2
) -> DealtCards:
    """Read a hand and an upcard as people type them, and check that the shoe holds them all."""
    hand, upcards = _spellings(cards), _spellings([dealer])
    if len(hand) < fewest:
        raise InputError(f"A blackjack hand has two cards or more, not {len(hand)}. Try 10 6.")
    if len(upcards) != 1:
        raise InputError(f"The dealer shows one card, not {quoted(dealer)}. {_HOW_TO_WRITE}")
    values = _held_values(hand + upcards, decks, shoe or full_shoe(decks), _IN_THE_DEAL)
    return DealtCards(tuple(values[:-1]), values[-1])


def _spellings(cards: CardsText) -> list[str]:
    """Each card's rank, and its suit if one was given: `A`, `Jh`."""
    cards = as_plain(cards)
    is_keyed = isinstance(cards, Mapping) or hasattr(cards, "columns")
    if isinstance(cards, bytes) or is_keyed or not isinstance(cards, Iterable):
        raise InputError(f'Give the cards as a list or as text, like "10 6", not {quoted(cards)}.')
    spellings = []
    for item in [cards] if isinstance(cards, str) else cards:
        spellings += _read_text(item) if isinstance(item, str) else [_read_number(item)]
    return spellings


def _read_number(number: object) -> str:
    try:
        return letter(as_whole(number, ACE, TEN, ""))
    except InputError:
        raise InputError(f"{quoted(number)} is not a card. {_HOW_TO_WRITE}") from None


def _read_text(text: str) -> list[str]:
    if negative := _NEGATIVE.search(text):
        raise InputError(f"{quoted(negative[0])} is not a card. {_HOW_TO_WRITE}")
    spellings = []
    for word in card_words(text):
        if _TOTAL.fullmatch(word):
            ace = " An ace is A." if word == "11" else ""
            raise InputError(f"{word} is a total, not a card.{ace} {_HOW_TO_WRITE}")
        cards = _CARD.findall(word)
        if "".join(rank + suit for rank, suit in cards) != word:
            raise InputError(f"{quoted(word)} is not a card. {_HOW_TO_WRITE}")
        spellings += [_RANK_OF_NUMBER.get(rank, rank.upper()) + suit for rank, suit in cards]
    return spellings


def _held_values(spellings: list[str], decks: int, shoe: Shoe, where: str) -> list[int]:
    """The cards' values, or an error if the shoe does not hold them all."""
    values = [_VALUE_OF_RANK[spelling[0]] for spelling in spellings]
    for spelling, value in dict.fromkeys(zip(spellings, values, strict=True)):
        limits = [(letter(value), values.count(value), shoe[value - 1])]
        if len(spelling) > 1:
            limits.append((pretty(spelling), spellings.count(spelling), decks))
        for card, count, held in limits:
            if count > held:
                times = "once" if count == 1 else f"{count} times"
                left = "" if shoe == full_shoe(decks) else " left"
                raise InputError(
                    f"{card} appears {times} {where}, and the {decks}-deck shoe has {held:g}"
                    f"{left}. Check the cards and the number of decks."
                )
    return values


def parse_level(text: object) -> str:
    if isinstance(text, str) and text in LEVELS:
        return text
    spelling = re.sub(r"[\s_-]", "", str(text).lower())
    if spelling not in _LEVEL_SPELLINGS:
        hint = suggestion(str(text), LEVELS) or f" The levels are {listed(LEVELS, 'and')}."
        raise InputError(f"There is no level {quoted(text)}.{hint}")
    return _LEVEL_SPELLINGS[spelling]


def parse_chart_level(text: str) -> str:
    level = parse_level(text)
    if level not in CHART_LEVELS:
        raise InputError(
            f"{PERFECT} looks at the very cards, so it has no chart. "
            f"See the {ADVANCED} chart and its exceptions: `oddsbook bj chart --exceptions`."
        )
    return level
