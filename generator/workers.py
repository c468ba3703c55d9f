"""Runs jobs in parallel, and turns recipes into file contents that way. Workers touch no file."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeVar

from joblib import Parallel, cpu_count, delayed

from ..schemas.contents import RELATIONS
from ..schemas.manifest import Entry, StoredFile, checksum
from ..schemas.tables import BuildProgress, Recipe, Table
from .content_hash import content_hash
from .parquet import encode
from .progress import reporting_to
from .solvers import solve, solver_for

_Result = TypeVar("_Result")


class Output(NamedTuple):
    """What a worker made of one recipe."""

    recipe_name: str
    entry: Entry
    contents: dict[str, bytes]
    """Each file's bytes, by its path in the book."""


def run_jobs(
    work: Iterable[Callable[[], _Result]],
    jobs: int | None,
    scheduler: str | None,
    modules: Sequence[str] = (),
) -> Iterator[_Result]:
    """Yield each job's result as it is finished, on `jobs` threads or on a Dask cluster.

    Threads run in parallel only inside kernels, which release the GIL. A cluster's workers import
    `modules` before a job.
    """
    if scheduler is None:
        threads = jobs or cpu_count()
        # Named outright, so that a caller's `parallel_config` cannot move the jobs to processes.
        workers = Parallel(threads, backend="threading", return_as="generator_unordered")
        yield from workers(delayed(job)() for job in work)
    else:
        from .cluster import run_on_cluster

        yield from run_on_cluster(work, scheduler, modules)


def outputs_of(
    recipes: list[Recipe], jobs: int | None, scheduler: str | None, progress: BuildProgress
) -> Iterator[Output]:
    """Yield each recipe's output as it is finished."""
    # Imports race between threads, so the solvers are loaded before any job starts.
    solvers = sorted({solver_for(recipe).__name__ for recipe in recipes})
    make = partial(_make, progress=progress) if scheduler is None else _make_from_copy
    return run_jobs((partial(make, recipe) for recipe in recipes), jobs, scheduler, solvers)


def _make_from_copy(recipe: Recipe) -> Output:
    """Make a recipe that came from another process, with this process's own `Table` objects."""
    own = {name: table for name, table in RELATIONS.items() if isinstance(table, Table)}
    return _make(replace(recipe, tables=tuple(own[table.name] for table in recipe.tables)))


def _make(recipe: Recipe, progress: BuildProgress | None = None) -> Output:
    with reporting_to(progress if recipe.on_demand else None):
        solved = solve(recipe)
    files, contents = {}, {}
    for table, data in solved.items():
        path, content = table.path(recipe.key), encode(table, data)
        files[table.name] = StoredFile(
            path, data.num_rows, len(content), checksum(content), content_hash(data), table.layout
        )
        contents[path] = content
    return Output(recipe.name, Entry(recipe.fingerprint, files), contents)
