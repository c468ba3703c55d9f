"""Chooses an export's views and files, and moves those into place once all are whole."""

import os
import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb
import polars as pl

from ...schemas.contents import PARTS, RELATIONS, is_public, recipes_for
from ...schemas.disk import sync_file, sync_folder
from ...schemas.errors import InputError, OddsbookError, listed, quoted, suggestion, warn
from ...schemas.games import Game
from ...schemas.manifest import CATALOGUE_FILE
from ...schemas.sql import Relation
from ...schemas.tables import Table
from ..output.progress_bars import progress_bars
from ..storage.sql_session import SqlSession
from ..storage.store import Store
from .formats import WRITERS

_IN_A_FOLDER = ("parquet", "csv")
_BY_ENDING = {".sqlite": "sqlite", ".sqlite3": "sqlite", ".duckdb": "duckdb"}
_BATCH_ROWS = 100_000
_MANY_ROWS = 1_000_000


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
    """`only` narrows a game's views to some partitions."""
    views, kind = _views(names), _kind(target, kind)
    for game in only:
        if set(views).isdisjoint(PARTS[game.part]):
            raise InputError(
                f"--game narrows the views of {game.title.lower()}, and none is exported."
            )
    for view in list(views):
        recipes = store.obtainable(recipes_for([view.name], store.manifest, only))
        if view.name in (name.strip().lower() for name in names):
            if not recipes:
                raise InputError(f"{view.name} is not built, or --game rules it out.")
        elif not recipes:
            views.remove(view)
        elif any(each.on_demand and each.name not in store.manifest.entries for each in recipes):
            warn(f"{view.name} is left out, since it is not built. Name it to have it built.")
            views.remove(view)
    files = {v: target / f"{v.name}.{kind}" if kind in _IN_A_FOLDER else target for v in views}
    paths = list(dict.fromkeys(files.values()))
    _check_free(paths, store.root, replace)
    folder = paths[0].parent
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with (
            closing(SqlSession(store, only)) as session,
            TemporaryDirectory(prefix=".oddsbook-", dir=folder) as drafts,
        ):
            _write(session, {v: Path(drafts, files[v].name) for v in views}, kind, progress)
            _check_free(paths, store.root, replace)
            for path in paths:
                sync_file(Path(drafts, path.name))
                Path(drafts, path.name).replace(path)
            sync_folder(folder)
    except (OSError, sqlite3.Error, duckdb.IOException, duckdb.FatalException) as error:
        cause = getattr(error, "strerror", None) or str(error).splitlines()[0]
        raise OddsbookError(f"Cannot write {target}: {cause}.") from None
    return paths


def _views(names: Sequence[str]) -> list[Relation]:
    """A game's part stands for its views, and no name for all."""
    views = {
        name: relation
        for name, relation in RELATIONS.items()
        if is_public(name) and (isinstance(relation, Table) or relation.parameters is None)
    }
    chosen: list[Relation] = []
    for name in (each.strip().lower() for each in names or PARTS):
        if name in PARTS:
            chosen += [each for each in PARTS[name] if each.name in views]
        elif name in views:
            chosen.append(views[name])
        else:
            hint = suggestion(name, [*PARTS, *views]) or f" The views are {listed(views, 'and')}."
            raise InputError(f"There is no view {quoted(name)} to export.{hint}")
    return list(dict.fromkeys(chosen))


def _kind(target: Path, asked: str | None) -> str:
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
    for path in paths:
        if path.resolve() == book / CATALOGUE_FILE or book / "tables" in path.resolve().parents:
            raise InputError(f"{path} would be part of the book itself. Choose another place.")
        if os.path.lexists(path) and not replace:
            raise InputError(f"{path} exists. Choose another name, or replace it with --force.")
        for ending in ("-wal", "-journal", ".wal"):  # Its owner would replay it onto the new file.
            if Path(f"{path}{ending}").exists():
                raise InputError(f"{path} is in use, or was not closed: {path}{ending} exists.")


def _write(session: SqlSession, drafts: Mapping[Relation, Path], kind: str, progress: bool) -> None:
    rows = {
        view: session.sql(f"SELECT count(*) FROM {view.name}").fetchall()[0][0] for view in drafts
    }
    if (total := sum(rows.values())) > _MANY_ROWS:
        sample = next(iter(drafts.values())).with_name("sample")
        size = sum(_estimated_bytes(session, view, rows[view], kind, sample) for view in drafts)
        warn(f"This export has {total:,} rows, and will take about {size / 1e6:,.0f} MB.")
    with progress_bars(shown=progress) as bars:
        tasks = {view: bars.add_task(view.name, total=rows[view], start=False) for view in drafts}
        for view, draft in drafts.items():
            bars.start_task(tasks[view])
            batches = _batches(session, f"FROM {view.name}", partial(bars.advance, tasks[view]))
            WRITERS[kind](draft, view, batches)


def _estimated_bytes(
    session: SqlSession, view: Relation, rows: int, kind: str, sample: Path
) -> float:
    """By writing its first rows."""
    WRITERS[kind](sample, view, _batches(session, f"FROM {view.name} LIMIT {_BATCH_ROWS}"))
    size = sample.stat().st_size
    sample.unlink()
    return size * max(rows / _BATCH_ROWS, 1)


def _batches(
    session: SqlSession, query: str, written: Callable[[int], None] = lambda rows: None
) -> Iterator[pl.DataFrame]:
    reader = session.sql(query).to_arrow_reader(_BATCH_ROWS)
    yield pl.DataFrame(reader.schema.empty_table())
    for batch in reader:
        yield pl.DataFrame(batch)
        written(len(batch))
