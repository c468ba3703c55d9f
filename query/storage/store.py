"""Finds a recipe's tables, in the book or by solving, and reads rows from them."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import partial
from pathlib import Path
from typing import Any, Protocol, TypeAlias

import duckdb

from ...schemas.manifest import Manifest, StoredFile, damage, holds_a_book
from ...schemas.sql import path_list
from ...schemas.support.arguments import as_path
from ...schemas.support.errors import BookError, InputError, MissingTableError
from ...schemas.tables import BuildProgress, Recipe, Table
from .connection import Connection
from .first_use import FirstUseNotes, UnlessLocked, describe
from .memory import Memory

PathText: TypeAlias = str | os.PathLike[str]
Row: TypeAlias = tuple[Any, ...]


class Tables(Protocol):
    """The tables of one recipe, wherever they are."""

    @property
    def memory(self) -> Memory:
        """The book's cache, for what is read from the tables."""

    def select(
        self, table: Table, columns: str, clauses: str = "", parameters: Sequence[object] = ()
    ) -> list[Row]:
        """Run `SELECT columns FROM table clauses`. Values belong in `parameters`, as `?`."""

    def whole(self, table: Table) -> Any:
        """Return all of a table as an Arrow table, for a solver."""


class Store:
    """The files of one book. It builds what is missing and trusts no file unchecked."""

    def __init__(self, root: Path, *, build_missing: bool) -> None:
        self.root = root
        self._manifest: Manifest | None = None
        self._own_keys: set[str] = set()
        self.reload()
        self._mending = False
        self._build_missing = build_missing
        self._checked: dict[StoredFile, tuple[int, ...]] = {}
        self._stand_ins: dict[tuple[str, str], Tables] = {}
        self._connection = Connection()
        self.memory = Memory()
        self.showing_progress: Callable[[], AbstractContextManager[BuildProgress]] = _unseen
        """Makes the listener for the progress of a costly table that is built at its first use."""

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Store, build_missing=self._build_missing), (self.root,)

    @property
    def manifest(self) -> Manifest:
        """The book's manifest. A lost one raises here, not on opening, so a build can mend it."""
        return self._manifest or (Manifest() if self._mending else Manifest.read(self.root))

    @contextmanager
    def mending(self) -> Iterator[None]:
        """Treat a lost manifest as an empty one, while a build is being planned."""
        self._mending = True
        try:
            yield
        finally:
            self._mending = False

    def stored(self, recipe: Recipe) -> Tables:
        """Return a recipe's tables in the book, which are built at the first read if need be.

        Where the book `does_without` them, they are solved, and kept in memory.
        """
        if self.does_without(recipe):
            return self._stand_ins.setdefault(
                (recipe.name, recipe.fingerprint), self.unstored(recipe)
            )
        return _StoredTables(self, recipe)

    def does_without(self, recipe: Recipe) -> bool:
        """Tell whether a recipe's tables are stale or absent, in a book that cannot be built anew.

        A read-only book of an older release is the usual case. Python then solves the recipe, and
        SQL reads the files that are there. The exception is a table that a partial book has yet to
        build, for which `build_missing=False` asks for an error.
        """
        manifest = self.manifest
        if self.may_build or manifest.current(recipe):
            return False
        return self._build_missing or recipe.name in manifest.entries or not manifest.is_partial

    def has_files_for(self, recipe: Recipe) -> bool:
        """Tell whether the book has some release's files for a recipe, or is to build them."""
        return recipe.name in self.manifest.entries or not self.does_without(recipe)

    def unstored(self, recipe: Recipe) -> Tables:
        """Return a what-if's tables, which are solved at the first read and kept in memory."""
        return _SolvedTables(self, recipe)

    def ensure(self, recipes: Sequence[Recipe]) -> None:
        """Build those of the recipes that the book lacks."""
        if all(map(self.manifest.current, recipes)):
            return
        self.reload()  # Another process may have built them since.
        missing = [recipe for recipe in recipes if not self.manifest.current(recipe)]
        if not missing:
            return
        self._check_not_superseded(missing)
        if not self._build_missing:
            raise self.lacking(missing)
        self.ensure(list({recipe.reads for recipe in missing if recipe.reads}))
        from ...generator import runner

        with self.showing_progress() as progress:
            runner.build(self.root, missing, FirstUseNotes(self.root, progress))
        self.reload()

    def reload(self) -> None:
        """Read the manifest again, since another process may have changed the book."""
        self._manifest = found = Manifest.read_unless_lost(self.root)
        self._own_keys.update(found.own if found else ())

    def path_of(self, recipe: Recipe, table: Table) -> Path:
        """Return the path of a recipe's file for a table, once it is built and checked."""
        return self.root / self._intact_file(recipe, table).path

    def source(self, recipes: Sequence[Recipe], table: Table) -> str:
        """Return SQL that reads some recipes' files of a table, without the partition column."""
        self.ensure(recipes)
        paths = path_list(self.path_of(recipe, table) for recipe in recipes)
        return f"read_parquet({paths}, hive_partitioning = false)"

    def fetch(self, query: str, parameters: Sequence[object] = (), **tables: object) -> list[Row]:
        """Run a query, with any Arrow `tables` visible to it under their names."""
        with self._connection.cursor().cursor() as cursor:
            for name, table in tables.items():
                cursor.register(name, table)
            try:
                return cursor.execute(query, parameters).fetchall()
            except duckdb.IOException as error:
                raise damage(self.root, str(error).splitlines()[0]) from error

    def check_open(self) -> None:
        self._connection.check_open()

    def close(self) -> None:
        self._connection.close()
        self.memory = Memory()

    def files_for_sql(self, recipes: Sequence[Recipe], table: Table) -> list[StoredFile]:
        """Return the files from which SQL is to read one table of some recipes.

        They are built if that can be done, and match their checksums.
        """
        solves_instead = table.for_lookups and not self.may_build
        stale = {
            recipe
            for recipe in recipes
            if self.does_without(recipe) or (solves_instead and not self.manifest.current(recipe))
        }
        self.ensure([recipe for recipe in recipes if recipe not in stale])
        files = (self._file_for_sql(recipe, table, recipe in stale) for recipe in recipes)
        return sorted(filter(None, files))

    def renew_catalogue(self) -> None:
        """Bring the catalogue in line with the book, if that may be done without waiting."""
        if self.may_build and self.manifest.entries:
            from ...generator import runner

            with suppress(BookError), self.showing_progress() as progress:
                runner.build(self.root, [], UnlessLocked(self.root, progress))
            self.reload()

    @property
    def may_build(self) -> bool:
        return self._build_missing and (os.access(self.root, os.W_OK) or not self.root.exists())

    def lacking(self, recipes: Sequence[Recipe]) -> MissingTableError:
        """Return the error for some recipes that the book lacks and may not build."""
        build = "build --all" if any(each.on_demand for each in recipes) else "build"
        return MissingTableError(
            f"The book at {self.root} lacks {describe(recipes)}. Run `oddsbook {build}`."
        )

    def _file_for_sql(self, recipe: Recipe, table: Table, is_stale: bool) -> StoredFile | None:
        if not is_stale:
            return self._intact_file(recipe, table)
        entry = self.manifest.entries.get(recipe.name)
        file = entry.files.get(table.name) if entry else None
        if file and not self._is_intact(file):
            raise damage(self.root, f"{file.path} is missing or changed")
        return file

    def _check_not_superseded(self, recipes: Sequence[Recipe]) -> None:
        """Refuse to build from a user's input that another process has changed or removed."""
        from ...schemas.contents import recipes_of

        for recipe in recipes:
            if recipe.key in self._own_keys:
                current = recipes_of(recipe.game, self.manifest, [recipe.key])
                if recipe.fingerprint not in (each.fingerprint for each in current):
                    raise BookError(
                        f"{recipe.key} was changed or removed while in use. Open the book again."
                    )

    def _is_intact(self, file: StoredFile) -> bool:
        """Tell whether a file matches its checksum. It is read again only if it was touched."""
        try:
            status = (self.root / file.path).stat()
        except OSError:
            return False
        stamp = status.st_ino, status.st_size, status.st_mtime_ns
        if self._checked.get(file) != stamp and file.is_intact(self.root):
            self._checked[file] = stamp
        return self._checked.get(file) == stamp

    def _intact_file(self, recipe: Recipe, table: Table) -> StoredFile:
        for _ in range(2):
            entry = self.manifest.current(recipe)
            file = entry.files.get(table.name) if entry else None
            if file and self._is_intact(file):
                return file
            self.reload()  # A build may have replaced the file since the manifest was read.
            self.ensure([recipe])
        raise damage(self.root, f"{table.path(recipe.key)} is missing or changed")


def open_store(path: PathText | None, *, build_missing: bool = True) -> Store:
    """Open the book at `path`, or the usual one: see `open_book`."""
    usual = path is None or (isinstance(path, str) and not path)
    named = os.environ.get("ODDSBOOK_DB") or _default_folder() if usual else path
    root = as_path(named, "A book").resolve()
    if root.is_file():
        raise InputError(f"{root} is a file. A book is a folder, such as {root.parent}.")
    return Store(root, build_missing=build_missing)


def _default_folder() -> Path:
    local = Path("artifacts")
    if holds_a_book(local):
        return local
    from platformdirs import user_data_path

    return user_data_path("oddsbook", appauthor=False) / "book"


class _TablesOfRecipe:
    def __init__(self, store: Store, recipe: Recipe) -> None:
        self._store = store
        self._recipe = recipe

    @property
    def memory(self) -> Memory:
        return self._store.memory


class _StoredTables(_TablesOfRecipe):
    def select(
        self, table: Table, columns: str, clauses: str = "", parameters: Sequence[object] = ()
    ) -> list[Row]:
        source = self._store.source([self._recipe], table)
        return self._store.fetch(f"SELECT {columns} FROM {source} {clauses}", parameters)

    def whole(self, table: Table) -> Any:
        import pyarrow.parquet as pq

        return pq.ParquetFile(self._store.path_of(self._recipe, table)).read()


class _SolvedTables(_TablesOfRecipe):
    def select(
        self, table: Table, columns: str, clauses: str = "", parameters: Sequence[object] = ()
    ) -> list[Row]:
        query = f"SELECT {columns} FROM solved {clauses}"
        return self._store.fetch(query, parameters, solved=self.whole(table))

    def whole(self, table: Table) -> Any:
        def megabytes(solution: dict[Table, Any]) -> float:
            return float(sum(data.nbytes for data in solution.values()) / 1e6)

        return self.memory.recall(self, self._solve, megabytes)[table]

    def _solve(self) -> dict[Table, Any]:
        from ...generator.progress import reporting_to
        from ...generator.solvers import solve

        store, recipe = self._store, self._recipe
        if recipe.reads and not store.does_without(recipe.reads):
            recipe = recipe.with_given(
                store.path_of(recipe.reads, *recipe.reads.tables).read_bytes()
            )
        with (
            (store.showing_progress if recipe.on_demand else _unseen)() as shown,
            reporting_to(shown),
        ):
            return solve(recipe)


def _unseen() -> AbstractContextManager[BuildProgress]:
    return nullcontext(BuildProgress())
