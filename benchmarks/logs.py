"""How fast logs are graded in a plain DuckDB client, and lines are answered by `--stdin`."""

import random
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import polars as pl

from oddsbook.query import open_book
from oddsbook.schemas.cards import DECK_SIZE, spell
from oddsbook.schemas.video_poker.model.paytable import DEFAULT_GAME
from oddsbook.schemas.video_poker.model.stock_games import stock_ids

from .checkout import Checkout
from .measure import Cost, Figure, against, cost_of, seconds

ROWS = 1_000_000
FEWER = ROWS // 10
GAMES = 20
LINES = 10_000
CLIENT = """
import duckdb, sys
book = duckdb.connect(sys.argv[1], read_only=True)
book.execute(sys.argv[2]).fetchall()
"""


def figures(today: Checkout) -> Iterator[Figure]:
    book, log = today.book, _random_log()
    with tempfile.TemporaryDirectory() as folder:
        small, large, usual = (Path(folder, f"{name}.parquet") for name in range(3))
        log.head(FEWER).write_parquet(small)
        log.write_parquet(large)
        _with_few_mistakes(book, large).write_parquet(usual)
        yield from _in_sql(book, *(f"'{file}'" for file in (small, large, usual)))
    yield from _line_by_line(today, log.head(LINES))


def _random_log() -> pl.DataFrame:
    """A random hold is nearly always wrong, and so is the most work to grade."""
    shuffler, rows = random.Random(0), []
    deck, games = list(map(spell, range(DECK_SIZE))), list(stock_ids())[::2][:GAMES]
    for _ in range(ROWS):
        hand = shuffler.sample(deck, 5)
        held = [card for card in hand if shuffler.getrandbits(1)]
        players = "".join(hand[:2]), "".join(hand[2:4])
        played = shuffler.choice(games), shuffler.choice(["hit", "stand"])
        rows.append((" ".join(hand), " ".join(held), *players, players[0], hand[2], *played))
    names = ["hand", "held", "hero", "villain", "cards", "dealer", "game", "action"]
    return pl.DataFrame(rows, names, orient="row")


def _with_few_mistakes(book: Path, log: Path) -> pl.DataFrame:
    held = "CASE WHEN hash(hand) % 10 = 0 THEN held ELSE best_hold END AS held"
    with open_book(book) as opened:
        return opened.sql(f"SELECT hand, {held}, game FROM vp_review('{log}')").pl()


def _in_sql(book: Path, small: str, large: str, usual: str) -> Iterator[Figure]:
    def cost(source: str) -> Cost:
        query = f"SELECT max(COLUMNS(*)) FROM {source}"
        return cost_of([sys.executable, "-c", CLIENT, book / "oddsbook.duckdb", query])

    macros = ["vp_review", "bj_review", "holdem_equity_all"]
    sources = [
        "range(1)",
        f"vp_best_all({small}, '{DEFAULT_GAME}')",
        f"{small}, vp_best(hand, game)",
        f"vp_review({usual})",
        *(f"{macro}({table})" for macro in macros for table in (small, large)),
    ]
    empty, *costs = map(cost, sources)
    one_game, many_games, mostly_right, *graded = (
        c._replace(wall=c.wall - empty.wall) for c in costs
    )
    what = f"`vp_best` on {FEWER:,} rows of {GAMES} games, wall"
    yield against(what, many_games.wall, "`vp_best_all`, one game", one_game.wall)
    what = f"`vp_review` of {ROWS:,}, nine in ten played right, wall"
    yield Figure(what, f"{seconds(mostly_right.wall)}, {mostly_right.peak_megabytes:,.0f} MB")
    for macro, fewer, more in zip(macros, graded[::2], graded[1::2], strict=True):
        figure = against(f"`{macro}` of {ROWS:,} random, wall", more.wall, f"{FEWER:,}", fewer.wall)
        yield figure._replace(ours=f"{figure.ours}, {more.peak_megabytes:,.0f} MB")


def _line_by_line(today: Checkout, log: pl.DataFrame) -> Iterator[Figure]:
    forms = {
        "vp hand": "{hand}\n",
        "bj hand": "{cards} --dealer {dealer}\n",
        "holdem equity": "{hero} {villain}\n",
    }
    for command, form in forms.items():
        lines = "".join(form.format(**row) for row in log.iter_rows(named=True))
        cost = today.run(command, "--stdin", stdin=lines)
        rate = f"{LINES / cost.wall:,.0f} lines a second"
        yield Figure(f"`{command} --stdin`, {LINES:,} lines", f"{seconds(cost.wall)}, {rate}")
