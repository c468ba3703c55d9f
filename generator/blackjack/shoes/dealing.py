"""Deals shoes to one player who follows a chart, and tallies what a bet of one wins at each count.

Nothing about the bets changes the cards, so any ramp is arithmetic on one tally. The rounds are cut
into blocks, each with a seed of its own, so a tally does not depend on who played which.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from hashlib import blake2b
from typing import TypeAlias

import numpy as np

from ....schemas.blackjack.model.cards import ACE, BLACKJACK, TEN, VALUES, full_shoe, letter, total
from ....schemas.blackjack.model.charts import (
    ALL_ROWS,
    CODES,
    DOUBLES,
    HITS,
    PAIR_ROWS,
    SPLITS,
    SURRENDERS,
    chart_rows,
    row_for_length,
)
from ....schemas.blackjack.model.counts import TAG_PARTS, Count
from ....schemas.blackjack.model.rule_values import doubling_totals
from ....schemas.blackjack.model.rules import (
    ALL_BETS,
    BUSTED_PLUS_ONE,
    Rules,
    is_checked,
    surrender_against,
)
from ...kernels import BoolArray, Float64Array, Int8Array, Int64Array, UInt8Array
from ...workers import run_jobs
from . import kernels
from .kernels import Counting, TableRules

BLOCK_ROUNDS = 1 << 21

Chart: TypeAlias = Mapping[str, Mapping[str, str]]
"""A strategy chart, as a code for each upcard and row."""


@dataclass(frozen=True)
class Seat:
    """A table, and how the player plays at it."""

    rules: Rules
    cut: int
    """The place of the cut card: a round starts while fewer cards than this are dealt."""
    count: Count
    counts: range
    """The whole counts that are tallied apart. The two ends take all counts beyond them."""
    charts: Sequence[Chart]
    """The chart that is played at each of `counts`, or one chart for them all."""
    insures: Sequence[bool]
    """Whether the player insures at each of `counts`."""


def outcome_wins(rules: Rules) -> Float64Array:
    """Return what each outcome of a tally wins on a bet of one."""
    bets = np.arange(-kernels.MOST_HALF_BETS, kernels.MOST_HALF_BETS + 1) / 2
    return np.add.outer(bets, [0, rules.blackjack_pays]).ravel()


def tallies(
    seat: Seat, rounds: int, seed: int, jobs: int | None, scheduler: str | None
) -> Iterator[Int64Array]:
    """Yield each block's number of rounds as [count, outcome], when the block is finished."""
    rules = seat.rules
    play = partial(
        _play_block,
        np.repeat(VALUES, full_shoe(rules.decks)).astype(np.uint8),
        np.array([round(tag * TAG_PARTS) for tag in (0, *seat.count.tags)]),
        np.array([_moves(chart, rules) for chart in seat.charts]),
        np.array(seat.insures),
        _table_rules(rules, seat.cut),
        Counting(
            start=round(seat.count.start(rules.decks) * TAG_PARTS),
            balanced=not seat.count.imbalance,
            lowest=seat.counts[0],
            highest=seat.counts[-1],
        ),
    )

    def block(first: int) -> Callable[[], Int64Array]:
        own_seed = blake2b(f"{seed:x} {first}".encode(), digest_size=8).digest()
        return partial(play, min(BLOCK_ROUNDS, rounds - first), int.from_bytes(own_seed))

    return run_jobs(map(block, range(0, rounds, BLOCK_ROUNDS)), jobs, scheduler, [__name__])


def _play_block(
    shoe: UInt8Array,
    tags: Int64Array,
    moves: Int8Array,
    insures: BoolArray,
    rules: TableRules,
    counting: Counting,
    rounds: int,
    seed: int,
) -> Int64Array:
    tally = kernels.play_shoes(shoe, tags, moves, insures, rules, counting, rounds, np.uint64(seed))
    return tally.reshape(len(tally), -1)


def _table_rules(rules: Rules, cut: int) -> TableRules:
    return TableRules(
        cut=cut,
        hit_soft_17=rules.hit_soft_17,
        double_after_split=rules.double_after_split,
        most_hands=rules.max_hands,
        most_ace_hands=rules.max_hands if rules.resplit_aces else min(rules.max_hands, 2),
        hit_split_aces=rules.hit_split_aces,
        charlie=rules.charlie or BLACKJACK + 1,
        checks_ace=is_checked(rules, ACE),
        checks_ten=is_checked(rules, TEN),
        early_surrender=rules.surrender.startswith("early"),
        loses_all=rules.loses == ALL_BETS,
        loses_busted=rules.loses == BUSTED_PLUS_ONE,
    )


def _moves(chart: Chart, rules: Rules) -> Int8Array:
    """Return the moves that a chart wants and a dealt hand may make.

    The result is [upcard, number of cards, kind of hand, total].
    """
    moves = np.zeros(kernels.MOVES_SHAPE, np.int8)
    for upcard in VALUES:
        column = chart[letter(upcard)]
        actions = {kernels.HIT: HITS, kernels.DOUBLE: DOUBLES, kernels.SPLIT: SPLITS}
        if surrender_against(rules, upcard) != "none":
            actions[kernels.SURRENDER] = SURRENDERS
        wanted = {code: sum(m for m, codes in actions.items() if code in codes) for code in CODES}
        for place, row, allowed in _cells(rules):
            moves[upcard][place] = wanted[column[row]] & allowed
    return moves


@cache
def _cells(rules: Rules) -> list[tuple[tuple[int, int, int], str, int]]:
    """Return each hand that has a choice: its place among the moves, its row and its move mask."""
    rows, doubling = chart_rows(rules), doubling_totals(rules.double_on)

    def allowed(cards: int, points: int) -> int:
        may_double = points in doubling and (cards == 2 or rules.double_any_cards)
        return ~(0 if may_double else kernels.DOUBLE)

    cells = [
        ((2, kernels.PAIR, card), f"P{letter(card)}", allowed(2, total((card, card))))
        for card in VALUES
    ]
    for cards in range(2, rules.charlie or kernels.LONGEST + 1):
        for row in (row for row in ALL_ROWS if row not in PAIR_ROWS):
            kind, points = kernels.SOFT if row[0] == "S" else kernels.HARD, int(row[1:])
            played = row_for_length(row, cards, rows)
            cells.append(((cards, kind, points), played, allowed(cards, points)))
    return cells
