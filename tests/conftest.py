import gc
import hashlib
import json
import os
import shlex
import shutil
from dataclasses import replace
from typing import NamedTuple

import pytest
from cachetools import LRUCache
from hypothesis import settings
from playwright.sync_api import sync_playwright
from typer.testing import CliRunner

from oddsbook.generator import runner, solvers
from oddsbook.generator.holdem.push_fold import table_plays, three_handed_tables
from oddsbook.query import open_book
from oddsbook.query.cli.root import app
from oddsbook.schemas.holdem.tables.table_plays import STORED_CHARTS
from oddsbook.schemas.holdem.tables.three_handed import THREE_HANDED_RECIPE
from oddsbook.schemas.holdem.tables.three_way import ORDERS_RECIPE
from oddsbook.schemas.tables import BuildProgress

from .checkout import ROOT, source_files

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")
gc.set_threshold(100_000)  # As in the command line. The usual 700 would take a tenth of a run.


class Outcome(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)

    @property
    def refusal(self):
        """The message, after checking that it is one line with exit code 2 and no answer."""
        assert (self.code, self.out) == (2, "")
        assert self.err.startswith("Error: ")
        assert self.err.count("\n") == 1
        return self.err


def three_handed_at_few_stacks(recipe, solve=three_handed_tables.solve):
    return solve(replace(recipe, inputs={"stacks": (2.0, 6.0, 10.0)}))


def tables_at_few_stacks(recipe, solve=table_plays.solve):
    asked = recipe.inputs["stakes"]
    few = [each for each in asked if each.players == 2 or each.stacks[0] in (2, 4, 8, 10, 11, 20)]
    return solve(replace(recipe, inputs={**recipe.inputs, "stakes": few}))


def whole_book():
    """Built once for each state of the code that writes it, and kept between runs."""
    sources = [ROOT / "constraints.txt", *source_files("schemas"), *source_files("generator")]
    digest = hashlib.sha256(b"".join(path.name.encode() + path.read_bytes() for path in sources))
    folder = ROOT / "build" / "test-books" / digest.hexdigest()[:16]
    for other in set(folder.parent.glob("*")) - {folder}:
        shutil.rmtree(other, ignore_errors=True)
    with open_book(folder) as book:
        book.build()
    # All the charts, at all their stacks, would take minutes. The tests keep to these.
    charts = (each.recipe() for each in STORED_CHARTS if each.sizes[-1] in (2, 6))
    runner.build(folder, [ORDERS_RECIPE], BuildProgress())
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(three_handed_tables, "solve", three_handed_at_few_stacks)
        patch.setattr(table_plays, "solve", tables_at_few_stacks)
        runner.build(folder, [ORDERS_RECIPE, THREE_HANDED_RECIPE, *charts], BuildProgress(), jobs=1)
    return folder


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """One process runs all of a file, or of the site, so that a costly fixture is made once."""
    for item in items:
        file = item.nodeid.partition(".py")[0]
        item.add_marker(pytest.mark.xdist_group("site" if "query/site/" in file else file))


@pytest.fixture(scope="session", autouse=True)
def _away_from_the_user_s_book(tmp_path_factory):
    """Point at a file, so that a test which opens the usual book without `book_dir` fails."""
    (file := tmp_path_factory.mktemp("none") / "ask-for-book_dir").touch()
    os.environ["ODDSBOOK_DB"] = str(file)
    os.environ["XDG_CACHE_HOME"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(scope="session")
def book_dir(tmp_path_factory):
    """A whole book for each process of the run. It is a copy, so no test can spoil the next run."""
    folder = shutil.copytree(whole_book(), tmp_path_factory.mktemp("whole") / "book")
    os.environ["ODDSBOOK_DB"] = str(folder)
    return folder


@pytest.fixture(scope="session")
def book(book_dir):
    with open_book(book_dir) as opened:
        yield opened


@pytest.fixture(scope="session")
def _solutions():
    return LRUCache(64)


@pytest.fixture
def solves_once(monkeypatch, _solutions):
    """Many questions share a what-if, and each command line opens the book anew."""
    solve = solvers.solve

    def remembered(recipe):
        key = repr((recipe.solver, recipe.inputs, [table.name for table in recipe.tables]))
        if key not in _solutions:
            _solutions[key] = solve(recipe)
        return dict(_solutions[key])

    monkeypatch.setattr(solvers, "solve", remembered)


@pytest.fixture(scope="session")
def cli(book_dir):
    """Run a command line, given as a shell would split it, plus any further arguments."""

    def run(line, *more, stdin=None):
        arguments = [*shlex.split(line), *map(str, more)]
        result = CliRunner().invoke(app, arguments, stdin, catch_exceptions=False)
        return Outcome(result.exit_code, result.stdout, result.stderr)

    return run


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium") or shutil.which("chromium-browser")):
        pytest.skip("no chromium on PATH to test the site in")
    with sync_playwright() as playwright:
        # Playwright passes --no-sandbox unless it is asked for the sandbox, which root cannot have.
        is_root = hasattr(os, "geteuid") and os.geteuid() == 0
        yield playwright.chromium.launch(
            executable_path=chromium,
            chromium_sandbox=not is_root,
            args=["--disable-gpu", "--disable-quic"],
        )
