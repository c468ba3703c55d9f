"""Blackjack's part of a book."""

from collections.abc import Collection
from itertools import product, starmap

from ...manifest import Manifest
from ...tables import Recipe
from . import layout, views

RELATIONS = (*layout.TABLES, *views.DEFINITIONS)


def recipes(manifest: Manifest, keys: Collection[str] | None) -> list[Recipe]:
    families = list(product(layout.GRID["decks"], layout.GRID["hit_soft_17"]))
    return [
        *starmap(layout.family_recipe, families),
        *starmap(layout.stored_index_recipe, families),
    ]
