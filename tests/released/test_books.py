"""The books that each release wrote open whole, whether or not they may be changed."""

import json
import os
import shutil
from pathlib import Path

import pytest

from oddsbook.query import DamagedBookError, MissingTableError, open_book
from oddsbook.schemas.contents import RELATIONS
from oddsbook.schemas.manifest import Manifest

from ..plain_client import ask, in_both_clients

HERE = Path(__file__).parent
TABLE_GAMES = ["book-1-blackjack-holdem", "second-release/book"]
BOOKS = ["book-1", "book-1-doubtful-pays", *TABLE_GAMES]
EIGHT_SIX = 0.983927


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(params=["read-only", "no builds", pytest.param("writable", marks=pytest.mark.slow)])
def access(request):
    return request.param


@pytest.fixture
def opened(access, tmp_path, monkeypatch):
    """Opens a copy of a released book. Unless it is writable, the copy must stay as it was."""
    folder, before = tmp_path / "book", {}
    if access == "read-only":  # Permissions do not bind root.
        may = os.access
        monkeypatch.setattr(os, "access", lambda at, *a, **k: at != folder and may(at, *a, **k))

    def open_copy(name):
        before.update(contents(shutil.copytree(HERE / name, folder)))
        return open_book(folder, build_missing=access != "no builds")

    yield open_copy
    assert access == "writable" or contents(folder) == before


@pytest.mark.parametrize("access", ["read-only", "no builds"])
@pytest.mark.parametrize("name", BOOKS)
def test_sql_reads_every_row_that_was_stored(opened, name):
    manifest = Manifest.read(HERE / name)
    tables = {table for entry in manifest.entries.values() for table in entry.files}
    with opened(name) as book:
        # `_vp_answers` has the place of the first two, and the site finds its own footnotes.
        for table in tables - {"_vp_plays", "_vp_sequences", "_vp_footnotes"}:
            rows = sum(file.rows for file in manifest.files_of(RELATIONS[table]))
            assert book.sql(f"FROM {table}").arrow().read_all().num_rows == rows, table
        for job, entry in manifest.entries.items():
            if plays := entry.files.get("_vp_plays"):
                then = f"SELECT count(*), sum(weight * ev) FROM '{book.path / plays.path}'"
                now = "SELECT count(*), sum(weight * ev) FROM vp_strategy WHERE game = ?"
                [due] = book.sql(then).fetchall()
                assert book.sql(now, [job.removeprefix("vp ")]).fetchall() == [pytest.approx(due)]


def test_a_stored_paytable(opened):
    with opened("book-1") as book:
        assert round(book.video_poker("mine").returns().total_return, 6) == EIGHT_SIX
        best = book.sql("SELECT hold FROM vp_best('2s 3h Ts Js Qs', 'mine')")
        assert best.fetchall() == [("Ts Js Qs",)]


def test_a_stale_card_is_derived_again(opened):
    with opened("book-1-card") as book:
        card = book.video_poker("mine").strategy()
        assert EIGHT_SIX - 0.0003 < card.total_return < EIGHT_SIX
        assert book.video_poker("mine").card_line("As Ah 2c 5d 9h")[0].text == "High pair"


@pytest.mark.parametrize("name", TABLE_GAMES)
def test_blackjack_and_holdem(opened, access, name):
    with opened(name) as book:
        game = book.blackjack(decks=1, hit_soft_17=False)
        assert round(game.edge().ev, 6) == 0.002040
        assert game.best_action("8 8", "T").action == "split"
        assert game.indices().insurance == 1
        assert round(book.holdem.opponent("AKs").equity, 4) == 0.6704
        query = "SELECT round(equity, 4) FROM holdem_classes WHERE hero = 'AA' AND villain = 'KK'"
        assert book.sql(query).fetchall() == [(0.8195,)]
        assert book.sql("SELECT count(*) FROM holdem_range('15%, !AA')").fetchall() == [(194,)]
        query = "SELECT sklansky_chubukov FROM holdem_starting_hands WHERE hand = 'KK'"
        lacks_the_column = name == TABLE_GAMES[0] and access != "writable"
        assert (book.sql(query).fetchall() == [(None,)]) == lacks_the_column


@pytest.mark.slow
@in_both_clients
def test_a_client_reads_stale_files_by_column_name(tmp_path, oldest):
    with open_book(shutil.copytree(HERE / TABLE_GAMES[0], tmp_path / "book")) as book:
        book.build("holdem_matchups")
    query = "SELECT combos, sklansky_chubukov FROM holdem_starting_hands WHERE hand = 'AA'"
    assert ask(book.path, query, oldest=oldest) == [[[6, None]]]


@pytest.mark.parametrize("access", ["read-only", "no builds"])
def test_what_came_after_a_book_is_solved_in_python_and_named_in_sql(opened):
    with opened("book-1") as book:
        assert round(book.video_poker("Super Aces").returns().total_return, 6) == 0.999391
        assert [each.game for each in book.video_poker_games()] == ["mine"]
        with pytest.raises(MissingTableError, match="vp schedules"):
            book.sql("FROM vp_schedules")


def test_a_partial_book_of_today_still_says_what_is_not_built(tmp_path):
    with open_book(tmp_path) as book:
        book.build("vp_returns", paytables=["9/6 jacks"])
    with open_book(tmp_path, build_missing=False) as book, pytest.raises(MissingTableError):
        book.video_poker("Super Aces").returns()


def test_a_changed_paytable_is_noticed_in_a_manifest_without_checksums(tmp_path):
    manifest = shutil.copytree(HERE / "book-1", tmp_path / "book") / "manifest.json"
    document = json.loads(manifest.read_text())
    document["own"]["mine"]["lines"][3]["pays"] = 9
    manifest.write_text(json.dumps(document))
    with open_book(manifest.parent) as book:
        with pytest.raises(DamagedBookError, match="damaged at the paytable mine"):
            book.video_poker("mine")
        book.build("vp_returns", paytables=["mine"])
        assert round(book.video_poker("mine").returns().total_return, 6) == EIGHT_SIX
