"""Parses a dealt hand, and checks a bet."""

from collections.abc import Set

from ....schemas.cards import JOKER, Card
from ....schemas.support.arguments import as_whole
from ....schemas.support.errors import InputError, quoted
from ....schemas.video_poker.model.hands import HAND_SIZE
from ....schemas.video_poker.model.lines import MAX_COINS, Kind
from ....schemas.video_poker.model.paytable import Paytable
from ...parsing.cards import CardText, as_text, parse_cards


def parse_hand(cards: CardText, paytable: Paytable) -> tuple[Card, ...]:
    """Return five cards in the order typed, or refuse a hand that the game's deck cannot deal."""
    if isinstance(cards, Set) and Kind.SEQUENTIAL_ROYAL in paytable.line_names:
        raise InputError(f"Order matters in {paytable.name}, and a set has none. Give a list.")
    text = as_text(cards)
    hand = parse_cards(text)
    if len(hand) != HAND_SIZE:
        raise InputError(f"A hand is five cards, and {quoted(text)} has {len(hand)}.")
    if hand.count(JOKER) > paytable.jokers:
        has = ("no joker", "only one joker", "only two jokers")[paytable.jokers]
        raise InputError(
            f"{paytable.name} has {has}, so it cannot deal {quoted(text)}. Choose another game."
        )
    return hand


def check_coins(coins: object) -> int:
    """Return a bet as a whole number, or refuse one that is not 1 to 5 coins."""
    return as_whole(coins, 1, MAX_COINS, f"A bet is 1 to {MAX_COINS} coins")
