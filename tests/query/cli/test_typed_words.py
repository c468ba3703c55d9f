"""What people type on a command line gets the meant answer or a refusal."""

import re

import pytest

from ...released.surface import commands


@pytest.mark.slow
@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("bj hand 10 2 --dealer K --seen=5 4", "bj hand 10 2 --dealer K --seen '5 4'"),
        ("bj hand 10 2 --dealer K --seen 5 KQ", "bj hand 10 2 --dealer K --seen '5 K Q'"),
        ("bj hand --dealer K T2 --seen 5 4", "bj hand 10 2 --dealer K --seen '5 4'"),
        ("bj hand --dealer K --seen=5 10 2", "bj hand 10 2 --dealer K --seen 5"),
        ("bj hand king six --dealer ace", "bj hand K 6 --dealer A"),
        ("bj edge --decks 1 --seen fivex4", "bj edge --decks 1 --seen '5 5 5 5'"),
        ("bj edge --decks 1 --seen=2xK Ax2", "bj edge --decks 1 --seen 'K K A A'"),
        ("bj edge --no-surrender --no-double", "bj edge --surrender none --double none"),
        ("bj chart --double 11", "bj chart --double 11-11"),
        ("holdem equity AhKh QQ --board=7h4h2c 9d 8d", "holdem equity AhKh QQ --board 7h4h2c9d8d"),
        ("holdem equity AhKh --board=7h4h2c Qs Qd", "holdem equity AhKh QsQd --board 7h4h2c"),
        ("holdem equity Ah Kh --board=7h4h2c Qs Qd", "holdem equity AhKh QsQd --board 7h4h2c"),
        ("vp hand ace of spades Ks Qs 2 of clubs 3d", "vp hand As Ks Qs 2c 3d"),
        ("vp bankroll --hands 1.5k --bankroll 1k", "vp bankroll --hands 1500 --bankroll 1000"),
        ("bj hand ace of spades six of hearts --dealer 5", "bj hand A 6 --dealer 5"),
        ("holdem equity JJ QQ+, AK '(3%)'", "holdem equity JJ 'QQ+, AK (3%)'"),
        ("holdem equity JJ 'QQ+, AK 34'", "holdem equity JJ 'QQ+, AK'"),
        ("holdem equity JJ '(22)'", "holdem equity JJ 22"),
        ("holdem equity AhKh QQ --board 7h4h2c JJ", "holdem equity AhKh QQ JJ --board 7h4h2c"),
        ("holdem equity --board 7h4h2c AhKh QQ JJ", "holdem equity AhKh QQ JJ --board 7h4h2c"),
        ("vp bankroll --hands 1_500 --bankroll 1e3", "vp bankroll --hands 1500 --bankroll 1000"),
        ("vp bankroll --hands 1,500", "vp bankroll --hands 1500"),
    ],
)
def test_spellings(cli, typed, plain):
    assert cli(typed, "--format", "json").json == cli(plain, "--format", "json").json


def test_an_option_that_is_repeated_alike_or_may_be_repeated_is_taken(cli):
    assert cli("bj edge --decks 2 --decks=2 --s17 --s17").err == ""
    assert cli("holdem equity AhKh QQ --board 7h4h --board 2c").err == ""


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("bj edge --decks 1 --decks=2", "Give --decks 1 or --decks 2, not both."),
        ("bj edge --db ''", "--db needs a path, and is empty."),
        ("bj edge --h17 --s17", "Give --h17 or --s17, not both."),
        ("bj hand --dealer K --seen=5 4 10 2", 'Is "4" part of --seen?'),
        ("bj hand 10 2 --dealer K 5", 'Is "5" part of --dealer?'),
        ("holdem equity AhKh QQ --board 7h4h2c 9d8d", 'Is "9d8d" part of --board?'),
        ("holdem equity JJ AKs '(15%)'", "15%"),
        ("vp return --pay royal=4366", "4366/5"),
        ("vp return --pays 1-2-3-4-6-9-25-50-4700", "4700/5"),
        ("bj edge --decks 1 --seen 5x4", "Write fivex4 or fourx5"),
        ("bj hand 10 6 --dealer -1", '"-1" is not a card'),
        ("bj hand 8 8 --dealer 6 --hands 9", "(split to 4) do not allow 9 hands"),
        ("bj hand A 8 --dealer 6 --split-aces --max-hands 1", "do not allow 2 hands"),
        ("bj edge --surrender early --no-surrender", "not both"),
        ("bj hand --dealer K --seen five four 10 2", "in quotes"),
        ("bj edge --seen 5x0", "not a card and a count"),
        ("bj edge --blackjack-pays 1_5", "cannot pay"),
        ("vp bankroll --bankroll 4.000", "Write 4000 or 4."),
        ("vp bankroll --hands 1.500", "Write 1500 or 1.5."),
        ("vp bankroll --denomination 1.000", "can be read two ways"),
        ("vp bankroll --denomination €1 --bankroll '$200'", "Use one currency"),
        ("vp progressive --meter 8.666", "Write 8666 or 8.6660."),
        ("vp progressive --denomination '$1' --meter £900", "Use one currency"),
        ("vp return --pay royal=4.000", "Write 4000 or 4."),
        ("vp return --pays 4.000-250-125-45-30-20-15-10-5", "Write 4000 or 4."),
        ("vp sweep --vary royal=1.000..2.000:500", "can be read two ways"),
        ("vp games --max-variance nan", "--max-variance takes a number"),
        ("holdem equity AA KK --samples 100.000", "Write 100000 or 100."),
    ],
)
def test_refusals(cli, line, cause):
    assert cause in cli(line).refusal


def test_an_amount_s_currency_is_the_answer_s(cli):
    shown = cli("vp bankroll --denomination 25c --bankroll €200").out
    assert ("€200.00 (800 coins)" in shown, "$" in shown) == (True, False)


@pytest.mark.slow
def test_help_is_short_for_h_and_shows_no_python_types(cli):
    for name in ["", "vp", *(name for name, _ in commands())]:
        shown = cli(f"{name} -h").out
        assert "Usage:" in shown
        assert re.findall(r"<[\w|\[\]]+>|list\[", shown) == [], name
