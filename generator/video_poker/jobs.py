"""Solves a paytable at every bet, and lays the result out as the book's tables."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa

from ...schemas.tables import Recipe
from ...schemas.video_poker.model.lines import BETS, MAX_COINS
from ...schemas.video_poker.model.paytable import Paytable
from ...schemas.video_poker.tables.layout import LINES, PLAYS, SEQUENCES, SUBSETS, SUMMARIES
from ..solvers import Solution
from .bets import SolvedBet, solve_bet
from .sequences import NO_TRY, count_orders, mean_evs
from .solver import FinalHandCounts


class _Solved(NamedTuple):
    """A solved bet with its lines' combinations, which are counted only once."""

    bet: SolvedBet
    combinations: list[int]


def solve(recipe: Recipe) -> Solution:
    """Return the rows of every table of the paytable in a recipe."""
    paytable = Paytable.from_document(recipe.key, recipe.inputs)
    bets = _solve_every_bet(paytable)
    distinct_counts = {bet.counts.coins: bet.counts for bet, _ in bets.values()}
    return {
        SUMMARIES: [_summary(paytable, coins, *solved) for coins, solved in bets.items()],
        LINES: [row for coins, solved in bets.items() for row in _lines(paytable, coins, *solved)],
        PLAYS: _plays(bets[MAX_COINS].bet),
        SEQUENCES: _sequences(bets[MAX_COINS].bet),
        SUBSETS: pa.concat_tables(map(_subsets, distinct_counts.values())),
    }


def _solve_every_bet(paytable: Paytable) -> dict[int, _Solved]:
    """Return the solution of each bet. Bets with the same pays per coin share one."""
    by_pays: dict[tuple[Fraction, ...], _Solved] = {}
    for coins in reversed(BETS):
        if paytable.pays(coins) not in by_pays:
            bet = solve_bet(paytable, coins, [known.counts for known, _ in by_pays.values()])
            by_pays[paytable.pays(coins)] = _Solved(bet, bet.combinations())
    return {coins: by_pays[paytable.pays(coins)] for coins in BETS}


def _summary(
    paytable: Paytable, coins: int, bet: SolvedBet, combinations: list[int]
) -> dict[str, Any]:
    """Return one bet's row of `SUMMARIES`."""
    total_return, variance = paytable.values(coins).mean_and_variance(combinations)
    return {
        "id": paytable.id,
        "name": paytable.name,
        "jokers": paytable.jokers,
        "deuces_wild": paytable.deuces_wild,
        "coins": coins,
        "total_return": float(total_return),
        "variance": float(variance),
        "denominator": paytable.values(coins).denominator,
        "counts_coins": bet.counts.coins,
        "sequence_ways": 1 + bet.bonus.reversible if bet.bonus else 0,
    }


def _lines(
    paytable: Paytable, coins: int, bet: SolvedBet, combinations: list[int]
) -> Iterator[dict[str, Any]]:
    """Yield one bet's rows of `LINES`."""
    total, (all_units, denominator) = sum(combinations), paytable.values(coins)
    shifts = {bet.bonus.line: 1, bet.bonus.royal: -1} if bet.bonus else {}
    columns = paytable.line_names, paytable.line_labels, all_units, combinations
    for position, (name, label, units, count) in enumerate(zip(*columns, strict=True)):
        yield {
            "coins": coins,
            "position": position,
            "line": name,
            "label": label,
            "pays": float(paytable.pays(coins)[position]),
            "units": units,
            "combinations": count,
            "probability": count / total,
            "contribution": units * count / (denominator * total),
            "sequence_shift": shifts.get(position, 0),
        }


def _plays(bet: SolvedBet) -> dict[str, Any]:
    """Return the columns of `PLAYS`, which has a row for each class of hands."""
    deck, evs = bet.counts.deck, bet.strategy.evs
    if bet.tries:
        orders = count_orders(deck.cards, bet.strategy.holds, bet.tries)
        evs = mean_evs(bet.strategy, bet.tries, orders)
    return {
        "key": deck.hand_keys,
        "weight": deck.hand_weights,
        "dealt": bet.counts.dealt,
        "hold": bet.strategy.holds,
        "best": bet.strategy.best_sets,
        "ev": evs,
    }


def _sequences(bet: SolvedBet) -> dict[str, Any] | list[Any]:
    """Return the columns of `SEQUENCES`, or no rows for a game in which order does not pay."""
    if bet.tries is None:
        return []
    is_try = bet.tries.holds != NO_TRY
    hands = np.flatnonzero(is_try[:, 0])
    row_starts = np.cumsum([0, *is_try[hands].sum(axis=1)], dtype=np.int32)
    return {
        "key": bet.counts.deck.hand_keys[hands],
        "holds": pa.ListArray.from_arrays(row_starts, bet.tries.holds[is_try]),
        "evs": pa.ListArray.from_arrays(row_starts, bet.tries.evs[is_try]),
        "usual_ev": bet.strategy.evs[hands],
        "reversible": np.full(len(hands), bet.tries.reversible),
    }


def _subsets(counts: FinalHandCounts) -> pa.Table:
    """Return the rows of `SUBSETS` for one count of the final hands."""
    classes, lines = counts.containing.shape
    row_starts = np.arange(classes + 1, dtype=np.int32) * lines
    return pa.table(
        {
            "coins": np.full(classes, counts.coins, np.int8),
            "key": counts.deck.subset_keys,
            "counts": pa.ListArray.from_arrays(row_starts, counts.containing.ravel()),
        }
    )
