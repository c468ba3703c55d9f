"""A book of 500 own paytables against one of 50."""

import shutil
import subprocess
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
TIME_THE_CATALOGUE = """
import sys, time
from oddsbook.generator.writer import Writer
from oddsbook.query import open_book

def timed(*arguments, save=Writer.save_catalogue, **options):
    global spent
    start = time.perf_counter()
    save(*arguments, **options)
    spent = time.perf_counter() - start

Writer.save_catalogue, start = timed, time.perf_counter()
open_book(sys.argv[1]).build("vp_returns", paytables=[sys.argv[2]])
print(time.perf_counter() - start, spent)
"""


def figures(today: Checkout) -> Iterator[Figure]:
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
        yield _one_more(today, folder)


def _one_more(today: Checkout, folder: Path) -> Figure:
    """Store a further paytable among many, and time what its build spends on the catalogue."""
    _write_paytable(file := folder / "more.toml", MANY)
    book = folder / str(MANY) / "book"
    command = today.python("-c", TIME_THE_CATALOGUE, book, file)
    whole, catalogue = map(float, subprocess.check_output(list(map(str, command))).split())
    return against(f"The catalogue of one more among {MANY}, wall", catalogue, "its build", whole)


def _write_paytable(file: Path, number: int) -> None:
    paytable = stock_paytable(DEFAULT_GAME).with_pay("straight_flush", Fraction(200 + number, 5))
    file.write_text(paytable_text(paytable), encoding="utf-8")


def _build(today: Checkout, folder: Path, count: int) -> Cost:
    """Store so many paytables in a copy of the whole book."""
    book = shutil.copytree(today.book, folder / "book")
    for number in range(count):
        _write_paytable(folder / f"own-{number}.toml", number)
    return today.run("build vp_returns --paytable", folder, "--db", book)
