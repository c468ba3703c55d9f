"""A trainer's file, in SQLite. Each entry is one transaction, so a kill loses at most the last."""

import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from typing import ClassVar, Self
from uuid import uuid4

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from ...schemas.support.errors import InputError, OddsbookError, check_format

_OWNER_IN_HEADER = slice(68, 72)


class HistoryFile(ABC):
    """An open history. A damaged file is set aside, and a new one is started."""

    USUAL_NAME: ClassVar[str]
    """The file's name in the user's data folder."""
    OWNER: ClassVar[bytes]
    """Four letters in the file's header, which tell this kind of history from any other file."""
    FORMAT_VERSION: ClassVar[int]
    SCHEMA: ClassVar[str]

    def __init__(self, path: Path) -> None:
        self.path = path
        self.notice = ""
        """What the player should be told about the file."""
        self.failure = ""
        """Why the last save failed. It is empty if the save worked."""
        self._unsaved: list[tuple[object, ...]] = []
        self._run = uuid4().hex
        with self._explaining():
            path.parent.mkdir(parents=True, exist_ok=True)
            try:
                self._open()
            except sqlite3.OperationalError:  # It is locked or read-only, which is no damage.
                raise
            except (sqlite3.DatabaseError, ValueError):
                self._set_aside()
                self._open()

    @classmethod
    @contextmanager
    def opened(cls, path: Path | None) -> Iterator[Self]:
        """Open the history at `path`, or the usual one, and lock it against other trainers."""
        if path and path.is_file() and path.stat().st_size and _owner_of(path) != cls.OWNER:
            raise InputError(
                f"{path} is not a history of this trainer. Choose another name for --history."
            )
        path = path or user_data_path("oddsbook", appauthor=False) / cls.USUAL_NAME
        try:
            lock = FileLock(f"{path}.lock").acquire(blocking=False)
        except Timeout:
            message = f"Another trainer is using {path}. Quit it, or use --history."
            raise OddsbookError(message) from None
        except OSError as error:
            raise OddsbookError(
                f"Cannot use {path}: {error.strerror}. Choose a --history."
            ) from error
        with lock, closing(cls(path)) as history:
            yield history
            if history.failure:
                history.flush()
            if history.failure:
                raise OddsbookError(f"{history.failure} The hands since the last save are lost.")

    def flush(self) -> None:
        """Save what is unsaved. After a failure, the next save tries it again."""
        self.failure = ""
        try:
            with self._db:
                self._write()
            self._unsaved.clear()
        except sqlite3.Error as error:
            self.failure = f"Cannot save your play in {self.path}: {error}."

    def close(self) -> None:
        self._db.close()

    @abstractmethod
    def forget_this_run(self) -> None:
        """Delete what was played since the file was opened."""

    @abstractmethod
    def _write(self) -> None:
        """Write the rows in `_unsaved`, and anything else that has changed."""

    def _open(self) -> None:
        """Open or create the file. Raise an error if it is damaged."""
        self._db = db = sqlite3.connect(self.path)
        ours = int.from_bytes(self.OWNER)
        db.execute("PRAGMA synchronous = EXTRA")
        if db.execute("PRAGMA page_count").fetchone() == (0,):
            header = f"PRAGMA application_id = {ours}; PRAGMA user_version = {self.FORMAT_VERSION};"
            db.executescript(f"BEGIN; {header} {self.SCHEMA} COMMIT;")
        [(owner,)] = db.execute("PRAGMA application_id")
        [(version,)] = db.execute("PRAGMA user_version")
        if owner == ours:
            check_format(self.path, version, self.FORMAT_VERSION, OddsbookError, "--history")
        if owner != ours or db.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("it is damaged, or is not a trainer's history")

    def _set_aside(self) -> None:
        self._db.close()
        names = (self.path.with_name(f"{self.path.name}.damaged-{n}") for n in count(1))
        aside = self.path.rename(next(name for name in names if not name.exists()))
        self.notice = f"Your saved history was damaged. It is kept as {aside}, and we start afresh."

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        """Turn an error of the disk or of SQLite into one that tells the player what to do."""
        try:
            yield
        except (OSError, sqlite3.Error) as error:
            raise OddsbookError(
                f"Cannot keep the trainer's history in {self.path}: {error}. "
                "Mend that, or choose another file with --history."
            ) from error


def _owner_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(_OWNER_IN_HEADER.stop)[_OWNER_IN_HEADER]
