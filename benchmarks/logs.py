"""How fast logs are graded in a plain DuckDB client, and lines are answered by `--stdin`."""

import random
import sys
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import polars as pl

from oddsbook.schemas.cards import DECK_SIZE, spell
from oddsbook.schemas.video_poker.model.paytable import DEFAULT_GAME
from oddsbook.schemas.video_poker.model.stock_games import stock_ids

from .checkout import Checkout
from .measure import Cost, Figure, against, cost_of, least, seconds

ROWS = 1_000_000
GAMES = 20
LINES = 10_000
CLIENT = """
import duckdb, sys
book = duckdb.connect(sys.argv[1], read_only=True)
book.execute(sys.argv[2]).fetchall()
"""


def figures(today: Checkout, released: Checkout) -> Iterator[Figure]:
    log = _random_log()
    logs = {
        "vp_review(LOG)": log.select("hand", "held", "game"),
        "bj_review(LOG)": log.select("cards", "dealer", "action"),
        "holdem_equity_all(LOG)": log.select("hero", "villain"),
        f"vp_best_all(LOG, '{DEFAULT_GAME}')": log.select("hand"),
    }
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "log.parquet")
        for call, rows in logs.items():
            rows.write_parquet(file)
            ours, theirs = least(
                2, *(partial(_cost, each, call, file) for each in (today, released))
            )
            what = f"`{call.partition('(')[0]}` of {ROWS:,} rows, wall"
            figure = against(what, ours.wall, "release", theirs.wall)
            yield figure._replace(ours=f"{figure.ours}, {ours.peak_megabytes:,.0f} MB")
        log.select("cards", "dealer").write_parquet(file)
        cost = _cost(today, "bj_best_all(LOG)", file)
        yield Figure(f"`bj_best_all` of {ROWS:,} rows, wall", seconds(cost.wall))
        cost = _cost(
            today, f"vp_short_coin_holds WHERE game = '{DEFAULT_GAME}' AND coins = 1", file
        )
        yield Figure("One game's `vp_short_coin_holds` at one coin, wall", seconds(cost.wall))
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


def _cost(checkout: Checkout, source: str, log: Path) -> Cost:
    query = f"SELECT max(COLUMNS(*)) FROM {source.replace('LOG', repr(str(log)))}"
    return cost_of([sys.executable, "-c", CLIENT, checkout.catalogue, query])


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
