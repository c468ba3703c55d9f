"""A stand-in for `GetRecommendedPlayerAction` of the npm module blackjack-strategy 1.4.0."""

import os
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from ...schemas.arguments import as_switch
from ...schemas.blackjack.levels import SIMPLE
from ...schemas.blackjack.rules import MOST_HANDS
from ...schemas.errors import InputError, quoted, warn
from ..book import Book, open_book
from .module_options import read_options
from .reading import CardsText, parse_deal
from .results import Action


def recommended_action(
    player_cards: CardsText,
    dealer_card: int | str,
    hand_count: int = 1,
    dealer_checked_blackjack: bool = True,
    options: Mapping[str, Any] | None = None,
    *,
    book: Book | None = None,
) -> Action:
    """`hit`, `stand`, `double`, `split`, `surrender`, `insurance` or `noinsurance`.

    Cards are 1 (ace) to 10, and `options` has the module's own keys. Without a `book`, the usual
    one is opened at the first call and kept open.

    >>> recommended_action([8, 8], 1, 1, True, {"strategyComplexity": "advanced"})
    'surrender'
    """
    is_checked = as_switch(dealer_checked_blackjack, "dealer_checked_blackjack")
    asked = read_options(options)
    if not isinstance(book, Book | None):
        raise InputError(f"book is what open_book() returns, not {quoted(book)}.")
    book = book or _usual_book(os.environ.get("ODDSBOOK_DB"))
    game, hands = book.blackjack(**asked.rules), asked.hands(hand_count)
    if hands > game.rules.max_hands:  # The module lets a game go past its own limit.
        warn(f"{hand_count} hands are more than maxSplitHands allows. No further split is advised.")
        hands = min(hands, MOST_HANDS)
        asked.rules["max_hands"] = hands
        game = book.blackjack(**asked.rules)
    if hands > 1:
        player_cards = parse_deal(player_cards, dealer_card, game.rules.decks, fewest=1).cards
        if len(player_cards) == 1:  # It was just split, and must have its second card.
            return "hit"
    return game.best_action(
        player_cards,
        dealer_card,
        level=asked.level or SIMPLE,
        hands=hands,
        split_aces=False,  # A game that asks about split aces evidently lets them act.
        true_count=asked.true_count,
        insurance_offered=asked.offer_insurance and not is_checked,
    ).action


@lru_cache(maxsize=1)
def _usual_book(path: str | None) -> Book:
    return open_book(path)
