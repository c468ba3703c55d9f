"""Oddsbook inside other people's programs: forks, threads, and libraries that both of them use."""

import os
import pickle
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import duckdb
import pytest
from joblib import parallel_config

from oddsbook.query import BookError, InputError, open_book

from ..generator.books import DEUCES, JACKS, build, write_jacks

HAND = "2s 3h Ts Js Qs"
BEST = f"SELECT hold FROM vp_best('{HAND}', ?)"
FORKS = """
import multiprocessing, os, sys
import pyarrow
from oddsbook.query import open_book, recommended_action

book = open_book()
book.register("mine", pyarrow.table({"n": [7]}))

def ask(card):
    [(count,)] = book.sql("SELECT count(*) * max(n) FROM vp_returns, mine").fetchall()
    return recommended_action([10, 6], card), book.blackjack(decks=card).edge().ev < 1, count % 7

ask(1)
with multiprocessing.get_context("fork").Pool(2) as pool:
    assert pool.map(ask, [2, 8]) == [("stand", True, 0), ("hit", True, 0)]
if not (child := os.fork()):
    ask(4)
    book.close()
    sys.exit()  # Unlike a pool's workers, it frees all that it has.
assert os.waitpid(child, 0)[1] == 0 and ask(6)[0] == "stand"
"""
WRITES = """
import multiprocessing, sys
from pathlib import Path
from oddsbook.query import open_book

def write(name):
    (folder := Path(sys.argv[1], name)).mkdir()
    with open_book() as book:
        book.video_poker().sheet().save(folder / "card.pdf")
        book.video_poker().sheet().save(folder / "card.png", paper="wallet")
        book.export(folder, "bj_edges", kind="csv")
        book.export(folder, "bj_edges")
        book.export(folder / "edges.sqlite", "bj_edges")
        assert book.export(folder / "other" / "edges.duckdb", "bj_edges")[0].stat().st_size
        share = book.holdem.push_fold(30).exploitability
    with open_book(folder / "book") as new:
        new.build("holdem_classes")
        rows = new.sql("FROM holdem_classes").fetchall()
    from oddsbook.query.output.plots import plotting
    with plotting(folder / "plot.png", "A line", "") as axes:
        axes.plot([1, 2])
    return share, rows, {file.name: file.read_bytes() for file in folder.glob("*.*")}

in_the_parent = write("parent")
with multiprocessing.get_context("fork").Pool(1) as pool:
    assert pool.apply_async(write, ["child"]).get(200) == in_the_parent
"""
HIGHS = """
import highspy
from oddsbook.query import open_book

def solve_their_own(threads):
    solver = highspy.Highs()
    solver.setOptionValue("output_flag", False)
    solver.setOptionValue("threads", threads)
    solver.maximize(solver.addVariable(0, 1))
    assert solver.getModelStatus() == highspy.HighsModelStatus.kOptimal

open_book().holdem.push_fold(30)
solve_their_own(3)
open_book().holdem.push_fold(31)
"""


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(os, "fork"), reason="forks")
@pytest.mark.parametrize("program", [FORKS, WRITES, HIGHS], ids=["forks", "writes", "HiGHS"])
def test_a_caller_s_program_runs(program, tmp_path):
    done = subprocess.run(
        [sys.executable, "-c", program, tmp_path], capture_output=True, timeout=400
    )
    assert done.returncode == 0, done.stderr.decode()


def test_books_and_games_pickle_by_path(book):
    game, shoe = book.video_poker("NSUD", coins=2), book.blackjack(decks=2)
    questions = [
        (book, lambda each: each.path),
        (game, lambda each: each.holds(HAND)),
        (book.video_poker(pays={"flush": 5}), lambda each: each.name),
        (shoe, lambda each: each.best_action("8 8", "A")),
        (shoe.after_seeing("5 5"), lambda each: each.cards_left),
        (book.holdem, lambda each: each.equity("AA", "KK")),
    ]
    for thing, ask in questions:
        answer, pickled = ask(thing), pickle.dumps(thing)
        assert len(pickled) < 10_000
        assert ask(pickle.loads(pickled)) == answer


@pytest.mark.slow
def test_threads_share_sql_and_registered_tables(book_dir):
    import pyarrow as pa

    def ask(number):
        query = "SELECT n + count FROM mine, (SELECT count(*) FROM range(?)) _(count), vp_returns"
        return book.sql(query, [number]).fetchall()[0], book.sql(BEST, [JACKS]).fetchall()

    with open_book(book_dir) as book, ThreadPoolExecutor(6) as pool:
        book.register("mine", pa.table({"n": [7]}))
        assert list(pool.map(ask, range(24))) == [((7 + n,), [("Ts Js Qs",)]) for n in range(24)]


def test_threads_save_into_one_folder_and_every_file_is_synced(book, tmp_path, monkeypatch):
    synced, games = [], [book.video_poker(pays={"flush": pay}) for pay in range(1, 17)]
    monkeypatch.setattr(os, "fsync", lambda file: synced.append(os.fstat(file).st_ino))
    paths = [tmp_path / f"{pay}.toml" for pay in range(1, 17)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda game, path: game.save(path), games, paths))
    assert [book.video_poker(path).name for path in paths] == [game.name for game in games]
    assert {path.stat().st_ino for path in (tmp_path, *tmp_path.iterdir())} == set(synced)


@pytest.mark.slow
def test_a_caller_s_joblib_backend_and_many_workers_do_no_harm(tmp_path):
    with parallel_config("loky"):
        assert len(build(tmp_path, paytables=[JACKS, DEUCES], jobs=256)) == 2
    with pytest.raises(InputError, match="at most 256"):
        build(tmp_path, paytables=[JACKS], jobs=257)


@pytest.mark.slow
def test_a_removed_paytable_is_gone_from_the_same_book(book_dir, tmp_path):
    query = BEST.replace("?", "'mine'")
    with open_book(shutil.copytree(book_dir, tmp_path / "book")) as book:
        book.build("vp_returns", paytables=[write_jacks(tmp_path / "mine.toml", 8)])
        game = book.video_poker("mine")
        assert book.sql(query).fetchall() == [("Ts Js Qs",)]
        book.remove_paytable("mine")
        assert book.sql(BEST.replace("?", f"'{JACKS}'")).fetchall() == [("Ts Js Qs",)]
        with pytest.raises(duckdb.Error, match='no game "mine"'):
            book.sql(query).fetchall()
        with pytest.raises(BookError, match="removed"):
            game.returns()


def test_duckdb_downloads_nothing_scans_nothing_and_spills_elsewhere(book, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    settings = dict(book.sql("SELECT name, value FROM duckdb_settings()").fetchall())
    assert settings["autoinstall_known_extensions"] == "false"
    assert settings["python_enable_replacements"] == "false"
    assert os.path.isabs(settings["temp_directory"])  # noqa: PTH117


def test_a_name_in_a_string_or_a_comment_builds_nothing(tmp_path):
    with open_book(tmp_path, build_missing=False) as book:
        query = "SELECT 'é holdem_flops', $$bj_edges$$ /* vp_returns */ -- FROM holdem_three_way"
        assert book.sql(query).fetchall() == [("é holdem_flops", "bj_edges")]


def test_a_name_in_a_string_is_found_where_duckdb_looks_for_it(book_dir):
    with open_book(book_dir) as book:
        query = "CREATE TABLE t AS SELECT 1; SELECT count(*) FROM query_table('holdem_classes'), t"
        assert book.sql(query).fetchall() == [(169 * 169,)]


def test_nested_nan_is_null_in_json(cli):
    query = (
        "SELECT ['nan'::DOUBLE] AS a, {'x': 'inf'::DOUBLE} AS b, MAP {DATE '2020-01-02': 1} AS c"
    )
    assert cli("sql --format json", query).json == [
        {"a": [None], "b": {"x": None}, "c": {"2020-01-02": 1}}
    ]


@pytest.mark.slow
def test_control_characters_in_a_name_reach_no_csv_or_html(cli, tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text('name = "a\\u001b[2J\\u0007\\r\\nb"\nlines = [{ hand = "flush", pays = 9 }]')
    assert "a\\x1b[2J\\x07\\r\\nb" in cli("vp games --format csv --game", path).out
    assert cli("vp strategy --game", path, "--out", tmp_path / "card.html").code == 0
    assert "\x1b" not in (tmp_path / "card.html").read_text("utf-8")
    assert cli("sql --format csv", "SELECT e'a\\nb' || chr(27) AS x").out == 'x\n"a\nb\\x1b"\n'
