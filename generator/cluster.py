"""Runs jobs on a Dask cluster, through joblib. Jobs and results travel as messages, not files."""

import inspect
import logging
import pickle
import warnings
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import cache
from itertools import islice
from typing import Any, TypeVar

from joblib import Parallel, ParallelBackendBase, delayed

from ..schemas.support.errors import InputError, OddsbookError, quoted
from . import cluster_job

PATIENCE_SECONDS = 5
"""How long a scheduler may take to answer, and then to find a first worker."""
_JOBS_PER_THREAD = 16
"""The size of a batch, per worker thread. It bounds the results that wait for a slow disk."""
_RUN_FROM_SOURCE = "exec(source, module := {}) or module['run'](wanted, modules, pickled)"

_Result = TypeVar("_Result")


def run_on_cluster(
    work: Iterable[Callable[[], _Result]], address: str, modules: Sequence[str]
) -> Iterator[_Result]:
    """Yield each job's result as it is finished. Dask reruns the jobs of a worker that is lost."""
    waiting = iter(work)
    with _quiet_client(), _connect(address) as client:
        from distributed import KilledWorker
        from distributed.client import ClosedClientError

        try:
            _wait_for_a_worker(client, address)
            while True:
                # Workers come and go. Told of only one, joblib would run the jobs here instead.
                threads = max(sum(client.nthreads().values()), 2)
                if not (batch := list(islice(waiting, threads * _JOBS_PER_THREAD))):
                    return
                backend = _Backend(client, modules)
                workers = Parallel(threads, backend=backend, return_as="generator_unordered")
                yield from workers(delayed(job)() for job in batch)
        except KilledWorker:
            raise OddsbookError(
                "Several workers died on the same job. Do they have enough memory?"
            ) from None
        except (CancelledError, ClosedClientError, OSError):
            raise OddsbookError(
                f"Lost the Dask scheduler at {quoted(address)}. Run the command again."
            ) from None


@contextmanager
def _quiet_client() -> Iterator[None]:
    """Silence the tracebacks that Dask's client logs for failures that get a plain error here."""

    def is_critical(record: logging.LogRecord) -> bool:
        return record.levelno >= logging.CRITICAL

    logger = logging.getLogger("distributed.client")
    logger.addFilter(is_critical)
    try:
        yield
    finally:
        logger.removeFilter(is_critical)


def _connect(address: str) -> Any:
    try:
        from distributed import Client
        from distributed.comm.addressing import get_address_host_port
    except ImportError:
        raise OddsbookError(
            "A scheduler needs Dask. Install Oddsbook with its extra: oddsbook[cluster]."
        ) from None
    try:
        host, port = get_address_host_port(address.strip(), strict=False)
    except (ValueError, NotImplementedError):
        host, port = "", 0
    if not host or not 0 < port < 1 << 16:
        raise InputError(f"A scheduler's address is like tcp://HOST:8786, not {quoted(address)}.")
    connect: Callable[..., Any] = Client
    try:
        with warnings.catch_warnings():  # A job reports another Python in one line.
            warnings.filterwarnings("ignore", "Mismatched versions")
            return connect(address.strip(), timeout=PATIENCE_SECONDS, set_as_default=False)
    except OSError:
        raise OddsbookError(
            f"No Dask scheduler answers at {quoted(address)}. Check the address, and that it runs."
        ) from None
    except (RuntimeError, TypeError) as error:  # Such as TLS without a certificate.
        raise OddsbookError(f"Cannot connect to {quoted(address)}: {error}") from None


def _wait_for_a_worker(client: Any, address: str) -> None:
    try:
        client.wait_for_workers(1, timeout=PATIENCE_SECONDS)
    except TimeoutError:
        raise OddsbookError(
            f"The scheduler at {quoted(address)} has no workers. Start one with `dask worker`."
        ) from None


class _Backend(ParallelBackendBase):  # type: ignore[misc]
    """Hands joblib's jobs to Dask.

    joblib's own Dask backend never reports a job that Dask gave up on, so a build would hang. It
    also moves large inputs to one worker, and they are lost with it.
    """

    supports_retrieve_callback = True

    def __init__(self, client: Any, modules: Sequence[str]) -> None:
        super().__init__(nesting_level=0)
        self._client = client
        source = inspect.getsource(cluster_job)
        self._names = {"source": source, "wanted": _installation(), "modules": list(modules)}

    def effective_n_jobs(self, n_jobs: int) -> int:
        return n_jobs

    def submit(self, func: Callable[[], Any], callback: Callable[[Any], None]) -> Any:
        names = self._names | {"pickled": pickle.dumps(func)}
        future = self._client.submit(eval, _RUN_FROM_SOURCE, names, pure=False)
        future.add_done_callback(callback)
        return future

    def retrieve_result_callback(self, future: Any) -> Any:
        theirs, results = future.result()
        future.release()
        if theirs != _installation():  # Every job checks, as a worker may join at any time.
            raise OddsbookError(
                f"A worker has {theirs}, and this is {_installation()}. "
                "Install the same on every worker, and start them again."
            )
        return pickle.loads(results)


_installation = cache(cluster_job.installation)
