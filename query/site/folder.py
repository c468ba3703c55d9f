"""Puts a site into a folder that may also hold other people's files.

A record in the folder has the checksums of what was written there. Only a file that still has one
of them may be replaced or removed. While files change, the record has their old and their new
checksums, so an interrupted run leaves nothing that the next one takes for a stranger's.
"""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from typing import TypeAlias

from ...schemas.manifest import checksum
from ...schemas.support.errors import InputError, check_format
from ..output.files import write_file

RECORD = ".oddsbook-site.json"
_VERSION = 1
_SITE_NAME = re.compile(r"([a-z0-9][a-z0-9-]*/)*[a-z0-9][a-z0-9.-]*")

_Record: TypeAlias = dict[str, list[str]]


class SiteFolder:
    """A folder to publish into, with its record of the files that were published there."""

    def __init__(self, root: Path) -> None:
        self._root = root
        with self._explaining():
            if not root.is_dir() and (root.exists() or root.is_symlink()):
                raise InputError(f"{root} is not a folder. A site needs a folder.")
            self._record, self._origin = self._read_record()

    @property
    def names(self) -> list[str]:
        return sorted(self._record)

    def is_intact(self, origin: str) -> bool:
        """Return whether the folder holds a whole, unchanged site that was made from `origin`."""
        with self._explaining():
            unchanged = (self._found(name) in sums for name, sums in self._record.items())
            return origin == self._origin and all(unchanged)

    def update(self, files: Mapping[str, bytes], origin: str = "") -> None:
        """Make these the site's files. If anything is in the way of one, nothing is written."""
        new = {name: [checksum(content)] for name, content in files.items()}
        with self._explaining():
            found = {name: self._found(name) for name in {*self._record, *new}}
            self._check(new, found)
            ours = {
                name: [now] for name, now in found.items() if now and now in self._written(name)
            }
            self._root.mkdir(parents=True, exist_ok=True)
            old_and_new = {
                name: sorted({*ours.get(name, ()), *new.get(name, ())}) for name in {*ours, *new}
            }
            self._save(old_and_new)
            for name, content in files.items():
                if found[name] not in new[name]:
                    (self._root / name).parent.mkdir(parents=True, exist_ok=True)
                    write_file(self._root / name, content)
            for name in ours.keys() - new.keys():
                (self._root / name).unlink()
            self._save(new, origin)

    def _check(self, new: _Record, found: Mapping[str, str | None]) -> None:
        objections = sorted({self._objection(name, found[name], new[name]) for name in new} - {""})
        if objections:
            more = f" So are {len(objections) - 1} more." if len(objections) > 1 else ""
            raise InputError(
                f"{objections[0]}.{more} Nothing was written. "
                "Move it away, or publish to another folder."
            )

    def _objection(self, name: str, found: str | None, wanted: list[str]) -> str:
        """Return why a file may not be written, or "" if it may."""
        if obstacle := self._obstacle(name):
            kind = "link" if obstacle.is_symlink() else "folder" if obstacle.is_dir() else "file"
            return f"The {kind} {obstacle} is in the way"
        if found in (None, *wanted, *self._written(name)):
            return ""
        why = "it was changed after publishing" if name in self._record else "it is not Oddsbook's"
        return f"{self._root / name} is in the way: {why}"

    def _obstacle(self, name: str) -> Path | None:
        """Return what blocks a file's path: a link, or a file or folder where the other belongs."""
        path, target = self._root, self._root / name
        for part in PurePosixPath(name).parts:
            path /= part
            fits = path.is_file() if path == target else path.is_dir()
            if path.is_symlink() or (path.exists() and not fits):
                return path
        return None

    def _found(self, name: str) -> str | None:
        """Return the checksum of the plain file of that name, if there is one."""
        path = self._root / name
        return None if self._obstacle(name) or not path.exists() else checksum(path.read_bytes())

    def _written(self, name: str) -> list[str]:
        return self._record.get(name, [])

    def _read_record(self) -> tuple[_Record, str]:
        path = self._root / RECORD
        unreadable = InputError(
            f"{path} is not a record of a site. Move it away, or publish to another folder."
        )
        if self._obstacle(RECORD):
            raise unreadable
        if not path.exists():
            return {}, ""
        try:
            document = json.loads(path.read_bytes())
            check_format(f"The site in {self._root}", document["version"], _VERSION, InputError)
            record = {name: list(sums) for name, sums in document["files"].items()}
        except InputError:
            raise
        except (ValueError, KeyError, TypeError, AttributeError):
            raise unreadable from None
        if not all(map(_SITE_NAME.fullmatch, record)):  # Such a name could lead out of the folder.
            raise unreadable
        return record, document.get("origin", "")

    def _save(self, record: _Record, origin: str = "") -> None:
        if (record, origin) != (self._record, self._origin):
            document = {"version": _VERSION, "files": record, "origin": origin}
            write_file(self._root / RECORD, f"{json.dumps(document, sort_keys=True)}\n".encode())
            self._record, self._origin = record, origin

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        """Turn the system's errors into a refusal that names the place."""
        try:
            yield
        except OSError as error:
            place = error.filename or self._root
            raise InputError(f"Cannot publish to {place}: {error.strerror}.") from None
