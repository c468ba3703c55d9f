"""Small books, and ways to look at them, for the tests of building."""

import duckdb

from oddsbook.query import open_book
from oddsbook.query.video_poker.parsing.paytable_file import paytable_text
from oddsbook.schemas.video_poker.model.stock_games import stock_paytable

JACKS, DEUCES = "jacks-or-better-9-6", "deuces-wild-nsud"
RETURNS = {9: 0.995439, 8: 0.983927, 7: 0.972416}
"""Jacks or Better with a flush of 6, by the pay of a full house."""


def build(folder, *parts, **options):
    with open_book(folder) as book:
        return book.build(*(parts or ["vp_returns"]), **options)


def write_jacks(path, full_house):
    path.write_text(paytable_text(stock_paytable(JACKS).with_pay("full_house", full_house)))
    return path


def stamps(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock")
    return {path: (path.stat().st_ino, path.stat().st_mtime_ns) for path in files}


def contents(folder):
    """Every file but the catalogue, which names its folder."""
    files = (path for path in stamps(folder) if path.name not in ("oddsbook.duckdb", "views.sql"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def total_return(folder, game="mine", **options):
    with open_book(folder, **options) as book:
        return round(book.video_poker(game).returns().total_return, 6)


def client(folder):
    return duckdb.connect(folder / "oddsbook.duckdb", read_only=True)


def returns_seen_by(connection):
    query = "SELECT id, round(total_return, 6) FROM _vp_summaries WHERE coins = 5"
    return dict(connection.execute(query).fetchall())
