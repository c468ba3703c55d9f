"""The trainer's file: its settings and every hand played, in SQLite.

Each hand is one transaction, together with the credits that it leaves, so a kill or a loss of
power loses at most the hand in play.
"""

import hashlib
import json
import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from ....schemas.support.errors import InputError, OddsbookError, check_format
from ....schemas.video_poker.model.paytable import Paytable
from .settings import Settings

FORMAT_VERSION = 1

_APPLICATION_ID = int.from_bytes(b"Odds")
_OWNER_IN_HEADER = slice(68, 72)
_SCHEMA = f"""
    BEGIN;
    PRAGMA application_id = {_APPLICATION_ID};
    PRAGMA user_version = {FORMAT_VERSION};
    CREATE TABLE settings (json TEXT NOT NULL);
    INSERT INTO settings VALUES ('{{}}');
    CREATE TABLE hands (
        run TEXT NOT NULL, game TEXT NOT NULL, hand TEXT NOT NULL, held TEXT NOT NULL,
        coins INTEGER NOT NULL, line TEXT, by_player INTEGER NOT NULL, seconds REAL NOT NULL
    );
    CREATE INDEX hands_by_game ON hands (game);
    COMMIT;
"""
_TRIPLE_DOUBLE_JACKPOT = [400, 800, 1200, 1600, 4000]
_RELEASED_PAYS = {"royal_flush": [250, 500, 750, 1000, 4000], "four_of_a_kind:A/234": 800}
"""What release 0.1.0 paid on the two jackpot lines of Triple Double Bonus."""


class PlayedHand(NamedTuple):
    """One row of the history."""

    hand: str
    held: str
    coins: int
    line: str | None
    """The line that paid the final hand, or None if there was no draw."""
    by_player: bool
    seconds: float


def history_key(paytable: Paytable) -> str:
    """Return the key under which a history keeps a paytable's hands: a checksum of its terms.

    Triple Double Bonus and its what-ifs keep the keys of release 0.1.0, so that their hands are
    still found although their pays for fewer than five coins have changed.
    """
    lines = [dict(line) for line in paytable.document["lines"]]
    if paytable.id.startswith("triple-double-bonus-"):
        for name, line in zip(paytable.line_names, lines, strict=False):
            if name in _RELEASED_PAYS and line["pays"] == _TRIPLE_DOUBLE_JACKPOT:
                line["pays"] = _RELEASED_PAYS[name]
    terms = json.dumps({**paytable.document, "name": None, "lines": lines}, sort_keys=True)
    return hashlib.sha256(terms.encode()).hexdigest()[:16]


@contextmanager
def opened(path: Path | None) -> Iterator["History"]:
    """Open the history at `path`, or the usual one, and lock it against other trainers."""
    if path and path.is_file() and path.stat().st_size and not _is_ours(path):
        raise InputError(f"{path} is not a trainer's history. Choose another name for --history.")
    path = path or user_data_path("oddsbook", appauthor=False) / "trainer.sqlite"
    try:
        lock = FileLock(f"{path}.lock").acquire(blocking=False)
    except Timeout:
        message = f"Another trainer is using {path}. Quit it, or use --history."
        raise OddsbookError(message) from None
    except OSError as error:
        raise OddsbookError(f"Cannot use {path}: {error.strerror}. Choose a --history.") from error
    with lock, closing(History(path)) as history:
        yield history
        if history.failure:
            history.save(history.settings)
        if history.failure:
            raise OddsbookError(f"{history.failure} The hands since the last save are lost.")


def _is_ours(path: Path) -> bool:
    with path.open("rb") as file:
        return int.from_bytes(file.read(_OWNER_IN_HEADER.stop)[_OWNER_IN_HEADER]) == _APPLICATION_ID


class History:
    """An open history file. A damaged file is set aside, and a new one is started."""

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
                self.settings = self._open()
            except sqlite3.OperationalError:  # It is locked or read-only, which is no damage.
                raise
            except (sqlite3.DatabaseError, ValueError):
                self._set_aside()
                self.settings = self._open()
        self._credits_at_start = self.settings.credits

    def save(self, settings: Settings, game: str = "", hand: PlayedHand | None = None) -> None:
        """Save the settings and any hand. After a failure, the next save tries the hand again."""
        self.settings, self.failure = settings, ""
        if hand:
            self._unsaved.append((self._run, game, *hand))
        try:
            with self._db:
                self._db.execute("UPDATE settings SET json = ?", [settings.model_dump_json()])
                insert = "INSERT INTO hands VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
                self._db.executemany(insert, self._unsaved)
            self._unsaved.clear()
        except sqlite3.Error as error:
            self.failure = f"Cannot save your play in {self.path}: {error}."

    def decisions(self, game: str) -> list[tuple[str, str, int]]:
        """Return the hand, hold and bet of each of the player's own decisions, in order."""
        query = "SELECT hand, held, coins FROM hands WHERE game = ? AND by_player ORDER BY rowid"
        return self._db.execute(query, [game]).fetchall()

    def outcomes(self, game: str) -> Counter[tuple[int, str | None]]:
        """Return the number of a game's hands, by bet and by the line that paid them."""
        query = "SELECT coins, line, count(*) FROM hands WHERE game = ? GROUP BY coins, line"
        return Counter({(coins, line): n for coins, line, n in self._db.execute(query, [game])})

    def seconds(self, game: str) -> float:
        """Return the time spent on a game's hands, without breaks."""
        [(total,)] = self._db.execute("SELECT total(seconds) FROM hands WHERE game = ?", [game])
        return float(total)

    def forget_this_run(self) -> None:
        """Delete this run's hands and restore the credits. The other settings stay."""
        self._unsaved.clear()
        with self._explaining(), self._db:
            self._db.execute("DELETE FROM hands WHERE run = ?", [self._run])
            self.save(self.settings.but(credits=self._credits_at_start))

    def close(self) -> None:
        self._db.close()

    def _open(self) -> Settings:
        """Open or create the file, and return its settings. Raise an error if it is damaged."""
        self._db = db = sqlite3.connect(self.path)
        db.execute("PRAGMA synchronous = EXTRA")
        if db.execute("PRAGMA page_count").fetchone() == (0,):
            db.executescript(_SCHEMA)
        [(owner,)] = db.execute("PRAGMA application_id")
        [(version,)] = db.execute("PRAGMA user_version")
        if owner == _APPLICATION_ID:
            check_format(self.path, version, FORMAT_VERSION, OddsbookError, "--history")
        if owner != _APPLICATION_ID or db.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("it is damaged, or is not a trainer's history")
        [(text,)] = db.execute("SELECT json FROM settings")
        return Settings.model_validate_json(text)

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
