"""The trainer's file: its settings and every hand played, in SQLite.

Each hand is one transaction, together with the credits that it leaves, so a kill or a loss of
power loses at most the hand in play.
"""

import hashlib
import json
from collections import Counter
from typing import NamedTuple

from ....schemas.video_poker.model.paytable import Paytable
from ...trainer.history import HistoryFile
from .settings import Settings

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


class History(HistoryFile):
    """The settings of the video poker trainer, and every hand played."""

    USUAL_NAME = "trainer.sqlite"
    OWNER = b"Odds"
    FORMAT_VERSION = 1
    SCHEMA = """
        CREATE TABLE settings (json TEXT NOT NULL);
        INSERT INTO settings VALUES ('{}');
        CREATE TABLE hands (
            run TEXT NOT NULL, game TEXT NOT NULL, hand TEXT NOT NULL, held TEXT NOT NULL,
            coins INTEGER NOT NULL, line TEXT, by_player INTEGER NOT NULL, seconds REAL NOT NULL
        );
        CREATE INDEX hands_by_game ON hands (game);
    """

    def save(self, settings: Settings, game: str = "", hand: PlayedHand | None = None) -> None:
        """Save the settings and any hand together."""
        self.settings = settings
        if hand:
            self._unsaved.append((self._run, game, *hand))
        self.flush()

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

    def _write(self) -> None:
        self._db.execute("UPDATE settings SET json = ?", [self.settings.model_dump_json()])
        self._db.executemany("INSERT INTO hands VALUES (?, ?, ?, ?, ?, ?, ?, ?)", self._unsaved)

    def _open(self) -> None:
        super()._open()
        [(text,)] = self._db.execute("SELECT json FROM settings")
        self.settings = Settings.model_validate_json(text)
        self._credits_at_start = self.settings.credits
