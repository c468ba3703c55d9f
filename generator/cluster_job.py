"""What a Dask worker runs for each job. It travels as source text, and imports no Oddsbook.

So it can report a worker that has another Python, other code or no Oddsbook. Sent as a function,
it would travel as bytecode, which crashes another Python.
"""

import hashlib
import pickle
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module, metadata, util
from pathlib import Path

_PACKAGES = ("oddsbook.schemas", "oddsbook.generator", "oddsbook.query")
_SOURCE_KINDS = (".py", ".sql", ".toml")
_DIGEST_LETTERS = 12


def installation() -> str:
    """Describe this process's code, as in "Oddsbook 1.0 (source 3fa9c2d41b07) on Python 3.11"."""
    oddsbook = "no Oddsbook"
    with suppress(ImportError):
        oddsbook = f"Oddsbook {metadata.version('oddsbook')} (source {_source_digest()})"
    return f"{oddsbook} on Python {sys.version_info.major}.{sys.version_info.minor}"


def run(wanted: str, modules: Sequence[str], pickled: bytes) -> tuple[str, bytes]:
    """Return the worker's installation, and the job's pickled result if that is the wanted one."""
    from distributed import get_worker

    kept = vars(get_worker())
    with kept.setdefault("oddsbook_import_lock", threading.Lock()):
        # Once it has imported the code, a worker keeps it, whatever is installed later.
        if (found := kept.get("oddsbook_imported") or installation()) != wanted:
            return found, b""
        kept["oddsbook_imported"] = found
        for module in modules:
            import_module(module)
        job = pickle.loads(pickled)
    return found, pickle.dumps(job())


def _source_digest() -> str:
    digest = hashlib.sha256()
    for package in _PACKAGES:
        if not (spec := util.find_spec(package)) or not spec.origin:
            raise ModuleNotFoundError(package)
        folder = Path(spec.origin).parent
        paths = (path for path in folder.rglob("[!.]*") if path.suffix in _SOURCE_KINDS)
        for name in sorted(path.relative_to(folder).as_posix() for path in paths):
            content = (folder / name).read_bytes().replace(b"\r\n", b"\n")  # As git on Windows.
            digest.update(b"\0".join([package.encode(), name.encode(), content, b""]))
    return digest.hexdigest()[:_DIGEST_LETTERS]
