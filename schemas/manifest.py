"""The manifest: which files make up a book, what they were made from, and their checksums."""

import hashlib
import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, Self

from .support.errors import BookError, DamagedBookError, check_format
from .tables import Recipe, Table, digest

FORMAT_VERSION = 1
MANIFEST_FILE = "manifest.json"
CATALOGUE_FILE = "oddsbook.duckdb"
VIEWS_FILE = "views.sql"
BOOK_FILES = "_book_files"
"""A name that every release's `views.sql` and catalogue define, which marks them as Oddsbook's."""

_SEAL = "checksum"
_SIGNATURES = {
    MANIFEST_FILE: b'"oddsbook_format"',
    VIEWS_FILE: BOOK_FILES.encode(),
    CATALOGUE_FILE: BOOK_FILES.encode(),
}
_STATED_FORMAT = re.compile(rb'"oddsbook_format":\s*(\d{1,9})')


class StoredFile(NamedTuple):
    """One Parquet file of a book, as the manifest records it."""

    path: str
    rows: int
    size: int
    sha256: str
    """The checksum of the file's bytes."""
    content: str
    """A hash of the file's rows, which is the same on every machine."""
    layout: str
    """The table's `layout` at the time when the file was written."""

    def is_intact(self, root: Path) -> bool:
        try:
            return checksum((root / self.path).read_bytes()) == self.sha256
        except OSError:
            return False


class Entry(NamedTuple):
    """What one recipe left in the book."""

    fingerprint: str
    files: dict[str, StoredFile]
    """The recipe's files, by table name."""

    @property
    def layouts(self) -> dict[str, str]:
        """The layout in which each table's file was written, by table name."""
        return {table: file.layout for table, file in self.files.items()}


@dataclass(frozen=True)
class OwnInput:
    """What a user gave for one recipe. No release ships it, so the book keeps it twice."""

    key: str
    inputs: dict[str, Any]
    """The `sealed` input, for the manifest, which is what lookups and builds go by."""
    path: str
    content: bytes
    """The bytes of the input's copy at `path`, from which a lost manifest is restored."""
    jobs: dict[str, str]
    """The fingerprints of all the recipes that are made from the input, by name."""
    earlier: "OwnInput | None" = None
    """What the book had under this key when the build was planned."""


@dataclass
class Manifest:
    """The record of a book's jobs and of its users' inputs, as kept in `manifest.json`."""

    entries: dict[str, Entry] = field(default_factory=dict)
    """The jobs that are built, by recipe name."""
    own: dict[str, dict[str, Any]] = field(default_factory=dict)
    """The inputs that users stored, by recipe key. Each is `sealed`."""
    is_partial: bool = True
    """Whether the book has yet to finish a full build.

    Once one has finished, a job that the book lacks must have been added by a later release.
    """

    @classmethod
    def read(cls, root: Path) -> Self:
        """Read the manifest of the book at `root`. Where there is no book yet, it is empty."""
        path = root / MANIFEST_FILE
        try:
            content = path.read_bytes()
        except FileNotFoundError:
            # A first build may have written its manifest and catalogue just now.
            if holds_a_book(root) and not path.exists():
                raise damage(root, f"{MANIFEST_FILE} is missing") from None
            return cls()
        except OSError as error:
            raise BookError(f"Cannot read the book at {root}: {error.strerror}.") from error
        if stated := _STATED_FORMAT.search(content):  # Before parsing, which a newer one may fail.
            _check_version(int(stated[1]), root)
        try:
            document = json.loads(content)
            _check_version(document["oddsbook_format"], root)
            entries = {name: _entry(entry) for name, entry in document["jobs"].items()}
            own = {key: _with_seal(key, each, entries) for key, each in document["own"].items()}
            return cls(entries, own, document.get("partial", False))
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            if holds_a_book(root):
                raise damage(root, f"{MANIFEST_FILE} is cut or changed") from error
            raise DamagedBookError(
                f"{path} is not Oddsbook's. Move it away, or choose another folder with --db."
            ) from error

    @classmethod
    def read_unless_lost(cls, root: Path) -> Self | None:
        """Read a manifest, or return None if it is damaged or missing and a build can mend it."""
        try:
            return cls.read(root)
        except DamagedBookError:
            if holds_a_book(root):
                return None
            raise

    def encode(self) -> bytes:
        jobs = {
            name: {
                "fingerprint": entry.fingerprint,
                "files": {table: file._asdict() for table, file in entry.files.items()},
            }
            for name, entry in sorted(self.entries.items())
        }
        own = dict(sorted(self.own.items()))
        document = {"oddsbook_format": FORMAT_VERSION, "jobs": jobs, "own": own}
        return json.dumps(document | {"partial": self.is_partial}, indent=1).encode() + b"\n"

    def current(self, recipe: Recipe) -> Entry | None:
        """Return the recipe's entry, or None if it is not built or is stale."""
        entry = self.entries.get(recipe.name)
        if entry is None or entry.fingerprint != recipe.fingerprint:
            return None
        return entry if entry.layouts == {t.name: t.layout for t in recipe.tables} else None

    def files_of(self, table: Table) -> list[StoredFile]:
        """Return all of a table's files, stale ones included."""
        files = (entry.files.get(table.name) for entry in self.entries.values())
        return sorted(filter(None, files))


def sealed(inputs: Mapping[str, Any]) -> dict[str, Any]:
    """Return a user's input with its own checksum in it, as the manifest keeps it."""
    given = {name: value for name, value in inputs.items() if name != _SEAL}
    return {**given, _SEAL: digest(given)}


def is_as_sealed(inputs: Mapping[str, Any]) -> bool:
    """Tell whether a user's input in the manifest still matches its checksum."""
    return sealed(inputs) == inputs


def holds_a_book(folder: Path) -> bool:
    """Tell whether a folder has a file of a book. Other tools use these names, so look inside."""
    for name, signature in _SIGNATURES.items():
        with suppress(OSError):
            if signature in (folder / name).read_bytes():
                return True
    return False


def damage(root: Path, cause: str) -> DamagedBookError:
    """Return the error for a damaged book at `root`, which gives the `cause` and the remedy."""
    return DamagedBookError(
        f"The book at {root} is damaged: {cause}. Run `oddsbook build` to mend it."
    )


def checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _check_version(version: int, root: Path) -> None:
    check_format(f"The book at {root}", version, FORMAT_VERSION, BookError, "--db")


def _with_seal(key: str, inputs: dict[str, Any], entries: dict[str, Entry]) -> dict[str, Any]:
    """Migrate an input that has no checksum. Its job, always of revision 1, vouches for it."""
    if _SEAL in inputs:
        return dict(inputs)
    job = entries.get(f"vp {key}")
    is_changed = job and job.fingerprint != digest([1, job.layouts, inputs])
    return {**inputs, _SEAL: None} if is_changed else sealed(inputs)


def _entry(document: dict[str, object]) -> Entry:
    fingerprint, listing = document["fingerprint"], document["files"]
    if not isinstance(fingerprint, str) or not isinstance(listing, dict):
        raise TypeError("not a manifest entry")
    files = {table: StoredFile(**file) for table, file in listing.items()}
    for file in files.values():
        if not file.path.startswith("tables/") or "/../" in file.path:
            raise ValueError("a path outside the book's tables")
    return Entry(fingerprint, files)
