import os
import re
import shutil
import subprocess
import sys

import pytest

from oddsbook.query import open_book
from oddsbook.query.output.answer import Answer, Field, Grid
from oddsbook.query.output.render import Format, render
from oddsbook.schemas.holdem.tables.table_plays import TABLE_PLAYS
from oddsbook.schemas.manifest import Manifest

from ...released.surface import commands

LOOKUPS = [
    "vp games",
    "vp hand 2s 3h Ts Js Qs --game NSUD --coins 1",
    "vp return",
    "holdem equity AhKh QQ",
    "bj hand 10 6 --dealer 10",
    "bj edge --decks 2",
    "bj chart",
    "sql 'FROM vp_returns'",
]
HEAVY_IMPORTS = """
import shlex, sys
from oddsbook.query.cli.root import app
for line in sys.argv[1:]:
    assert not app(shlex.split(line), standalone_mode=False)
sys.exit(" ".join({"numba", "numpy", "polars", "pyarrow", "joblib"} & set(sys.modules)) or None)
"""


@pytest.mark.slow
@pytest.mark.parametrize("output", list(Format))
@pytest.mark.parametrize("line", LOOKUPS)
def test_every_lookup_answers_in_every_format(cli, line, output):
    outcome = cli(line, "--format", output)
    assert outcome.code == 0
    marks = {"table": " ", "json": '": ', "csv": ",", "markdown": "| :-"}
    assert marks[output] in outcome.out
    assert output != "json" or outcome.json


@pytest.mark.slow
def test_lookups_load_no_heavy_library(book_dir, tmp_path, monkeypatch):
    # The tests' book has some of the push or fold charts, and a table in part takes numpy to hide.
    folder = shutil.copytree(book_dir, tmp_path / "book", copy_function=os.link)
    entries = Manifest.read(folder).entries
    usual = {job: entry for job, entry in entries.items() if TABLE_PLAYS.name not in entry.files}
    (folder / "manifest.json").unlink()
    (folder / "manifest.json").write_bytes(Manifest(usual).encode())
    with open_book(folder) as book:
        book.build()
    monkeypatch.setenv("ODDSBOOK_DB", str(folder))
    command = [sys.executable, "-c", HEAVY_IMPORTS, *LOOKUPS]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (result.returncode, result.stderr) == (0, "")


@pytest.mark.slow
def test_build_reports_progress_on_stderr_and_then_has_nothing_to_do(cli, tmp_path):
    first = cli("build --paytable NSUD --format json --db", tmp_path)
    assert first.json["built"] == ["vp forms", "vp deuces-wild-nsud", "card deuces-wild-nsud"]
    assert "3/3" in first.err
    assert cli("build --paytable NSUD --db", tmp_path).out.startswith("Up to date")


def test_sql_rows_as_json(cli):
    query = "SELECT 1 AS a, 2.5 AS a, 'nan'::DOUBLE AS b, [DATE '2020-01-02'] AS c"
    assert cli("sql --format json", query).json == [
        {"a": 1, "a_1": 2.5, "b": None, "c": ["2020-01-02"]}
    ]
    assert cli("sql --format json", "SELECT 1 WHERE false").json == []


def test_only_the_screen_cuts_a_long_result_and_says_so(cli):
    assert "first 1,000 rows" in cli("sql", "FROM range(1500)").err
    assert cli("sql --format csv", "FROM range(1500)").out.count("\n") == 1501


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ("FROM vp_retruns", "Did you mean vp_returns?"),
        ("SELEC 1", "syntax error"),
        (" ", "empty"),
        ("FROM vp_best('Ah', 'jacks-or-better-9-6')", '"Ah" is not five cards'),
    ],
)
def test_a_bad_query_gets_one_line(cli, query, message):
    assert message in cli("sql", query).refusal


@pytest.mark.parametrize(
    ("output", "text", "written"),
    [
        ("table", "[bold]a[/] :smile: \x1b[2J", r"[bold]a[/] :smile: \x1b[2J"),
        ("markdown", "a|b <i> *c* snake_case", r"a\|b \<i\> \*c\* snake_case"),
        ("csv", "=1+1", "'=1+1"),
        ("csv", 'a,"b"', '"a,""b"""'),
    ],
)
def test_text_stays_text(cli, output, text, written):
    assert written in cli("sql --format", output, f"SELECT '{text}' AS x").out


def test_a_table_too_wide_for_the_terminal_is_split_and_loses_nothing(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    monkeypatch.setenv("NO_COLOR", "1")
    monkeypatch.setenv("TTY_COMPATIBLE", "0")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    values = ["row", *(f"{number}" * 9 for number in range(8))]
    render(Answer(None, [Grid([Field("", "a title")] * len(values), [values])]), Format.TABLE)
    lines = capsys.readouterr().out.splitlines()
    assert max(map(len, lines)) <= 40
    rows = [line.split() for line in lines if line.startswith(" row")]
    assert [value for row in rows for value in row[1:]] == values[1:]


@pytest.mark.slow
def test_help_names_every_command(cli):
    paths = [name.split() for name, _ in commands()]
    assert {"vp", "holdem", "bj", "sql", "build", "verify", "publish"} <= {p[0] for p in paths}
    for path in paths:
        for depth, name in enumerate(path):
            assert re.search(rf"(?m)^\W+{name}  ", cli("", *path[:depth], "--help").out), path
