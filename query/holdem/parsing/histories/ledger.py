"""Follows the chips of one hand of no-limit Hold'em, whatever the format that records it."""

import re
from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from .....schemas.cards import DECK_SIZE, Card, spell
from .....schemas.holdem.model.hands import BOARD_SIZE, FLOP_SIZE, HOLE_SIZE

NOTHING = Decimal(0)
MOST_PLAYERS = 10

_CARDS = {spell(card): card for card in range(DECK_SIZE)}
_BOARD_SIZES = (0, FLOP_SIZE, FLOP_SIZE + 1, BOARD_SIZE)


class UnreadableHandError(Exception):
    """Says why a hand is skipped."""


class Move(NamedTuple):
    """One player's action before the flop."""

    seat: int
    bet: Decimal | None
    """All that the player has bet after it, or None for a fold."""
    is_all_in: bool


class HandHistory(NamedTuple):
    """A whole hand whose chips add up. Seats are in the order of play, with the big blind last."""

    names: list[str]
    stacks: list[Decimal]
    big_blind: Decimal
    antes: Decimal
    """All the antes together."""
    has_plain_blinds: bool
    """Whether a small and a big blind were posted in their seats, and no other."""
    holes: dict[int, list[Card]]
    """The cards that are known, by seat."""
    preflop: list[Move]
    board: list[Card]
    board_at_last_bet: int
    """How many board cards were out when the last chip went in, or the last player folded."""
    bets: list[Decimal]
    """What each seat put in that others had to match, less any uncalled bet."""
    dead: list[Decimal]
    """What each seat put in besides, such as a big-blind ante."""
    live: list[int]
    """The seats that did not fold."""
    has_an_all_in: bool
    collected: list[Decimal] | None
    """What each seat took from the pot, after any rake. None if the record does not say."""


class ReadHand(NamedTuple):
    """A hand with what its record says about it."""

    hand_id: str
    time: str
    """When it was dealt, as `2026-03-01 01:33:54`, or empty."""
    currency: str
    """A symbol or code, or empty for chips."""
    dealt_to: str | None
    """The player from whose side the hand is told, if there is one."""
    history: HandHistory


def cards_in(text: str) -> list[Card]:
    """Return the cards of a text such as `Ah Kd` or `AhKd`, without any that are hidden as `??`."""
    try:
        return [_CARDS[card] for card in re.findall(r"\S\S?", text) if "?" not in card]
    except KeyError as error:
        raise UnreadableHandError(f"{error} is not a card.") from None


class Ledger:
    """The chips and cards of a hand so far. Players are numbered as they sit, clockwise."""

    def __init__(self, names: Sequence[str], stacks: Sequence[Decimal]) -> None:
        if not 2 <= len(names) <= MOST_PLAYERS:
            raise UnreadableHandError(f"It has {len(names)} players, not 2 to {MOST_PLAYERS}.")
        self.names, self._stacks, self._left = list(names), list(stacks), list(stacks)
        self.on_this_street, self._antes, self._dead = ([NOTHING] * len(names) for _ in range(3))
        self.board: list[Card] = []
        self._holes: dict[int, list[Card]] = {}
        self._blinds: list[tuple[int, str]] = []
        self._preflop: list[Move] = []
        self._dealt_in: set[int] = set()
        self._folded: set[int] = set()
        self._board_at_last_bet = 0

    def left(self, player: int) -> Decimal:
        return self._left[player]

    def ante(self, player: int, amount: Decimal) -> None:
        self._take(player, amount)
        self._antes[player] += amount

    def post(self, player: int, kind: str, live: Decimal, dead: Decimal = NOTHING) -> None:
        """Post a blind, whose `kind` is `small`, `big` or anything else."""
        self._take(player, live + dead)
        self._blinds.append((player, kind))
        self.on_this_street[player] += live
        self._dead[player] += dead

    def bet_up_to(self, player: int, total: Decimal) -> None:
        """Check, call, bet or raise, so that the player has bet `total` on this street."""
        if added := total - self.on_this_street[player]:
            self._board_at_last_bet = len(self.board)
        self._take(player, added)
        self.on_this_street[player] = total
        if not self.board:
            self._preflop.append(Move(player, total, not self._left[player]))

    def fold(self, player: int) -> None:
        self._take(player, NOTHING)
        self._folded.add(player)
        self._board_at_last_bet = len(self.board)
        if not self.board:
            self._preflop.append(Move(player, None, False))

    def show(self, player: int, cards: list[Card]) -> None:
        if len(cards) > HOLE_SIZE:
            raise UnreadableHandError(f"{self.names[player]} has {len(cards)} cards.")
        if len(cards) == HOLE_SIZE and {*self._holes.setdefault(player, cards)} != {*cards}:
            raise UnreadableHandError(f"{self.names[player]} has two different hands.")

    def deal(self, cards: list[Card]) -> None:
        self.board += cards
        self.on_this_street = [NOTHING] * len(self.names)
        if len(self.board) not in _BOARD_SIZES:
            raise UnreadableHandError(f"Its board has {len(self.board)} cards.")

    def uncalled(self) -> tuple[int, Decimal]:
        """Return the player who put in most, and the part of it that nobody matched."""
        bets = self._bets()
        second, most = sorted(bets)[-2:]
        return bets.index(most), most - second

    def put_in(self) -> list[Decimal]:
        """Return all that each player has in the pot, once an uncalled bet has gone back."""
        totals, (player, uncalled) = self._spent(), self.uncalled()
        totals[player] -= uncalled
        return totals

    def finished(self, big_blind: Decimal, collected: Sequence[Decimal] | None) -> HandHistory:
        """Return the hand, or refuse it if it stops short or its cards or chips are impossible."""
        live, bets, (top, uncalled) = self._dealt_in - self._folded, self._bets(), self.uncalled()
        dead = [spent - bet for spent, bet in zip(self._spent(), bets, strict=True)]
        bets[top] -= uncalled
        self._check(live, bets, collected)
        last = next((player for player, kind in self._blinds if kind == "big"), None)
        if last is None or big_blind <= 0:
            raise UnreadableHandError("It has no big blind.")
        order = sorted(self._dealt_in, key=lambda player: (player <= last, player))
        seat = {player: number for number, player in enumerate(order)}
        return HandHistory(
            names=[self.names[player] for player in order],
            stacks=[self._stacks[player] for player in order],
            big_blind=big_blind,
            antes=sum(self._antes, NOTHING),
            has_plain_blinds=self._blinds == [*zip(order[-2:], ("small", "big"), strict=False)],
            holes={seat[player]: cards for player, cards in self._holes.items() if player in seat},
            preflop=[move._replace(seat=seat[move.seat]) for move in self._preflop],
            board=self.board,
            board_at_last_bet=self._board_at_last_bet,
            bets=[bets[player] for player in order],
            dead=[dead[player] for player in order],
            live=sorted(seat[player] for player in live),
            has_an_all_in=any(not self._left[player] for player in live),
            collected=None if collected is None else [collected[player] for player in order],
        )

    def _check(self, live: set[int], bets: list[Decimal], won: Sequence[Decimal] | None) -> None:
        is_unmatched = any(self._left[player] and bets[player] < max(bets) for player in live)
        if not live or is_unmatched or (len(live) > 1 and len(self.board) < BOARD_SIZE):
            raise UnreadableHandError("It stops before the hand is over.")
        cards = [*self.board, *(card for hole in self._holes.values() for card in hole)]
        if len(set(cards)) < len(cards):
            raise UnreadableHandError(f"{spell(max(cards, key=cards.count))} is dealt twice.")
        for player, amount in enumerate(won or ()):
            if amount < 0 or (amount and player not in live):
                raise UnreadableHandError(f"{self.names[player]} cannot have won {amount}.")

    def _take(self, player: int, amount: Decimal) -> None:
        if player in self._folded:
            raise UnreadableHandError(f"{self.names[player]} acts after folding.")
        if not 0 <= amount <= self._left[player]:
            left = self._left[player]
            raise UnreadableHandError(f"{self.names[player]} puts in {amount}, with {left} left.")
        self._dealt_in.add(player)
        self._left[player] -= amount

    def _spent(self) -> list[Decimal]:
        return [stack - left for stack, left in zip(self._stacks, self._left, strict=True)]

    def _bets(self) -> list[Decimal]:
        """Return what each player put in, less dead blinds and an ante that one paid for all."""
        is_for_all = sum(map(bool, self._antes)) == 1
        parts = zip(self._spent(), self._dead, self._antes, strict=True)
        return [spent - dead - ante * is_for_all for spent, dead, ante in parts]
