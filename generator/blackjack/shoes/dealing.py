"""Deals shoes to one player who follows a chart, and tallies what a bet of one wins at each count.

Nothing about the bets changes the cards, so any ramp is arithmetic on one tally. The rounds are cut
into blocks, each with a seed of its own, so a tally does not depend on who played which.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, partial
from hashlib import blake2b
from typing import Any, TypeAlias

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
from ....schemas.blackjack.model.counts import TAG_PARTS
from ....schemas.blackjack.model.rule_values import doubling_totals
from ....schemas.blackjack.model.rules import (
    ALL_BETS,
    BUSTED_PLUS_ONE,
    Rules,
    is_checked,
    surrender_against,
)
from ....schemas.blackjack.model.simulation import SimulationPlan
from ...kernels import Float64Array, Int8Array, Int64Array
from ...workers import run_jobs
from . import kernels
from .kernels import Counting, TableRules

BLOCK_ROUNDS = 1 << 21

Chart: TypeAlias = Mapping[str, Mapping[str, str]]
"""A strategy chart, as a code for each upcard and row."""


def outcome_wins(rules: Rules) -> Float64Array:
    """Return what each outcome of a tally wins on a bet of one."""
    bets = np.arange(-kernels.MOST_HALF_BETS, kernels.MOST_HALF_BETS + 1) / 2
    return np.add.outer(bets, [0, rules.blackjack_pays]).ravel()


def tallies(
    rules: Rules, plan: SimulationPlan, charts: Sequence[Chart], insures: Sequence[bool], seed: int
) -> Iterator[Int64Array]:
    """Yield each block's number of rounds as [count, outcome], when the block is finished.

    `charts` has the chart that is played at each of `plan.counts`, or one chart for them all.
    `insures` says whether the player insures at each of those counts.
    """
    play = partial(
        _play_block,
        np.repeat(VALUES, full_shoe(rules.decks)).astype(np.uint8),
        np.array([round(tag * TAG_PARTS) for tag in (0, *plan.count.tags)]),
        np.array([_moves(chart, rules) for chart in charts]),
        np.array(insures),
        _table_rules(rules, plan.cut),
        Counting(
            start=round(plan.count.start(rules.decks) * TAG_PARTS),
            balanced=not plan.count.imbalance,
            lowest=plan.counts[0],
            highest=plan.counts[-1],
        ),
    )

    def block(first: int) -> Callable[[], Int64Array]:
        own_seed = int.from_bytes(blake2b(f"{seed:x} {first}".encode(), digest_size=8).digest())
        return partial(play, min(BLOCK_ROUNDS, plan.rounds - first), np.uint64(own_seed))

    blocks = map(block, range(0, plan.rounds, BLOCK_ROUNDS))
    return run_jobs(blocks, plan.jobs, plan.scheduler, [__name__])


def _play_block(*arguments: Any) -> Int64Array:
    """Call `kernels.play_shoes` on a worker, and return its tally as [count, outcome]."""
    tally = kernels.play_shoes(*arguments)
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
