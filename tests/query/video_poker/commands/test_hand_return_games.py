import csv

import pytest


def test_hand_leads_with_what_to_hold(cli):
    lines = cli("vp hand 2s 3h 10s js qs").out.splitlines()
    assert lines[0] == "Hold 10♠ J♠ Q♠   1.4792 per coin · Jacks or Better 9/6, 5 coins"
    assert lines[4].split() == ["2♠", "10♠", "J♠", "Q♠", "1.2766", "0.2026"]


def test_hand_says_when_holds_tie_and_when_to_keep_nothing(cli):
    assert "The first 2 holds tie" in cli("vp hand Tc Td Jh Qh Ks").out
    assert cli("vp hand 2c 4d 6h 8s 9d").out.startswith("Discard all five")


def test_all_shows_32_holds_with_their_outcomes(cli):
    rows = cli("vp hand 4s 4d 7c 8c 9c --all").out.splitlines()[3:-2]
    assert len(rows) == 32
    assert rows[0].split()[-3:] == ["2,592", "·", "11,559"]


def test_hand_as_json_and_csv(cli):
    holds = cli("vp hand Jk 2d 9h Ts Js --game joker-poker-kings-20-7 --format json").json["holds"]
    assert len(holds) == 32
    assert set(holds[0]) == {"hold", "ev", "best", "draws", "outcomes"}
    assert holds[0]["hold"] == ["Jk", "Ts", "Js"]
    rows = list(csv.DictReader(cli("vp hand 4s 4d 7c 8c 9c --format csv").out.splitlines()))
    assert (len(rows), rows[0]["hold"], rows[0]["two_pair"]) == (32, "4s 4d", "2592")


def test_return(cli):
    assert cli("vp return").out.startswith("Returns 99.5439%")
    assert cli("vp return --coins 1").out.startswith("Returns 98.3735%")
    answer = cli("vp return --game NSUD --format json").json
    assert answer["total_return"] == pytest.approx(0.9972829465, abs=1e-9)
    assert {"line", "pays", "probability", "contribution"} <= set(answer["lines"][0])


def test_games(cli):
    games = {row["game"]: row for row in cli("vp games --format json").json}
    assert games["deuces-wild-full-pay"]["total_return"] == pytest.approx(1.007619612, abs=1e-9)
    assert "| 99.5439% |" in cli("vp games --format markdown").out
    assert len(cli("vp games --game 'loose deuces' --format json").json) == 3


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("vp hand ah kh qh jh ah", "A♥ appears twice"),
        ("vp hand ah kh qh jh", "five cards"),
        ("vp hand ah kh qh jh joker", "has no joker"),
        ("vp hand ah kh qh jk jk --game joker-poker-kings-20-7", "only one joker"),
        ("vp hand ah kh qh jh 1h", "is not a card"),
        ("vp hand", "Missing argument"),
        ("vp return --coins 6", "1 to 5 coins"),
        ("vp return --game deuces", "fits"),
        ("vp return --pay flush", "LINE=PER_COIN"),
        ("vp return --pay flsh=5", "Did you mean flush?"),
        ("vp return --format xml", "--format"),
    ],
)
def test_bad_input_gets_one_line(cli, line, message):
    assert message in cli(line).refusal
