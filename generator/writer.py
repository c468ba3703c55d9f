"""The only code that changes a book's folder.

Files are drafted in a staging folder, so a full disk strikes before anything has changed. They
then move in by rename, in an order that leaves a right book after every step.
"""

import errno
import shutil
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path
from typing import TypeAlias

import duckdb
from filelock import FileLock, Timeout

from ..schemas.catalogue import catalogue_stamp, views_script
from ..schemas.manifest import (
    CATALOGUE_FILE,
    MANIFEST_FILE,
    VIEWS_FILE,
    Entry,
    Manifest,
    OwnInput,
    holds_a_book,
)
from ..schemas.sql import identifier
from ..schemas.support.database import contents_of, is_in_use, reading, rows_hash, stamp_of
from ..schemas.support.disk import sync_file, sync_folder, write_synced
from ..schemas.support.errors import BookError
from ..schemas.support.notes import note
from .catalogue import write_catalogue

Drafts: TypeAlias = dict[str, Path]
"""Staged files, by the paths that they are to have in the book."""

_LOCK_FILE = ".oddsbook.lock"
_STAGING_FOLDER = ".oddsbook-staging"
_READ_ONLY = (errno.EACCES, errno.EPERM, errno.EROFS)


@dataclass
class Change:
    """A group of updates to a book that are committed together or not at all.

    `entries` has the manifest entries of finished jobs, `drafts` has their staged files, and `own`
    is the user's input that they were built from, if there is one.
    """

    own: OwnInput | None = None
    entries: dict[str, Entry] = field(default_factory=dict)
    drafts: Drafts = field(default_factory=dict)


class Writer:
    """Writes into one book. Get one from `writing`, which holds the book's lock."""

    def __init__(self, root: Path, refusal: OSError | None) -> None:
        self.root = root
        found = Manifest.read_unless_lost(root)
        self.manifest = found or Manifest()
        self._manifest_is_lost = found is None
        self._refusal = refusal
        self._staging = root / _STAGING_FOLDER
        self._numbers = count()

    def check_writable(self) -> None:
        if self._refusal:
            raise self._refusal

    def stage(self, contents: dict[str, bytes]) -> Drafts:
        """Draft those of the files that the book does not hold already, byte for byte."""
        drafts = {}
        for path, content in contents.items():
            if not self._holds(path, content):
                drafts[path] = self._new_draft()
                write_synced(drafts[path], content)
        return drafts

    def commit(self, changes: list[Change]) -> None:
        """Move staged changes into the book. A commit that was interrupted can be repeated."""
        after = _with_changes(self.manifest, changes)
        tables = {p: d for change in changes for p, d in change.drafts.items() if d.exists()}
        own = [change.own for change in changes if change.own]
        copies = self.stage({each.path: each.content for each in own})
        manifest = self.stage({MANIFEST_FILE: after.encode()})
        rebuilt = {name for change in changes for name in change.entries}
        retired = _paths_of(self.manifest, rebuilt) - _paths_of(after, rebuilt)
        # Tables keep their paths, so nothing may name a job while its files are half replaced.
        replaced = {path for path in tables if (self.root / path).exists()}
        lasting = {
            name: entry
            for name, entry in self.manifest.entries.items()
            if name in after.entries and replaced.isdisjoint(f.path for f in entry.files.values())
        }
        if replaced or lasting != self.manifest.entries:
            manifest = manifest or self._stage_again(MANIFEST_FILE)
            self._withdraw_to(replace(self.manifest, entries=lasting))
        self._move_in(tables)
        for each in own:
            if each.path in copies:
                self._discard_copy(each.earlier or each)
        if self._manifest_is_lost:
            self._set_aside(MANIFEST_FILE, "damaged")
            self._manifest_is_lost = False
        self._move_in(manifest)
        self.manifest = after
        self._move_in(copies)
        for path in retired:
            self._delete(path)

    def remove(self, own: OwnInput, table_paths: Iterable[str]) -> None:
        """Remove a user's input and its tables.

        The input goes last, so that after a crash another removal finishes the work and a build
        undoes it.
        """
        entries = {name: e for name, e in self.manifest.entries.items() if name not in own.jobs}
        recorded = _paths_of(self.manifest, own.jobs)
        others = {key: inputs for key, inputs in self.manifest.own.items() if key != own.key}
        after = replace(self.manifest, entries=entries, own=others)
        manifest = self.stage({MANIFEST_FILE: after.encode()})
        self._withdraw_to(replace(self.manifest, entries=entries))
        for path in {*table_paths, *recorded}:
            self._delete(path)
        self._discard_copy(own)
        self._move_in(manifest)
        self.manifest = after

    def mark_whole(self) -> None:
        """Record that a whole build has finished, unless the book is read-only."""
        if not self._refusal:
            self.manifest = replace(self.manifest, is_partial=False)
            self.commit([])

    def save_catalogue(self, *, from_scratch: bool = False) -> None:
        """Bring `views.sql` and `oddsbook.duckdb` in line with the manifest."""
        is_current = not from_scratch and self._has_current_catalogue()
        with ThreadPoolExecutor(1) as disk:  # The copy is made while the games' names are settled.
            copy = None if is_current else disk.submit(self._copy_catalogue, from_scratch)
            drafts = self._stage_views(self.manifest)
        if copy:
            drafts[CATALOGUE_FILE] = self._updated(copy.result())
        self._move_in(drafts)

    def has_damaged_catalogue(self) -> bool:
        try:
            with reading(self.root / CATALOGUE_FILE) as catalogue:
                for kind, _, name in contents_of(catalogue):
                    if kind == "TABLE":
                        rows_hash(catalogue, f"FROM {identifier(name)}")
        except duckdb.Error as error:
            return not is_in_use(error)
        return False

    def clear_staging(self) -> None:
        if not self._refusal:  # Without the lock, the drafts may be a running build's.
            shutil.rmtree(self._staging, ignore_errors=True)

    def _withdraw_to(self, manifest: Manifest) -> None:
        """Switch the manifest and `views.sql` to fewer jobs, before those jobs' files change."""
        drafts = self._stage_views(manifest)
        if not self._manifest_is_lost:
            drafts |= self.stage({MANIFEST_FILE: manifest.encode()})
        self._move_in(drafts)
        self.manifest = manifest

    def _has_current_catalogue(self) -> bool:
        try:
            with reading(self.root / CATALOGUE_FILE) as catalogue:
                return stamp_of(catalogue) == catalogue_stamp(self.manifest)
        except duckdb.Error as error:  # If a client has it locked, views.sql must vouch for it.
            return is_in_use(error) and not self._stage_views(self.manifest)

    def _stage_again(self, path: str) -> Drafts:
        write_synced(draft := self._new_draft(), (self.root / path).read_bytes())
        return {path: draft}

    def _stage_views(self, manifest: Manifest) -> Drafts:
        return self.stage({VIEWS_FILE: views_script(manifest, self.root).encode()})

    def _copy_catalogue(self, from_scratch: bool) -> Path:
        """Return a draft for the next catalogue, which starts as a copy of the present one."""
        draft, earlier = self._new_draft(), self.root / CATALOGUE_FILE
        if earlier.exists() and not from_scratch:
            sync_file(shutil.copyfile(earlier, draft))
        return draft

    def _updated(self, draft: Path) -> Path:
        is_a_copy = draft.exists()
        try:
            write_catalogue(draft, self.root, self.manifest)
        except duckdb.Error:
            if not is_a_copy:
                raise
            return self._updated(self._new_draft())  # What was copied may be damaged.
        return draft

    def _new_draft(self) -> Path:
        self.check_writable()
        self._staging.mkdir(exist_ok=True)
        return self._staging / str(next(self._numbers))

    def _move_in(self, drafts: Drafts) -> None:
        for path, draft in drafts.items():
            (self.root / path).parent.mkdir(parents=True, exist_ok=True)
            draft.replace(self.root / path)
        for folder in {self.root / each for path in drafts for each in Path(path).parents}:
            sync_folder(folder)

    def _discard_copy(self, own: OwnInput) -> None:
        if self._holds(own.path, own.content):
            self._delete(own.path)
        else:
            self._set_aside(own.path, "changed")

    def _set_aside(self, path: str, reason: str) -> None:
        asides = (self.root / f"{path}.{reason}-{number}" for number in count(1))
        with suppress(FileNotFoundError):
            aside = (self.root / path).rename(next(each for each in asides if not each.exists()))
            note(f"{path} was {reason}. It is kept as {aside}.")

    def _delete(self, path: str) -> None:
        """Delete a file, and its folder if that empties it."""
        (self.root / path).unlink(missing_ok=True)
        with suppress(OSError):
            (self.root / path).parent.rmdir()

    def _holds(self, path: str, content: bytes) -> bool:
        file = self.root / path
        return file.is_file() and file.read_bytes() == content


@contextmanager
def writing(root: Path, on_wait: Callable[[], None]) -> Iterator[Writer]:
    """Lock the book at `root` against other builds. `on_wait` is called if one is running.

    A read-only book cannot be locked. Its writer fails at the first write that is needed.
    """
    try:
        _check_nothing_is_in_the_way(root)
        root.mkdir(parents=True, exist_ok=True)
        with ExitStack() as cleanup:
            writer = Writer(root, _lock(root, on_wait, cleanup))
            writer.clear_staging()
            cleanup.callback(writer.clear_staging)
            yield writer
    except (OSError, duckdb.Error) as error:
        cause = getattr(error, "strerror", None) or " ".join(str(error).split())
        raise BookError(
            f"Cannot write the book at {root}: {cause}. Mend that, or choose a folder with --db."
        ) from error


def _with_changes(manifest: Manifest, changes: list[Change]) -> Manifest:
    entries, stored = dict(manifest.entries), dict(manifest.own)
    for change in changes:
        if own := change.own:
            if stored.get(own.key, own.inputs) != own.inputs:
                for name in own.jobs.keys() & entries.keys():
                    if entries[name].fingerprint != own.jobs[name]:
                        del entries[name]
            stored[own.key] = own.inputs
        entries |= change.entries
    return replace(manifest, entries=entries, own=stored)


def _paths_of(manifest: Manifest, jobs: Iterable[str]) -> set[str]:
    entries = filter(None, map(manifest.entries.get, jobs))
    return {file.path for entry in entries for file in entry.files.values()}


def _check_nothing_is_in_the_way(root: Path) -> None:
    present = [
        name for name in (MANIFEST_FILE, VIEWS_FILE, CATALOGUE_FILE) if (root / name).exists()
    ]
    if present and not holds_a_book(root):
        raise BookError(
            f"{root / present[0]} is not Oddsbook's. Move it away, or choose another folder "
            "with --db."
        )


def _lock(root: Path, on_wait: Callable[[], None], cleanup: ExitStack) -> OSError | None:
    """Hold the lock until `cleanup`, or return why the book is read-only."""
    lock = FileLock(root / _LOCK_FILE)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        on_wait()
        lock.acquire()
    except OSError as error:
        if error.errno not in _READ_ONLY:
            raise
        return error
    cleanup.callback(lock.release)
    return None
