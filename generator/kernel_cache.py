"""Keeps compiled kernels on disk. A kernel that is stale or damaged is compiled again.

numba's own cache misses a change to a callee or a constant in another file, trusts what it reads,
and writes its index before its data, so that a failed write can bring an old kernel back. Here a
kernel is one file, named for all that it was made from, and it starts with its own checksum.
"""

import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numba
from numba.core.caching import FunctionCache
from numba.core.runtime.nrt import rtsys
from numba.core.serialize import dumps

from ..schemas.manifest import checksum

_GENERATOR = Path(__file__).parent
_SCHEMAS = _GENERATOR.with_name("schemas")
_DIGEST_LETTERS = 16
_declared: list["_KernelFiles"] = []


class KernelCache(FunctionCache):
    """Takes the place of numba's cache for one kernel."""

    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)  # type: ignore[no-untyped-call]
        stem = f"{function.__module__.rpartition('.')[2]}.{function.__name__}"
        game = "".join(function.__module__.split(".")[2:3])
        files = _KernelFiles(Path(self.cache_path), stem, game)
        self._cache_file = files  # type: ignore[assignment]
        _declared.append(files)

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        # numba would first load its whole compiler, which is a fifth of a what-if's time.
        rtsys.initialize(target_context)
        return self._load_overload(sig, target_context)  # type: ignore[no-untyped-call]

    def save_overload(self, sig: Any, data: Any) -> None:
        with suppress(OSError):  # A kernel that compiled must run even if the disk is full.
            super().save_overload(sig, data)  # type: ignore[no-untyped-call]


def uncompiled_kernels() -> int:
    """Return how many kernels of the imported solvers have never been compiled."""
    return sum(not any(it.folder.glob(f"{it.stem}-{_sources(it.game)}-*")) for it in _declared)


class _KernelFiles(NamedTuple):
    """The files of one kernel. A key is a signature, a processor and the kernel's bytecode."""

    folder: Path
    stem: str
    game: str

    def load(self, key: object) -> Any:
        with suppress(OSError):
            recorded, _, content = self._path(key).read_bytes().partition(b"\n")
            if recorded == checksum(content).encode():
                return pickle.loads(content)
        return None

    def save(self, key: object, data: Any) -> None:
        content, path = dumps(data), self._path(key)  # type: ignore[no-untyped-call]
        for other in self.folder.glob(f"{self.stem}-*.kernel"):
            if _sources(self.game) not in other.name:
                other.unlink(missing_ok=True)
        path.write_bytes(checksum(content).encode() + b"\n" + content)

    def _path(self, key: object) -> Path:
        variant = _digest(repr((key, sys.version, numba.__version__)).encode())
        return self.folder / f"{self.stem}-{_sources(self.game)}-{variant}.kernel"


@cache
def _sources(game: str) -> str:
    """Return a digest of all the code from which a game's kernels can take a callee or constant."""
    own = [*(_GENERATOR / game).rglob("*.py"), *(_SCHEMAS / game).rglob("*.py")]
    paths = [_GENERATOR / "kernels.py", _SCHEMAS / "cards.py", *sorted(own)]
    return _digest(b"".join(path.read_bytes() for path in paths))


def _digest(content: bytes) -> str:
    return checksum(content)[:_DIGEST_LETTERS]
