import subprocess
import sys

import pytest


def test_table(cli):
    lines = [" ".join(line.split()) for line in cli("holdem equity AhKh QsQd").out.splitlines()]
    assert lines[0].startswith("A♥ K♥ 46.21% vs Q♠ Q♦ 53.79%")
    assert "A♥ K♥ 46.2145% 46.0179% 0.3932% 787,966 6,732" in lines


def test_json(cli):
    answer = cli("holdem equity AsAh AdAc --format json").json
    counts = {"wins": 37210, "ties": 1637884, "losses": 37210}
    assert (answer["total"], answer["exact"]) == (1712304, True)
    assert answer["players"][1] == {"hand": "AdAc", "equity": 0.5, **counts, "standard_error": None}


def test_csv(cli):
    assert cli("holdem equity AsAh AdAc --format csv").out.splitlines()[:2] == [
        "hand,equity,wins,ties,losses,standard_error,total,exact",
        "AsAh,0.5,37210,1637884,37210,,1712304,true",
    ]


@pytest.mark.slow
def test_a_sample_says_so_and_shows_its_error(cli):
    line = "holdem equity 20% 30% 40% random --samples 5000 --seed 7"
    shown = cli(line).out
    assert all(mark in shown for mark in ("≈", "±", "sampled from 5,000 deals with seed 7"))
    assert cli(line).out == shown


def test_markdown(cli):
    assert "| AA | 81.9461% |" in cli("holdem equity AA KK --format markdown").out


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "players"),
    [
        ("Ah Kh Qs Qd", ["AhKh", "QsQd"]),
        ("AH, KH vs. Q♠ Q♦", ["AhKh", "QsQd"]),
        ("'Ah Kh' 'Qs Qd'", ["AhKh", "QsQd"]),
        ("AhKh vs QQ", ["AhKh", "QQ"]),
        ("'AhKh VS QQ'", ["AhKh", "QQ"]),
        ("'AKs QQ'", ["AKs", "QQ"]),
        ("QQ 10h 9h", ["QQ", "Th9h"]),
        ("As Ks AKs", ["AsKs", "AKs"]),
        ("QQ+, AKs 'TT+, AQs+'", ["QQ+,AKs", "TT+,AQs+"]),
        ("'QQ+, AKs vs 15%'", ["QQ+,AKs", "15%"]),
        ("QQ+ AKs vs JJ TT", ["QQ+,AKs", "JJ,TT"]),
        ("AhKh QsQd --board 7h 4h 2c --dead 9h 3h --dead As", ["AhKh", "QsQd"]),
        ("72o v random", ["72o", "random"]),
    ],
)
def test_arguments_are_grouped_into_players(cli, arguments, players):
    answer = cli(f"holdem equity {arguments} --format json").json
    assert [player["hand"] for player in answer["players"]] == players


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("Ah Kh Ah Qd", "A♥ is in both"),
        ("Ah Ah Qs Qd", "A♥ appears twice"),
        ("Ah Kh Qs", '"Qs" is one card'),
        ("Ah vs Kh Qs Qd", "is one card"),
        ("'22+ A2s+ KTo+'", "one range or several"),
        ("AhKh, QsQd", "commas join"),
        ("--dead 9h 3h AhKh QQ", "in quotes"),
        ("Ah Jk QQ", "joker"),
        ("AAs KK", "never suited"),
        ("Ah Kh", "two players"),
        ("AA " * 10, "up to 9"),
        ("AA '' KK", '"" has no hands'),
        ("AA KK[bold]", '"KK[bold]" has a wrong weight or bracket'),
    ],
)
def test_mistakes_get_one_line(cli, arguments, message):
    assert message in cli(f"holdem equity {arguments}").refusal


@pytest.mark.slow
def test_a_lookup_loads_no_heavy_library(book):
    book.holdem.equity("AA", "KK")
    command = [sys.executable, "-X", "importtime", "-m", "oddsbook.query.cli"]
    run = subprocess.run(
        [*command, "holdem", "equity", "AhKh", "QQ"], capture_output=True, check=True
    )
    loaded = {line.rpartition("|")[2].strip() for line in run.stderr.decode().splitlines()}
    assert "duckdb" in loaded
    assert loaded.isdisjoint({"numpy", "numba", "polars", "pyarrow"})
