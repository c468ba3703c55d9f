"""Lists Hold'em's tables, views and macros, and the recipes that build them."""

from collections.abc import Collection

from ...manifest import Manifest
from ...tables import Recipe
from . import (
    all_ins,
    flops,
    matchups,
    push_fold,
    ranges,
    spellings,
    table_plays,
    three_handed,
    three_way,
    vs_random,
)

RELATIONS = (
    *matchups.TABLES,
    *spellings.RELATIONS,
    matchups.MATCHUPS,
    *ranges.RELATIONS,
    *all_ins.RELATIONS,
    *three_way.RELATIONS,
    *flops.RELATIONS,
    *push_fold.RELATIONS,
    *three_handed.RELATIONS,
    *table_plays.RELATIONS,
    vs_random.VS_RANDOM,
    flops.FLOP_HITS,
)


def recipes(manifest: Manifest, keys: Collection[str] | None) -> list[Recipe]:
    """Return Hold'em's recipes, which are the same for every book."""
    return [
        three_way.THREE_WAY_RECIPE,
        flops.FLOPS_RECIPE,
        matchups.MATCHUPS_RECIPE,
        matchups.CLASSES_RECIPE,
        push_fold.PUSH_FOLD_RECIPE,
        flops.FLOP_HITS_RECIPE,
        vs_random.VS_RANDOM_RECIPE,
        three_way.ORDERS_RECIPE,
        three_handed.THREE_HANDED_RECIPE,
        *(chart.recipe() for chart in table_plays.STORED_CHARTS),
    ]
