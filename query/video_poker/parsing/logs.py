"""Parses the rows of a video poker log: the hand, the hold, the bet and the game."""

import re
from array import array
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache

from ....schemas.cards import JOKER, Card, pretty, spell
from ....schemas.log_columns import PADDING
from ....schemas.support.errors import InputError, quoted
from ....schemas.video_poker.model.hands import HAND_SIZE, WHOLE_HAND
from ....schemas.video_poker.model.lines import BETS, MAX_COINS
from ....schemas.video_poker.model.log_columns import (
    ALL_HELD,
    DEALT_COLUMNS,
    HOLD_MASK,
    KEPT_MARKS,
    NO_MULTIPLIERS,
    NOTHING_HELD,
    PLAYED_COLUMNS,
)
from ....schemas.video_poker.model.paytable import Paytable
from ...parsing.cards import CardText, as_text, card_words, parse_cards
from ...parsing.log_layouts import Header, LogLayout
from ...parsing.logs import RUNS_OVER
from .hands import parse_hand

_USUAL_SPELLINGS = {
    case(form): card
    for card in range(JOKER + 1)
    for form in (spell(card), spell(card).replace("T", "10"), pretty(spell(card)))
    for case in (str, str.lower, str.upper)
}


MAX_GAME_NAMES = 1000

_JOKER_RANK = "*"
_RANKS_ALONE = re.compile(r"[2-9tjqka*]+")
_HOLD_MASK = re.compile(HOLD_MASK)
_MAY_BE_CARDS = re.compile(r"(?i)\W*(10|[2-9tjqka]|joker|jk)([cdhs]?\b|[cdhs]?[1-9tjqka])")
_OTHER_CARD_COLUMN = re.compile("(?i)discard|throw|best|right|correct|optimal|advice")
"""Matches the name of a column that may rightly hold cards right after the held ones."""


class PlayedHands:
    """A log's parsed rows, kept column by column since there may be millions."""

    def __init__(self, find: Callable[[str], Paytable], coins: int) -> None:
        """Start an empty log, whose rows have a bet of `coins` unless they give their own.

        `find` returns the game that a row names, and the usual game for an empty name.
        """
        self._find = find
        self._game_number = cache(self._find_game_number)
        self._usual_coins = coins
        self.paytables: list[Paytable] = []
        self.lines = array("q")
        self.cards = bytearray()
        """Five cards for each row, as they lie."""
        self.holds = bytearray()
        """Each row's hold as a mask, in which bit 0 keeps the leftmost card."""
        self.coins = bytearray()
        self.games = array("i")
        """Each row's game, as its place in `paytables`."""

    def add(
        self,
        line: int,
        hand: CardText,
        held: CardText | None,
        coins: object = None,
        game: object = None,
        multiplier: object = None,
    ) -> None:
        """Parse the cells of the row on one `line` and keep them, or raise `InputError`."""
        if multiplier is not None and str(multiplier).strip(PADDING):
            raise InputError(f"{NO_MULTIPLIERS} To grade without them, add --column multiplier=.")
        number = self._game_number("" if game is None else str(game))
        if isinstance(number, InputError):
            raise number.with_traceback(None)
        cards = _dealt(as_text(hand), self.paytables[number])
        hold, bet = _hold_mask(cards, "" if held is None else as_text(held)), self._bet(coins)
        self.lines.append(line)
        self.cards.extend(cards)
        self.holds.append(hold)
        self.coins.append(bet)
        self.games.append(number)

    def _find_game_number(self, name: str) -> int | InputError:
        """Return a game's place in `paytables`, or the error for its name.

        The error is returned so that it is cached too: it is slow to make, and may be on every row.
        """
        if self._game_number.cache_info().currsize >= MAX_GAME_NAMES:
            return InputError(f"A log may spell its games in at most {MAX_GAME_NAMES:,} ways.")
        try:
            paytable = self._find(name.strip(PADDING))
        except InputError as error:
            return InputError(f"{error} If that column is not the game, add --column game=.")
        if paytable not in self.paytables:
            self.paytables.append(paytable)
        return self.paytables.index(paytable)

    def _bet(self, coins: object) -> int:
        if coins is None or not (text := str(coins).strip(PADDING)):
            return self._usual_coins
        with suppress(ValueError):
            if (bet := float(text.replace(",", "."))) in BETS:
                return int(bet)
        raise InputError(
            f"A bet is 1 to {MAX_COINS} coins, not {quoted(text)}. "
            "If that column is not the bet, add --column coins=."
        )


def _dealt(text: str, paytable: Paytable) -> Sequence[Card]:
    """Return the five cards of a hand, as `parse_hand` does but faster."""
    cards = _cards(text)
    if len(cards) == HAND_SIZE and cards.count(JOKER) <= paytable.jokers:
        return cards
    return parse_hand(text, paytable)  # This raises an error that says what is wrong.


def _is_a_play(cells: list[str]) -> bool:
    """Return whether some cells hold a hand, and so are not a title or a remark."""
    return any(_count_cards(cell) == HAND_SIZE for cell in cells)


def _check_cells(cells: list[str], header: Header) -> None:
    """Refuse a row that ends before its hold, or whose hold runs over into the next cell."""
    hand, held = header.places[0] or 0, header.places[1] or 0
    if hand < len(cells) <= held and _count_cards(cells[hand]) == HAND_SIZE:
        row = quoted(" ".join(cells))
        raise InputError(f"{row} ends before the column held. Write - if nothing was held.")
    beside = held + 1
    if max(hand, beside) >= len(cells) or not cells[beside].strip(PADDING):
        return
    if beside < len(header.names):
        is_a_figure = cells[beside].isdecimal() and len(cells) <= len(header.names)
        if is_a_figure or beside == hand or _OTHER_CARD_COLUMN.search(header.names[beside]):
            return
    if _MAY_BE_CARDS.match(cells[beside]) and _is_one_hold(cells[hand], cells[held], cells[beside]):
        raise InputError(RUNS_OVER)


def _is_one_hold(hand: str, held: str, beside: str) -> bool:
    """Return whether two cells together are a hold, as when cards with commas lack quotes."""
    with suppress(InputError):
        return _hold_mask(_cards(hand), f"{held} {beside}") > 0 and bool(card_words(held))
    return False


def _count_cards(text: str) -> int:
    """Return how many cards a text has, or 0 if it is not cards."""
    try:
        return len(_cards(text))
    except InputError:
        return 0


def _cards(text: str) -> Sequence[Card]:
    """Return what `parse_cards` does, several times as fast for usual spellings with spaces."""
    words = text.split()
    cards = [_USUAL_SPELLINGS[word] for word in words if word in _USUAL_SPELLINGS]
    return cards if len(set(cards)) == len(words) else parse_cards(text.strip(PADDING))


def _hold_mask(hand: Sequence[Card], held: str) -> int:
    """Return the mask of a hold that is written as cards, ranks, marks or a word like `all`."""
    words = held.strip(PADDING).lower()
    if words in NOTHING_HELD or words in ALL_HELD:
        return WHOLE_HAND if words in ALL_HELD else 0
    if _HOLD_MASK.fullmatch(marks := words.replace(" ", "").replace(",", "")):
        return sum(1 << place for place, mark in enumerate(marks) if mark in KEPT_MARKS)
    if words[-1] not in "cdhs" and (ranks := _ranks_in(words, JOKER in hand)):
        return _mask_of_ranks(hand, ranks, held)
    mask = 0
    unheld: list[Card | None] = list(hand)
    for card in _cards(held):
        if card not in unheld:
            fault = "more often than it is" if card in hand else "but is not"
            raise InputError(f"{pretty(spell(card))} is held {fault} in {_shown(hand)}.")
        place = unheld.index(card)
        unheld[place] = None
        mask |= 1 << place
    return mask


def _ranks_in(held: str, has_a_joker: bool) -> str:
    """Return the ranks of a hold that has no suits, or "" for any other hold.

    In a hand without a joker, `JK` is a jack and a king.
    """
    marked = re.sub("joker|jk" if has_a_joker else "joker", _JOKER_RANK, held)
    ranks = "".join(card_words(marked)).replace("10", "t")
    return ranks if _RANKS_ALONE.fullmatch(ranks) else ""


def _mask_of_ranks(hand: Sequence[Card], ranks: str, typed: str) -> int:
    """Return the mask of the cards with some ranks, or refuse ranks that fit several ways."""
    dealt = [_JOKER_RANK if card == JOKER else spell(card)[0].lower() for card in hand]
    mask = 0
    for rank, count in Counter(ranks).items():
        places = [place for place, each in enumerate(dealt) if each == rank]
        if count > len(places):
            raise InputError(f"{quoted(typed)} is held but is not in {_shown(hand)}.")
        if count < len(places) and rank != _JOKER_RANK:
            raise InputError(f"{quoted(typed)} fits {_shown(hand)} in several ways. Add the suits.")
        mask |= sum(1 << place for place in places[:count])
    return mask


def _shown(hand: Sequence[Card]) -> str:
    return quoted(" ".join(pretty(spell(card)) for card in hand))


LAYOUTS = {
    "vp_review": LogLayout(PLAYED_COLUMNS, _is_a_play, _check_cells),
    "vp_best_all": LogLayout(DEALT_COLUMNS, _is_a_play),
}
"""The columns of the log that each SQL macro takes. `vp review` takes those of `vp_review`."""
