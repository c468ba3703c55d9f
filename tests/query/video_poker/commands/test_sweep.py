import csv
import io

import pyarrow.parquet as pq
import pytest


@pytest.fixture
def unsolved(monkeypatch):
    """The grids that were sent to be solved. Every point is given zeros."""
    grids = []

    def record(paytable, coins, points, jobs, scheduler):
        grids.append(points)
        return [(0.0, 0.0) for _ in points]

    monkeypatch.setattr("oddsbook.generator.video_poker.sweep.sweep_returns", record)
    return grids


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
    assert [str(point["royal"]) for point in unsolved[0]] == pays.split()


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
