"""Makes the tables of three-handed push or fold."""

from typing import Any

import numpy as np

from ....schemas.holdem.model.hands import hand_classes
from ....schemas.holdem.model.push_fold import SPOTS, Stakes
from ....schemas.holdem.model.range_writing import write_range
from ....schemas.holdem.tables.three_handed import THREE_HANDED, THREE_HANDED_SUMMARY
from ....schemas.holdem.tables.three_way import SEATS, THREE_WAY_ORDERS
from ....schemas.tables import Recipe, Table
from ...kernels import Float32Array
from ...progress import steps
from ...solvers import Solution
from .game import CLASSES, ThreeHandedGame, order_chances
from .regret import equilibrium

_TOLERANCE = 4e-6
"""The exploitability at which solving stops, in big blinds a deal."""
_NEVER = 1e-9
"""A spot that is less likely than this is reached only by rounding."""


def solve(recipe: Recipe) -> Solution:
    """Return the equilibria at a recipe's equal stacks, by class and by spot."""
    from ..three_way.tables import three_way_counts  # Deferred: `solve_stakes` needs no kernels.

    chances = order_chances(three_way_counts(THREE_WAY_ORDERS))
    rows: dict[Table, list[dict[str, Any]]] = {table: [] for table in recipe.tables}
    for stack in steps(recipe.inputs["stacks"], "Stacks"):
        for table, some in solve_stakes(chances, Stakes((stack,) * SEATS)).items():
            rows[table] += ({"stack": stack, **row} for row in some)
    return rows


def solve_stakes(chances: Float32Array, stakes: Stakes) -> dict[Table, list[dict[str, Any]]]:
    """Return the rows of both tables for some stakes, without the column `stack`."""
    game, classes = ThreeHandedGame(chances, stakes), hand_classes()
    forced = {number: 1.0 for number, spot in enumerate(SPOTS) if stakes.is_forced(spot)}
    tolerance = _TOLERANCE * stakes.big_blind_worth
    play = equilibrium(game.gains, (len(SPOTS), CLASSES), tolerance, forced)
    evs, reached = game.outcome(play.frequencies)
    combos = list(map(len, classes.values()))
    by_hand, by_spot = [], []
    for number, spot in enumerate(SPOTS):
        frequencies = dict(zip(classes, play.frequencies[number].tolist(), strict=True))
        for at, (hand, frequency) in enumerate(frequencies.items()):
            is_a_choice = number not in forced and reached[number, at] > _NEVER
            gain = float(play.gains[number, at] / reached[number, at]) if is_a_choice else None
            row = {"hand": hand, "combos": combos[at], "frequency": frequency, "gain": gain}
            by_hand.append({"spot": spot.name, **row})
        by_spot.append(
            {
                "spot": spot.name,
                "share": float(np.average(play.frequencies[number], weights=combos)),
                "range": write_range(frequencies),
                "ev": float(evs[spot.seat]),
                "exploitability": play.exploitability,
            }
        )
    return {THREE_HANDED: by_hand, THREE_HANDED_SUMMARY: by_spot}
