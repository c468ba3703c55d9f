"""Each class against several random hands: exact for one or two, and sampled for more.

One deal of a board and nine opponents serves every class and every number of them: it counts for a
class's first hand against the first few opponents, unless they or the board hold one of its cards.
"""

from collections.abc import Iterator

import numpy as np
import polars as pl

from ...schemas.cards import DECK_SIZE
from ...schemas.holdem.hands import (
    BOARD_SIZE,
    BOARDS_PER_MATCHUP,
    HOLE_SIZE,
    OPPONENT_HANDS,
    all_hands,
    exemplar_positions,
    hand_classes,
)
from ...schemas.holdem.three_way import HAND_COLUMNS, THREE_WAY_COUNTS, WINNER_COLUMNS
from ...schemas.holdem.vs_random import MOST_OPPONENTS, VS_RANDOM
from ...schemas.tables import Recipe
from ..kernels import Float64Array, Int16Array, Int64Array, kernel
from ..solvers import Solution
from .runouts.ranking import BLOCKED, Ranker
from .showdowns import heads_up
from .three_way import showdowns

_DEALS_AT_ONCE = 1 << 12


def solve(recipe: Recipe) -> Solution:
    equities, errors = _sampled(recipe.inputs["deals"], recipe.inputs["seed"])
    equities[:, 0], equities[:, 1], errors[:, :2] = _against_one(), _against_two(), 0
    names = list(hand_classes())
    columns = {
        "hand": np.repeat(names, MOST_OPPONENTS),
        "opponents": np.tile(np.arange(MOST_OPPONENTS) + 1, len(names)),
        "equity": equities.ravel(),
        "standard_error": errors.ravel(),
    }
    return {VS_RANDOM: columns}


def _against_one() -> Float64Array:
    wins, ties = (each[exemplar_positions()].sum(axis=1) for each in heads_up()[1:3])
    equities: Float64Array = (wins + ties / 2) / (OPPONENT_HANDS * BOARDS_PER_MATCHUP)
    return equities


def _against_two() -> list[float]:
    """A stored row stands for each distinct way to seat its classes."""
    first, second, third = map(pl.col, HAND_COLUMNS)
    repeats = (first == second).cast(int) + (second == third).cast(int)
    seatings = repeats.replace_strict({0: 6, 1: 3, 2: 1})
    counts = pl.DataFrame(showdowns(THREE_WAY_COUNTS)).lazy()
    counts = counts.with_columns(pl.col(HAND_COLUMNS).cast(pl.Enum(list(hand_classes()))))

    def sums(seat: int) -> pl.LazyFrame:
        shares = (
            pl.col(name) * (6 // winners.bit_count())  # In sixths of a pot.
            for winners, name in enumerate(WINNER_COLUMNS, 1)
            if winners >> seat & 1
        )
        pots, deals = (pl.sum_horizontal(each) * seatings for each in (shares, WINNER_COLUMNS))
        return counts.group_by(hand=HAND_COLUMNS[seat]).agg(pots=pots.sum(), deals=deals.sum())

    totals = pl.concat(map(sums, range(len(HAND_COLUMNS)))).group_by("hand").sum().sort("hand")
    return totals.select(pl.col("pots") / pl.col("deals") / 6).collect().to_series().to_list()


def _sampled(deals: int, seed: int) -> tuple[Float64Array, Float64Array]:
    """[class, opponents - 1]: the equities, and their standard errors."""
    masks = np.array([1 << hand.high | 1 << hand.low for hand in all_hands()])
    heroes, by_mask = masks[exemplar_positions()], np.argsort(masks)
    rank_heroes, rank_any = Ranker(heroes), Ranker(masks)
    shares = np.append(0, 1 / np.arange(1, MOST_OPPONENTS + 2))
    tally = np.zeros((len(heroes), MOST_OPPONENTS, len(shares)), np.int64)
    for boards, hands in _deals(deals, seed):
        ours = rank_heroes.all_hands(boards)
        theirs = rank_any.dealt_hands(by_mask[np.searchsorted(masks[by_mask], hands)], boards)
        _tally(tally, heroes, hands, ours, theirs)
    counted = tally.sum(axis=2)
    equities = tally @ shares / counted
    return equities, np.sqrt((tally @ shares**2 / counted - equities**2) / (counted - 1))


def _deals(count: int, seed: int) -> Iterator[tuple[Int64Array, Int64Array]]:
    """Masks: [deal] of boards, and [opponent, deal] of hands."""
    bits = np.random.PCG64(seed)  # Unlike a Generator, it gives the same stream in every version.
    for _ in range(count // _DEALS_AT_ONCE):
        cards = 1 << bits.random_raw((_DEALS_AT_ONCE, DECK_SIZE)).argsort(axis=1).T
        holes = cards[BOARD_SIZE:][: HOLE_SIZE * MOST_OPPONENTS]
        yield cards[:BOARD_SIZE].sum(axis=0), holes[::2] | holes[1::2]


@kernel
def _tally(
    tally: Int64Array, heroes: Int64Array, hands: Int64Array, ours: Int16Array, theirs: Int16Array
) -> None:
    """`ours` is [class, deal], and `hands` and `theirs` are [opponent, deal].

    `tally` is [class, opponents - 1, how many share the pot with the class, or 0 if it loses].
    """
    for hero in range(len(heroes)):
        for deal in range(ours.shape[1]):
            place, sharers = ours[hero, deal], 1
            for seat in range(len(hands) * (place != BLOCKED)):
                if heroes[hero] & hands[seat, deal]:
                    break
                rival = theirs[seat, deal]
                sharers = (sharers + (place == rival)) * (place >= rival) * (sharers > 0)
                tally[hero, seat, sharers] += 1
