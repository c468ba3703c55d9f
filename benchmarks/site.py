"""Publishing the site, into an empty folder and then again."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from .measure import ODDSBOOK, Figure, against, cost_of, seconds


def figures(book: Path) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        first, again = (cost_of([ODDSBOOK, "publish", folder, "--db", book]) for _ in range(2))
    yield Figure("`publish`, CPU", f"{seconds(first.cpu)}, {first.peak_megabytes:,.0f} MB")
    yield against("`publish` of an unchanged book, CPU", again.cpu, "the first", first.cpu)
