"""Count indices: the lowest floored true count at which a play gains, or below which it does.

This is the one approximate part of blackjack. A count does not say which cards are left, so each
is represented by its average shoe, in fractional cards, at one depth. A few such shoes are
solved, and a polynomial through them gives each hand's EVs in the middle of every whole count. The
count includes the hand's own cards and the upcard. A row stands for its hands of two and three
cards, each weighed by how often it comes.

In the sums, k is a solved count, n a whole count, a an action, s a rule set, r a row, h a hand,
and i and j are the first and second card.
"""

from collections.abc import Iterator
from statistics import NormalDist
from typing import Any

import numpy as np

from ...schemas.blackjack.cards import ACE, TEN, VALUES, full_shoe, letter
from ...schemas.blackjack.charts import ROWS, row_of, total_row
from ...schemas.blackjack.counting import AT_OR_ABOVE, BELOW, HIGHEST_INDEX, INSURANCE
from ...schemas.blackjack.layout import INDICES, count_in, rule_sets_in
from ...schemas.cards import DECK_SIZE
from ...schemas.tables import Recipe
from ..kernels import BoolArray, Float64Array, Int64Array
from ..solvers import Solution
from .hands import positions, rough_positions
from .kernels import BUST
from .openings import RuleSets
from .perfect import opening_evs
from .upcard import Upcard

SHARE_LEFT = 0.75
"""Of the shoe, when a hand is played; but never less than one deck."""
_PENETRATION = 0.75
_DEPTHS_AVERAGED = 20
_SOLVED_COUNTS = np.array([-12, -7.5, -2.5, 2.5, 7.5, 12])
_FLOORS = np.arange(-HIGHEST_INDEX - 1, HIGHEST_INDEX + 1)
_MIDDLES = _FLOORS + 0.5
_ACTIONS = ("stand", "double", "split", "surrender")
"""Each is measured against the best of hitting and the actions before it."""
_STAND = _ACTIONS.index("stand")
_CARDS_THAT_MOVE_THE_DEALER = 4
_IN_ROW = np.array([[[row_of((a, b)) == row for b in VALUES] for a in VALUES] for row in ROWS])


def solve(recipe: Recipe) -> Solution:
    """For a balanced count, and rule sets that agree on soft 17."""
    rules, count = rule_sets_in(recipe), count_in(recipe)
    full, tags = np.array(recipe.inputs["shoe"], np.float64), np.array(count.tags)
    sets = RuleSets(rules)
    frequencies = _count_frequencies(full.sum(), tags)
    plays = [list(_insurance(full, tags, frequencies)) for _ in rules]
    for upcard in VALUES:
        gains, deals = _gains(full, tags, upcard, sets)
        is_split = gains[:, _ACTIONS.index("split")] > 0
        for rule_set, action, row in np.argwhere(np.diff(gains > 0).any(axis=-1)):
            # A chart does not say how to play a pair that it splits.
            hidden = is_split[rule_set, row] & (_ACTIONS[action] in ("stand", "double"))
            play = ROWS[row], letter(upcard), _ACTIONS[action]
            by_count = gains[rule_set, action, row]
            plays[rule_set] += _indices(play, by_count, deals[action, row] * frequencies, hidden)
    rows = [
        {
            **vars(each),
            **play,
            "known_as": count.known_as(play["hand"], play["dealer"], play["action"]),
        }
        for each, its_plays in zip(rules, plays, strict=True)
        for play in sorted(its_plays, key=lambda play: -play["worth"])
    ]
    return {INDICES: rows}


def typical_shoe(
    full: Float64Array, tags: Int64Array, upcard: int, true_count: float
) -> Float64Array:
    """The cards that are left on average at a true count, once the upcard is out."""
    unseen = full - np.equal(VALUES, upcard)
    size = max(SHARE_LEFT * unseen.sum(), DECK_SIZE - 1)
    neutral = unseen * size / unseen.sum()
    shift = neutral * (np.average(tags, weights=unseen) - tags)
    # A whole shoe's tags add up to zero, so the running count is minus the tags that are left.
    running_count = true_count * size / DECK_SIZE
    shoe: Float64Array = neutral - shift * (running_count + neutral @ tags) / (shift @ tags)
    return shoe


def _gains(
    full: Float64Array, tags: Int64Array, value: int, sets: RuleSets
) -> tuple[Float64Array, Float64Array]:
    """[rule set, action, row, count]: what each action gains. [action, row]: its hands' chance."""
    shoes = [typical_shoe(full, tags, value, count) for count in _SOLVED_COUNTS]
    [hit_soft_17] = set(sets.columns["hit_soft_17"].tolist())
    table, upcard = rough_positions(_CARDS_THAT_MOVE_THE_DEALER), np.equal(VALUES, value)
    upcards = [Upcard(shoe + upcard, value, hit_soft_17, table) for shoe in shoes]
    unseen = full - upcard
    deals = unseen[:, None] * (unseen - np.eye(len(VALUES))) / (unseen.sum() * (unseen.sum() - 1))
    deals *= full[value - 1] / full.sum()

    # [solved count, hit then _ACTIONS, rule set, first card, second card]
    solved = np.array([opening_evs(each, sets)[0] for each in upcards])
    barred = np.isinf(solved[0])
    weights = _interpolation(shoes[0].sum(), tags[:, None] + tags) * deals[..., None, None]
    by_hand = np.einsum("kasij,ijnk->sanij", np.where(barred, 0, solved), weights)
    evs = np.einsum("sanij,rij->sarn", by_hand, _IN_ROW, optimize=True)
    evs[np.einsum("asij,rij->sar", barred, _IN_ROW)] = -np.inf
    gains = evs[:, 1:] - np.maximum.accumulate(evs, axis=1)[:, :-1]
    chances = np.tile((deals * _IN_ROW).sum(axis=(1, 2)), (len(_ACTIONS), 1))

    for row, chance, gain in _three_card_stands(upcards, tags, unseen, deals):
        gains[:, _STAND, row] += chance * gain
        chances[_STAND, row] += chance
    return gains / np.where(chances, chances, 1)[..., None], chances


def _three_card_stands(
    upcards: list[Upcard], tags: Int64Array, unseen: Float64Array, deals: Float64Array
) -> Iterator[tuple[int, float, Float64Array]]:
    """Each hand that one hit leads to: its row, its chance and, by count, what standing gains."""
    table, neutral = positions(), upcards[len(upcards) // 2]
    dealt = table.two_cards[0]
    hit = neutral.best_hits[dealt] & (neutral.best_hit_evs[dealt] > neutral.double.dealt)
    draws = (unseen - table.out[dealt]) / (unseen.sum() - 2)
    alive = table.after[dealt] != BUST
    chances = np.bincount(table.after[dealt][alive], ((deals * hit)[..., None] * draws)[alive])
    hands = np.flatnonzero(chances > 0)
    solved = np.array([each.stand_evs[hands] - each.best_hit_evs[hands] for each in upcards])
    weights = _interpolation(neutral.shoe.sum(), table.out[hands] @ tags, cards=3)
    rows = (ROWS.index(total_row(table.hands[hand])) for hand in hands)
    return zip(rows, chances[hands], np.einsum("kh,hnk->hn", solved, weights), strict=True)


def _interpolation(size: float, tags: Int64Array, cards: int = 2) -> Float64Array:
    """[..., count, solved count]: what each solved shoe weighs, for hands with these tags."""
    before_the_deal = (_MIDDLES * (size - cards) - tags[..., None] * DECK_SIZE) / size
    powers = np.arange(len(_SOLVED_COUNTS))
    inverse = np.linalg.inv(_SOLVED_COUNTS[:, None] ** powers)
    weights: Float64Array = before_the_deal[..., None] ** powers @ inverse
    return weights


def _insurance(
    full: Float64Array, tags: Int64Array, frequencies: Float64Array
) -> Iterator[dict[str, Any]]:
    """Half a bet, at 2 to 1, that the hole card is a ten."""
    shoes = np.array([typical_shoe(full, tags, ACE, count) for count in _MIDDLES])
    gains = (3 * shoes[:, TEN - 1] / shoes.sum(axis=1) - 1) / 2
    chances = frequencies * full[ACE - 1] / full.sum()
    return _indices(INSURANCE, gains, chances, np.zeros(len(gains), np.bool_))


def _indices(
    play: tuple[str, str, str], gains: Float64Array, chances: Float64Array, hidden: BoolArray
) -> Iterator[dict[str, Any]]:
    """An index wherever the gain changes sign. Its worth lies on the side away from zero."""
    edges = [0, *(np.flatnonzero(np.diff(gains > 0)) + 1), len(gains)]
    at_zero = np.interp(0, _MIDDLES, gains)
    for before, at, after in zip(edges, edges[1:], edges[2:], strict=False):
        if hidden[at - 1] and hidden[at]:
            continue
        index = int(_FLOORS[at])
        upwards = index > 0 or (index == 0 and (gains[at] > 0) != (at_zero > 0))
        span = slice(at, after) if upwards else slice(before, at)
        yield {
            **dict(zip(("hand", "dealer", "action"), play, strict=True)),
            "index": index,
            "direction": AT_OR_ABOVE if gains[at] > 0 else BELOW,
            "worth": float((np.abs(gains) * chances * ~hidden)[span].sum()),
        }


def _count_frequencies(cards: float, tags: Int64Array) -> Float64Array:
    """[count]: how often each floored true count comes, by a normal curve at each depth."""
    dealt = (np.arange(_DEPTHS_AVERAGED) + 0.5) / _DEPTHS_AVERAGED * _PENETRATION
    tag_variance = np.average(tags**2, weights=full_shoe(1))
    spreads = DECK_SIZE * np.sqrt(tag_variance * dealt / ((1 - dealt) * (cards - 1)))
    below = [[NormalDist(0, spread).cdf(floor) for floor in _FLOORS[1:]] for spread in spreads]
    frequencies: Float64Array = np.diff(np.mean(below, axis=0), prepend=0, append=1)
    return frequencies
