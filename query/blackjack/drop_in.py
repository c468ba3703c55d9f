"""A stand-in for `GetRecommendedPlayerAction` of the npm module blackjack-strategy 1.4.0."""

import os
from collections.abc import Mapping
from functools import lru_cache
from math import inf
from typing import Any

from ...schemas.blackjack.model.actions import Action
from ...schemas.blackjack.model.rules import MOST_HANDS
from ...schemas.support.arguments import as_switch, as_whole
from ...schemas.support.errors import InputError, quoted
from ..book import Book, open_book
from .game import Blackjack
from .lookups.results import Decision
from .parsing.cards import CardsText, parse_deal
from .parsing.drop_in_options import parse_module_options


def recommended_action(
    player_cards: CardsText,
    dealer_card: int | str,
    hand_count: int = 1,
    dealer_checked_blackjack: bool = True,
    options: Mapping[str, Any] | None = None,
    *,
    book: Book | None = None,
) -> Action:
    """Return `hit`, `stand`, `double`, `split`, `surrender`, `insurance` or `noinsurance`.

    `player_cards` and the upcard `dealer_card` are 1 (ace) to 10. `hand_count` is how many hands
    the player has, so above 1 the hand comes from a split. If `dealer_checked_blackjack` is false,
    the answer against an ace is whether to take insurance, unless `options` turns insurance off or
    the hand should surrender early.

    `options` has the keys of the npm module blackjack-strategy. Without a `book`, the usual one is
    opened at the first call and kept open.

    >>> recommended_action([8, 8], 1, 1, True, {"strategyComplexity": "advanced"})
    'surrender'
    """
    is_checked = as_switch(dealer_checked_blackjack, "dealer_checked_blackjack")
    asked = parse_module_options(options)
    if not isinstance(book, Book | None):
        raise InputError(f"book is what open_book() returns, not {quoted(book)}.")
    book = book or _usual_book(os.environ.get("ODDSBOOK_DB"))
    game = book.blackjack(**asked.rules)
    hands = as_whole(hand_count, 1, inf, "A player has one hand or more")
    if hands > 2:  # Only the splits that are left matter, and past the limit there are none.
        hands = max(min(hands - asked.spare_hands, game.rules.max_hands), 2)
    if hands > game.rules.max_hands:
        game = book.blackjack(**asked.rules_with_limit(hands))
    fewest = 2 if hands == 1 else 1
    cards = parse_deal(player_cards, dealer_card, game.rules.decks, fewest=fewest).cards
    if len(cards) == 1:  # The hand was just split, and must have its second card.
        return "hit"

    def decide(table: Blackjack) -> Decision:
        return table.best_action(cards, dealer_card, hands=hands, **asked.keywords(is_checked))

    decision = decide(game)
    if asked.spare_hands and hands == 1 and "split" in decision.ev:
        one_hand_fewer = book.blackjack(**asked.rules_with_limit(MOST_HANDS - 1))
        _check_more_hands_change_nothing(decision, decide(one_hand_fewer))
    return decision.action


def _check_more_hands_change_nothing(decision: Decision, with_one_fewer: Decision) -> None:
    """Refuse a pair whose play might change if it could be split into more hands than are solved.

    All the hands beyond the highest limit move a split's EV less than the last one within it did.
    """
    lead = decision.ev["split"] - max(ev for each, ev in decision.ev.items() if each != "split")
    step = decision.ev["split"] - with_one_fewer.ev["split"]
    if lead * (lead + step) < 0:
        raise InputError(
            f"Splits are solved up to {MOST_HANDS} hands, and more might change this close play. "
            f"Give a maxSplitHands of {MOST_HANDS}."
        )


@lru_cache(maxsize=1)
def _usual_book(path: str | None) -> Book:
    return open_book(path)
