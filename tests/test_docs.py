"""The examples in the README and docs/ run, and print what they show."""

import doctest
import inspect
import os
import re
import runpy
import shutil
from pathlib import Path

import pytest

import oddsbook.query

from .checkout import ROOT
from .released.surface import commands

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
MANUAL = "\n".join(page.read_text(encoding="utf-8") for page in PAGES if page.stem != "CHANGELOG")
ASKED = (
    "Book",
    "VideoPoker",
    "UltimateX",
    "MultiStrike",
    "Holdem",
    "Blackjack",
    "Sheet",
    "Booklet",
)
"""The classes whose methods are the API. The other public classes are results."""


def blocks(page, language):
    text = page.read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def squeezed(text):
    return [" ".join(line.split()) for line in text.splitlines() if line.strip() not in ("", "...")]


@pytest.fixture
def scratch(book, tmp_path, monkeypatch):
    """A folder and a whole book that a page's examples may change."""
    book.build()
    shutil.copytree(book.path, tmp_path / "artifacts", copy_function=os.link)  # Builds only rename.
    monkeypatch.setenv("ODDSBOOK_DB", str(tmp_path / "artifacts"))
    monkeypatch.chdir(tmp_path)


@pytest.mark.docs
@pytest.mark.usefixtures("scratch", "solves_once")
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples(page, cli):
    for block in blocks(page, r"\w+"):
        if name := re.match(r"# (\S+\.\w+)\n", block):  # A block that shows a file makes it.
            Path(name[1]).write_text(block[name.end() :], encoding="utf-8")
    for block in blocks(page, "console"):
        for command, shown in re.findall(r"^\$ oddsbook (.*)\n((?:(?!\$ ).*\n)*)", block, re.M):
            outcome = cli(command)
            assert (outcome.code == 0) != shown.startswith("Error"), (command, outcome.err)
            printed = iter(squeezed(outcome.out + outcome.err))
            assert [line for line in squeezed(shown) if line not in printed] == [], command
    for block in blocks(page, "sql"):
        assert cli("sql --format json", block).json, block
    for block in blocks(page, "python"):
        exec(block, {})
    session = doctest.DocTestParser().get_doctest("".join(blocks(page, "pycon")), {}, "", "", 0)
    assert not doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(session).failed


def test_the_recipe_that_compares_two_games_lists_no_ties(book):
    [query] = (each for each in blocks(ROOT / "docs" / "sql.md", "sql") if "in_ddb" in each)
    rows = book.sql(query).fetchall()
    assert len(rows) == 10
    for hand, in_jacks, in_ddb in rows:
        for game, own, other in ("9/6 Jacks", in_jacks, in_ddb), ("9/6 DDB", in_ddb, in_jacks):
            evs = {" ".join(each.hold): each.ev for each in book.video_poker(game).holds(hand)}
            assert evs[own] > evs[other]


def test_every_command_and_option_is_documented():
    documented = set(re.findall(r"--[\w-]+", MANUAL))
    for name, command in commands():
        assert re.search(rf"oddsbook {name}\b", MANUAL), name
        flags = {flag for each in command.params for flag in each.opts if flag.startswith("--")}
        assert flags - documented == set(), name


def test_every_public_python_name_is_documented():
    page = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    assert [name for name in oddsbook.query.__all__ if not re.search(rf"`{name}\b", page)] == []


def signature(name, function):
    """A call as the manual shows it: without annotations, and without `self`."""
    given = (
        each for each in inspect.signature(function).parameters.values() if each.name != "self"
    )
    bare = inspect.Signature([each.replace(annotation=each.empty) for each in given])
    return f"`{name}{bare}`".replace("'", '"')


def public_calls():
    for name in oddsbook.query.__all__:
        if inspect.isfunction(value := getattr(oddsbook.query, name)):
            yield signature(name, value)
        elif name in ASKED:
            methods = inspect.getmembers(value, inspect.isfunction)
            yield from (signature(f"{name}.{m}", f) for m, f in methods if not m.startswith("_"))


def test_the_manual_has_every_call_with_its_true_signature():
    page = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
    shown = re.findall(r"(?m)^\| (`[\w.]+\(.*?\)`) \|", page)
    assert sorted(shown) == sorted(public_calls())


def test_the_sql_reference_is_current():
    script = runpy.run_path(ROOT / "docs" / "sql_reference.py")
    assert script["PAGE"].read_text(encoding="utf-8") == script["page"](), "run `make docs`"


def test_links_lead_somewhere():
    for page in PAGES:
        for target in re.findall(r"\]\(([^)#:]+)[)#]", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), (page.name, target)
