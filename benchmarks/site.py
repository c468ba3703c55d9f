"""Publishing: the site, into an empty folder and then again, and a booklet."""

import json
import tempfile
from collections.abc import Iterator
from pathlib import Path

from oddsbook.schemas.video_poker.model.stock_games import stock_ids

from .checkout import Checkout
from .measure import Figure, against, seconds

_SHEETS = [
    *(f"vp strategy --game {game}" for game in list(stock_ids())[:12]),
    *(f"bj chart --decks {decks} --indices" for decks in (1, 2, 6, 8)),
    *(f"holdem pushfold --players {players} --stack 10" for players in (2, 6, 9)),
    "holdem chart",
]


def figures(today: Checkout) -> Iterator[Figure]:
    today.run("build holdem_push_fold_tables")
    with tempfile.TemporaryDirectory() as folder:
        first, again = (today.run("publish", Path(folder, "site")) for _ in range(2))
        file = Path(folder, "booklet.toml")
        file.write_text(f"title = 'Twenty sheets'\nsheets = {json.dumps(_SHEETS)}")
        booklet = today.run("booklet", file, "--out", file.with_suffix(".pdf"))
    yield Figure("`publish`, CPU", f"{seconds(first.cpu)}, {first.peak_megabytes:,.0f} MB")
    yield against("`publish` of an unchanged book, CPU", again.cpu, "the first", first.cpu)
    yield Figure(f"`booklet` of {len(_SHEETS)} stored sheets, wall", seconds(booklet.wall))
