"""The hands that a dealer can make, and what standing against them is worth."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from ...schemas.blackjack.model.cards import BLACKJACK, VALUES, is_natural, is_soft, total
from ..kernels import Float64Array, Int32Array, Int64Array, shared
from .kernels import DRAWS_ON, dealer_odds, showdown_evs

_LOWEST_STAND = 17
_NATURAL = BLACKJACK + 1
_BUSTED = 0
_OUTCOMES = (*range(_LOWEST_STAND, BLACKJACK + 1), _NATURAL, _BUSTED)
"""The dealer's results, as the totals that a player has to beat."""

_PAYOFFS = np.sign(np.arange(BLACKJACK + 1.0) - np.array(_OUTCOMES)[:, None])
"""What a bet of one wins, as [the dealer's outcome, the player's total]."""


class DealerHands(NamedTuple):
    """Every multiset of cards that the dealer can draw to one upcard, shortest first."""

    steps: Int32Array
    """One way to reach each hand, in five columns.

    The columns are the unfinished hand that it comes from (0 is the upcard alone, and the others
    count up in this order), the card drawn, how many of that card were drawn before, how many cards
    have now been drawn, and the index of the outcome or `DRAWS_ON`.
    """
    orders: Float64Array
    """The number of orders in which each hand can be drawn without the dealer stopping sooner."""
    unfinished: int
    """How many hands the dealer draws on, the upcard alone included."""

    def stand_evs(
        self, shoes: Float64Array, shoe_of: Int64Array, totals: Int64Array
    ) -> Float64Array:
        """Return the EV of standing on each of `totals`, in the shoe that `shoe_of` picks for it.

        `shoes` is [card, shoe].
        """
        odds = dealer_odds(shoes, self.steps, self.orders, self.unfinished, len(_OUTCOMES))
        return showdown_evs(odds, _PAYOFFS, shoe_of, totals)


@shared
def dealer_hands(upcard: int, hit_soft_17: bool) -> DealerHands:
    """Return every hand that the dealer can draw to an upcard."""
    steps: dict[tuple[int, ...], tuple[int, ...]] = {}
    orders: Counter[tuple[int, ...]] = Counter({(): 1})
    unfinished: list[tuple[int, ...]] = [()]
    for parent, drawn in enumerate(unfinished):  # The list grows as it is read.
        for card in VALUES:
            hand = tuple(sorted((*drawn, card)))
            orders[hand] += orders[drawn]
            if hand not in steps:
                outcome = _outcome((upcard, *hand), hit_soft_17)
                steps[hand] = parent, card - 1, drawn.count(card), len(hand), outcome
                if outcome == DRAWS_ON:
                    unfinished.append(hand)
    return DealerHands(
        np.array(list(steps.values()), np.int32),
        np.array([orders[hand] for hand in steps], np.float64),
        len(unfinished),
    )


def _outcome(cards: tuple[int, ...], hit_soft_17: bool) -> int:
    points = total(cards)
    if points < _LOWEST_STAND or (points == _LOWEST_STAND and hit_soft_17 and is_soft(cards)):
        return DRAWS_ON
    if is_natural(cards):
        return _OUTCOMES.index(_NATURAL)
    return _OUTCOMES.index(points if points <= BLACKJACK else _BUSTED)
