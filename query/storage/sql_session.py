"""A DuckDB database in which a book's views and macros are defined as queries name them.

It does not open `oddsbook.duckdb`, which a user's own client may hold locked.
"""

import re
import tempfile
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any
from uuid import uuid4

import duckdb

from ...schemas.catalogue import built_relations, preamble, statement
from ...schemas.contents import PARTS, RELATIONS, recipes_for, recipes_of
from ...schemas.games import GAMES, Game
from ...schemas.log_macros import LOG_FILE
from ...schemas.manifest import Manifest
from ...schemas.sql import Definition, Relation, tables_behind, with_needs
from ...schemas.support.errors import InputError
from .connection import Connection
from .store import Store

UNKNOWN_NAME = re.compile(r"with name (\w+) does not exist")
_CALL_WITH_TWO_ARGUMENTS = re.compile(r"\b\w+\s*\([^(),]*,[^(),]*\)")
_RUNS_A_STRING = re.compile(r"\bquery\s*\(", re.IGNORECASE)
_LISTS_THE_CATALOGUE = re.compile(r"\b(show|information_schema|duckdb_\w+)\b", re.IGNORECASE)


class SqlSession(Connection):
    """The database behind `Book.sql`. It builds and defines only what its queries name."""

    def __init__(
        self,
        store: Store,
        only: Mapping[Game, set[str]] | None = None,
        log_file: Callable[[str, str], str] = lambda name, macro: name,
    ) -> None:
        """Open a session. `only` narrows a game's views to some partitions.

        `log_file` takes the name of a CSV file and the macro that was given it, and returns the
        file to read in its place.
        """
        super().__init__(spill_into=f"{tempfile.gettempdir()}/oddsbook-{uuid4().hex}")
        self._store = store
        self._only = only or {}
        self._log_file = log_file
        self._has_log_function = False
        self._registered: dict[str, object] = {}
        self._seen: dict[duckdb.DuckDBPyConnection, dict[str, object]] = {}
        """The registered tables that each thread's cursor has been given."""
        self._needed_in_full: set[Relation] = set()
        """The macros that queries have needed in more than their quick form, `by_default`."""
        self.forget_definitions()

    def sql(self, query: str, parameters: object = None) -> duckdb.DuckDBPyRelation:
        with self.lock:
            cursor = self._with_registered_tables()
            self._prepare(query)
        statements = cursor.extract_statements(query)
        for each in statements[:-1]:
            self._run(cursor, each)
        return self._run(cursor, statements[-1] if len(statements) > 1 else query, parameters)

    def register(self, name: str, table: object) -> None:
        with self.lock:
            try:
                self.cursor().register(name, table)
            except duckdb.InvalidInputException as error:
                raise InputError(
                    f"Cannot query a {type(table).__name__}. Give a polars, pandas or Arrow table."
                ) from error
            self._registered[name] = self._seen.setdefault(self.cursor(), {})[name] = table

    def forget_definitions(self) -> None:
        """Define everything anew at its next use, since a build has changed the files."""
        with self.lock:
            self._provided: set[Relation] = set()
            self._keys: dict[Game, set[str]] = {game: set() for game in GAMES}
            """The partitions that a game's views cover, for as long as queries have named each."""

    def after_fork(self) -> None:
        super().after_fork()
        self._has_log_function = False
        self.forget_definitions()

    def _with_registered_tables(self) -> duckdb.DuckDBPyConnection:
        cursor = self.cursor()
        seen = self._seen.setdefault(cursor, {})
        for name, table in self._registered.items():
            if seen.get(name) is not table:
                cursor.register(name, table)
                seen[name] = table
        return cursor

    def _run(
        self, cursor: duckdb.DuckDBPyConnection, part: Any, parameters: object = None
    ) -> duckdb.DuckDBPyRelation:
        """Run one statement, and define any view that DuckDB finds missing.

        That covers a name inside a string, as in `query_table('name')`.
        """
        while True:
            try:
                return cursor.sql(part, params=parameters)
            except duckdb.CatalogException as error:
                unknown = UNKNOWN_NAME.search(str(error))
                with self.lock:
                    if not unknown or not _named_in(unknown[1]) - self._provided:
                        raise
                    self._prepare(unknown[1])

    def _prepare(self, query: str) -> None:
        code = _code_of(query)
        lists_the_catalogue = _LISTS_THE_CATALOGUE.search(code)
        runs_a_string = _RUNS_A_STRING.search(code)
        if lists_the_catalogue or runs_a_string:
            for game in GAMES:
                self._cover(game, None)
            self._needed_in_full.update(RELATIONS.values())
        if lists_the_catalogue:
            self._define(built_relations(self._store.manifest), self._store.manifest)
        for game in list(self._keys):
            self._cover(game, self._only.get(game) or self._keys_read_by(query, game))
        self._needed_in_full |= _named_in(_CALL_WITH_TWO_ARGUMENTS.sub("", code))
        named = _named_in(query if runs_a_string else code)
        self._provide(set(map(self._form_needed, named)) - self._provided)

    def _form_needed(self, relation: Relation) -> Relation:
        if isinstance(relation, Definition) and relation not in self._needed_in_full:
            return relation.by_default or relation
        return relation

    def _keys_read_by(self, query: str, game: Game) -> set[str] | None:
        """Return the new partitions of a game that a query names, or None if it may read any.

        A lookup that spells out its key need not wait for the files of hundreds of others.
        """
        lookup = _keyed_lookup(game)
        if _named_in(_code_of(lookup.sub("", query))).intersection(PARTS[game.part]):
            return None
        new = set(lookup.findall(query)) - self._keys[game]
        known = {each.key for each in recipes_of(game, self._store.manifest, new)} if new else new
        return new if new == known else None

    def _cover(self, game: Game, keys: set[str] | None) -> None:
        """Widen a game's views to some more partitions, or with None to all.

        Views never narrow, so a relation from an earlier query stays right.
        """
        if game in self._keys and keys != set():
            covered = self._keys.pop(game)
            if keys:
                self._keys[game] = covered | keys
            names = {each.name for each in PARTS[game.part]}
            self._provided = {each for each in self._provided if each.name not in names}

    def _provide(self, relations: set[Relation]) -> None:
        """Build, check and define all that these relations read."""
        if not relations:
            return
        recipes = recipes_for((each.name for each in relations), self._store.manifest, self._keys)
        tables = {table for relation in relations for table in tables_behind(relation)}
        entries = self._store.entries_for_sql(recipes, tables)
        whole, keys = self._store.manifest, set().union(*self._keys.values())
        own = {key: inputs for key, inputs in whole.own.items() if key in keys or not keys}
        self._define(relations, Manifest(entries, own))
        self._provided |= relations

    def _define(self, relations: Iterable[Relation], manifest: Manifest) -> None:
        needed = {need for relation in relations for need in with_needs(relation)}
        self.cursor().execute(preamble(self._store.root))
        for relation in sorted(needed, key=lambda each: list(RELATIONS).index(each.name)):
            keyed = any(relation in PARTS[game.part] for game in self._keys)
            form = self._log_file_macro() if relation is LOG_FILE else relation
            self.cursor().execute(statement(form, manifest, keyed=keyed))

    def _log_file_macro(self) -> Definition:
        """Return a `_log_file` that asks `log_file`, and raises its errors as SQL's own."""
        log_file = self._log_file

        def file_and_error(name: str, macro: str) -> list[str]:
            try:
                return [log_file(name, macro), ""]
            except InputError as error:
                return [name, str(error)]

        if not self._has_log_function:
            self.cursor().create_function("_log_file_and_error", file_and_error)
            self._has_log_function = True
        return replace(
            LOG_FILE,
            sql="list_transform([_log_file_and_error(_name, _macro)], lambda _found:\n"
            "  CASE _found[2] WHEN '' THEN _found[1] ELSE error(_found[2]) END)[1]",
        )


@cache
def _keyed_lookup(game: Game) -> re.Pattern[str]:
    """Return a pattern for a call that reads one partition. It captures the partition's key."""
    macros = (each for each in PARTS[game.part] if isinstance(each, Definition))
    names = "|".join(each.name for each in macros if each.reads_one_partition) or "(?!)"
    return re.compile(rf"(?i)\b(?:{names})\(\s*(?:'[^']*'|[\w.?$]+)\s*,\s*'([^']*)'\s*[,)]")


@lru_cache(maxsize=8)
def _code_of(query: str) -> str:
    """Return a query without its strings and comments."""
    text, tokens = query.encode(), duckdb.tokenize(query)
    ends = [*(start for start, _ in tokens[1:]), len(text)]
    words = (duckdb.token_type.string_const, duckdb.token_type.comment)
    spans = zip(tokens, ends, strict=False)
    return b" ".join(text[start:end] for (start, kind), end in spans if kind not in words).decode()


def _named_in(code: str) -> set[Relation]:
    return {RELATIONS[word] for word in re.findall(r"\w+", code.lower()) if word in RELATIONS}
