"""What the solvers share: the numba decorator, array types and a cache for worker threads."""

import functools
import threading
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import Any, TypeAlias, TypeVar, TypeVarTuple, cast

import numba
import numpy as np
from numba.core.caching import FunctionCache
from numpy.typing import NDArray

BoolArray: TypeAlias = NDArray[np.bool_]
Int8Array: TypeAlias = NDArray[np.int8]
Int16Array: TypeAlias = NDArray[np.int16]
Int32Array: TypeAlias = NDArray[np.int32]
Int64Array: TypeAlias = NDArray[np.int64]
UInt8Array: TypeAlias = NDArray[np.uint8]
UInt16Array: TypeAlias = NDArray[np.uint16]
UInt32Array: TypeAlias = NDArray[np.uint32]
UInt64Array: TypeAlias = NDArray[np.uint64]
Float64Array: TypeAlias = NDArray[np.float64]

_Function = TypeVar("_Function", bound=Callable[..., Any])
_Arguments = TypeVarTuple("_Arguments")
_Result = TypeVar("_Result")


class _OptionalCache(FunctionCache):
    """A kernel that compiled must run even if the disk has no room for it."""

    def save_overload(self, sig: Any, data: Any) -> None:
        with suppress(OSError):
            super().save_overload(sig, data)  # type: ignore[no-untyped-call]


def kernel(function: _Function) -> _Function:
    """Compile a function that runs without the GIL and is cached on disk.

    numba's cache only notices changes to the function's own file. Keep a kernel and all the
    kernels that it calls in one file.
    """
    compiled: Any = numba.njit(nogil=True)(function)
    with suppress(RuntimeError):  # No cache folder is writable: compile in every process instead.
        compiled._cache = _OptionalCache(function)  # type: ignore[no-untyped-call]  # noqa: SLF001
    return cast(_Function, compiled)


def shared(function: Callable[[*_Arguments], _Result]) -> Callable[[*_Arguments], _Result]:
    """Cache a result that several jobs need. A second worker waits rather than repeat the work."""
    results: dict[Hashable, _Result] = {}
    locks: dict[Hashable, threading.Lock] = {}

    @functools.wraps(function)
    def cached(*arguments: *_Arguments) -> _Result:
        with locks.setdefault(arguments, threading.Lock()):
            if arguments not in results:
                results[arguments] = function(*arguments)
            return results[arguments]

    return cached
