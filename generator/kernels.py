"""What the solvers share: the numba decorator, array types and a cache for worker threads."""

import functools
import threading
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import Any, TypeAlias, TypeVar, TypeVarTuple, cast

import numba
import numpy as np
from numpy.typing import NDArray

from .kernel_cache import KernelCache

BoolArray: TypeAlias = NDArray[np.bool_]
Int8Array: TypeAlias = NDArray[np.int8]
Int16Array: TypeAlias = NDArray[np.int16]
Int32Array: TypeAlias = NDArray[np.int32]
Int64Array: TypeAlias = NDArray[np.int64]
UInt8Array: TypeAlias = NDArray[np.uint8]
UInt16Array: TypeAlias = NDArray[np.uint16]
UInt32Array: TypeAlias = NDArray[np.uint32]
UInt64Array: TypeAlias = NDArray[np.uint64]
Float32Array: TypeAlias = NDArray[np.float32]
Float64Array: TypeAlias = NDArray[np.float64]

_Function = TypeVar("_Function", bound=Callable[..., Any])
_Arguments = TypeVarTuple("_Arguments")
_Result = TypeVar("_Result")
# Checking each division for a zero would keep loops from vectorising. No C code calls a kernel.
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "no_cfunc_wrapper": True}
_all_shared: list[dict[Hashable, Any]] = []


def kernel(function: _Function) -> _Function:
    """Compile a function that runs without the GIL and is cached on disk.

    A kernel that is handed its arrays compiles in half the time of one that makes them.
    """
    compiled: Any = numba.njit(nogil=True, **_OPTIONS)(function)
    with suppress(RuntimeError):  # No cache folder is writable: compile in every process instead.
        compiled._cache = KernelCache(function)  # noqa: SLF001
    return cast(_Function, compiled)


def inlined(function: _Function) -> _Function:
    """Compile a function into the kernels that call it. It may use arrays, but not make any.

    That spares counting references to arrays, which takes a fifth of a tight loop's time. Python
    must call the function's `py_func`: it has no entry point of its own, and would crash.
    """
    options: dict[str, Any] = {"forceinline": True, "_nrt": False, "no_cpython_wrapper": True}
    return cast(_Function, numba.njit(**options, **_OPTIONS)(function))


def shared(function: Callable[[*_Arguments], _Result]) -> Callable[[*_Arguments], _Result]:
    """Cache a result that several jobs need. A second worker waits rather than repeat the work."""
    results: dict[Hashable, _Result] = {}
    locks: dict[Hashable, threading.Lock] = {}
    _all_shared.append(results)

    @functools.wraps(function)
    def cached(*arguments: *_Arguments) -> _Result:
        with locks.setdefault(arguments, threading.Lock()):
            if arguments not in results:
                results[arguments] = function(*arguments)
            return results[arguments]

    return cached


def forget_shared() -> None:
    """Free every `shared` result. No job may be running."""
    for results in _all_shared:
        results.clear()
