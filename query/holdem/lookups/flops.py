"""Looks up a range against a random hand on the flop."""

from collections.abc import Sequence

from ....schemas.cards import Card
from ....schemas.holdem.model.flops import DEALS_PER_FLOP, canonical_suits, flop_name, with_suits
from ....schemas.holdem.model.hands import Hand
from ....schemas.holdem.model.ranges import Range, Weight, random_range
from ....schemas.holdem.model.showdown import ShowdownCounts
from ....schemas.holdem.tables.flops import FLOP_COUNTS, FLOPS_RECIPE
from ...storage.store import Store


def flop_showdown(
    store: Store, ranges: Sequence[Range], board: Sequence[Card]
) -> ShowdownCounts | None:
    """Return two players' counts on a flop, or None unless one of them holds a random hand."""
    first, second = ranges
    if second.weights == random_range().weights:
        wins, ties, losses = _against_random(store, first, board)
    elif first.weights == random_range().weights:
        losses, ties, wins = _against_random(store, second, board)
    else:
        return None
    return ShowdownCounts.heads_up(wins, ties, losses)


def _against_random(store: Store, held: Range, flop: Sequence[Card]) -> tuple[Weight, ...]:
    """Return the wins, ties and losses of the range's hands that the flop does not block."""
    suits = canonical_suits(flop)
    canonical = flop_name(with_suits(flop, suits))
    weights = {
        Hand.of(*with_suits(hand, suits)).name: weight
        for hand, weight in held.without(flop).weights.items()
    }
    rows = store.stored(FLOPS_RECIPE).select(
        FLOP_COUNTS, "hand_name, wins, ties", "WHERE flop_name = ?", [canonical]
    )
    wins = sum(weights[hand] * won for hand, won, _ in rows if hand in weights)
    ties = sum(weights[hand] * tied for hand, _, tied in rows if hand in weights)
    return wins, ties, DEALS_PER_FLOP * sum(weights.values()) - wins - ties
