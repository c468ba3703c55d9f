"""`holdem range`, and `holdem chart` on a board."""

from collections import Counter
from itertools import combinations

import pytest

from oddsbook.schemas.holdem.model.hands import hand_classes
from oddsbook.schemas.holdem.model.made_hands import MADE_HANDS, made_hand_and_draws

# Every combination on every flop, from another program.
ON_ALL_FLOPS = [20, 8, 2152, 9288, 3272, 5604, 109648, 186912, 1129920, 709176]


def test_what_a_range_makes_over_all_flops(cli):
    view = cli("holdem range ATs+,AJo+,88+,QJs,KQo --format json").json
    assert view["made_hands"] == dict(zip(MADE_HANDS, ON_ALL_FLOPS, strict=True))
    assert (view["combos"], view["share"]) == (110, 110 / 1326)


@pytest.mark.parametrize("name", ["A5s", "T9o", "77"])
def test_the_stored_counts_are_those_of_every_flop(book, name):
    hand = hand_classes()[name][-1]
    flops = combinations(set(range(52)) - {*hand}, 3)
    found = Counter(kind for flop in flops for kind in made_hand_and_draws(hand, flop))
    view = book.holdem.range(f"{hand.name}:0.5")
    assert +Counter(view.made_hands | view.pairs | view.draws) == {
        k: n / 2 for k, n in found.items()
    }


def test_a_board_takes_out_the_hands_that_it_blocks(book):
    view = book.holdem.range("AA, KK:0.5", board="Ah 7c 2d")
    assert (view.combos, view.share, view.classes["AA"]) == (6, 6 / 1176, 1)
    assert (view.made_hands["three_of_a_kind"], view.pairs["middle_pocket_pair"]) == (3, 3)


@pytest.mark.slow
@pytest.mark.parametrize("board", ["", "Kh7h2h", "Kh7c2d", "9s9d5s6c", "AsKsQsJs2d"])
@pytest.mark.parametrize("against", ["TT+, AQs+:0.3", "AhKd, 8h8s:0.25", "QhQc"])
def test_each_hand_s_equity_is_that_of_its_own_showdown(book, board, against):
    holdem, hero = book.holdem, "KK, AQs:0.5, 8c7c"
    view, chart = (
        holdem.range(hero, board=board, against=against),
        holdem.chart(against, board=board),
    )

    def equity(hands):
        return pytest.approx(holdem.equity(hands, against, board=board).players[0].equity)

    assert view.equity == equity(hero)
    assert all(each.equity == equity(each.hand) for each in view.hands)
    assert view.equities["KK"] == chart.equities["KK"] == equity("KK")
    assert chart.equities["T4o"] == equity("T4o")


@pytest.mark.slow
def test_a_class_that_the_board_rules_out_has_no_equity(book, cli, tmp_path):
    assert "AA" not in book.holdem.chart(board="AsAhAd").equities
    assert "on A♠ A♥ A♦" in cli("holdem chart --board AsAhAd --out", tmp_path / "chart.png").out
    assert cli("holdem range 15% --against AA --out", tmp_path / "range.pdf").code == 0


def test_a_range_that_a_headline_cuts_short_is_printed_whole(cli):
    shown = cli("holdem equity 22+,A2s+,KTs+,QTs+,JTs,ATo+ AA").out
    assert "Range: 22+, A2s+, KTs+, QTs+, JTs, ATo+" in shown


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("holdem range AA --board AsAhAd", "No hand of"),
        ("holdem range AhKh --board Ah7c2d", "in both"),
        ("holdem range AA --board 7h2c", "3, 4 or 5"),
        ("holdem range AhKh,AhQh --against AhJh,AhTh", "need the same cards"),
    ],
)
def test_refusals(cli, line, cause):
    assert cause in cli(line).refusal
