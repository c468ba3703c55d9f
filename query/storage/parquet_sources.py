"""Tells SQL which Parquet files to read for a table that the catalogue does not have in full."""

import tempfile
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path

from ...schemas.catalogue import parquet_query
from ...schemas.contents import recipes_for
from ...schemas.games import Game
from ...schemas.sql import path_list
from ...schemas.tables import BuildProgress, Recipe, Table
from .store import Store


class ParquetSources:
    """The queries of a book's Parquet files. `only` narrows a game to some partitions."""

    def __init__(self, store: Store, only: Mapping[Game, set[str]]) -> None:
        self._store = store
        self._only = only
        self._queries: dict[Table, str] = {}
        self._solved: set[str] = set()

    def query_of(self, table: Table) -> str:
        """Return a query of a table's files, once they are built and checked."""
        if table not in self._queries:
            recipes = recipes_for([table.name], self._store.manifest, self._only)
            to_solve = [each for each in recipes if table.for_lookups and self._lacks(each)]
            paths = self._solve(to_solve, table)
            files = self._store.files_for_sql([r for r in recipes if r not in to_solve], table)
            paths += [self._store.root / file.path for file in files]
            if not paths:
                raise self._store.lacking(recipes)
            self._queries[table] = parquet_query(table, files, path_list(paths))
        return self._queries[table]

    def _lacks(self, recipe: Recipe) -> bool:
        """Tell whether lookups need a job that the book cannot build, and that is not current."""
        manifest = self._store.manifest
        is_needed = recipe.name in manifest.entries or not recipe.key
        return is_needed and not self._store.may_build and not manifest.current(recipe)

    def _solve(self, recipes: Sequence[Recipe], table: Table) -> list[Path]:
        """Solve some recipes into a temporary folder, and return their files of one table."""
        if unsolved := [recipe for recipe in recipes if recipe.name not in self._solved]:
            from ...generator.workers import outputs_of

            for name, _, contents in outputs_of(unsolved, None, None, BuildProgress()):
                for path, content in contents.items():
                    (file := Path(self._folder.name, path)).parent.mkdir(
                        parents=True, exist_ok=True
                    )
                    file.write_bytes(content)
                self._solved.add(name)
        return [Path(self._folder.name, table.path(recipe.key)) for recipe in recipes]

    @cached_property
    def _folder(self) -> tempfile.TemporaryDirectory[str]:
        return tempfile.TemporaryDirectory(prefix="oddsbook-")
