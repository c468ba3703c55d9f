"""Finds the stale recipes of any game, has them made and records what they wrote."""

import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from ..schemas.contents import RELATIONS, recipes_of
from ..schemas.games import GAMES
from ..schemas.manifest import OwnInput
from ..schemas.support.errors import DamagedBookError
from ..schemas.tables import BuildProgress, Recipe
from .writer import Change, Writer, writing

# Saving the manifest after every job would make a large build quadratic.
_SECONDS_BETWEEN_SAVES = 1.0
_WORK_PER_SAVING_TIME = 10


def build(
    root: Path,
    recipes: Sequence[Recipe],
    progress: BuildProgress,
    *,
    jobs: int | None = None,
    force: bool = False,
    own: Sequence[OwnInput] = (),
    scheduler: str | None = None,
    is_whole: bool = False,
) -> list[Recipe]:
    """Build those recipes that are missing, stale or damaged, and return them.

    `jobs` is the number of workers, one per core by default, unless a Dask `scheduler` is
    to run the jobs. `own` is for the book to keep. `is_whole` says that the recipes are those of
    every game.
    """
    with writing(root, on_wait=progress.waiting) as writer:
        # Another build may have changed or removed an input since this one was planned.
        overtaken = [each for each in own if _is_overtaken(each, writer)]
        skipped = {name for each in overtaken for name in each.jobs}
        pending = [
            recipe
            for recipe in recipes
            if recipe.name not in skipped and (force or not _is_intact(recipe, writer))
        ]
        pending += _outdated(writer, besides={recipe.name for recipe in recipes})
        names = {recipe.name for recipe in pending}
        # An update waits for its tables, so that a failed one leaves the old version whole.
        kept, stored = [each for each in own if each not in overtaken], writer.manifest.own
        updates = {
            each.key: each
            for each in kept
            if stored.get(each.key, each.inputs) != each.inputs and not names.isdisjoint(each.jobs)
        }
        writer.commit([Change(each) for each in kept if each.key not in updates])
        # Reading the whole catalogue would slow the storing of one more paytable among hundreds.
        is_suspect = (is_whole or not pending) and (force or writer.has_damaged_catalogue())
        try:
            if pending:
                writer.check_writable()
                changes = _changes(pending, updates.values(), writer, progress, jobs, scheduler)
                _commit_in_batches(changes, writer)
        finally:
            writer.save_catalogue(from_scratch=is_suspect)
        if is_whole:
            writer.mark_whole()
    return pending


def remove(root: Path, recipes: Sequence[Recipe], own: OwnInput, progress: BuildProgress) -> None:
    """Take a user's input out of the book, with the files of its recipes."""
    with writing(root, on_wait=progress.waiting) as writer:
        writer.remove(
            own, [table.path(recipe.key) for recipe in recipes for table in recipe.tables]
        )
    build(root, [], progress)  # This renews the catalogue, which still has the input.


def _outdated(writer: Writer, besides: set[str]) -> list[Recipe]:
    """Return the jobs that an earlier release stored in tables which others have replaced.

    Any build makes these, with the jobs that they share. The catalogue would else lose their games.
    """
    manifest, found = writer.manifest, []
    old = {name: e for name, e in manifest.entries.items() if e.files.keys() - RELATIONS.keys()}

    def lacks_a_table(job: Recipe) -> bool:
        return job.name in old and any(it.name not in old[job.name].files for it in job.tables)

    for game in GAMES if old else ():
        with suppress(DamagedBookError):  # A build of the damaged input's own will mend it.
            its_jobs = list(filter(lacks_a_table, recipes_of(game, manifest)))
            shared = recipes_of(game, manifest, keys=()) if its_jobs else []
            found += [each for each in (*shared, *its_jobs) if not manifest.current(each)]
    return [recipe for recipe in found if recipe.name not in besides]


def _is_overtaken(own: OwnInput, writer: Writer) -> bool:
    """Tell whether another build has changed an input that this one only meant to keep."""
    return own.earlier is not None and (
        own.inputs == own.earlier.inputs != writer.manifest.own.get(own.key)
    )


def _is_intact(recipe: Recipe, writer: Writer) -> bool:
    entry = writer.manifest.current(recipe)
    return entry is not None and all(file.is_intact(writer.root) for file in entry.files.values())


def _stored_table(recipe: Recipe, writer: Writer) -> bytes:
    """Return the Parquet file of a recipe's one table, or nothing if the book lacks it."""
    [table] = recipe.tables
    is_stored = _is_intact(recipe, writer)
    return (writer.root / table.path(recipe.key)).read_bytes() if is_stored else b""


def _changes(
    recipes: list[Recipe],
    updates: Iterable[OwnInput],
    writer: Writer,
    progress: BuildProgress,
    jobs: int | None,
    scheduler: str | None,
) -> Iterator[Change]:
    """Solve the recipes, stage their files, and yield each `Change` when it is ready to commit.

    A job is normally a change of its own. All the jobs of one user's input in `updates` form a
    single change, which is yielded when the last of them finishes.
    """
    given = cache(partial(_stored_table, writer=writer))
    recipes = [it.with_given(given(it.reads)) if it.reads else it for it in recipes]
    progress.started(recipes)
    from .workers import outputs_of  # A build with nothing to do never pays for this import.

    unfinished = {recipe.name: recipe for recipe in recipes}
    shared = {name: change for own in updates for change in [Change(own)] for name in own.jobs}
    for name, entry, contents in outputs_of(recipes, jobs, scheduler, progress):
        change = shared.get(name, Change())
        change.drafts |= writer.stage(contents)
        change.entries[name] = entry
        progress.finished(unfinished.pop(name))
        if not change.own or unfinished.keys().isdisjoint(change.own.jobs):
            yield change


def _commit_in_batches(changes: Iterator[Change], writer: Writer) -> None:
    batch: list[Change] = []
    due = time.monotonic() + _SECONDS_BETWEEN_SAVES
    try:
        for change in changes:
            batch.append(change)
            if (start := time.monotonic()) > due:
                writer.commit(batch)
                batch.clear()
                spent = time.monotonic() - start
                due = start + max(_SECONDS_BETWEEN_SAVES, spent * _WORK_PER_SAVING_TIME)
    finally:
        writer.commit(batch)
