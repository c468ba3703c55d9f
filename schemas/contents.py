"""Everything that a book can hold, gathered from each game's `contents`."""

from collections.abc import Collection, Iterable, Mapping

from . import card_macros, log_macros
from .games import GAMES, Game
from .manifest import Manifest
from .sql import Relation, tables_behind
from .support.errors import InputError, listed, quoted, suggestion
from .tables import Recipe, Table

PARTS: dict[str, tuple[Relation, ...]] = {
    game.part: game.load("schemas", "tables.contents").RELATIONS for game in GAMES
}
"""Each game's tables, views and macros, each after all that it needs."""

_SHARED = (*card_macros.RELATIONS, *log_macros.RELATIONS)
RELATIONS = {each.name: each for part in (_SHARED, *PARTS.values()) for each in part}


def recipes_of(game: Game, manifest: Manifest, keys: Collection[str] | None = None) -> list[Recipe]:
    """Return a game's jobs: all of them, or those of the partitions `keys` and those they share."""
    recipes = game.load("schemas", "tables.contents").recipes(manifest, keys)
    return [recipe for recipe in recipes if keys is None or recipe.key in ("", *keys)]


def recipes_for(
    names: Iterable[str], manifest: Manifest, keys: Mapping[Game, Collection[str]] | None = None
) -> list[Recipe]:
    """Return the jobs behind some parts, views or macros.

    `keys` narrows a game to some partitions. A whole part includes an on-demand job only once the
    book has built it.
    """
    tables = {name.strip().lower(): _tables_named(name) for name in names}
    wanted = set().union(*tables.values())
    named = set().union(*(some for name, some in tables.items() if name not in PARTS))
    return [
        recipe
        for game in GAMES
        if wanted.intersection(PARTS[game.part])
        for recipe in recipes_of(game, manifest, (keys or {}).get(game))
        if wanted.intersection(recipe.tables)
        and (not recipe.on_demand or recipe.name in manifest.entries or named & {*recipe.tables})
    ]


def is_public(name: str) -> bool:
    return not name.startswith("_")


def _tables_named(name: str) -> set[Table]:
    spelling = name.strip().lower()
    if spelling in PARTS:
        return {table for relation in PARTS[spelling] for table in tables_behind(relation)}
    if spelling in RELATIONS:
        return tables_behind(RELATIONS[spelling])
    hint = suggestion(spelling, [*PARTS, *filter(is_public, RELATIONS)])
    choices = listed([*PARTS, "a view's name"])
    raise InputError(f"The book has no part {quoted(name)}.{hint} A part is {choices}.")
