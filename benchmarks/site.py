"""Publishing the site, into an empty folder and then again."""

import tempfile
from collections.abc import Iterator

from .checkout import Checkout
from .measure import Figure, against, seconds


def figures(today: Checkout) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        first, again = (today.run("publish", folder) for _ in range(2))
    yield Figure("`publish`, CPU", f"{seconds(first.cpu)}, {first.peak_megabytes:,.0f} MB")
    yield against("`publish` of an unchanged book, CPU", again.cpu, "the first", first.cpu)
