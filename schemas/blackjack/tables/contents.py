"""The blackjack tables and views that a book has, and the recipes that build them."""

from collections.abc import Collection
from itertools import product, starmap

from ...manifest import Manifest
from ...tables import Recipe
from . import layout, views

RELATIONS = (*layout.TABLES, *views.DEFINITIONS)


def recipes(manifest: Manifest, keys: Collection[str] | None) -> list[Recipe]:
    """Return the recipes of every family's tables, and then those of its indices."""
    families = list(product(layout.GRID["decks"], layout.GRID["hit_soft_17"]))
    return [
        *starmap(layout.family_recipe, families),
        *starmap(layout.stored_index_recipe, families),
    ]
