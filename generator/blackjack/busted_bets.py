"""Works out the bets that a split keeps when a dealer blackjack takes busted bets plus one.

The split keeps all its live bets but one. Their number is a sum over the hands, but the "one" is
taken only if some hand is live, so the chance that every hand busts is needed too. That chance is
exact for two hands. Three or four are too many to enumerate together: they are taken to bust two by
two, which moves the EV of a split by less than 0.0001.
"""

from math import prod

import numpy as np

from ...schemas.blackjack.model.cards import BLACKJACK, VALUES
from ..kernels import BoolArray, Float64Array, Int64Array
from .hands import positions
from .kernels import BUST, both_bust, orders_reaching
from .splits import courses
from .upcard import HOLE_CARD_FOR_BLACKJACK, Hitting, Upcard

_PAIRS = np.eye(len(VALUES), dtype=np.bool_)


def bets_kept(
    upcard: Upcard, hitting: Hitting, limits: Int64Array, drawn: BoolArray, doubled: BoolArray
) -> Float64Array:
    """Return the bets that each pair's split keeps, times the chance of a dealer blackjack.

    `drawn` and `doubled` say how split hands are played, as [pair, second card].
    """
    if upcard.value not in HOLE_CARD_FOR_BLACKJACK:
        return np.zeros(len(VALUES))
    own = limits, np.arange(len(VALUES))
    single = np.where(drawn, upcard.survives(hitting).split[own], upcard.blackjack.split[own])
    live = np.where(doubled, 2 * upcard.two_cards(upcard.survives_one_card).split[own], single)
    some_live = 1 - _all_bust(upcard, hitting, limits, drawn, doubled)
    kept: Float64Array = live.sum(axis=1) - upcard.blackjack.dealt.diagonal() * some_live
    return kept


def _all_bust(
    upcard: Upcard, hitting: Hitting, limits: Int64Array, drawn: BoolArray, doubled: BoolArray
) -> Float64Array:
    """Return the chance that every hand of each pair's split busts, given a dealer blackjack."""
    table = positions()
    first = table.two_cards[1]
    hits, draws = hitting.hits.copy(), hitting.hits | hitting.doubles
    hits[first], draws[first] = drawn & ~doubled, drawn | doubled
    orders = np.zeros((2, len(hits)))  # From any second card, and from any but the pair's.
    orders[:, first] = np.ones_like(_PAIRS), ~_PAIRS
    orders = np.array([orders_reaching(table.after, hits, starts) for starts in orders])
    at_risk = np.flatnonzero(draws & (orders[0] > 0) & (table.after[:, -1] == BUST))

    chances = np.zeros(len(VALUES))
    for pair, one_card in enumerate(_PAIRS.astype(np.int8)):
        shoe = upcard.shoe - 2 * one_card - np.equal(VALUES, HOLE_CARD_FOR_BLACKJACK[upcard.value])
        hands = at_risk[table.split_card[at_risk] == VALUES[pair]]
        if limits[pair] > 1 and shoe.min() >= 0:
            cards = table.out[hands] - 2 * one_card
            fatal = BLACKJACK - VALUES[pair] - cards @ np.array(VALUES)
            ways = orders[:, hands]
            two_hands = ((ways @ both_bust(shoe, cards, fatal)) * ways).sum(axis=1)
            chances[pair] = _over_courses(limits[pair], shoe[pair], shoe.sum(), *two_hands)
    return chances


def _over_courses(
    limit: int, pairs: float, size: float, any_two: float, two_others: float
) -> float:
    """Return the chance that all hands bust, summed over the ways that a split can go.

    `any_two` is the chance that two hands bust with any second cards, and `two_others` the chance
    that they bust and neither second card is a pair card.
    """

    def chance(pair_cards: int, others: int) -> float:
        left = [*(pairs - np.arange(pair_cards)), *(size - pairs - np.arange(others))]
        return float(prod(cards / (size - gone) for gone, cards in enumerate(left)))

    settled_bust = max(two_others / chance(0, 2), 0) if chance(0, 2) else 0
    return sum(
        chance(hands - 2, settled)
        * settled_bust ** (settled / 2)
        * max(any_two, 0) ** ((hands - settled) / 2)
        for hands, settled in courses(limit)
    )
