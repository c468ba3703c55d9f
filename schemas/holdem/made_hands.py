"""What a hand makes on a board, in the words of players, and how often it does so on the flop."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

from ..cards import ACE, RANK_COUNT, Card, rank_of, suit_of
from ..tables import Column, Recipe, Table
from .hands import BOARD_SIZE, FLOP_SIZE, Hand

MADE_HANDS = (
    *("royal_flush", "straight_flush", "four_of_a_kind", "full_house", "flush", "straight"),
    *("three_of_a_kind", "two_pair", "pair", "high_card"),
)
"""The best five cards, from the hand and the board alike."""
PAIRS = (
    *("overpair", "top_pair", "middle_pocket_pair", "middle_pair", "bottom_pair", "underpair"),
    "board_pair",
)
"""The kinds of `pair`. A pocket pair is over the whole board, in the middle of it or under it."""
DRAWS = ("combo_draw", "flush_draw", "open_ended", "gutshot", "backdoor_flush_draw", "overcards")
"""Each takes a card of the hand, and would better it. A hand may have several."""

_FLUSH_SIZE = 5
_STRAIGHTS = [{(top - step) % RANK_COUNT for step in range(5)} for top in range(3, ACE + 1)]
_BY_SHAPE = {
    (4,): "four_of_a_kind",
    (3, 3): "full_house",
    (3, 2): "full_house",
    (3, 1): "three_of_a_kind",
    (2, 2): "two_pair",
    (2, 1): "pair",
    (1, 1): "high_card",
}


def hits(hand: Hand, board: Sequence[Card]) -> Iterator[str]:
    """One of `MADE_HANDS`, then any of `PAIRS` and `DRAWS`."""
    suits = [suit_of(card) for card in (*hand, *board)]
    longest = max(suits, key=suits.count)
    made, pair, outs = _by_ranks(tuple(map(rank_of, hand)), tuple(sorted(map(rank_of, board))))
    if suits.count(longest) >= _FLUSH_SIZE:
        top = _straight_top({rank_of(c) for c in (*hand, *board) if suit_of(c) == longest})
        flush = "royal_flush" if top == ACE else "straight_flush" if top else "flush"
        made = min(made, flush, key=MADE_HANDS.index)
    yield made
    if made == "pair":
        yield pair
    if len(board) == BOARD_SIZE or MADE_HANDS.index(made) <= MADE_HANDS.index("flush"):
        return
    lacking = _FLUSH_SIZE - max(map(suits.count, map(suit_of, hand)))
    draws = {
        "combo_draw": lacking == 1 and outs > 0,
        "flush_draw": lacking == 1,
        "open_ended": outs > 1,
        "gutshot": outs == 1,
        "backdoor_flush_draw": lacking == 2 and len(board) == FLOP_SIZE,
        "overcards": made == "high_card" and rank_of(hand.low) > max(map(rank_of, board)),
    }
    yield from filter(draws.get, draws)


@cache
def _by_ranks(hole: tuple[int, ...], board: tuple[int, ...]) -> tuple[str, str, int]:
    """What it makes without a flush, its kind if that is a pair, and the ranks that it draws to."""
    ranks = Counter(hole + board)
    most, next_most = sorted(ranks.values(), reverse=True)[:2]
    made = _BY_SHAPE.get((most,)) or _BY_SHAPE[most, next_most]
    if _straight_top({*ranks}):
        return min(made, "straight", key=MADE_HANDS.index), "", 0
    completing = {rank for each in _STRAIGHTS if len(lack := each - {*ranks}) == 1 for rank in lack}
    outs = sum(_straight_top({*ranks, r}) > _straight_top({*board, r}) for r in completing)
    paired = max(ranks, key=ranks.__getitem__)
    if hole[0] == hole[1]:
        lower = "underpair" if paired < board[0] else "middle_pocket_pair"
        return made, "overpair" if paired > board[-1] else lower, outs
    kinds = {board[0]: "bottom_pair", board[-1]: "top_pair"}
    return made, kinds.get(paired, "middle_pair") if paired in hole else "board_pair", outs


def _straight_top(ranks: set[int]) -> int:
    """The rank of the best straight's top card, or 0."""
    return max((top for top, each in enumerate(_STRAIGHTS, 3) if each <= ranks), default=0)


FLOP_HITS = Table(
    "_holdem_flop_hits",
    "What one hand of each class makes on the 19,600 flops.",
    (
        Column("hand", "VARCHAR", "The class."),
        Column("kind", "VARCHAR", "A made hand, a kind of pair or a draw."),
        Column("flops", "INTEGER", "Those on which it has that."),
    ),
)

FLOP_HITS_RECIPE = Recipe(
    "holdem.flop_hits", "holdem_flop_hits", (FLOP_HITS,), revision=1, seconds=1, is_new=True
)
