"""Video poker's part of a book."""

from collections.abc import Collection

from ..manifest import Manifest
from ..tables import Recipe
from . import layout, library, schedules, ultimate_x, views
from .strategy import layout as cards

RELATIONS = (
    *(*layout.TABLES, *views.DEFINITIONS, *cards.RELATIONS),
    *(schedules.SCHEDULES, *ultimate_x.RELATIONS),
)


def recipes(manifest: Manifest, keys: Collection[str] | None) -> list[Recipe]:
    ids = library.all_ids(manifest)
    wanted = ids if keys is None else [key for key in keys if key in ids]
    paytables = [library.paytable_by_id(key, manifest) for key in wanted]
    versions = filter(None, map(ultimate_x.versions_of, paytables))
    return [
        # In turns: much of a card holds the GIL, and little of a paytable does.
        *(job(each) for each in paytables for job in (layout.recipe_for, cards.stored_card_recipe)),
        *map(ultimate_x.ultimate_x_recipe, versions),
        *([schedules.schedules_recipe()] if keys is None else []),
    ]
