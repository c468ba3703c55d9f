"""Chooses an export's views and files, and moves the files into place once all are whole."""

import os
import sqlite3
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

import duckdb

from ...schemas.catalogue import public_tables
from ...schemas.contents import PARTS, RELATIONS, is_public, recipes_for
from ...schemas.games import Game
from ...schemas.manifest import CATALOGUE_FILE, Manifest
from ...schemas.sql import Definition, Relation, identifier, literal
from ...schemas.support.disk import sync_file, sync_folder
from ...schemas.support.errors import (
    InputError,
    MissingTableError,
    OddsbookError,
    listed,
    quoted,
    suggestion,
)
from ...schemas.tables import Table
from ..output.drafts import drafts_in
from ..output.progress_bars import progress_bars
from ..storage.sql_session import SqlSession
from ..storage.store import Store
from .formats import WRITERS

_IN_A_FOLDER = ("parquet", "csv")
_BY_ENDING = {".sqlite": "sqlite", ".sqlite3": "sqlite", ".duckdb": "duckdb"}
_FAILED_WRITE = (duckdb.IOException, duckdb.TransactionException, duckdb.FatalException)


def export(
    store: Store,
    target: Path,
    names: Sequence[str],
    only: Mapping[Game, set[str]],
    *,
    kind: str | None,
    replace: bool,
    progress: bool,
) -> list[Path]:
    """Write the named views, building any that the book lacks, and return the files.

    `only` narrows a game's views to the rows with some keys, such as video poker's game ids. With
    no names, a DuckDB file is a catalogue of its own, which has the macros too.
    """
    views, kind = _views(names), _kind(target, kind)
    for game in only:
        if set(views).isdisjoint(PARTS[game.part]):
            raise InputError(
                f"--game narrows the views of {game.title.lower()}, and none is exported."
            )
    if lacking := [view.name for view in views if not _is_obtainable(view, store)]:
        raise MissingTableError(
            f"The book at {store.root} lacks {listed(lacking, 'and')}, and may not be changed. "
            "Name the views to export, or run `oddsbook build --all` on a copy."
        )
    files = {v: target / f"{v.name}.{kind}" if kind in _IN_A_FOLDER else target for v in views}
    paths = list(dict.fromkeys(files.values()))
    _check_free(paths, store.root, replace)
    folder = paths[0].parent
    with closing(SqlSession(store, only)) as narrowed, closing(SqlSession(store, {})) as whole:
        if kind == "duckdb" and not names:
            steps = [_catalogue_step(store, only, target)]
        else:
            sources = {view: _source(view, only, store, narrowed, whole) for view in views}
            steps = [(partial(WRITERS[kind], *sources[it], it), files[it]) for it in views]
        try:
            folder.mkdir(parents=True, exist_ok=True)
            with drafts_in(folder) as drafts, progress_bars(shown=progress) as bars:
                for write, path in bars.track(steps, description="Writing"):
                    write(drafts / path.name)
                _check_free(paths, store.root, replace)
                for path in paths:
                    sync_file(drafts / path.name)
                for path in paths:
                    (drafts / path.name).replace(path)
                sync_folder(folder)
        except (OSError, sqlite3.Error, *_FAILED_WRITE) as error:
            raise OddsbookError(f"Cannot write {target}: {_cause_of(error)}.") from None
    return paths


def _catalogue_step(
    store: Store, only: Mapping[Game, set[str]], target: Path
) -> tuple[Callable[[Path], None], Path]:
    """Build and check all that a catalogue reads, and return what writes one."""
    from ...generator.catalogue import write_catalogue

    tables = public_tables()
    usual = (name for name, each in RELATIONS.items() if is_public(name) and _is_usual(each))
    recipes = recipes_for(usual, store.manifest, only)
    recipes += [
        each for each in recipes_for(PARTS, store.manifest) if each.on_demand or not each.key
    ]
    for table in tables:
        store.files_for_sql([each for each in recipes if table in each.tables], table)
    jobs, left_out = {each.name for each in recipes}, set(store.manifest.own) if only else set()
    left_out = left_out.difference(*only.values())
    manifest = Manifest(
        {name: entry for name, entry in store.manifest.entries.items() if name in jobs},
        {key: inputs for key, inputs in store.manifest.own.items() if key not in left_out},
    )
    if lacking := [
        table.name for table in tables if not manifest.files_of(table) and table.for_lookups
    ]:
        raise store.lacking(recipes_for(lacking, store.manifest, only))
    return lambda draft: write_catalogue(draft, store.root, manifest), target


def _cause_of(error: Exception) -> str:
    """Return the system's reason for a failed write, without the draft's name that DuckDB adds."""
    last = str(error).splitlines()[0].split(": ")[-1]
    return getattr(error, "strerror", None) or last.partition('"')[0]


def _is_obtainable(view: Relation, store: Store) -> bool:
    return any(map(store.has_files_for, recipes_for([view.name], store.manifest)))


def _source(
    view: Relation,
    only: Mapping[Game, set[str]],
    store: Store,
    narrowed: SqlSession,
    whole: SqlSession,
) -> tuple[duckdb.DuckDBPyConnection, str]:
    """Return a database in which a view is ready, and the query for the rows that are wanted."""
    session, query = narrowed, f"FROM {view.name}"
    if not recipes_for([view.name], store.manifest, only):  # The keys have no files of their own.
        [keys] = (only[game] for game in only if view in PARTS[game.part])
        query += f" WHERE {identifier(view.key[0])} IN ({', '.join(map(literal, sorted(keys)))})"
        session = whole
    if isinstance(view, Definition) and view.is_unordered:
        query += f" ORDER BY {', '.join(map(identifier, view.key))}"
    session.sql(query)
    return session.cursor(), query


def _views(names: Sequence[str]) -> list[Relation]:
    """Return the named views. A prefix such as `vp` means a game's views, and no names mean all."""
    views = {
        name: relation
        for name, relation in RELATIONS.items()
        if is_public(name) and (isinstance(relation, Table) or relation.parameters is None)
    }
    chosen: list[Relation] = []
    for name in (each.strip().lower() for each in names or PARTS):
        if name in PARTS:
            chosen += [each for each in PARTS[name] if each.name in views and _is_usual(each)]
        elif name in views:
            chosen.append(views[name])
        else:
            hint = suggestion(name, [*PARTS, *views]) or f" The views are {listed(views, 'and')}."
            raise InputError(f"There is no view {quoted(name)} to export.{hint}")
    return list(dict.fromkeys(chosen))


def _is_usual(view: Relation) -> bool:
    return isinstance(view, Table) or view.is_exported_by_default


def _kind(target: Path, asked: str | None) -> str:
    """Return the format to write, from the target's ending and from `--as`."""
    ending, kind = target.suffix.lower(), (asked or "").lower()
    if ending in _BY_ENDING and kind in ("", _BY_ENDING[ending]):
        return _BY_ENDING[ending]
    if ending in _BY_ENDING:
        raise InputError(f"--as is for a folder, and {target} is a database.")
    if kind not in ("", *_IN_A_FOLDER):
        raise InputError(
            f"--as is {listed(_IN_A_FOLDER)}, not {quoted(asked)}. For a database, end the target "
            "in .sqlite or .duckdb."
        )
    if target.is_file() or (ending[1:].isalpha() and not target.is_dir()):
        raise InputError(
            f"{target} is neither a folder, which gets a file for each view, nor a file that ends "
            "in .sqlite or .duckdb."
        )
    return kind or _IN_A_FOLDER[0]


def _check_free(paths: list[Path], book: Path, replace: bool) -> None:
    """Refuse to write into the book, over an open database, or over a file unless asked to."""
    for path in paths:
        if path.resolve() == book / CATALOGUE_FILE or book / "tables" in path.resolve().parents:
            raise InputError(f"{path} would be part of the book itself. Choose another place.")
        if os.path.lexists(path) and not replace:
            raise InputError(f"{path} exists. Choose another name, or replace it with --force.")
        for ending in ("-wal", "-journal", ".wal"):  # It would be replayed onto the new file.
            if Path(f"{path}{ending}").exists():
                raise InputError(f"{path} is in use, or was not closed: {path}{ending} exists.")
