"""A note reaches stderr and the JSON, or Python's logger. Progress is no note."""

import json
import logging

import pytest

TABLE = "--table european stands for"


def test_a_command_s_note_is_on_stderr_and_in_the_json(cli):
    outcome = cli("bj edge --table european --format json")
    [text] = outcome.json["notes"]
    assert TABLE in text
    assert outcome.err == f"{text}\n"


@pytest.mark.parametrize("output", ["table", "csv", "markdown"])
def test_other_formats_have_the_note_only_on_stderr(cli, output):
    outcome = cli("bj edge --table european --format", output)
    assert (TABLE in outcome.err, TABLE in outcome.out) == (True, False)


def test_a_refused_question_has_no_notes(cli):
    assert TABLE not in cli("bj hand 10 X --dealer 5 --table european").refusal


@pytest.mark.parametrize(
    ("usual", "own", "counts"),
    [("", "--table european", [1, 0, 1]), ("--table european", "", [1, 1, 1])],
)
def test_each_line_has_its_notes_and_stderr_has_each_once(cli, usual, own, counts):
    lines = f"10 6 {own}\n10 5\n10 4 {own}\n"
    outcome = cli(f"bj hand --stdin --dealer 5 {usual}", stdin=lines)
    notes = [json.loads(line)["notes"] for line in outcome.out.splitlines()]
    assert list(map(len, notes)) == counts
    assert TABLE in notes[0][0]
    assert outcome.err == f"{notes[0][0]}\n"


def test_a_line_has_the_notes_that_the_command_would(cli):
    command = "vp hand --game 'DDB 40/10/6'"
    notes = cli(f"{command} 2s 3h Ts Js Qs --format json").json["notes"]
    assert "pays, per coin" in notes[0]
    lines = cli(f"{command} --stdin", stdin="2s 3h Ts Js Qs\n" * 2).out.splitlines()
    assert [json.loads(line)["notes"] for line in lines] == [notes] * 2


def test_python_logs_a_note(book, caplog, capsys, tmp_path):
    with caplog.at_level(logging.INFO, "oddsbook"):
        book.blackjack().sheet().save(path := tmp_path / "chart.md")
    assert caplog.record_tuples == [("oddsbook", logging.INFO, f"Wrote {path}.")]
    assert capsys.readouterr() == ("", "")


@pytest.mark.slow
@pytest.mark.parametrize("how", ["2s 3h Ts Js Qs --format json", "--stdin"])
def test_progress_stays_out_of_the_json(cli, tmp_path, how):
    outcome = cli(f"vp hand {how} --db", tmp_path, stdin="2s 3h Ts Js Qs\n")
    assert "Building " in outcome.err
    assert outcome.json["notes"] == []
