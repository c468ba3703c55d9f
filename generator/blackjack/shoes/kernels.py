"""The compiled loops that shuffle and play. A card is its value, and wins are in half bets."""

from math import floor
from typing import NamedTuple

import numpy as np

from ....schemas.blackjack.model.cards import ACE, BLACKJACK, SOFT_BONUS, TEN
from ....schemas.blackjack.model.counts import TAG_PARTS
from ....schemas.blackjack.model.rules import MOST_HANDS
from ....schemas.cards import DECK_SIZE
from ...kernels import BoolArray, Int8Array, Int64Array, UInt8Array, inlined, kernel

HIT, DOUBLE, SPLIT, SURRENDER = 1, 2, 4, 8
"""The bits of a move. The highest allowed bit is played, and a hand with none stands."""
HARD, SOFT, PAIR = range(3)
LONGEST = 7
"""The number of cards from which all hands of one total are played alike."""
MOVES_SHAPE = TEN + 1, LONGEST + 1, 3, BLACKJACK + TEN + 1
"""The shape of a chart's moves: upcard, number of cards, kind of hand, and total or pair card."""
BET, HALF_BET = 2, 1
MOST_HALF_BETS = 2 * BET * MOST_HANDS + BET
"""The most half bets that a round can win or lose: every hand doubled, and insurance."""

_DEALER_STANDS = 17
_CHARLIE, _BUST = BLACKJACK + 1, -1
"""The values that stand in for the total of a Charlie and of a bust hand."""
_USUAL_ROUND, _LONGEST_ROUND = 8, (MOST_HANDS + 1) * BLACKJACK
"""The number of cards in a usual round, and in the longest possible one."""


class TableRules(NamedTuple):
    """The rules of a table, in a form that the kernels can take."""

    cut: int
    hit_soft_17: bool
    double_after_split: bool
    most_hands: int
    most_ace_hands: int
    hit_split_aces: bool
    charlie: int
    checks_ace: bool
    checks_ten: bool
    early_surrender: bool
    loses_all: bool
    loses_busted: bool


class Counting(NamedTuple):
    """How the count is kept, and the lowest and highest whole counts that are tallied apart."""

    start: int
    """The running count after a shuffle, in parts of a tag."""
    balanced: bool
    lowest: int
    highest: int


@kernel
def play_shoes(
    shoe: UInt8Array,
    tags: Int64Array,
    moves: Int8Array,
    insures: BoolArray,
    rules: TableRules,
    counting: Counting,
    rounds: int,
    state: np.uint64,
) -> Int64Array:
    """Play rounds, and return how many had each [count, half bets won, natural paid too].

    `moves` is `MOVES_SHAPE` for each count, or once for all. Only as many cards are shuffled as are
    likely to be dealt. A round that reads further is played again once those are shuffled too.
    """
    size = len(shoe)
    cards = np.ones(2 * size + _LONGEST_ROUND, np.uint8)
    cards[:size] = shoe
    running = np.full(len(cards) + 1, counting.start)  # Before each card.
    hands = np.zeros((MOST_HANDS, 2), np.int64)
    tally = np.zeros((len(insures), 2 * MOST_HALF_BETS + 1, 2), np.int64)
    while rounds:
        dealt, shuffled = 0, min(rules.cut + _USUAL_ROUND, size)
        state = _shuffle(cards[:size], running, tags, shuffled, state)
        while rounds and dealt < rules.cut:
            won, natural, end = _play_round(
                cards, running, size, dealt, moves, insures, rules, counting, hands
            )
            if end > shuffled:
                if shuffled == size:  # As a dealer would, finish the round from the discards.
                    for discard in range(dealt):
                        cards[size + discard] = cards[discard]
                pile = cards[shuffled : size if shuffled < size else size + dealt]
                state = _shuffle(pile, running[shuffled:], tags, 1, state)
                shuffled += 1
                continue
            count = _count(running[dealt], size - dealt, counting)
            tally[count, MOST_HALF_BETS + won, int(natural)] += 1
            dealt, rounds = end, rounds - 1
    return tally


@inlined
def _shuffle(
    pile: UInt8Array, running: Int64Array, tags: Int64Array, places: int, state: np.uint64
) -> np.uint64:
    """Fill a pile's first places with cards drawn from all of it, and count them."""
    count = running[0]
    for place in range(places):
        state, pick = _random_below(state, len(pile) - place)
        card = pile[place + pick]
        pile[place + pick], pile[place] = pile[place], card
        count += tags[card]
        running[place + 1] = count
    return state


@inlined
def _play_round(
    cards: UInt8Array,
    running: Int64Array,
    size: int,
    dealt: int,
    moves: Int8Array,
    insures: BoolArray,
    rules: TableRules,
    counting: Counting,
    hands: Int64Array,
) -> tuple[int, bool, int]:
    """Play a round, and return the half bets won, whether a natural is paid, and the cards dealt.

    `hands` is scratch space for each hand's total and bet.
    """
    first, upcard, second, hole = cards[dealt], cards[dealt + 1], cards[dealt + 2], cards[dealt + 3]
    hidden = running[dealt + 4] - running[dealt + 3]
    dealt += 4

    def count(dealt: int) -> int:
        return _count(running[dealt] - hidden, size - dealt + 1, counting)

    def move(dealt: int, length: int, kind: int, points: int) -> int:
        chart = count(dealt) if len(moves) > 1 else 0
        return moves[chart, upcard, min(length, LONGEST), kind, points]  # type: ignore[no-any-return]

    def move_by_total(dealt: int, length: int, pips: int, has_ace: bool) -> int:
        points = _total(pips, has_ace)
        return move(dealt, length, SOFT if points > pips else HARD, points)

    most_hands = rules.most_ace_hands if first == ACE else rules.most_hands

    def first_move(dealt: int, other: int, hand_count: int) -> int:
        if other == first and hand_count < most_hands:
            return move(dealt, 2, PAIR, first)
        return move_by_total(dealt, 2, first + other, (first == ACE) | (other == ACE))

    natural, dealer_natural = _is_natural(first, second), _is_natural(upcard, hole)
    wanted = 0 if natural else first_move(dealt, second, 1)
    if wanted & SURRENDER and rules.early_surrender:
        return -HALF_BET, False, dealt
    won = 0
    if upcard == ACE and insures[count(dealt)]:
        won = BET if dealer_natural else -HALF_BET
    if natural:
        return won, not dealer_natural, dealt
    is_checked = rules.checks_ace if upcard == ACE else rules.checks_ten
    if wanted & SURRENDER or (dealer_natural and is_checked):
        return won - (BET if dealer_natural else HALF_BET), False, dealt

    played, hand_count, other, dealer_draws = 0, 1, second, False
    while played < hand_count:
        if played or wanted & SPLIT:
            hand_count += wanted & SPLIT > 0
            other, dealt = cards[dealt], dealt + 1
            wanted = first_move(dealt, other, hand_count)
            if wanted & SPLIT:
                continue
        allowed = HIT | DOUBLE
        if hand_count > 1 and first == ACE:
            allowed = HIT * rules.hit_split_aces
        elif hand_count > 1 and not rules.double_after_split:
            allowed = HIT
        pips, has_ace, length, bet = first + other, (first == ACE) | (other == ACE), 2, BET
        while wanted & allowed:
            card, dealt = cards[dealt], dealt + 1
            pips, has_ace, length = pips + card, has_ace | (card == ACE), length + 1
            if wanted & allowed & DOUBLE:
                bet *= 2
                break
            wanted = move_by_total(dealt, length, pips, has_ace)
        points = _CHARLIE if length >= rules.charlie else _total(pips, has_ace)
        hands[played, 0], hands[played, 1] = _BUST if pips > BLACKJACK else points, bet
        dealer_draws |= (pips <= BLACKJACK) & (length < rules.charlie)
        played += 1

    if dealer_natural:
        return won - _lost_to_a_natural(hands, hand_count, rules), False, dealt
    pips, has_ace = upcard + hole, (upcard == ACE) | (hole == ACE)
    while dealer_draws & (_total(pips, has_ace) < _DEALER_STANDS + _hits_17(pips, has_ace, rules)):
        card, dealt = cards[dealt], dealt + 1
        pips, has_ace = pips + card, has_ace | (card == ACE)
    to_beat = 0 if pips > BLACKJACK else _total(pips, has_ace)
    for hand in range(hand_count):
        won += hands[hand, 1] * (int(hands[hand, 0] > to_beat) - int(hands[hand, 0] < to_beat))
    return won, False, dealt


@inlined
def _lost_to_a_natural(hands: Int64Array, hand_count: int, rules: TableRules) -> int:
    """Return the half bets that the played hands lose to an unchecked dealer blackjack."""
    busted = live = 0
    for hand in range(hand_count):
        busted += hands[hand, 1] * (hands[hand, 0] == _BUST)
        live += hands[hand, 1] * (hands[hand, 0] != _BUST)
    if rules.loses_all:
        return busted + live
    return busted + min(live, BET) if rules.loses_busted else BET


@kernel
def _count(running: int, unseen: int, counting: Counting) -> int:
    """Return the place of the whole count among the counts that are tallied apart."""
    cards = max(unseen, 1) if counting.balanced else DECK_SIZE
    whole = floor(running * DECK_SIZE / (cards * TAG_PARTS))
    return min(max(whole, counting.lowest), counting.highest) - counting.lowest


@kernel
def _total(pips: int, has_ace: bool) -> int:
    return pips + SOFT_BONUS * (has_ace & (pips <= BLACKJACK - SOFT_BONUS))


@kernel
def _hits_17(pips: int, has_ace: bool, rules: TableRules) -> bool:
    return rules.hit_soft_17 & (_total(pips, has_ace) > pips)


@kernel
def _is_natural(one: int, other: int) -> bool:
    return (one + other == ACE + TEN) & (one * other == ACE * TEN)


@kernel
def _random_below(state: np.uint64, limit: int) -> tuple[np.uint64, int]:
    """Return the next state of SplitMix64, and a random number below `limit`.

    numpy's generators are not used, as they may give a seed other numbers in another version.
    """
    state += np.uint64(0x9E3779B97F4A7C15)
    bits = (state ^ (state >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return state, np.int64((bits >> np.uint64(24)) * np.uint64(limit) >> np.uint64(40))  # type: ignore[return-value]
