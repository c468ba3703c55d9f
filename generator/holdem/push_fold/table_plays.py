"""Solves tables of two to nine, each by the most exact method for its size, and lays them out."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

import numpy as np

from ....schemas.holdem.model.push_fold import Stakes, spots_of
from ....schemas.holdem.tables.table_plays import TABLE_PLAYS
from ....schemas.holdem.tables.three_way import SEATS
from ....schemas.tables import Recipe
from ...kernels import Float32Array
from ...progress import steps
from ...solvers import Solution, table_read_by
from .full_table import solve_full_table
from .heads_up import solve_heads_up
from .orders import order_chances
from .solution import SolvedTable
from .three_handed import solve_three_handed


def solve(recipe: Recipe) -> Solution:
    """Return the rows of each of a recipe's stakes, at each size of table that it asks for."""
    chances, asked = cache(lambda: order_chances(table_read_by(recipe))), recipe.inputs["stakes"]
    rows: list[dict[str, Any]] = []
    for stakes in steps(asked, "Stacks") if len(asked) > 1 else asked:
        for play in _tables_at(stakes, chances):
            if len(play.evs) >= recipe.inputs["fewest"]:
                rows += _rows(stakes, play)
    return {TABLE_PLAYS: rows}


def _tables_at(stakes: Stakes, chances: Callable[[], Float32Array]) -> Iterator[SolvedTable]:
    if stakes.is_heads_up_for_chips:
        push, call, push_gain, call_gain, value, exploitability = solve_heads_up(stakes)
        by_spot = np.array([push, call]), np.array([push_gain, call_gain])
        yield SolvedTable(*by_spot, np.array([value, -value]), exploitability)
    elif stakes.players == SEATS:
        yield solve_three_handed(chances(), stakes)
    else:
        yield from solve_full_table(chances(), stakes)


def _rows(stakes: Stakes, play: SolvedTable) -> Iterator[dict[str, Any]]:
    for spot, (frequencies, gains) in zip(spots_of(len(play.evs)), play.lists(), strict=True):
        yield {
            "players": spot.players,
            "stack": stakes.stacks[0],
            "ante": stakes.ante,
            "bb_ante": stakes.bb_ante,
            "position": spot.position,
            "facing": " ".join(spot.facing),
            "frequencies": frequencies,
            "gains": gains,
            "evs": play.evs.tolist(),
            "exploitability": play.exploitability,
        }
