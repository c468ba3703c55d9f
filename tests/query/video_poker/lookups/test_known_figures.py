"""Figures from outside the project.

`known_returns.csv` holds exact values from an independent solver written in C, with the range
that the variance takes over the ways of breaking ties, and the return as public tables print
it (the Wizard of Odds, or sources that quote it).
"""

import csv
from pathlib import Path

import pytest

from oddsbook.schemas.video_poker.model.stock_games import stock_ids

with Path(__file__).with_name("known_returns.csv").open() as file:
    KNOWN = {row["game"]: row for row in csv.DictReader(file)}


@pytest.mark.slow
def test_every_stock_game_has_known_figures():
    assert set(KNOWN) == set(stock_ids())


@pytest.mark.parametrize("game", KNOWN)
def test_return_and_variance(book, game):
    known, returns = KNOWN[game], book.video_poker(game).returns()
    assert returns.total_return == pytest.approx(float(known["total_return"]), abs=1e-9)
    if known["lowest_variance"]:
        assert returns.variance == pytest.approx(float(known["lowest_variance"]), abs=1e-8)
    if published := known["published_return"]:
        assert round(returns.total_return, len(published) - 2) == float(published)
    assert sum(line.probability for line in returns.lines) == pytest.approx(1, abs=1e-14)
    assert sum(line.contribution for line in returns.lines) == pytest.approx(returns.total_return)


def test_line_frequencies_of_full_pay_jacks(book):
    lines = {line.line: line for line in book.video_poker().returns().lines}
    assert round(1 / lines["royal_flush"].probability, 1) == 40_390.5
    assert round(lines["high_pair"].contribution, 5) == 0.21459


def test_outcomes_of_a_low_pair(book):
    fours = next(h for h in book.video_poker().holds("4s 4d 7c 8c 9c") if h.hold == ("4s", "4d"))
    assert fours.draws == 16_215
    assert {line: count for line, count in fours.outcomes.items() if count} == {
        "nothing": 11_559,
        "two_pair": 2_592,
        "three_of_a_kind": 1_854,
        "full_house": 165,
        "four_of_a_kind": 45,
    }


def test_the_short_royal_changes_the_play_and_the_return(book):
    assert book.video_poker(coins=5).best_hold("2s 3h Ts Js Qs").hold == ("Ts", "Js", "Qs")
    for coins in (1, 2, 3, 4):
        game = book.video_poker(coins=coins)
        assert game.best_hold("2s 3h Ts Js Qs").hold == ("2s", "Ts", "Js", "Qs")
        assert round(game.returns().total_return, 6) == 0.983735


@pytest.mark.parametrize(
    ("game", "hand", "best_holds", "ev"),
    [
        ("jacks-or-better-9-6", "Ks Ts 9d 3s 4h", ["Ks"], 0.4597650884),
        ("jacks-or-better-9-6", "Tc Td Jh Qh Ks", ["Tc Jh Qh Ks", "Td Jh Qh Ks"], 0.8723404255),
        ("deuces-wild-full-pay", "2c 2d 2h 9c 9d", ["2c 2d 2h"], 15.0573543016),
        (
            "deuces-wild-full-pay",
            "3c 4c 6c 5d 8d",
            ["3c 4c 6c", "3c 4c 6c 5d", "4c 6c 5d 8d"],
            0.3404255319,
        ),
        ("triple-double-bonus-9-7", "Ac Ad Ah 3s Td", ["Ac Ad Ah 3s"], 19.4255319149),
        ("deuces-and-joker-royal-250", "2c 2d 2h Jk Ts", ["2c 2d 2h Jk"], 51.6666666667),
        ("bonus-deuces-9-4-4-3", "2c 2d 2h 2s Kd", ["2c 2d 2h 2s"], 217.0212765957),
    ],
)
def test_hard_hands(book, game, hand, best_holds, ev):
    holds = book.video_poker(game).holds(hand)
    assert sorted(" ".join(hold.hold) for hold in holds if hold.best) == best_holds
    assert holds[0].ev == pytest.approx(ev, abs=1e-9)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "classes", "deals"),
    [
        ("jacks-or-better-9-6", 134_459, 2_598_960),
        ("joker-poker-kings-20-7", 150_891, 2_869_685),
        ("double-joker-9-5-4", 152_646, 3_162_510),
    ],
)
def test_classes_cover_the_deck(book, game, classes, deals):
    query = "SELECT count(DISTINCT hand), sum(weight), sum(weight * ev) FROM vp_strategy"
    [(hands, weight, paid)] = book.sql(f"{query} WHERE game = ?", [game]).fetchall()
    assert (hands, weight) == (classes, deals)
    assert paid / weight == pytest.approx(float(KNOWN[game]["total_return"]), abs=1e-9)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "tied"), [("jacks-or-better-9-6", 168), ("deuces-wild-full-pay", 6_568)]
)
def test_tied_classes_are_kept(book, game, tied):
    query = "SELECT count(*) FROM vp_strategy WHERE game = ? AND len(ties) > 0"
    assert book.sql(query, [game]).fetchall() == [(tied,)]


@pytest.mark.parametrize(
    ("game", "coins", "known"),
    [
        ("triple-double-bonus-9-7", 1, "0.960515"),
        ("triple-double-bonus-9-7", 4, "0.960515"),
        ("400/200/100/50/20/7/5/3/2/1/1", 5, "1.0065"),
        ("DDB 250/50/400/160/160/80/50/9/6/4/3/1/1", 5, "0.989808"),
        ("8/5 double bonus", 5, "0.9419"),
        ("DDB 40/10/6", 5, "0.9996"),
    ],
)
def test_machines_as_players_name_them(book, game, coins, known):
    total_return = book.video_poker(game, coins=coins).returns().total_return
    assert round(total_return, len(known) - 2) == float(known)


def test_triple_double_bonus_pays_its_aces_in_full_only_at_five_coins(book):
    aces = "As Ah Ad Ac 2s"
    for coins, pay in (1, 400), (4, 400), (5, 800):
        query = "SELECT ev FROM vp_best(?, 'TDB', coins := ?)"
        assert book.sql(query, [aces, coins]).fetchall() == [(pay,)]
        assert book.video_poker("TDB", coins=coins).best_hold(aces).ev == pay
    assert book.video_poker("9/6 TDB", coins=1).best_hold(aces).ev == 400
