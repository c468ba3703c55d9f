"""Sequential royals, the one line for which the order of the cards matters.

Held cards keep their places, and drawn cards fill the gaps from left to right. So a game that
pays for a sequence counts draws in order: a hold of k cards has (5 - k)! times as many.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ...cards import ACE, JOKER, SUIT_COUNT, TEN, Card, rank_of, suit_of
from .final_hands import line_finder
from .lines import Kind
from .paytable import Paytable

ROYAL_RANKS = range(TEN, ACE + 1)
"""The ranks of a sequential royal, from left to right."""


class SequenceBonus(NamedTuple):
    """The two lines between which the order of a royal's cards decides."""

    line: int
    """The position of the line that pays a royal in sequence."""
    royal: int
    """The position of the line that pays any other natural royal."""
    reversible: bool


def sequence_bonus(paytable: Paytable, coins: int) -> SequenceBonus | None:
    """Return a game's bonus at a bet, or None unless a royal in sequence then pays more."""
    if Kind.SEQUENTIAL_ROYAL not in paytable.line_names:
        return None
    line = paytable.line_names.index(Kind.SEQUENTIAL_ROYAL)
    royal, pays = line_finder(paytable, coins)(ROYAL_RANKS), paytable.pays(coins)
    if pays[line] <= pays[royal]:
        return None
    return SequenceBonus(line, royal, paytable.lines[line].reversible)


def sequential_draws(hand: Sequence[Card], held: Sequence[int], reversible: bool) -> int:
    """Return how many ordered draws make a sequence, if the cards at the places `held` stay."""
    by_suit: list[list[int]] = [[] for _ in range(SUIT_COUNT)]
    for at, card in enumerate(hand):
        if card != JOKER and rank_of(card) >= TEN:
            by_suit[suit_of(card)].append(at)
    royals = by_suit.count(sorted(held))  # A discarded card cannot come back.
    directions = [ROYAL_RANKS, ROYAL_RANKS[::-1]] if reversible else [ROYAL_RANKS]
    return royals * sum(all(rank_of(hand[at]) == ranks[at] for at in held) for ranks in directions)


def final_line(hand: Sequence[Card], paytable: Paytable, coins: int) -> int:
    """Return the position of the line that pays five cards in the order in which they lie."""
    bonus = sequence_bonus(paytable, coins)
    if bonus and sequential_draws(hand, range(len(hand)), bonus.reversible):
        return bonus.line
    return line_finder(paytable, coins)(hand)
