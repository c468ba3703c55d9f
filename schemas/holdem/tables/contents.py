"""Hold'em's part of a book."""

from collections.abc import Collection

from ...manifest import Manifest
from ...tables import Recipe
from ..model import made_hands
from . import (
    all_ins,
    flops,
    layout,
    push_fold,
    spellings,
    three_handed,
    three_way,
    views,
    vs_random,
)

RELATIONS = (
    *layout.TABLES,
    *spellings.RELATIONS,
    *views.DEFINITIONS,
    *all_ins.RELATIONS,
    *three_way.RELATIONS,
    *flops.RELATIONS,
    *push_fold.RELATIONS,
    *three_handed.RELATIONS,
    vs_random.VS_RANDOM,
    made_hands.FLOP_HITS,
)


def recipes(manifest: Manifest, keys: Collection[str] | None) -> list[Recipe]:
    return [
        three_way.THREE_WAY_RECIPE,
        flops.FLOPS_RECIPE,
        layout.MATCHUPS_RECIPE,
        layout.CLASSES_RECIPE,
        push_fold.PUSH_FOLD_RECIPE,
        made_hands.FLOP_HITS_RECIPE,
        vs_random.VS_RANDOM_RECIPE,
        three_way.ORDERS_RECIPE,
        three_handed.THREE_HANDED_RECIPE,
    ]
