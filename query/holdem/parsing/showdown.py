"""Checks that the players' hands, the board and the dead cards can all come from one deck."""

from collections.abc import Sequence
from typing import NamedTuple

from ....schemas.cards import DECK_SIZE, JOKER, Card, pretty, spell
from ....schemas.holdem.model.hands import BOARD_SIZE, FLOP_SIZE, HOLE_SIZE
from ....schemas.holdem.model.ranges import Range
from ....schemas.holdem.model.showdown import MOST_PLAYERS
from ....schemas.support.errors import InputError, quoted
from ...parsing.cards import CardText, parse_cards


class ShowdownQuestion(NamedTuple):
    ranges: Sequence[Range]
    board: tuple[Card, ...]
    dead: tuple[Card, ...]


def checked_question(ranges: Sequence[Range], board: CardText, dead: CardText) -> ShowdownQuestion:
    if not 2 <= len(ranges) <= MOST_PLAYERS:
        raise InputError(
            f"Equity needs two players (AhKh QQ) or up to {MOST_PLAYERS}, not {len(ranges)}."
        )
    return checked_deal(ranges, board, dead)


def checked_deal(ranges: Sequence[Range], board: CardText, dead: CardText = "") -> ShowdownQuestion:
    deal = ShowdownQuestion(ranges, *(parse_cards("" if c is None else c) for c in (board, dead)))
    if JOKER in deal.board + deal.dead:
        raise InputError("Hold'em is played with 52 cards, and no joker.")
    if deal.board and not FLOP_SIZE <= len(deal.board) <= BOARD_SIZE:
        raise InputError(f"A board has 3, 4 or 5 cards, not {len(deal.board)}.")
    if HOLE_SIZE * len(ranges) + BOARD_SIZE + len(deal.dead) > DECK_SIZE:
        raise InputError(f"With {len(deal.dead)} dead cards, too few are left to deal.")
    known = _known_cards(deal)
    for each in ranges:
        if not each.is_one_hand and all(known.keys() & hand for hand in each.weights):
            raise InputError(
                f"No hand of {quoted(each.name)} is left: the other hands, the board and the dead "
                "cards block them all."
            )
    return deal


def one_class(held: Range) -> str:
    name, *others = {hand.class_name for hand in held.weights}
    if others:
        raise InputError(
            f"{quoted(held.name)} is a range. Give one hand or class, like JD 2C or J2o."
        )
    return name


def _known_cards(deal: ShowdownQuestion) -> dict[Card, str]:
    """Where each card is, of those that are certain."""
    places: list[tuple[str, Sequence[Card]]] = [
        *((each.name, next(iter(each.weights))) for each in deal.ranges if each.is_one_hand),
        ("the board", deal.board),
        ("the dead cards", deal.dead),
    ]
    known: dict[Card, str] = {}
    for place, cards in places:
        for card in cards:
            if card in known:
                raise InputError(
                    f"{pretty(spell(card))} is in both {known[card]} and {place}. "
                    "The deck has one of each card."
                )
            known[card] = place
    return known
