from fractions import Fraction
from itertools import pairwise

import pytest

from oddsbook.query.parsing.cards import parse_cards
from oddsbook.schemas.video_poker.model.hold_names import hold_name
from oddsbook.schemas.video_poker.model.stock_games import stock_paytable

EIGHT_FIVE = "jacks-or-better-8-5"


def at_jackpot(book, game, line, jackpot, coins=5):
    return book.video_poker(game, coins=coins, pays={line: Fraction(jackpot, coins)})


@pytest.mark.slow
def test_the_known_break_even_of_8_5_jacks(cli):
    answer = cli(
        f"vp progressive --game {EIGHT_FIVE} --denomination 0.25 --meter '$2,166.25' --format json"
    ).json
    assert (answer["break_even_coins"], answer["break_even_money"]) == (8666, 2166.5)
    assert answer["meter"]["coins"] == 8665
    assert round(answer["meter"]["total_return"], 7) == 0.9999956


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "line", "coins"),
    [
        ("deuces-wild-full-pay", "royal_flush", 5),
        ("double-double-bonus-9-6", "four_of_a_kind:A/234", 5),
        ("jacks-or-better-6-5", "full_house", 3),
        ("joker-poker-kings-17-7", "straight_flush", 5),
        ("jacks-or-better-9-6-sequential-royal", "sequential_royal", 5),
    ],
)
def test_break_even_is_the_least_whole_jackpot_that_is_enough(book, game, line, coins):
    result = book.video_poker(game, coins=coins).progressive(line)
    below, enough = (
        at_jackpot(book, game, line, result.break_even_coins + step, coins).returns().total_return
        for step in (-1, 0)
    )
    assert below < 1 <= enough
    slopes = [
        (high.total_return - low.total_return) / (high.coins - low.coins)
        for low, high in pairwise(result.curve)
    ]
    assert all(gentler <= steeper + 1e-14 for gentler, steeper in pairwise(slopes))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "line"), [(EIGHT_FIVE, "royal_flush"), ("deuces-wild-colorado", "straight_flush")]
)
def test_each_example_changes_its_hold_at_the_stated_jackpot(book, game, line):
    changes = book.video_poker(game).progressive(line).hold_changes
    assert len(changes) >= 5
    for change in changes[:8]:
        before, after = (
            {
                hold_name(parse_cards(hold.hold), stock_paytable(game))
                for hold in at_jackpot(book, game, line, jackpot).holds(change.example)
                if hold.best
            }
            for jackpot in (change.from_coins - 1, change.from_coins)
        )
        assert change.instead_of in before - after
        assert change.hold in after


def test_a_game_that_needs_no_jackpot(book):
    assert book.video_poker(pays={"full_house": 20}).progressive().break_even_coins == 0


@pytest.mark.slow
@pytest.mark.parametrize("extension", ["png", "svg", "pdf"])
def test_a_plot_is_the_same_each_time_whatever_the_game_is_called(cli, tmp_path, extension):
    game = tmp_path / "game.toml"
    game.write_text(
        'name = "$x^$ <b> 你"\nlines = [{ hand = "flush", pays = 5 }]', encoding="utf-8"
    )
    first, second = (tmp_path / f"{name}.{extension}" for name in "ab")
    for path in (first, second):
        assert cli("vp progressive --game", game, "--out", path).code == 0
    assert first.read_bytes() == second.read_bytes()
    assert extension.encode() in first.read_bytes()[:400].lower()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--line four_deuces", "has no line four_deuces"),
        ("--meter '$2,000'", "--denomination"),
        ("--meter 2.166,25", "takes coins or money"),
        ("--meter 6000000", "0 to 5,000,000 coins"),
        ("--denomination 0", "A denomination is money"),
        ("--out plot.gif", ".png, .svg or .pdf"),
    ],
)
def test_refusals(cli, options, cause):
    assert cause in cli(f"vp progressive {options}").refusal


METERS = "--game '9/6 DDB' --denomination 0.25 --meter 'royal=$1,400' --format json"


@pytest.mark.parametrize("aces", ["four_of_a_kind:A/234=620", "Aces with a kicker = 2480 coins"])
def test_several_meters_at_once(cli, aces):
    answer = cli(f"vp progressive {METERS} --meter", aces).json
    assert round(answer["meter"]["total_return"], 5) == 1.00484
    assert answer["meters"] == {"royal_flush": 5600, "four_of_a_kind:A/234": 2480}
    returns = cli(f"vp return {METERS} --meter", aces).json
    assert returns["total_return"] == answer["meter"]["total_return"]


def test_a_hand_and_a_card_follow_the_meter(cli):
    hand = "vp hand Js Qs Ks Jh 2d --format json"
    assert cli(hand).json["holds"][0]["hold"] == ["Js", "Jh"]
    held = cli(f"{hand} --denomination 25c --meter 2000").json["holds"][0]["hold"]
    assert held == ["Js", "Qs", "Ks"]
    assert "royal flush at 8,000" in cli("vp strategy --denomination 25c --meter 2000").out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("return --meter 5000 --meter royal=6000", "gives royal_flush twice"),
        ("return --meter 1400", "Write '1400 coins' or '$1400' with --denomination"),
        ("progressive --denomination 5 --meter 5600", "below the $20,000.00"),
        ("return --denomination 0.25", "only for a --meter in money"),
        ("hand 2s 3h Ts Js Qs --denomination 1 --meter '5000 coins'", "only for a --meter"),
        ("bankroll --bankroll '40 units'", "a coin or a bet"),
        ("progressive --meter sf=900 --meter quads=200", "--line straight_flush or --line four"),
        ("progressive --top 3 --format csv", "only the curve"),
        ("return --force", "is for --out"),
    ],
)
def test_what_would_be_guessed_or_ignored_is_refused(cli, line, cause):
    assert cause in cli(f"vp {line}").refusal


def test_a_meter_with_its_unit_may_be_low(cli):
    low = cli("vp return --meter '1400 coins' --format json")
    by_pay = cli("vp return --pay royal=280 --format json")
    assert (low.json["total_return"], low.err) == (by_pay.json["total_return"], "")


def test_a_meter_is_paid_only_at_its_own_bet(book):
    game = book.video_poker()
    assert game.with_meters({"royal": 5600}).at(1).returns() == game.at(1).returns()


def test_top_counts_in_json_too(cli):
    assert len(cli("vp progressive --top 2 --format json").json["hold_changes"]) == 2


def test_a_meter_names_a_line_of_the_game(cli):
    assert "has no line" in cli("vp return --meter wild_royal=900").refusal
    assert cli("vp progressive --meter sf=900 --format json").json["line"] == "straight_flush"
