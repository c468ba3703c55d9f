"""Parses a showdown's board and dead cards, and checks that one deck can deal it all."""

from collections.abc import Sequence
from typing import NamedTuple

from ....schemas.cards import DECK_SIZE, JOKER, Card, pretty, spell
from ....schemas.holdem.model.hands import BOARD_SIZE, FLOP_SIZE, HOLE_SIZE
from ....schemas.holdem.model.ranges import Range
from ....schemas.holdem.model.showdown import MOST_PLAYERS
from ....schemas.support.arguments import as_whole
from ....schemas.support.errors import InputError, quoted
from ...parsing.cards import CardText, parse_cards

DEFAULT_SAMPLES = 2_000_000
_MOST_SAMPLES = 1_000_000_000


class ShowdownQuestion(NamedTuple):
    """The players' ranges, and the cards that are known to be elsewhere."""

    ranges: Sequence[Range]
    board: tuple[Card, ...]
    dead: tuple[Card, ...]


def parse_showdown(ranges: Sequence[Range], board: CardText, dead: CardText) -> ShowdownQuestion:
    """Return a showdown's ranges and cards, or refuse too few or too many players."""
    if not 2 <= len(ranges) <= MOST_PLAYERS:
        raise InputError(
            f"Equity needs two players (AhKh QQ) or up to {MOST_PLAYERS}, not {len(ranges)}."
        )
    return parse_deal(ranges, board, dead)


def checked_samples(samples: object) -> int:
    """Return the size of a sample, or refuse one that is out of bounds."""
    return as_whole(samples, 1000, _MOST_SAMPLES, f"A sample is 1,000 to {_MOST_SAMPLES:,} deals")


def parse_deal(ranges: Sequence[Range], board: CardText, dead: CardText = "") -> ShowdownQuestion:
    """Return some ranges with their board and dead cards, or refuse what cannot be dealt."""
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
    """Return the class of a range's hands, or refuse a range that spans several classes."""
    name, *others = {hand.class_name for hand in held.weights}
    if others:
        raise InputError(
            f"{quoted(held.name)} is a range. Give one hand or class, like JD 2C or J2o."
        )
    return name


def _known_cards(deal: ShowdownQuestion) -> dict[Card, str]:
    """Return where each certain card is, or refuse a card that is in two places."""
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
