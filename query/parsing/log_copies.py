"""Tidy copies of users' CSV logs, so that SQL sees the very rows that a review does."""

import csv
import os
import re
import threading
from collections import Counter
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

from ...schemas.contents import PARTS, RELATIONS
from ...schemas.games import GAMES
from ...schemas.log_macros import CSV_ENDING
from ...schemas.support.arguments import as_path
from .log_layouts import Header, LogLayout
from .logs import MAX_BYTES, LogReader

_TABLE_NAME = re.compile(r"[^./\\]*")
_DUCKDB_S_OWN_FILE = re.compile(r"(?i)\.(parquet|json|jsonl|ndjson|duckdb)(\.gz|\.zst)?$")


class LogCopies:
    """Makes tidy copies of logs in a temporary folder, which goes when this object does."""

    def __init__(self) -> None:
        self._copies: dict[tuple[Path, str], tuple[object, Path]] = {}
        self._lock = threading.Lock()

    @cached_property
    def _folder(self) -> TemporaryDirectory[str]:
        return TemporaryDirectory(prefix="oddsbook-logs-")

    def file_for(self, name: str, macro: str) -> str:
        """Return the CSV file that a macro should read for a name, or "" if the name is not one.

        Any file is a CSV file, unless its ending says Parquet, JSON or DuckDB. A name with neither
        a dot nor a slash is a table's. A pattern, a compressed file and a file over `MAX_BYTES` get
        no copy, and are returned as they are. A log with bad rows raises `InputError`.
        """
        if _TABLE_NAME.fullmatch(name) or _DUCKDB_S_OWN_FILE.search(name):
            return ""
        path = as_path(name, "A log")
        if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises on a very long name.)
            return name if re.search(CSV_ENDING, name) else ""
        if (status := path.stat()).st_size > MAX_BYTES or path.suffix in (".gz", ".zst"):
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
    return replace(layout, is_for_sql=True)


def _tidy_rows(path: Path, layout: LogLayout) -> list[list[str]]:
    """Return a log as one header and its rows. If logs were joined, it has the columns of all."""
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

    Two columns are the same if they have the same meaning. Those with no meaning go by name.
    """
    meanings = {at: meaning for meaning, at in enumerate(header.places)}
    seen, places = Counter[str](), []
    for at, name in enumerate(header.names):
        seen[name.lower()] += 1
        key = meanings.get(at, (name.lower(), seen[name.lower()]))
        names.setdefault(key, name)
        places.append(list(names).index(key))
    return places
