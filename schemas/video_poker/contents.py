"""Video poker's part of a book."""

from collections.abc import Collection

from ..manifest import Manifest
from ..tables import Recipe
from . import layout, library, views
from .strategy import layout as cards

RELATIONS = (*layout.TABLES, *views.DEFINITIONS, *cards.RELATIONS)


def recipes(manifest: Manifest, keys: Collection[str] | None) -> list[Recipe]:
    ids = (each for each in library.all_ids(manifest) if keys is None or each in keys)
    paytables = [library.paytable_by_id(game_id, manifest) for game_id in ids]
    return [*map(layout.recipe_for, paytables), *map(cards.card_recipe, paytables)]
