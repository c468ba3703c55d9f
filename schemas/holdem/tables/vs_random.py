"""The table of each class against one to nine random hands, all in before the flop."""

from ...tables import FRACTION, Column, Recipe, Table
from .three_way import COUNTING, THREE_WAY_RECIPE

MOST_OPPONENTS = 9
_DEALS = 1 << 20

VS_RANDOM = Table(
    "holdem_vs_random",
    "Each of the 169 classes against one to nine random hands, all in before the flop. It is "
    "exact for one or two, and sampled for more.",
    (
        Column("hand", "VARCHAR", "A class: AKs (suited), AKo (offsuit) or QQ."),
        Column("opponents", "INTEGER", "From 1 to 9."),
        Column("equity", "DOUBLE", "The class's share of the pot.", FRACTION),
        Column(
            "standard_error",
            "DOUBLE",
            "Of the equity: under 0.001, and 0 where it is exact.",
            FRACTION,
        ),
    ),
    key=("hand", "opponents"),
)

VS_RANDOM_RECIPE = Recipe(
    "holdem.vs_random",
    "holdem_vs_random",
    (VS_RANDOM,),
    revision=1,
    inputs={"deals": _DEALS, "seed": 0},
    seconds=2,
    groundwork=COUNTING,
    reads=THREE_WAY_RECIPE,
)
