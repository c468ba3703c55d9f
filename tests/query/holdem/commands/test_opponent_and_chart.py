"""The opponent's odds, and the equity chart."""

import pytest

from ..figures import AGAINST_RANDOM, OPPONENTS

KINDS = ("pair", "ace_high", "suited", "better")


@pytest.mark.parametrize("figure", OPPONENTS, ids=lambda figure: figure[0])
def test_reference_counts(cli, figure):
    cards, *counts = figure
    answer = cli(f"holdem opponent {cards} --format json").json
    assert [answer["counts"][kind] for kind in KINDS] == counts
    assert [answer[kind] for kind in KINDS] == pytest.approx([n / 1225 for n in counts], abs=1e-15)


def test_counts_bars_and_equity_are_shown(book, cli):
    lines = cli("holdem opponent JD 2C").out.splitlines()
    [better] = [line for line in lines if "A better hand" in line]
    assert better.split()[3:] == ["576", "47.02%", "█" * 14 + "▏"]
    equity = book.holdem.equity("Jd2c", "random").players[0].equity
    assert any(f"{equity:.2%}" in line for line in lines if "showdown equity" in line)


@pytest.mark.slow
@pytest.mark.parametrize("extension", ["png", "svg", "pdf"])
def test_the_plot(cli, tmp_path, extension):
    assert cli("holdem opponent JD 2C --out", tmp_path / f"odds.{extension}").code == 0
    assert extension.encode() in (tmp_path / f"odds.{extension}").read_bytes()[:400].lower()


@pytest.mark.parametrize(("cards", "cause"), [("QQ+", "is a range"), ("JD", "one card")])
def test_refusals(cli, cards, cause):
    assert cause in cli(f"holdem opponent {cards}").refusal


@pytest.mark.slow
def test_the_chart_against_a_random_hand(cli):
    equities = cli("holdem chart --format json").json["equities"]
    for figure in AGAINST_RANDOM:
        assert equities[figure.hero] == pytest.approx(figure.equity, abs=1e-10)
    assert cli("holdem chart").out.splitlines()[3].split()[:3] == ["A", "85.2", "67.0"]


def test_the_chart_against_a_lopsided_range_matches_sql(book):
    against = "AhKh, 77+, QsQd:0.3, [50]A5s[/50]"
    equities = book.holdem.chart(against).equities
    for name in ("AA", "AKs", "Q7o"):
        [(expected,)] = book.sql(
            "SELECT equity FROM holdem_equity(?, ?)", [name, against]
        ).fetchall()
        assert equities[name] == pytest.approx(expected, abs=1e-14)
