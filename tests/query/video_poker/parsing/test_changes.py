"""Changed pays, from keywords and from a list of a whole glass."""

from fractions import Fraction

import pytest

from oddsbook.query import InputError
from oddsbook.query.video_poker.parsing.changes import with_changes
from oddsbook.query.video_poker.parsing.names import find_game

from .test_names import STOCK


def what_if(game="9/6 jacks", **changes):
    return with_changes(find_game(game, STOCK), changes)


@pytest.mark.parametrize(
    ("game", "glass", "twin"),
    [
        ("JoB", "800-50-25-8-5-4-3-2-1", "8/5 jacks"),
        ("JoB", "4000-250-125-40-25-20-15-10-5", "8/5 jacks"),
        ("JoB", "5 10 15 20 25 40 125 250 4,000", "8/5 jacks"),
        ("10/7 DB", "800-50-160-80-50-9-6-5-3-1-1", "9/6/5 DB"),
        ("10/7 DB", "800-160-80-50-50-9-6-5-3-1-1", "9/6/5 DB"),
        ("8/5 bonus", "800-50-80-40-25-6-5-4-3-2-1", "6/5 bonus"),
        ("DDB 9/6", "1-1-3-4-5-8-50-80-160-160-400-50-800", "DDB 8/5"),
        ("bonus-deluxe-9-6", "1-1-3-4-5-7-80-50-800", "bonus-deluxe-7-5"),
        ("DDB 9/6", "250/50/400/160/160/80/50/8/5/4/3/1/1", "DDB 8/5"),
        ("DDB 9/6", "1 1 3 4 5 8 50 50 80 160 160 400 250", "DDB 8/5"),
        ("6/7 jacks", "800-50-25-7-6-4-3-2-1", "7/6 jacks"),
        ("JoB", "250-50-25-8-5-4-3-2-1", "8/5 jacks"),
        ("JoB", "4000/5-50-25-8-5-4-3-2-1", "8/5 jacks"),
        ("TDB", "400-50-400-400-160-80-50-9-6-4-2-1-1", "9/6 TDB"),
        ("FPDW", "800-200-25-16-10-4-4-3-2-1", "NSUD"),
    ],
)
def test_a_glass_is_read_from_either_end_and_any_column(game, glass, twin):
    def pays(game):
        return {line.name: line.pays for line in game.lines}

    assert pays(what_if(game, pay_list=glass)) == pays(what_if(twin))


@pytest.mark.parametrize(
    ("line", "pay"),
    [
        ("royal", 4000),
        ("royal", 1250),
        ("royal", 2000),
        ("royal", "2,500"),
        ("royal", 4000.0),
        ("royal", "4,366"),
        ("full_house", "45"),
        ("full_house", 25),
        ("two_pair", 10),
        ("sequential_royal", 50_000),
        ("four_of_a_kind:A", 400),
    ],
)
def test_a_pay_that_may_be_for_five_coins_is_refused(line, pay):
    with pytest.raises(InputError, match=r"Write \d+/5 for five coins .* or \d+/1 for each"):
        what_if(pays={line: pay})


def test_the_game_s_own_pay_says_what_is_doubtful():
    with pytest.raises(InputError, match="5/5 for five coins"):
        what_if("DDB 9/6", pays={"two_pair": 5})


@pytest.mark.parametrize(
    ("line", "pay", "per_coin"),
    [
        ("royal_flush", "4700/5", "940"),
        ("royal_flush", "4000/1", "4000"),
        ("royal_flush", Fraction(20_000, 5), "4000"),
        ("royal_flush", 1249, "1249"),
        ("royal_flush", "2000/1", "2000"),
        ("royal_flush", "2000/5", "400"),
        ("royal_flush", "4000.2", "4000.2"),
        ("flush", "6.125", "6.125"),
        ("high_pair", 3, "3"),
        ("four_of_a_kind:A", 160, "160"),
    ],
)
def test_a_pay_that_has_one_reading_is_taken_without_a_note(caplog, line, pay, per_coin):
    assert what_if(pays={line: pay}).name.endswith(f" with {line}={per_coin}")
    assert caplog.messages == []


def test_the_name_says_how_a_list_was_read():
    game = what_if(pay_list=[1, 2, 3, 4, 5, 9, 25, 50, "1733.2"])
    assert game.name == "Jacks or Better 9/6 with royal_flush=1733.2, flush=5"
    assert what_if(pay_list="1-2-3-4-6-9-25-50-800").name == what_if().name


def test_a_misspelt_keyword_gets_a_suggestion():
    with pytest.raises(InputError, match=r"Did you mean min_pair\?"):
        what_if(minpair="T")
