"""Tidy copies of users' CSV logs, so that SQL sees the very rows that a review does."""

import csv
import threading
from collections import Counter
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from ...schemas.contents import PARTS, RELATIONS
from ...schemas.games import GAMES
from ...schemas.support.arguments import as_path
from .log_layouts import Header, LogLayout
from .logs import MAX_BYTES, LogReader


class LogCopies:
    """Keeps the copies in a temporary folder, for as long as it lives."""

    def __init__(self) -> None:
        self._copies: dict[tuple[Path, str], tuple[object, Path]] = {}
        self._lock = threading.Lock()

    @cached_property
    def _folder(self) -> TemporaryDirectory[str]:
        return TemporaryDirectory(prefix="oddsbook-logs-")

    def file_for(self, name: str, macro: str) -> str:
        """Return the file that a macro should read, given this name, or raise `InputError`.

        What is no review's to read is left to DuckDB: a pattern, an address, a compressed file, or
        one past `MAX_BYTES`.
        """
        path = as_path(name, "A log")
        if path.suffix in (".gz", ".zst") or not path.is_file():
            return name
        if (status := path.stat()).st_size > MAX_BYTES:
            return name
        stamp = status.st_dev, status.st_ino, status.st_size, status.st_mtime_ns
        with self._lock:  # DuckDB asks again each time that it plans the query.
            known, copy = self._copies.get((path, macro), (None, None))
            if copy is None or known != stamp:
                rows = _tidy_rows(path, _layout_of(macro))
                copy = copy or Path(self._folder.name, f"{len(self._copies)}.csv")
                with copy.with_suffix(".part").open("w", encoding="utf-8", newline="") as file:
                    csv.writer(file, quoting=csv.QUOTE_ALL).writerows(rows)
                copy.with_suffix(".part").replace(copy)
                self._copies[path, macro] = stamp, copy
        return str(copy)


def _layout_of(macro: str) -> LogLayout:
    [game] = (game for game in GAMES if RELATIONS[macro] in PARTS[game.part])
    layout: LogLayout = game.load("query", "parsing.logs").LAYOUTS[macro]
    return layout


def _tidy_rows(path: Path, layout: LogLayout) -> list[list[str]]:
    """Return one header and the rows under it. Of joined logs, it has the columns of all."""
    reader = LogReader(layout)
    names: dict[object, str] = {}
    rows: list[list[str]] = []
    last_header, places = None, list[int]()
    for _, header, cells in reader.file_rows(path):
        if header is not last_header:
            last_header, places = header, _places_among(names, header)
        row = [""] * len(names)
        for place, cell in zip(places, cells, strict=False):
            row[place] = cell
        rows.append(row)
    reader.faults.check(str(path), "line")
    if not rows:
        _places_among(names, reader.headers[0])
    for row in rows:
        row += [""] * (len(names) - len(row))
    return [list(names.values()), *rows]


def _places_among(names: dict[object, str], header: Header) -> list[int]:
    """Add a header's new columns to `names`, and return where each of its columns is there.

    Columns are the same if they have the same meaning or, having none, the same name.
    """
    meanings = {at: meaning for meaning, at in enumerate(header.places)}
    seen, places = Counter[str](), []
    for at, name in enumerate(header.names):
        seen[name.lower()] += 1
        key = meanings.get(at, (name.lower(), seen[name.lower()]))
        names.setdefault(key, name)
        places.append(list(names).index(key))
    return places
