"""The compiled loops: the dealer's odds, and the passes over the player's hands."""

import numpy as np

from ..kernels import BoolArray, Float64Array, Int8Array, Int32Array, Int64Array, kernel

CARD_VALUES = 10
BUST = -1
"""The value that stands in for a position when a card busts the player."""
DRAWS_ON = -1
"""The value that stands in for an outcome while the dealer's hand is not finished."""
STAND, HIT, CHOOSE = range(3)
"""The ways to play a position: always stand, always hit, or choose the higher EV."""

# Shoes are worked in batches that stay in the cache and let the inner loops vectorise.
_BATCH = 256


@kernel
def dealer_odds(
    shoes: Float64Array,
    steps: Int32Array,
    orders: Float64Array,
    unfinished: int,
    outcome_count: int,
) -> Float64Array:
    """Return the chance of each dealer's outcome as [outcome, shoe], from `shoes` [card, shoe].

    The middle arguments are those of `dealer.DealerHands`. Every order in which a hand can come
    is equally likely, so each hand takes one product.
    """
    shoe_count = shoes.shape[1]
    odds = np.zeros((outcome_count, shoe_count))
    # For each unfinished hand, the chance of one order divided by the cards that are left.
    reach = np.zeros((unfinished, _BATCH))
    counts = np.zeros((CARD_VALUES, _BATCH))
    size = np.zeros(_BATCH)
    batch_odds = np.empty((outcome_count, _BATCH))
    for start in range(0, shoe_count, _BATCH):
        width = min(_BATCH, shoe_count - start)
        for shoe in range(width):
            size[shoe] = 0.0
            for card in range(CARD_VALUES):
                counts[card, shoe] = shoes[card, start + shoe]
                size[shoe] += counts[card, shoe]
            reach[0, shoe] = 1.0 / max(size[shoe], 1.0)
        batch_odds[:] = 0.0
        latest = 0
        for step in range(len(steps)):
            parent, card, held = steps[step, 0], steps[step, 1], float(steps[step, 2])
            drawn, outcome = float(steps[step, 3]), steps[step, 4]
            before, copies = reach[parent], counts[card]
            if outcome == DRAWS_ON:
                latest += 1
                reached = reach[latest]
                for shoe in range(_BATCH):
                    left = max(size[shoe] - drawn, 1.0)
                    reached[shoe] = before[shoe] * (copies[shoe] - held) / left
            else:
                ways, finished = orders[step], batch_odds[outcome]
                for shoe in range(_BATCH):
                    finished[shoe] += ways * before[shoe] * (copies[shoe] - held)
        for outcome in range(outcome_count):
            for shoe in range(width):
                odds[outcome, start + shoe] = batch_odds[outcome, shoe]
    return odds


@kernel
def showdown_evs(
    odds: Float64Array, payoffs: Float64Array, shoe_of: Int64Array, totals: Int64Array
) -> Float64Array:
    """Return the EV of standing in each position.

    `odds` is [outcome, shoe], and `payoffs` is [outcome, the player's total].
    """
    evs = np.empty(len(totals))
    for position in range(len(evs)):
        ev, shoe, total = 0.0, shoe_of[position], totals[position]
        for outcome in range(len(odds)):
            ev += odds[outcome, shoe] * payoffs[outcome, total]
        evs[position] = ev
    return evs


@kernel
def hit_evs(
    shoe: Float64Array,
    out: Int8Array,
    after: Int32Array,
    stand: Float64Array,
    plays: Int8Array,
    asked: BoolArray,
) -> Float64Array:
    """Return the EV of hitting and then following `plays`, in the first `len(plays)` positions.

    `out` and `after` are those of `hands.Positions`, and `stand` is the EV of standing. Positions
    that stand are skipped unless they are `asked` for.
    """
    hit = np.zeros(len(plays))
    worth = np.empty(len(plays))
    for position in range(len(plays) - 1, -1, -1):
        play = plays[position]
        if play != STAND or asked[position]:
            ev = size = 0.0
            for card in range(CARD_VALUES):
                count = shoe[card] - out[position, card]
                reached = after[position, card]
                ev += count * (-1.0 if reached == BUST else worth[reached])
                size += count
            hit[position] = ev / max(size, 1.0)
        hits = play == HIT or (play == CHOOSE and hit[position] > stand[position])
        worth[position] = hit[position] if hits else stand[position]
    return hit


@kernel
def orders_reaching(after: Int32Array, hits: BoolArray, starts: Float64Array) -> Float64Array:
    """Return the number of card orders that reach each position from `starts`, by `hits` alone."""
    orders = starts.copy()
    for position in range(len(hits)):
        if hits[position] and orders[position]:
            for card in range(CARD_VALUES):
                if after[position, card] != BUST:
                    orders[after[position, card]] += orders[position]
    return orders


@kernel
def both_bust(shoe: Float64Array, drawn: Int8Array, fatal: Int64Array) -> Float64Array:
    """Return the chance that two hands get their cards in a given order and then both bust.

    The result is [hand, hand]. `drawn` is [hand, card], and `fatal` is the lowest card that busts
    each hand.
    """
    chances = np.empty((len(drawn), len(drawn)))
    for one in range(len(drawn)):
        for other in range(one + 1):
            chance, left, bust_either, bust_both = 1.0, shoe.sum(), 0.0, 0.0
            for card in range(CARD_VALUES):
                copies = shoe[card]
                for _ in range(drawn[one, card] + drawn[other, card]):
                    chance *= copies / max(left, 1.0)
                    copies, left = copies - 1, left - 1
                bust_either += copies * (card >= min(fatal[one], fatal[other]))
                bust_both += copies * (card >= max(fatal[one], fatal[other]))
            chance *= bust_both * (bust_either - 1) / max(left * (left - 1), 1.0)
            chances[one, other] = chances[other, one] = chance
    return chances
