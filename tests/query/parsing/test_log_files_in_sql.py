"""A CSV file that is given to a macro loses no row and no text."""

import gzip
import subprocess

import duckdb
import pytest

from oddsbook.query import InputError
from oddsbook.schemas.sql import literal

from ...plain_client import ask, in_both_clients

PAIR, ROYAL = "4h 4c 7d 8d 9d,7d 8d 9d", "2h 3c Th Jh Qh,Th Jh Qh"
NUMBERED = f"no,hand,held\n#1,{PAIR}\n#2,{ROYAL}\n007,{PAIR}\n"
JOINED = f"hand,held\n{PAIR}\n{ROYAL}\nDealt,Kept,Coins\n{ROYAL},1\n{ROYAL},1\n{ROYAL},1\n"
TITLED = f"Reno, in March\n\nhand,held\n{PAIR}\n,\n{PAIR}\n"
TENS = "cards,dealer,action\n9 7,T,stand\n9 3,T,hit\n"


@pytest.fixture
def saved(tmp_path):
    def save(content, name="Pat's log.csv"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return str(tmp_path / name)

    return save


@pytest.mark.parametrize(
    "content",
    [NUMBERED, JOINED, TITLED, TITLED.replace(",", ";").replace("h ", "♥ ").encode("utf-16")],
    ids=["numbered", "joined", "titled", "utf-16"],
)
def test_a_file_gives_what_the_review_gives(book, saved, content):
    review = book.video_poker().review(path := saved(content))
    query = "SELECT count(*), count(problem), sum(cost_coins) FROM vp_review(?)"
    assert book.sql(query, [path]).fetchall() == [
        (review.hands, 0, pytest.approx(review.cost_coins))
    ]
    best = book.sql("SELECT count(ev) FROM vp_best_all(?)", [path])
    assert best.fetchall() == [(review.hands,)]


def test_joined_logs_keep_the_columns_of_all(cli, saved):
    rows = cli("sql --format json", f"FROM vp_review({literal(saved(JOINED))})").json
    assert list(rows[0])[:4] == ["hand", "held", "Coins", "best_hold"]
    assert [row["Coins"] for row in rows] == [None, None, "1", "1", "1"]


@pytest.mark.parametrize(
    "content", [f"hand,held,note\n{PAIR.replace('7d 8d 9d', '7d,8d')}", f"{PAIR}\n{TITLED}", ""]
)
def test_a_file_that_has_no_sound_rows_is_refused_as_by_the_review(book, cli, saved, content):
    with pytest.raises(InputError) as refusal:
        book.video_poker().review(path := saved(content))
    assert cli("sql", f"FROM vp_review({literal(path)})").refusal == f"Error: {refusal.value}\n"


@pytest.mark.parametrize("name", ["n.log", "n.dat", "n.2026-03-01", "./hands"])
def test_a_file_is_a_log_whatever_its_ending(book, cli, saved, monkeypatch, tmp_path, name):
    monkeypatch.chdir(tmp_path)
    review = book.video_poker().review(saved(TITLED, name))
    query = f"SELECT sum(cost_coins) AS cost FROM vp_review('{name}')"
    assert book.sql(query).fetchall() == [(pytest.approx(review.cost_coins),)]
    assert cli("sql --format json", query).json == [{"cost": pytest.approx(review.cost_coins)}]


def test_a_bare_word_is_a_table_s_name(cli, saved, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    saved(TITLED, "hands")
    assert "For the file, write './hands'." in cli("sql", "FROM vp_review('hands')").refusal
    table = "WITH hands AS (SELECT 'AhKhQhJhTh' AS hand, 'all' AS held)"
    graded = cli("sql --format json", f"{table} SELECT grade FROM vp_review('hands')")
    assert graded.json == [{"grade": "right"}]


@pytest.mark.parametrize("name", ["n.parquet", "n.json"])
def test_parquet_and_json_are_read_by_duckdb(book, tmp_path, name):
    path = str(tmp_path / name)
    book.sql(f"COPY (SELECT 'AhKhQhJhTh' AS hand, 'all' AS held) TO {literal(path)}")
    assert book.sql("SELECT grade FROM vp_review(?)", [path]).fetchall() == [("right",)]


@pytest.mark.parametrize(
    ("macro", "content", "renaming"),
    [
        ("holdem_equity_all", "one,villain\nAhKh,QsQd\n", "one AS hero"),
        ("bj_review", TENS.replace("dealer", "mine"), "mine AS dealer"),
        ("vp_review", f"hand,hold,kept\n{PAIR},x\n", "kept AS remark"),
        ("vp_review", f"hand,dealt,held\nAhKhQhJhTh,{PAIR}\n", "hand AS earlier"),
    ],
)
def test_an_error_in_sql_names_a_way_out_that_works_there(cli, saved, macro, content, renaming):
    refusal = cli("sql", f"FROM {macro}({literal(path := saved(content))})").refusal
    assert "--column" not in refusal
    view = refusal[refusal.index("CREATE") :].replace("old AS new", renaming)
    query = f"{view.replace(literal('FILE'), literal(path))}; SELECT problem FROM {macro}('log')"
    assert cli("sql --format json", query).json[0] == {"problem": None}


def test_a_file_is_read_again_once_it_has_changed(book, saved):
    query = f"SELECT count(*) FROM bj_review({literal(saved(TENS))})"
    assert book.sql(query).fetchall() == [(2,)]
    saved(TENS + "9 2,T,double\n")
    assert book.sql(query).fetchall() == [(3,)]


def test_several_files_and_compressed_ones_are_read_as_text(book, saved):
    paths = (
        saved(TENS, "a.csv").replace("a.csv", "*.csv"),
        saved(gzip.compress(TENS.encode()), "c.csv.gz"),
    )
    saved("action,dealer,cards,h17\nstand,6,A 8,no\n", "b.csv")
    query = "SELECT list(best_action) FROM bj_review(?)"
    assert book.sql(query, paths[:1]).fetchall() == [(["surrender", "hit", "stand"],)]
    assert book.sql(query, paths[1:]).fetchall() == [(["surrender", "hit"],)]


@pytest.mark.parametrize(
    ("columns", "cause"),
    [
        ("hand, mine", "has no column held"),
        ("hand, hold, kept", "hold and kept could each be held"),
    ],
)
def test_a_table_s_columns_are_found_or_refused(book, columns, cause):
    cells = ", ".join("'AhKhQhJhTh'" for _ in columns.split())
    with pytest.raises(duckdb.Error, match=cause):
        book.sql(f"WITH t({columns}) AS (VALUES ({cells})) FROM vp_review('t')").fetchall()


@pytest.mark.slow
@in_both_clients
def test_a_plain_client_keeps_every_row_and_its_text(book, saved, oldest):
    masks = "Hand,Dealt,Player Hold\n1,4h 4c 7d 8d 9d,11000\n2,4h 4c 7d 8d 9d,10000\n"
    answers = ask(
        book.path,
        f"SELECT no, grade FROM vp_review({literal(saved(NUMBERED))})",
        f"SELECT dealer, best_action FROM bj_review({literal(saved(TENS, 'tens.CSV'))})",
        f"SELECT grade FROM vp_review({literal(saved(masks, 'masks.txt'))})",
        oldest=oldest,
    )
    assert answers == [
        [["#1", "serious"], ["#2", "right"], ["007", "serious"]],
        [["T", "surrender"], ["T", "hit"]],
        [["right"], ["serious"]],
    ]


@pytest.mark.slow
@in_both_clients
@pytest.mark.parametrize("content", [JOINED, TITLED], ids=["joined", "titled"])
def test_a_plain_client_refuses_what_it_cannot_read_whole(book, saved, capfd, content, oldest):
    with pytest.raises(subprocess.CalledProcessError):
        ask(book.path, f"FROM vp_review({literal(saved(content))})", oldest=oldest)
    assert "use `oddsbook sql`" in capfd.readouterr().err
