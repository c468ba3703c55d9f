import csv

import pytest


@pytest.fixture(scope="module")
def jacks(book):
    return book.video_poker("jacks-or-better-9-6")


@pytest.mark.parametrize("hands", ["1500", "1,500", "1.5e3", "15E+2"])
def test_ways_to_write_hands(cli, hands):
    assert cli("vp bankroll --format json --hands", hands).json["hands"] == 1500


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--hands 0", "1 to 10,000,000"),
        ("--hands 1e99", "1 to 10,000,000"),
        ("--hands 1.000", "1.000 can be read two ways"),
        ("--hands many", "--hands takes a whole number"),
        ("--bankroll 4", "4 coins does not cover one bet of 5 coins"),
        ("--bankroll $200", "--denomination"),
        ("--cashback 0.5", "write the %"),
        ("--cashback 100%", "under 100%"),
        ("--risk 0.1", "write the %"),
        ("--risk 0%", "from 0.0001%"),
        ("--out plot.gif", ".png"),
    ],
)
def test_bad_options(cli, options, cause):
    assert cause in cli(f"vp bankroll {options}").refusal


def test_money_is_the_same_question_as_coins(cli):
    money = cli("vp bankroll --format json --bankroll $20.50 --denomination 0.1").json
    assert money == {**cli("vp bankroll --format json --bankroll 205").json, "denomination": 0.1}


def test_a_losing_game_has_no_lifetime_bankroll(cli):
    line = "vp bankroll --risk 1% --bankroll 500 --cashback 0.2%"
    answer = cli(line, "--format", "json").json
    assert (answer["lifetime_risk"], answer["bankrolls"][0]["lifetime"]) == (1, None)
    assert "No bankroll lasts a lifetime without over 0.4561% cashback." in cli(line).out


def test_csv_is_the_distribution(cli, jacks):
    rows = list(csv.DictReader(cli("vp bankroll --hands 1 --format csv").out.splitlines()))
    lines = {5 * (line.pays - 1): line.probability for line in jacks.returns().lines}
    assert {float(row["result"]): float(row["probability"]) for row in rows} == pytest.approx(lines)


@pytest.mark.slow
def test_an_approximation_is_marked_everywhere(cli, tmp_path, monkeypatch):
    monkeypatch.setattr("oddsbook.generator.video_poker.bankroll.totals.MAX_POINTS", 3000)
    plot = tmp_path / "plot.svg"
    assert "after 1,000 hands: ≈ " in cli("vp bankroll --out", plot).out
    assert "(approximate)" in plot.read_text(encoding="utf-8")
    assert cli("vp bankroll --format json").json["approximate"] == ["distribution"]
    assert cli("vp bankroll --format csv").out.endswith(",true\n")


def test_the_plot_names_its_figures(cli, tmp_path):
    plot = tmp_path / "plot.svg"
    assert cli("vp bankroll --hands 1500 --denomination 25c --out", plot).code == 0
    drawing = plot.read_text(encoding="utf-8")
    for text in ("Ahead: 32.65%", "Royal flush at least once: 3.65%", "+$1,000"):
        assert text in drawing
    assert "approximate" not in drawing


def test_csv_answers_every_option(cli):
    line = "vp bankroll --hands 20 --bankroll 10 --denomination 0.25 --risk 5% --pace 600 --format"
    header, first, *_ = cli(line, "csv").out.splitlines()
    row, whole = dict(zip(header.split(","), first.split(","), strict=True)), cli(line, "json").json
    for key in ("denomination", "session_risk", "lifetime_risk", "result_per_hour"):
        assert float(row[key]) == whole[key]
    assert int(row["session_bankroll"]) == whole["bankrolls"][0]["session"]
