"""Questions that come through standard input."""

import json
import subprocess
import sys

import pytest

from oddsbook.query.cli.line_by_line import MAX_LINE_BYTES

QUESTIONS = {
    "vp hand": ["2s 3h Ts Js Qs", '2c2d9hTsJs --game "9/6 DDB" --coins 1', "2♠ 3♥ 10♠ J♠ Q♠ --all"],
    "bj hand": ["10 6 --dealer K", "A 7 --dealer=9 --decks 1 --s17", "8 8 --dealer A --hands 2"],
    "holdem equity": ["AhKh QsQd", "'QQ+, AK' JJ", "AhKh QsQd --board 7h 4h 2c"],
}


def answers(cli, command, text):
    outcome = cli(f"{command} --stdin", stdin=text)
    assert outcome.code == 0, outcome.err
    return [json.loads(line) for line in outcome.out.splitlines()]


@pytest.mark.parametrize("command", QUESTIONS)
def test_a_line_is_answered_as_the_command_would(cli, command):
    lines = QUESTIONS[command] * 2
    expected = [cli(f"{command} {line} --format json").json for line in lines]
    assert answers(cli, command, "\r\n".join(lines)) == expected


def test_a_line_overrules_the_command_s_options_for_itself_alone(cli):
    lines = "10 6\n10 6 --dealer 5 --decks 1\n10 6\n"
    given = answers(cli, "bj hand --dealer K --decks 2", lines)
    assert [(each["dealer"], each["rules"]["decks"]) for each in given] == [
        (10, 2),
        (5, 1),
        (10, 2),
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"", "no question"),
        (b"ah ah kh qh jh", "twice"),
        (b"\xff\xfe", "not a card"),
        (b"'ah kh", "quote"),
        (b"AhKhQhJhTh --coins x", "--coins"),
        (b"AhKhQhJhTh --bogus", "--bogus"),
        (b"AhKhQhJhTh --help", "cannot be given"),
        (b"AhKhQhJhTh --db=elsewhere", "cannot be given"),
        pytest.param(b"x" * 3 * MAX_LINE_BYTES, "at most", id="long"),
    ],
)
def test_a_bad_line_gets_one_error_and_the_next_its_answer(cli, line, cause):
    error, answer = answers(cli, "vp hand", line + b"\n2s 3h Ts Js Qs\n")
    assert cause in error["error"]
    assert answer["holds"][0]["hold"] == ["Ts", "Js", "Qs"]


@pytest.mark.parametrize(
    ("more", "cause"),
    [("AhKhQhJhTh", "each line is a question"), ("--format csv", "JSON"), ("--game keno", "keno")],
)
def test_a_bad_command_is_refused_before_any_line(cli, more, cause):
    assert cause in cli(f"vp hand --stdin {more}", stdin="2s 3h Ts Js Qs\n").refusal


@pytest.mark.usefixtures("book_dir")
def test_each_answer_comes_before_the_next_question():
    command = [sys.executable, "-m", "oddsbook.query.cli", "bj", "hand", "--stdin"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, **pipes, text=True) as process:
        for cards, action in [("10 6", "surrender"), ("5 6", "double")]:
            print(cards, "--dealer K", file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["action"] == action
    assert process.returncode == 0


def test_a_query_comes_from_standard_input_or_a_file(cli, tmp_path):
    query = "-- Two statements.\nCREATE TEMP TABLE t AS SELECT '♠' AS suit;\nFROM t;\n"
    (tmp_path / "query.sql").write_text(query, encoding="utf-8-sig")
    assert cli("sql - --format json", stdin=query).json == [{"suit": "♠"}]
    assert cli("sql --format json --file", tmp_path / "query.sql").json == [{"suit": "♠"}]
    assert "not both" in cli("sql 'SELECT 1' --file", tmp_path / "query.sql").refusal
