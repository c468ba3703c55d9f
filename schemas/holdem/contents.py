"""Hold'em's part of a book."""

from collections.abc import Collection

from ..manifest import Manifest
from ..tables import Recipe
from . import flops, layout, push_fold, spellings, three_way, views

RELATIONS = (
    *layout.TABLES,
    *spellings.RELATIONS,
    *views.DEFINITIONS,
    *three_way.RELATIONS,
    *flops.RELATIONS,
    *push_fold.RELATIONS,
)


def recipes(manifest: Manifest, keys: Collection[str] | None) -> list[Recipe]:
    return [
        three_way.THREE_WAY_RECIPE,
        flops.FLOPS_RECIPE,
        layout.MATCHUPS_RECIPE,
        layout.CLASSES_RECIPE,
        push_fold.PUSH_FOLD_RECIPE,
    ]
