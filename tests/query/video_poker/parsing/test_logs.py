"""Logs as people save them."""

import pytest

from oddsbook.query import InputError
from oddsbook.query.parsing.cards import parse_cards
from oddsbook.query.parsing.logs import MAX_BYTES

from .logs import played_hands

FIRST, SECOND = "2s 3h Ts Js Qs", "2c 4d 6h 8s 9d"
CLEAN = f"hand,held\n{FIRST},Ts Js Qs\n{SECOND},-\n"


@pytest.fixture
def read(tmp_path):
    def run(content, game="jacks-or-better-9-6", **columns):
        path = tmp_path / "log.csv"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return played_hands(path, game, columns)

    return run


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").replace(",", "\t").encode("utf-16"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", " ; ").upper(),
        "sep=:\n" + CLEAN.replace(",", ":"),
        'Tuesday, by hand; "held over\n\n' + CLEAN.replace("\n", "\n,\n \n"),
        CLEAN.replace("\n", ",,\n"),
        CLEAN.replace("Qs\n", "Qs,\n"),
        CLEAN.replace("-", "'-"),
        CLEAN.replace("-", "–").encode("cp1252"),
        CLEAN.replace("-\n", ""),
        f"# hand,held,note\n{FIRST},Ts Js Qs,fine\n{SECOND},(none)\n",
        f',held,note,hand\n0,"Qs,Js,Ts","two\nlines",{FIRST}\n1,,,"{SECOND.replace(" ", ", ")}"',
        f"hand;held\n2♠,3♥,10♠,J♠,Q♠;'qs10sJS\n{SECOND.replace(' ', '')};",
        CLEAN.replace("hand,held", "Dealt,Hold"),
        CLEAN.replace("hand,held", "Cards Dealt,Kept").replace("-", "Discard all"),
        f"Hand #,hand,held,hold\n1,{FIRST},--HHH,-\n2,{SECOND},-----,2c",
        f"hand,dealt,player_hold\n1,{FIRST},00111\n#2,{SECOND},00000",
        f"hand,dealt,kept\nNothing,{FIRST},D D H H H\n{SECOND},{SECOND},NNNNN",
        f"hand,held\n{FIRST},Ts Js Qs\n\ufeffHeld,Hand\n-,{SECOND}\n",
    ],
)
def test_saved_forms_read_like_the_clean_one(read, content):
    played = read(content)
    assert tuple(played.cards) == parse_cards(FIRST) + parse_cards(SECOND)
    assert (list(played.holds), list(played.coins)) == ([0b11100, 0], [5, 5])


def test_lines_are_those_of_the_file(read):
    played = read(f'Title\n\nhand,held,note\n{FIRST},-,"a\nb"\n\n{SECOND},-,\n')
    assert list(played.lines) == [4, 7]


def test_a_row_may_give_its_bet(read):
    rows = "".join(f"{FIRST};-;{bet}\n" for bet in ["1", "", "3,0", " 2E+00 ", "'4"])
    assert list(read("hand;held;Coins\n" + rows).coins) == [1, 5, 3, 2, 4]


@pytest.mark.parametrize(
    ("held", "mask"),
    [("all", 31), ("ALL", 31), ("(all five)", 31), ("4 4", 3), ("44", 3), ("10-J", 20), ("jt", 20)],
)
def test_holds_without_suits(read, held, mask):
    assert list(read(f"hand,held\n4s 4d Tc 8c Jc,{held}").holds) == [mask]


def test_columns_that_play_no_part_are_named_in_the_answer(cli, tmp_path):
    (tmp_path / "log.csv").write_text(f"Date,hand,held,Bet,Won\nMonday,{FIRST},-,5,0\n")
    shown = cli("vp review", tmp_path / "log.csv")
    assert ('played no part: "Date" and "Won".' in shown.out, shown.err) == (True, "")
    found = cli("vp review --format json", tmp_path / "log.csv").json
    assert found["unused_columns"] == ["Date", "Won"]


def test_a_balance_or_a_multiplier_can_be_left_out(read):
    content = f"hand,held,Credits,multiplier\n{FIRST},-,995,4\n"
    assert list(read(content, coins=None, multiplier=None).coins) == [5]


def test_any_column_can_be_chosen_or_left_out(read):
    content = f"Screen,Mine,held,bet,Credits\n{FIRST},Ts Js Qs,-,1.25,3\n"
    played = read(content, hand="screen", hold="Mine", coins="Credits")
    assert (list(played.holds), list(played.coins)) == ([0b11100], [3])
    assert list(read(content, hand="Screen", coins=None).coins) == [5]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--column held", "takes MEANING=NAME"),
        ("--column helt=x", "Did you mean held?"),
        ("--column held=", "cannot do without the column held"),
        ("--column coins=Stake", "names the columns hand, held and Stake"),
        ("--column held=a --column kept=b", "Two columns are named for held"),
        ("--column held=a --column hand=A", "named for two meanings"),
        ("--game NSUD", "Every row of the log names another game than"),
        ("--game '9/6 jacks'", "Every row of the log names another game than Jacks or Better 9/6"),
        ("--coins 5", "Every row of the log has another bet than 5"),
        ("--coins 2", "Every row of the log has another bet than 2"),
    ],
)
def test_an_option_is_used_or_refused(cli, tmp_path, options, cause):
    (tmp_path / "log.csv").write_text(f"hand,held,game,bet\n{FIRST},-,FPDW,1\n")
    assert cause in cli(f"vp review {options}", tmp_path / "log.csv").refusal


def test_each_joker_is_held_by_itself(read):
    rows = "".join(f"Jk 2c joker 5d 9h,{held}\n" for held in ["Jk", "Joker Jk 9h"])
    assert list(read("hand,held\n" + rows, "double-joker-9-5-4").holds) == [0b00001, 0b10101]
    with pytest.raises(InputError, match='"Jk Jk" is held but is not in'):
        read("hand,held\nJk 2c 3c 5d 9h,Jk Jk", "double-joker-9-5-4")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (f"{CLEAN}{FIRST},Ah", "Line 4: A♥ is held but is not in"),
        (f"{CLEAN}{FIRST},Ts Ts", "Line 4: 10♠ appears twice"),
        (f"{CLEAN}Ah Ah Kh Qh Jh,-", "Line 4: A♥ appears twice"),
        (f"{CLEAN}Jk Ah Kh Qh Jh,-", "Line 4: .* has no joker"),
        (f"{CLEAN}Ah Kh Qh Jh,-", "Line 4: A hand is five cards"),
        (f"{CLEAN},Ah", "Line 4: A hand is five cards"),
        (f"{CLEAN}\n{FIRST}", "Line 5: .* ends before the column held"),
        (f"{CLEAN}2s,3h,Ts,Js,Qs,Ts", "Line 4: A cell runs over"),
        (f"{CLEAN}{FIRST},Ts Js,Qs", "Line 4: A cell runs over"),
        (f"hand,held,note\n{FIRST},Ts,Js", "Line 2: A cell runs over"),
        (f"hand,held,bet\n{FIRST},10,J,5", "Line 2: A cell runs over"),
        (f"hand,held,note\n{FIRST},Ts,Js Qs", "Line 2: A cell runs over"),
        ("hand,held\n4s 4d 7c 8c 9c,4", '"4" fits .* in several ways'),
        (f"{CLEAN}{FIRST},J Q K", '"J Q K" is held but is not in'),
        (f"hand,held,,\n{FIRST},Ts,Js,Qs", "Line 2: A cell runs over"),
        (f'hand,held,note\n{FIRST},-,"oops\n{SECOND},-,\n', "Line 2: A quote is not closed"),
        pytest.param(f'{CLEAN}"{"x" * 200_000}', "Line 4: A cell is too long", id="long"),
        (f"hand,held,coins\n{FIRST},-,6", 'Line 2: A bet is 1 to 5 coins, not "6"'),
        (f"hand,held,coins\n{FIRST},-", "Line 2: .* ends before the column coins"),
        (f"{FIRST},-\n{CLEAN}", "Line 1: This hand is above the header"),
        ("\nhand,held,Held\n", "line 2: the column held is there twice"),
        ("hand,hold,kept\n", '"hold" and "kept" could each be held.* --column held=hold'),
        (f"hand,dealt,held\n{FIRST},{SECOND},-", 'Line 2: The columns "hand" and "dealt" could'),
        (f"{CLEAN}{FIRST},H-H-", 'Line 4: "h" in "H-H-" is not a card'),
        ("hand,mine\n", 'needs a header .* starts with "hand,mine". --column'),
        ("\n" * 1001 + CLEAN, "needs a header in its first 1,000 lines"),
        ("", "It is empty"),
        ("hand,held\n\n", "no hands"),
        (CLEAN + "x,-\n" * 25, r"25 bad rows.* Line 6: .* Also lines 7, .*, 13 and 15 more\.$"),
    ],
)
def test_a_fault_is_named(read, content, message):
    with pytest.raises(InputError, match=message) as refusal:
        read(content)
    assert "log.csv" in str(refusal.value)


def test_a_file_past_the_limit_is_refused(cli, tmp_path):
    with (tmp_path / "huge.csv").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    assert "limit of 50,000,000 bytes" in cli("vp review", tmp_path / "huge.csv").refusal
