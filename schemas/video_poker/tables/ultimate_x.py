"""The table of solved Ultimate X games, and its recipe."""

from collections.abc import Sequence

from ...sql import Definition
from ...tables import Column, Recipe, Table
from ..model.paytable import Paytable
from .layout import GAME, PER_COIN, TOTAL_RETURN

_REVISION = 1
_PUBLIC = (
    Column("plays", "TINYINT", "The hands of each deal."),
    Column("multipliers", "VARCHAR", "Those of the lines, from the top: `7-7-3-12-11-7-4-3-2`."),
    TOTAL_RETURN,
    Column(
        "single_strategy_return",
        "DOUBLE",
        "The best that ignores the multipliers in play.",
        PER_COIN,
    ),
)

SOLVED = Table(
    "_vp_ultimate_x",
    "Ultimate X on a paytable, for each number of plays that it has multipliers for.",
    (
        *_PUBLIC,
        Column("worths", "DOUBLE[]", "Of each sum of multipliers from 0, over having none."),
        Column("exchange", "DOUBLE", "What the single strategy pays for one more of a multiplier."),
    ),
    partition=GAME,
)

RELATIONS = (
    SOLVED,
    Definition(
        "vp_ultimate_x",
        "Ultimate X with the multipliers of real machines, and with those of your stored games.",
        f"SELECT * EXCLUDE (worths, exchange) FROM {SOLVED.name}",
        (SOLVED,),
        columns=(GAME, *_PUBLIC),
        example="FROM vp_ultimate_x",
        key=("game", "plays"),
    ),
)


def ultimate_x_recipe(versions: Sequence[Paytable]) -> Recipe:
    """Return the recipe that solves some versions of one paytable as Ultimate X."""
    key, inputs = versions[0].id, {"versions": [each.document for each in versions]}
    solver, name = "video_poker.ultimate_x", f"ultimate-x {key}"
    return Recipe(solver, name, (SOLVED,), _REVISION, key, inputs, seconds=1)
