"""The CPU time of a warm query, in a plain client and in `Book.sql`."""

import statistics
import time
from collections.abc import Callable, Iterator
from typing import Any

import duckdb

from oddsbook.query import open_book

from .checkout import Checkout
from .measure import Figure, against

ROUNDS = 40
HAND = "'2s 3h Ts Js Qs'"
QUERIES = {
    "`vp_best` by id": f"FROM vp_best({HAND}, 'jacks-or-better-9-6')",
    "`vp_best` by name": f"FROM vp_best({HAND}, '9/6 jacks')",
    "`vp_best` at one coin": f"FROM vp_best({HAND}, 'jacks-or-better-9-6', coins := 1)",
    "`vp_returns`": "FROM vp_returns",
    "`vp_returns_by_coins`": "FROM vp_returns_by_coins",
    "`vp_frequencies`": "FROM vp_frequencies",
    "`bj_best`": "FROM bj_best('10 6', 'K')",
    "`holdem_equity` of two hands": "FROM holdem_equity('AhKh', 'QsQd')",
    "`holdem_equity` of two ranges": "FROM holdem_equity('QQ+', 'AK')",
}


def figures(today: Checkout, released: Checkout) -> Iterator[Figure]:
    ours, theirs = (duckdb.connect(each.catalogue, read_only=True) for each in (today, released))
    with ours, theirs, open_book(today.book) as book:
        for what, query in QUERIES.items():
            before, client, in_python = _typical_times(
                query, theirs.execute, ours.execute, book.sql
            )
            yield against(f"{what}, CPU", client, "release", before)
            yield against("The same in `Book.sql`", in_python, "a client", client)


def _typical_times(query: str, *ways: Callable[[str], Any]) -> list[float]:
    """Each way's median. They take turns, so a busy spell hits them alike."""

    def cpu_time(ask: Callable[[str], Any]) -> float:
        start = time.process_time()
        ask(query).fetchall()
        return time.process_time() - start

    rounds = [list(map(cpu_time, ways)) for _ in range(ROUNDS)]
    return list(map(statistics.median, zip(*rounds, strict=True)))
