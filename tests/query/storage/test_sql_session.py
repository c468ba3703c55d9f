"""`Book.sql`: what it builds, what it leaves alone, and what a user may do in it."""

import shutil

import duckdb
import pytest

from oddsbook.query import MissingTableError, open_book
from oddsbook.schemas.manifest import Manifest

BEST = "FROM vp_best('2s 3h Ts Js Qs', 'jacks-or-better-9-6')"


def test_a_session_leaves_nothing_in_the_working_folder(book_dir, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with open_book(book_dir) as book:
        assert book.sql(BEST).fetchall()
        assert not list(tmp_path.iterdir())


@pytest.mark.slow
def test_a_table_is_built_when_duckdb_binds_it(tmp_path):
    with open_book(tmp_path) as book:
        assert book.sql("SELECT 'holdem_classes' -- FROM holdem_classes").fetchall()
        assert not list(tmp_path.iterdir())
        query = "SELECT count(*) FROM query_table('holdem_' || 'classes')"
        assert book.sql(query).fetchall() == book.sql(query).fetchall() == [(169 * 169,)]
    assert list(Manifest.read(tmp_path).entries) == ["holdem_classes"]


@pytest.mark.slow
def test_a_partial_book_answers_its_lookups_and_gives_no_partial_summary(tmp_path):
    with open_book(tmp_path) as book:
        book.build("vp_returns", paytables=["job"])
    with open_book(tmp_path, build_missing=False) as book:
        assert book.sql(BEST).fetchall()[0][0] == "Ts Js Qs"
        assert len(book.sql(BEST.replace("vp_best", "vp_holds")).fetchall()) == 32
        with pytest.raises(MissingTableError):
            book.sql("FROM vp_returns")


def test_a_client_may_have_the_catalogue_open_for_writing(book_dir, tmp_path):
    folder = shutil.copytree(book_dir, tmp_path / "book")
    with open_book(folder) as first, open_book(folder) as second:
        answer = first.sql(BEST).fetchall()
        with duckdb.connect(folder / "oddsbook.duckdb") as client:
            assert second.sql(BEST).fetchall() == client.execute(BEST).fetchall() == answer


def test_a_session_leaves_no_file_behind(book_dir, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    with open_book(book_dir) as book:
        assert book.sql(BEST).fetchall()
        assert list(tmp_path.iterdir()) == []


def test_a_relation_is_lazy_and_can_be_built_on(book):
    best = book.sql(BEST)
    assert book.sql("FROM vp_best('no hand', 'job')").columns == best.columns == ["hold", "ev"]
    assert best.filter("ev > 1").select("hold").fetchall() == [("Ts Js Qs",)]


def test_a_user_s_own_macro_transaction_and_search_path_are_kept(book_dir):
    with open_book(book_dir) as book:
        book.sql(f"BEGIN; CREATE TABLE mine AS {BEST}")
        with pytest.raises(duckdb.Error):
            book.sql("FROM nowhere")
        book.sql("ROLLBACK")
        assert book.sql(BEST).fetchall()[0][0] == "Ts Js Qs"
        book.sql("CREATE MACRO vp_best(hand, game) AS TABLE SELECT 7")
        assert book.sql(BEST).fetchall() == [(7,)]
        book.sql("ATTACH ':memory:' AS other; USE other")
        for _ in range(2):
            assert book.sql("SELECT current_database()").fetchall() == [("other",)]
