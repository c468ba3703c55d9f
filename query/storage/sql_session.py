"""A DuckDB connection in which a book's views and macros are defined as queries name them.

It does not open `oddsbook.duckdb`, which a user's own client may hold locked.
"""

import re
from collections.abc import Iterable
from functools import cache

import duckdb

from ...schemas.catalogue import built_relations, preamble, statement
from ...schemas.contents import PARTS, RELATIONS, recipes_for, recipes_of
from ...schemas.errors import InputError
from ...schemas.games import GAMES, Game
from ...schemas.manifest import Manifest
from ...schemas.sql import Definition, Relation, tables_behind, with_needs
from .store import Store

_LISTS_THE_CATALOGUE = re.compile(r"\b(show|information_schema|duckdb_\w+)\b", re.IGNORECASE)


class SqlSession:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._connection = duckdb.connect()
        self._connection.execute(preamble(store.root))
        self._provided: set[Relation] = set()
        self._keys: dict[Game, set[str]] = {game: set() for game in GAMES}
        """The partitions that a game's views cover, for as long as queries have named each."""

    def sql(self, query: str, parameters: object = None) -> duckdb.DuckDBPyRelation:
        if _LISTS_THE_CATALOGUE.search(query):
            for game in GAMES:
                self._cover(game, None)
            self._define(built_relations(self._store.manifest), self._store.manifest)
        for game in list(self._keys):
            self._cover(game, self._keys_read_by(query, game))
        self._provide(_named_in(query) - self._provided)
        return self._connection.sql(query, params=parameters)

    def register(self, name: str, table: object) -> None:
        try:
            self._connection.register(name, table)
        except duckdb.InvalidInputException as error:
            raise InputError(
                f"Cannot query a {type(table).__name__}. Give a polars, pandas or Arrow table."
            ) from error

    def forget_definitions(self) -> None:
        """Define everything anew at its next use, since a build has changed the files."""
        self._provided.clear()

    def close(self) -> None:
        self._connection.close()

    def _keys_read_by(self, query: str, game: Game) -> set[str] | None:
        """A lookup that spells out its key need not wait for the files of hundreds of others."""
        lookup = _keyed_lookup(game)
        if _named_in(lookup.sub("", query)).intersection(PARTS[game.part]):
            return None
        new = set(lookup.findall(query)) - self._keys[game]
        known = {each.key for each in recipes_of(game, self._store.manifest, new)} if new else new
        return new if new == known else None

    def _cover(self, game: Game, keys: set[str] | None) -> None:
        """The views only ever widen, so that a relation from an earlier query stays right."""
        if game in self._keys and keys != set():
            covered = self._keys.pop(game)
            if keys:
                self._keys[game] = covered | keys
            self._provided -= set(PARTS[game.part])

    def _provide(self, relations: set[Relation]) -> None:
        """Build, check and define all that these relations read."""
        if not relations:
            return
        recipes = recipes_for((each.name for each in relations), self._store.manifest, self._keys)
        tables = {table for relation in relations for table in tables_behind(relation)}
        self._store.check_files(recipes, tables)
        entries = self._store.manifest.entries
        self._define(relations, Manifest({recipe.name: entries[recipe.name] for recipe in recipes}))
        self._provided |= relations

    def _define(self, relations: Iterable[Relation], manifest: Manifest) -> None:
        needed = {need for relation in relations for need in with_needs(relation)}
        for relation in filter(needed.__contains__, RELATIONS.values()):
            self._connection.execute(statement(relation, manifest))


@cache
def _keyed_lookup(game: Game) -> re.Pattern[str]:
    """Matches a call of a macro that reads one partition, and captures that partition's key."""
    macros = (each for each in PARTS[game.part] if isinstance(each, Definition))
    names = "|".join(each.name for each in macros if each.reads_one_partition) or "(?!)"
    return re.compile(rf"(?i)\b(?:{names})\(\s*(?:'[^']*'|[\w.?$]+)\s*,\s*'([^']*)'\s*\)")


def _named_in(query: str) -> set[Relation]:
    return {RELATIONS[word] for word in re.findall(r"\w+", query.lower()) if word in RELATIONS}
