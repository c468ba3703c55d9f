"""Runs jobs in joblib's worker processes, which end with the build or with their parent."""

import gc
import os
import signal
import threading
import time
import warnings
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, wait
from itertools import islice
from typing import TypeVar

from joblib.externals.loky import BrokenProcessPool, ProcessPoolExecutor

from ..schemas.support.errors import OddsbookError

_Result = TypeVar("_Result")

_ENVIRONMENT = {
    "OPENBLAS_NUM_THREADS": "1",
    "POLARS_MAX_THREADS": "1",
    "ARROW_DEFAULT_MEMORY_POOL": "system",  # Arrow's own pool keeps what a finished job has freed.
    # So does glibc, unless it is told to hand large arrays back. It keeps small ones for speed.
    "MALLOC_MMAP_THRESHOLD_": str(4 << 20),
    "MALLOC_TRIM_THRESHOLD_": str(32 << 20),
}
_ALLOCATIONS_BETWEEN_COLLECTIONS = 100_000
_SECONDS_BETWEEN_CHECKS = 0.5


def run_in_processes(work: Iterable[Callable[[], _Result]], workers: int) -> Iterator[_Result]:
    """Yield each job's result as it is finished.

    The pool is this build's own. The one behind `joblib.Parallel` is shared with the caller, and
    would keep its memory for minutes.
    """
    # The pool replaces a worker that has grown large, which loses no job.
    warnings.filterwarnings("ignore", "A worker stopped while some jobs were given")
    pool = ProcessPoolExecutor(
        workers, initializer=_start_worker, initargs=(os.getpid(),), env=_ENVIRONMENT
    )
    try:
        # Loky prints a traceback if it is shut down with more jobs than its queue takes.
        started = map(pool.submit, work)
        running = set(islice(started, 2 * workers))
        while running:
            finished, running = wait(running, return_when=FIRST_COMPLETED)
            running.update(islice(started, len(finished)))
            yield from (each.result() for each in finished)
    except BrokenProcessPool:
        raise OddsbookError(
            "A worker was killed, perhaps for lack of memory. Build again with fewer --jobs: "
            "what was finished is kept."
        ) from None
    finally:
        pool.shutdown(kill_workers=True)


def _start_worker(parent: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent, which ends the pool.
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    threading.Thread(target=_end_with, args=[parent], daemon=True).start()


def _end_with(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(_SECONDS_BETWEEN_CHECKS)
    os._exit(1)
