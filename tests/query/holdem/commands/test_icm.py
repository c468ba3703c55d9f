"""The lists of amounts that `holdem icm` takes."""

import pytest


@pytest.mark.parametrize(
    "line",
    [
        "5,000 3,000 2,000 --payouts 1,000 600 400",
        "5000,3000,2000 --payouts '$1,000, $600, $400'",
        "--payouts 1000,600,400 5k 3k 2k",
        "5000, 3000, 2000 --payouts 1000/600/400",
        "'[5000; 3000; 2000]' --payouts 1k, 600, 400, 100",
    ],
)
def test_amounts_as_people_write_them(cli, line):
    answer = cli(f"holdem icm {line} --format json").json
    assert (answer["stacks"], answer["payouts"]) == ([5000, 3000, 2000], [1000, 600, 400])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("5000 --payouts 50,30", "two or more"),
        ("5 3 2 --payouts 20,30,50", "from first place down"),
        ("5 3 2 --payouts 1,000,600", "two ways"),
        ("5 3 x --payouts 50,30", "not an amount"),
        ("5 3 2 --payouts 0,0", "above 0"),
        ("1 " * 251 + "--payouts 50,30", "limit of 250"),
        ("5 0.0000001 --payouts 50,30", "at least"),
    ],
)
def test_refusals(cli, line, cause):
    assert cause in cli(f"holdem icm {line}").refusal


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("1/2 3 --payouts 65/35", "a / can be read two ways"),
        ("5000,,2000 --payouts 65,35", "missing between two commas"),
        ("5000 -3000 --payouts 65,35", "cannot be negative"),
    ],
)
def test_amounts_that_would_have_to_be_guessed_are_refused(cli, line, words):
    assert words in cli(f"holdem icm {line}").refusal


def test_two_prizes_of_three_digits_leave_the_stacks_alone(cli):
    answer = cli("holdem icm --payouts 700,300 5000 3000 2000 --format json").json
    assert (answer["payouts"], answer["stacks"]) == ([700, 300, 0], [5000, 3000, 2000])


@pytest.mark.parametrize(
    ("line", "stacks", "payouts"),
    [
        ("12,500 8,200 --payouts 1,000 600", [12500, 8200], [1000, 600]),
        ("'12,500, 8,200' --payouts 12,500", [12500, 8200], [12500, 0]),
        ("12 500 8 200 --payouts 400,300,200,100", [12, 500, 8, 200], [400, 300, 200, 100]),
        ("500,300,200 --payouts 50%,30%,20%", [500, 300, 200], [50, 30, 20]),
        ("1500,12,300 --payouts '$1,000,$600'", [1500, 12, 300], [1000, 600, 0]),
        ("10bb 7.5bb --payouts '€ 70, € 30'", [10, 7.5], [70, 30]),
        ("5k,3k,2k --payouts 33.3%,33.3%,33.3%", [5000, 3000, 2000], [33.3] * 3),
        ("50,100 --payouts 1,000", [50, 100], [1000, 0]),
        ("5 3 --payouts 30%,20%", [5, 3], [30, 20]),
        ("1,250,000 750,000 --payouts 1,000/600", [1_250_000, 750_000], [1000, 600]),
    ],
)
def test_a_list_with_one_reading_is_taken_without_a_note(cli, line, stacks, payouts):
    answer = cli(f"holdem icm {line} --format json")
    assert (answer.json["stacks"], answer.json["payouts"], answer.err) == (stacks, payouts, "")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("12,500,8,200 --payouts 65,35", '"12,500 8,200" or "12 500 8 200"'),
        ("120,500,180,200 --payouts 65,35", '"120,500 180,200" or "120 500 180 200"'),
        ("5 3 --payouts 12,500,8,200", '"12,500 8,200" or'),
        ("5 3 --payouts 1,000,600", '"1,000 600" or "1000600"'),
        ("7,5 10,5 --payouts 65,35", "one amount or several"),
        ("50 30 --payouts 50,30 20", "one amount or several"),
        ("5 000 3 000 --payouts 65,35", '"000" is not an amount'),
        ("5 3 2 --payouts 50%,30%", "add up to 80"),
        ("5 3 --payouts 70%,40%", "add up to 110"),
        ("50% 30% --payouts 65,35", "add up to 80"),
        ("5 3 --payouts '$65, 35%'", "one unit"),
        ("5 3 --payouts '6$5'", "not an amount"),
    ],
)
def test_a_list_with_two_readings_is_refused(cli, line, words):
    assert words in cli(f"holdem icm {line}").refusal


def test_the_answer_says_which_prizes_are_still_open(cli):
    shown = cli("holdem icm 5000 3000 --payouts 50,30,20")
    assert "the 2 players who are left play for 50 / 30\n" in shown.out
