import json
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing
from importlib.metadata import version

import polars as pl
import pytest

from oddsbook.query import InputError, MissingTableError, OddsbookError, open_book
from oddsbook.query.export import exporting
from oddsbook.query.output.drafts import drafts_in
from oddsbook.schemas.contents import RELATIONS
from oddsbook.schemas.tables import Table

from ...checkout import ROOT
from ...plain_client import ask, in_both_clients

JACKS = "jacks-or-better-9-6"
STRATEGY = f"FROM vp_strategy WHERE game = '{JACKS}' ORDER BY hand"
WITH_LITTLE_ROOM = """
import resource
from oddsbook.query.cli.__main__ import main
resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))
main()
"""
KILLED = """
import os, signal, sys
from oddsbook.query import open_book
os.fsync = lambda file: os.kill(os.getpid(), signal.SIGKILL)
open_book().export(sys.argv[1], "bj_edges")
"""


def test_every_view_has_a_key_of_its_own_columns():
    for view in exporting._views([]):
        columns = view.all_columns if isinstance(view, Table) else view.columns
        assert view.key, view.name
        assert set(view.key) <= {column.name for column in columns}


def test_parquet_has_the_rows_of_the_views(book, tmp_path):
    files = book.export(tmp_path / "new" / "tables", "vp_strategy", "BJ_edges", games=["9/6 JoB"])
    assert [file.name for file in files] == ["vp_strategy.parquet", "bj_edges.parquet"]
    assert sorted(files) == sorted(files[0].parent.iterdir())
    assert pl.read_parquet(files[0]).equals(book.sql(STRATEGY).pl())
    edges = book.sql("FROM bj_edges").pl()
    assert pl.read_parquet(files[1]).sort(edges.columns).equals(edges.sort(edges.columns))


def test_csv_has_one_header_and_loses_no_digit(book, cli, tmp_path):
    assert cli("export --as CSV --game job --format json", tmp_path, "vp").json["files"]
    read, stored = pl.read_csv(tmp_path / "vp_strategy.csv"), book.sql(STRATEGY).pl()
    assert read.equals(stored.with_columns(pl.col("ties").list.join(";")))


def test_sqlite_is_indexed(book, tmp_path):
    [file] = book.export(tmp_path / "book.sqlite", "vp_strategy", "holdem_classes", games=JACKS)
    query = "SELECT hold, ties FROM vp_strategy WHERE game = ? AND hand = '2c 2d 2h 2s 3s'"
    with closing(sqlite3.connect(file)) as database:
        assert database.execute(query, [JACKS]).fetchall() == [("2c 2d 2h 2s 3s", "2c 2d 2h 2s")]
        assert "USING INDEX" in str(database.execute(f"EXPLAIN QUERY PLAN {query}", [1]).fetchall())
        assert database.execute("SELECT count(*) FROM holdem_classes").fetchone() == (169**2,)


@in_both_clients
def test_a_duckdb_file_stands_alone(book, tmp_path, oldest):
    [file] = book.export(tmp_path / "all.duckdb", "vp_returns", "bj_edges")
    tables = "SELECT table_name, estimated_size FROM duckdb_tables() ORDER BY 1"
    games = len(book.video_poker_games())
    assert ask(file, tables, oldest=oldest) == [[["bj_edges", 15360], ["vp_returns", games]]]


@pytest.mark.slow
@in_both_clients
def test_a_duckdb_file_of_no_named_view_is_the_whole_book(book, tmp_path, oldest):
    [file] = book.export(tmp_path / "book.duckdb", games=["NSUD"])
    queries = [
        "SELECT game FROM vp_returns",
        "SELECT hold FROM vp_best('2c 2d 9h 4s Js', 'nsud', 1)",
        "SELECT action FROM bj_best('10 6', 'K')",
        "SELECT round(equity, 4) FROM holdem_equity('AA', 'KK')",
        "SELECT count(*) > 400 FROM vp_schedules",
    ]
    answers = [rows for [rows] in ask(file, *queries, oldest=oldest)]
    assert answers == [["deuces-wild-nsud"], ["2c 2d"], ["surrender"], [0.8195], [True]]


def test_exported_files_describe_themselves(book, tmp_path):
    [file] = book.export(tmp_path, "bj_edges")
    about = pl.read_parquet_metadata(file)
    assert about["oddsbook.version"] == version("oddsbook")
    assert about["oddsbook.description"] == RELATIONS["bj_edges"].doc
    assert json.loads(about["oddsbook.columns"])["ev"]["unit"] == "initial bets"
    [file] = book.export(tmp_path / "edges.duckdb", "bj_edges")
    [[[comment]]] = ask(file, "SELECT comment FROM duckdb_columns() WHERE column_name = 'ev'")
    assert "house edge" in comment


def test_nothing_is_replaced_without_force(cli, tmp_path):
    (tmp_path / "bj_edges.parquet").write_text("mine")
    assert "--force" in cli("export", tmp_path, "vp_returns", "bj_edges").refusal
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]
    assert cli("export --force", tmp_path, "bj_edges").code == 0
    assert len(pl.read_parquet(tmp_path / "bj_edges.parquet")) == 15360


def test_a_failed_export_leaves_the_old_file(book, tmp_path, monkeypatch):
    def fill_the_disk(database, query, view, path):
        path.write_text("half")
        raise OSError(28, "No space left on device")

    monkeypatch.setitem(exporting.WRITERS, "sqlite", fill_the_disk)
    (tmp_path / "old.sqlite").write_text("mine")
    with pytest.raises(OddsbookError, match="No space left"):
        book.export(tmp_path / "old.sqlite", "bj_edges", replace=True)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]


@pytest.mark.crash
@pytest.mark.parametrize("target", ["old.duckdb", "old.sqlite", ". --as csv", ". --as parquet"])
@pytest.mark.usefixtures("book_dir")
def test_a_write_that_the_system_refuses_is_one_line(tmp_path, target):
    (tmp_path / "old.duckdb").write_text("mine")
    line = f"export --force {target} holdem_classes".split()
    command = [sys.executable, "-c", WITH_LITTLE_ROOM, *line]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (1, "")
    cause = "disk I/O error" if target.endswith("sqlite") else "File too large"
    assert done.stderr.splitlines()[-1] == f"Error: Cannot write {line[2]}: {cause}."
    assert "Traceback" not in done.stderr
    assert [file.read_text() for file in tmp_path.iterdir()] == ["mine"]


@pytest.mark.crash
def test_the_next_export_removes_a_killed_one_s_drafts_and_nothing_else(book, tmp_path):
    with drafts_in(tmp_path) as live:
        (live / "half.csv").write_text("being written")
        (tmp_path / ".oddsbook-drafts-mine").mkdir()
        (tmp_path / ".oddsbook-drafts-mine" / "notes.txt").write_text("mine")
        before = set(tmp_path.rglob("*"))
        killed = subprocess.run([sys.executable, "-c", KILLED, tmp_path])
        assert killed.returncode == -signal.SIGKILL
        assert len(list(tmp_path.glob(".*/*/bj_edges.parquet"))) == 1
        assert set(book.export(tmp_path, "vp_returns")) | before == set(tmp_path.rglob("*"))


def test_one_game_narrows_every_view_and_leaves_none_out(book, tmp_path):
    files = book.export(tmp_path, "vp", games=["8/5 bonus"])
    assert [file.stem for file in files] == [view.name for view in exporting._views(["vp"])]
    for file in files:
        rows = book.sql(f"FROM {file.stem} WHERE game = 'bonus-poker-8-5'").pl()
        key = RELATIONS[file.stem].key
        assert pl.read_parquet(file).sort(key).equals(rows.sort(key)), file.stem


def test_a_view_that_is_not_built_is_not_left_out(tmp_path):
    with (
        open_book(tmp_path / "book", build_missing=False) as empty,
        pytest.raises(MissingTableError, match="lacks holdem_"),
    ):
        empty.export(tmp_path / "out", "holdem")
    assert list(tmp_path.iterdir()) == []


def test_a_view_that_an_older_book_lacks_is_not_left_out(tmp_path):
    folder = shutil.copytree(ROOT / "tests/released/book-1-blackjack-holdem", tmp_path / "book")
    with (
        open_book(folder, build_missing=False) as older,
        pytest.raises(MissingTableError, match="holdem_push_fold_three_handed"),
    ):
        older.export(tmp_path / "out", "holdem")
    assert list(tmp_path.iterdir()) == [folder]


@pytest.mark.slow
def test_a_user_s_name_is_no_formula_in_csv(book, tmp_path):
    book.video_poker().save(file := tmp_path / "mine.toml")
    lines = (line for line in file.read_text().splitlines() if not line.startswith(("id", "name")))
    file.write_text("\n".join(['name = "=1+1 é\\u001b"', *lines]))
    with open_book(tmp_path / "book") as own:
        own.build("vp_returns", paytables=[file])
        [table] = own.export(tmp_path / "out", "vp_returns", games=["mine"], kind="csv")
    assert pl.read_csv(table)["name"].to_list() == ["'=1+1 é\\x1b"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("out vp_retruns", "Did you mean vp_returns?"),
        ("out vp_best", "no view"),
        ("out.csv", "neither a folder"),
        ("out.sqlite --as csv", "--as is for a folder"),
        ("out --as xlsx", "--as is parquet or csv"),
        ("out bj_edges --game job", "none is exported"),
        ("out --game keno", "no game"),
    ],
)
def test_refusals_write_nothing(cli, tmp_path, monkeypatch, line, cause):
    monkeypatch.chdir(tmp_path)
    assert cause in cli(f"export {line}").refusal
    assert list(tmp_path.iterdir()) == []


def test_the_book_itself_is_never_a_target(book):
    with pytest.raises(InputError, match="part of the book"):
        book.export(book.path / "oddsbook.duckdb", "bj_edges", replace=True)
