"""A book of 500 own paytables against one of 50."""

import shutil
import tempfile
from collections.abc import Iterator
from fractions import Fraction
from functools import partial
from pathlib import Path

from oddsbook.query.video_poker.parsing.paytable_file import paytable_text
from oddsbook.schemas.video_poker.model.paytable import DEFAULT_GAME
from oddsbook.schemas.video_poker.model.stock_games import stock_paytable

from .checkout import Checkout
from .measure import Cost, Figure, against, least

FEW, MANY = 50, 500
LOOKUPS = [
    ["vp", "hand", "2s 3h Ts Js Qs", "--game", "own-7"],
    ["sql", "FROM vp_best('2s 3h Ts Js Qs', 'own-7')"],
]


def figures(today: Checkout, released: Checkout) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        few, many = (_build(today, folder / str(count), count) for count in (FEW, MANY))
        yield against(f"Building {MANY} paytables, CPU", many.cpu, str(FEW), few.cpu)
        peaks = (f"{cost.peak_megabytes:,.0f} MB" for cost in (many, few))
        ratio = f"{many.peak_megabytes / few.peak_megabytes:.2f}"
        yield Figure("The same, peak memory", next(peaks), f"{FEW}: {next(peaks)}", ratio)
        for lookup in LOOKUPS:
            books = (folder / str(count) / "book" for count in (FEW, MANY))
            few, many = least(5, *(partial(today.run, *lookup, "--db", book) for book in books))
            yield against(f"`{lookup[0]}` lookup among {MANY}, CPU", many.cpu, str(FEW), few.cpu)
        _build(released, folder / "release", MANY)
        yield _one_more(folder, {today: folder / str(MANY), released: folder / "release"})


def _one_more(folder: Path, homes: dict[Checkout, Path]) -> Figure:
    """Store a further paytable among many. The release's catalogue had no rows to keep."""
    numbers = iter(range(MANY, 2 * MANY))

    def store(checkout: Checkout) -> Cost:
        _write_paytable(file := folder / f"more-{(number := next(numbers))}.toml", number)
        return checkout.run("build vp_returns --paytable", file, "--db", homes[checkout] / "book")

    ours, theirs = least(3, *(partial(store, checkout) for checkout in homes))
    return against(f"Storing one more among {MANY}, wall", ours.wall, "release", theirs.wall)


def _write_paytable(file: Path, number: int) -> None:
    paytable = stock_paytable(DEFAULT_GAME).with_pay("straight_flush", Fraction(200 + number, 5))
    file.write_text(paytable_text(paytable), encoding="utf-8")


def _build(checkout: Checkout, folder: Path, count: int) -> Cost:
    """Store so many paytables in a copy of the whole book."""
    book = shutil.copytree(checkout.book, folder / "book")
    for number in range(count):
        _write_paytable(folder / f"own-{number}.toml", number)
    return checkout.run("build vp_returns --paytable", folder, "--db", book)
