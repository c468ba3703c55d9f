"""Checks a book's files against its manifest."""

from collections.abc import Iterator
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from ...generator.content_hash import content_hash
from ...schemas.manifest import MANIFEST_FILE, Manifest, StoredFile, checksum
from ...schemas.support.errors import DamagedBookError
from ..storage.planning import stored_input
from .results import Problem, VerifiedFile

BUILD = "oddsbook build"
REBUILD = "oddsbook build --force"
"""The remedy for a wrong file that matches its checksum, which a plain build would trust."""


def check_file(root: Path, file: StoredFile) -> tuple[VerifiedFile, Problem | None]:
    """Return a table's file as it was found, and how it differs from the manifest, if it does."""

    def failed(cause: str, remedy: str) -> tuple[VerifiedFile, Problem]:
        return VerifiedFile(file.path, None), Problem(file.path, cause, remedy)

    try:
        stored = (root / file.path).read_bytes()
    except OSError as error:
        return failed(why_unreadable(error), BUILD)
    if checksum(stored) != file.sha256:
        if len(stored) != file.size:
            return failed(f"It has {len(stored)} bytes, not {file.size}.", BUILD)
        return failed("Its bytes do not match their checksum.", BUILD)
    try:
        data = pq.ParquetFile(pa.BufferReader(stored)).read(use_threads=False)
    except (pa.ArrowException, OSError):
        return failed("It cannot be read as Parquet.", REBUILD)
    content = content_hash(data)
    for what, found, recorded in (
        ("size", len(stored), file.size),
        ("row count", len(data), file.rows),
        ("content hash", content, file.content),
    ):
        if found != recorded:
            return failed(f"Its {what} is not the manifest's.", REBUILD)
    return VerifiedFile(file.path, content), None


def check_own_inputs(root: Path, manifest: Manifest) -> Iterator[Problem]:
    """Yield the problems with users' stored paytables, and drop damaged ones from `manifest`."""
    for key in list(manifest.own):
        try:
            own = stored_input(key, manifest)
            if (root / own.path).read_bytes() != own.content:
                yield Problem(own.path, "It is not what was stored.", BUILD)
        except DamagedBookError:
            del manifest.own[key]
            yield Problem(MANIFEST_FILE, f"It is damaged at {key}, which you stored.", BUILD)
        except OSError as error:
            yield Problem(own.path, why_unreadable(error), BUILD)


def why_unreadable(error: OSError) -> str:
    if isinstance(error, FileNotFoundError):
        return "It is missing."
    return f"It cannot be read: {error.strerror}."
