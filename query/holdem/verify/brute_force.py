"""Deals every board of a showdown, one by one.

A seven-card hand is worth the best of its 21 five-card hands, and those are ranked by the rules
as a player would state them.
"""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import chain, combinations, combinations_with_replacement
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Cards: TypeAlias = NDArray[np.int8]
"""An array of cards, each as its index in `DECK`."""

DECK = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
WHEEL = [12, 3, 2, 1, 0]
CATEGORY_BY_SHAPE: dict[tuple[int, ...], int] = {
    (1, 1, 1, 1, 1): 0,
    (2, 1, 1, 1): 1,
    (2, 2, 1): 2,
    (3, 1, 1): 3,
    (3, 2): 6,
    (4, 1): 7,
}
STRAIGHT, FLUSH, STRAIGHT_FLUSH = 4, 5, 8


def five_card_value(ranks: Sequence[int], is_flush: int) -> tuple[int, ...]:
    """Return a tuple that orders five-card hands: the category, then the ranks that break ties."""
    counts = Counter(ranks)
    order = sorted(counts, key=lambda rank: (counts[rank], rank), reverse=True)
    if order == WHEEL or (len(order) == 5 and order[0] - order[4] == 4):
        return STRAIGHT_FLUSH if is_flush else STRAIGHT, 3 if order == WHEEL else order[0]
    return FLUSH if is_flush else CATEGORY_BY_SHAPE[tuple(counts[rank] for rank in order)], *order


@cache
def places() -> NDArray[np.int16]:
    """Return each five-card hand's place, indexed by its sorted ranks in base 13 and its flush."""
    values = {
        (*ranks, is_flush): five_card_value(ranks, is_flush)
        for ranks in combinations_with_replacement(range(13), 5)
        if len(set(ranks)) > 1
        for is_flush in ([0, 1] if len(set(ranks)) == 5 else [0])
    }
    place = {value: position for position, value in enumerate(sorted(set(values.values())))}
    assert len(place) == 7462  # The known number of distinct poker hands.
    table = np.zeros((13,) * 5 + (2,), np.int16)
    for hand, value in values.items():
        table[hand] = place[value]
    return table.ravel()


@cache
def choices_of_five() -> Cards:
    """Return every choice of five indices below 48."""
    return np.fromiter(chain.from_iterable(combinations(range(48), 5)), np.int8).reshape(-1, 5)


def best_places(hole: Cards, boards: Cards) -> NDArray[np.int16]:
    """Return the place of a hand's best five cards on each board."""
    cards = np.sort(np.column_stack([np.tile(hole, (len(boards), 1)), boards])).T.copy()
    ranks, suits = (cards // 4).astype(np.int32), cards % 4
    best = np.zeros(len(boards), np.int16)
    for first, *others in combinations(range(7), 5):
        key, is_flush = ranks[first], True
        for other in others:
            key = key * 13 + ranks[other]
            is_flush &= suits[other] == suits[first]
        best = np.maximum(best, places()[key * 2 + is_flush])
    return best


def cards_of(text: str) -> Cards:
    """Return the cards of a text like AhKh or Ah Kh."""
    return np.array([DECK.index(card) for card in re.findall(r"\S\S", text)], np.int8)


def places_on_every_board(*hands: str) -> NDArray[np.int16]:
    """Return the place of each hand on each board that can be dealt, as (seat, board)."""
    stub = np.setdiff1d(np.arange(52, dtype=np.int8), cards_of("".join(hands)))
    choices = choices_of_five()
    boards = stub[choices[choices[:, -1] < len(stub)]]
    return np.array([best_places(cards_of(hand), boards) for hand in hands])


def count_winners(*hands: str) -> list[int]:
    """Count, for each bit mask of seats, the boards where just those seats hold the best hand."""
    held = places_on_every_board(*hands)
    winners = 2 ** np.arange(len(hands)) @ (held == held.max(axis=0))
    return list(map(int, np.bincount(winners, minlength=2 ** len(hands))))


def enumerate_boards(hero: str, villain: str) -> tuple[int, int, int]:
    """Return the hero's wins, ties and losses, for two hands written like AhKh."""
    _, wins, losses, ties = count_winners(hero, villain)
    return wins, ties, losses


def enumerate_deals(hand: str, flop: str) -> tuple[int, int, int]:
    """Return a hand's wins, ties and losses on a flop, over every opponent, turn and river."""
    hole, board = cards_of(hand), cards_of(flop)
    pairs = np.array(list(combinations(set(range(52)) - {*hole, *board}, 2)), np.int8)
    boards = np.column_stack([np.tile(board, (len(pairs), 1)), pairs])
    ours, leads = best_places(hole, boards), []
    for opponent in pairs:
        free = ~np.isin(pairs, opponent).any(axis=1)
        leads.append(ours[free] - best_places(opponent, boards[free]))
    lead = np.concatenate(leads)
    return int((lead > 0).sum()), int((lead == 0).sum()), int((lead < 0).sum())
