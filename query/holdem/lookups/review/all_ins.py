"""Prices an all-in: what a player won, against what the cards were worth when the chips went in."""

from collections.abc import Sequence
from functools import lru_cache
from math import fsum

from .....schemas.cards import Card, spell
from .....schemas.holdem.model.hands import Hand
from .....schemas.holdem.model.pots import pots_of
from .....schemas.holdem.model.ranges import Range
from ...parsing.histories.ledger import NOTHING, HandHistory, ReadHand
from ..matchups import Matchups
from .results import AllInResult

_STREETS = {0: "preflop", 3: "flop", 4: "turn", 5: "river"}
_SHOWDOWNS_KEPT = 1024


def all_in_of(hand: ReadHand, seat: int, matchups: Matchups) -> AllInResult | None:
    """Return a seat's result, if the hand is an all-in that it played to a shown showdown."""
    history = hand.history
    is_showdown = seat in history.live and len(history.live) > 1
    if not (is_showdown and history.has_an_all_in and history.holes.keys() >= {*history.live}):
        return None
    amounts, contenders = zip(
        *pots_of(history.bets, history.live, sum(history.dead, NOTHING)), strict=True
    )
    pot, stake = sum(amounts), float(history.bets[seat] + history.dead[seat])
    paid_out = 1.0 if history.collected is None else float(sum(history.collected) / pot)

    def value(board: Sequence[Card]) -> tuple[float, float]:
        shares = _shares(history, seat, contenders, board, matchups)
        chips = fsum(share * float(amount) for share, amount in zip(shares, amounts, strict=True))
        return shares[0], paid_out * chips - stake

    equity, expected = value(history.board[: history.board_at_last_bet])
    if history.collected is None:
        _, won = value(history.board)
    else:
        won = float(history.collected[seat] - history.bets[seat] - history.dead[seat])
    return AllInResult(
        hand_id=hand.hand_id,
        time=hand.time,
        player=history.names[seat],
        cards=tuple(map(spell, history.holes[seat])),
        street=_STREETS[history.board_at_last_bet],
        equity=equity,
        won=won,
        expected=expected,
        big_blind=float(history.big_blind),
        currency=hand.currency,
    )


def _shares(
    history: HandHistory,
    seat: int,
    pots: Sequence[Sequence[int]],
    board: Sequence[Card],
    matchups: Matchups,
) -> list[float]:
    """Return a seat's exact share of each pot, from a board on."""
    seats = sorted(history.live, key=lambda each: each != seat)
    hands = tuple(Hand.of(*history.holes[each]) for each in seats)
    places = tuple(tuple(seats.index(it) for it in pot if it in seats) for pot in pots)
    if board or len(hands) > 2:
        return _counted(hands, tuple(board), places)
    counts = matchups.showdown(*(Range("", {each: 1}) for each in hands))
    equity = float(counts.pots[0] / counts.total)
    return [equity if len(pot) == len(hands) else float(0 in pot) for pot in places]


@lru_cache(_SHOWDOWNS_KEPT)
def _counted(
    hands: tuple[Hand, ...], board: tuple[Card, ...], pots: tuple[tuple[int, ...], ...]
) -> list[float]:
    from .....generator.holdem.runouts.side_pots import pot_shares

    return pot_shares(hands, board, pots)
