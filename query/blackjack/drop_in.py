"""A stand-in for `GetRecommendedPlayerAction` of the npm module blackjack-strategy 1.4.0."""

import os
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from ...schemas.blackjack.levels import SIMPLE
from ...schemas.errors import InputError, quoted
from ..book import Book, open_book
from .module_options import read_options
from .reading import CardsText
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
    if dealer_checked_blackjack not in (True, False):
        checked = quoted(dealer_checked_blackjack)
        raise InputError(f"dealer_checked_blackjack is True or False, not {checked}.")
    asked = read_options(options)
    book = book or _usual_book(os.environ.get("ODDSBOOK_DB"))
    return (
        book.blackjack(**asked.rules)
        .best_action(
            player_cards,
            dealer_card,
            level=asked.level or SIMPLE,
            hands=asked.hands(hand_count),
            split_aces=False,  # A game that asks about split aces evidently lets them act.
            true_count=asked.true_count,
            insurance_offered=asked.offer_insurance and not dealer_checked_blackjack,
        )
        .action
    )


@lru_cache(maxsize=1)
def _usual_book(path: str | None) -> Book:
    return open_book(path)
