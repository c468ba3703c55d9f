"""`vp sweep` against published returns, and against solving each paytable on its own."""

import csv
import io
from itertools import count, product

import pyarrow.parquet as pq
import pytest

from oddsbook.generator.video_poker import draws
from oddsbook.query import InputError

PUBLISHED = {(9, 6): 0.995439, (9, 5): 0.984498, (8, 6): 0.983927, (8, 5): 0.972984}


@pytest.fixture
def unsolved(monkeypatch):
    """The grids that were sent to be solved. Every point is given zeros."""
    grids = []

    def record(paytable, coins, pays, jobs, scheduler):
        grids.append(pays)
        return [(0.0, 0.0) for _ in product(*pays.values())]

    monkeypatch.setattr("oddsbook.generator.video_poker.sweep.sweep_returns", record)
    return grids


def test_published_returns_and_no_book(cli, tmp_path):
    answer = cli(
        "vp sweep --vary full_house=8-9 --vary flush=5,6 --format json --db", tmp_path / "b"
    )
    found = {tuple(p["pays"].values()): p["total_return"] for p in answer.json["points"]}
    assert found == pytest.approx(PUBLISHED, abs=1e-6)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "coins", "pays"),
    [
        ("jacks-or-better-9-6", 1, {"four_of_a_kind:A": [20, 80], "full_house": ["17/2", "30/1"]}),
        ("jacks-or-better-9-6", 5, {"reversible_royal": [10_000]}),
        ("full pay deuces", 5, {"straight": [1, 4, 2]}),
    ],
)
def test_a_point_is_the_what_if(book, name, coins, pays):
    """Also where a line is added, overtakes another or depends on the cards' order."""
    points = book.video_poker(name, coins=coins).sweep(pays)
    for point, values in zip(points, product(*pays.values()), strict=True):
        changed = dict(zip(pays, values, strict=True))
        alone = book.video_poker(name, coins=coins, pays=changed).returns()
        assert (point.total_return, point.variance) == (alone.total_return, alone.variance)


def test_jobs_keep_the_order_and_share_counts(book, monkeypatch):
    counted, original = [], draws.count_final_hands
    monkeypatch.setattr(draws, "count_final_hands", lambda *a: counted.append(1) or original(*a))
    points = book.video_poker().sweep({"royal": range(800, 1700, 50)}, jobs=2)
    returns = [point.total_return for point in points]
    assert returns == sorted(set(returns))
    assert (len(points), len(counted)) == (18, 2)


def test_parquet_holds_the_table(cli, tmp_path):
    line, file = 'vp sweep --vary "Full House=8..9:0.5"', tmp_path / "it's.parquet"
    assert cli(line, "--format", "json", "--out", file).json["rows"] == 3
    rows = csv.DictReader(io.StringIO(cli(line, "--format", "csv").out))
    assert pq.read_table(file).to_pylist() == [{k: float(v) for k, v in r.items()} for r in rows]
    assert "| 9 | 99.5439% | 19.51 |" in cli(line, "--format", "markdown").out


@pytest.mark.parametrize(
    ("text", "pays"),
    [
        ("6..8", "6 7 8"),
        (" 6 - 8 ", "6 7 8"),
        ("7, 5,6", "7 5 6"),
        ("250,800", "250 800"),
        ("1,5..6,9", "1 5 6 9"),
        ("0.1..0.3:0.1", "1/10 1/5 3/10"),
        ("1..2:1/3", "1 4/3 5/3 2"),
        ("800..4000:1600", "800 2400 4000"),
        ("4000/5..5000/5:500/5", "800 900 1000"),
        ("4000/1..5000:1000", "4000 5000"),
        ("1,000..2,000:400", "1000 1400 1800"),
    ],
)
def test_spellings(cli, unsolved, text, pays):
    assert cli("vp sweep --vary", f"royal={text}").code == 0
    assert list(map(str, unsolved[0]["royal"])) == pays.split()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("", "needs a line"),
        ("--vary flush", "LINE=PAYS"),
        ("--vary flush=", "No pays"),
        ("--vary flosh=5", "flush"),
        ("--vary flush=five", "not a pay"),
        ("--vary flush=1...5", "not a pay"),
        ("--vary flush=7..5", "empty"),
        ("--vary flush=5..7:0", "step"),
        ("--vary flush=5,4..6", "5 is there twice"),
        ("--vary flush=5,-1", "pay"),
        ("--vary royal=800,1,200", "thousands"),
        ("--vary royal=12,500", "thousands"),
        ("--vary royal=4.366", "two ways"),
        ("--vary royal=4000..8000:500", "4000/5"),
        ("--vary full_house=40,45", "40/1"),
        ("--vary royal=800..9999999999999", "limit of 1,000,000"),
        ("--vary flush=5,6 --pay Flush=7", "both give the pay of flush"),
        ("--vary flush=5 --vary flush=6", "twice"),
        ("--vary royal=5 --vary 'Royal Flush=6'", "twice"),
        ("--vary royal=1..999999999999", "100,000"),
        ("--vary royal=1..1000 --vary flush=1..101", "101,000 points"),
        ("--vary flush=5,1/251 --vary straight=4,1/257", "too fine"),
        ("--vary five_of_a_kind=5", "no wild cards"),
        ("--vary flush=5 --out table.csv", ".parquet"),
        ("--vary flush=5 --out no/such/table.parquet", "no folder"),
    ],
)
def test_refusals_come_before_any_work(cli, unsolved, options, cause):
    assert cause in cli(f"vp sweep {options}").refusal
    assert unsolved == []


def test_endless_pays_and_no_workers_are_refused(book):
    with pytest.raises(InputError, match="limit"):
        book.video_poker().sweep({"flush": count()})
    with pytest.raises(InputError, match="at least one worker"):
        book.video_poker().sweep({"flush": [5]}, jobs=0)


def test_a_list_of_five_coin_pays_is_refused(book):
    with pytest.raises(InputError, match="for five coins or for each"):
        book.video_poker().sweep({"royal": range(4000, 5000, 500)})
