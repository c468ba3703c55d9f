"""A book that is shared, read-only, moved, damaged or not ours."""

import errno
import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import duckdb
import pytest
from filelock import FileLock

from oddsbook.generator import runner
from oddsbook.query import Book, BookError, DamagedBookError, open_book
from oddsbook.query.storage.planning import plan_build
from oddsbook.schemas import catalogue
from oddsbook.schemas.games import game_in
from oddsbook.schemas.tables import BuildProgress
from oddsbook.schemas.video_poker.tables import book_paytables

from .books import (
    DEUCES,
    JACKS,
    RETURNS,
    build,
    client,
    contents,
    returns_seen_by,
    stamps,
    total_return,
)

pytestmark = pytest.mark.crash

BOTH = {JACKS: RETURNS[9], "mine": RETURNS[8]}


def failure(outcome):
    assert (outcome.code, outcome.out, outcome.err.count("\n")) == (1, "", 1)
    return outcome.err


def test_two_builds_at_once_do_the_work_once(folder):
    with ThreadPoolExecutor() as pool:
        builds = [pool.submit(build, folder, paytables=[DEUCES]) for _ in range(2)]
    assert sorted(each.result() for each in builds) == [[], [f"vp {DEUCES}"]]


def test_a_build_that_waited_does_not_undo_an_update(folder, update):
    with open_book(folder) as book:
        names = {game_in("video_poker"): ["mine"]}
        plan = plan_build(["vp_returns"], names, book._store, everything=False)
    build(folder, paytables=[update])
    assert runner.build(folder, plan.recipes, BuildProgress(), own=plan.own) == []
    assert total_return(folder, build_missing=False) == RETURNS[7]


def test_queries_and_a_client_answer_at_every_step_of_a_rebuild(folder, monkeypatch):
    answers = []

    def replace(*paths, step=os.replace):
        step(*paths)
        answers.append((total_return(folder, build_missing=False), returns_seen_by(connection)))

    with duckdb.connect(folder / "oddsbook.duckdb") as connection:
        monkeypatch.setattr(os, "replace", replace)
        build(folder, paytables=["mine", DEUCES], force=True)
    assert len(answers) > 3
    assert all(answer == (RETURNS[8], BOTH) for answer in answers)
    with client(folder) as connection:
        assert DEUCES in returns_seen_by(connection)


def test_an_open_book_neither_mixes_in_nor_undoes_an_update(folder, update):
    with open_book(folder) as book:
        game = book.video_poker("mine")
        game.returns()
        build(folder, paytables=[update])
        with pytest.raises(BookError, match="Open the book again"):
            book.video_poker("mine", coins=4).returns()
    assert total_return(folder, build_missing=False) == RETURNS[7]


def test_a_read_only_book_answers_and_refuses_only_needed_writes(folder, cli, monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.EROFS, os.strerror(errno.EROFS))

    monkeypatch.setattr(FileLock, "_acquire", refuse)  # Permissions would not bind root.
    before = stamps(folder)
    assert total_return(folder) == RETURNS[8]
    assert build(folder, paytables=[JACKS, "mine"]) == []
    with open_book(folder) as book:
        what_if = book.video_poker(JACKS, pays={"full_house": 7})
        assert round(what_if.returns().total_return, 6) == RETURNS[7]
    for line in (f"build --paytable {DEUCES}", "vp remove mine", "holdem equity AA KK"):
        assert "Read-only file system" in failure(cli(line, "--db", folder))
    assert stamps(folder) == before


@pytest.mark.parametrize("carry", [shutil.move, shutil.copytree])
@pytest.mark.usefixtures("one_stock_game")
def test_a_book_answers_from_an_awkward_path(folder, cli, carry):
    place = carry(folder, folder.with_name('Zoë\'s "old" [book] game=x; 100%'))
    assert total_return(place, build_missing=False) == RETURNS[8]
    query = "FROM vp_best('2s 3h Ts Js Qs', 'mine')"
    assert len(cli("sql --format json --db", place, query).json) == 1
    assert build(place, paytables=[JACKS]) == []
    shutil.rmtree(folder, ignore_errors=True)
    with client(place) as connection:
        assert returns_seen_by(connection) == BOTH


@pytest.mark.parametrize("text", ['{"oddsbook_format": 2}', '{"oddsbook_format": 2, "jo'])
def test_a_newer_book_is_refused_and_untouched(folder, cli, text):
    (folder / "manifest.json").write_text(text)
    before = stamps(folder)
    for line in ("build --force", "vp games", "vp remove mine", "sql 'SELECT 1'"):
        assert "Upgrade Oddsbook" in failure(cli(line, "--db", folder))
    assert stamps(folder) == before


@pytest.mark.parametrize("output", ["table", "json", "csv", "markdown"])
def test_a_closed_pipe_ends_quietly(original, output):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "oddsbook.query.cli", "sql", "FROM range(900)"]
    command += ["--format", output, "--db", original]
    process = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, check=False)
    os.close(writer)
    assert (process.returncode, process.stderr) == (1, b"")


@pytest.mark.usefixtures("one_stock_game")
@pytest.mark.parametrize("harm", [os.unlink, lambda path: os.truncate(path, 50)])
def test_a_file_that_goes_bad_in_mid_session_is_named(folder, cli, monkeypatch, harm):
    def harm_files():
        for path in folder.glob("tables/*/game=mine/*"):
            harm(path)

    def sql(book, query, real=Book.sql):
        relation = real(book, query)
        harm_files()
        return relation

    with open_book(folder) as book:
        book.video_poker("mine").returns()
        monkeypatch.setattr(Book, "sql", sql)
        outcome = cli("sql --db", folder, "FROM vp_cards")  # The catalogue has no copy of it yet.
        assert (outcome.code, outcome.out) == (1, "")
        assert "Run `oddsbook build`" in outcome.err.splitlines()[-1]
        with pytest.raises(DamagedBookError, match="game=mine"):
            book.video_poker("mine", coins=4).returns()


def test_a_damaged_job_does_not_block_building_another(folder, update):
    for path in folder.glob(f"tables/*/game={JACKS}/*"):
        os.truncate(path, 50)
    assert build(folder, paytables=[update]) == ["vp mine"]
    assert build(folder, paytables=[JACKS]) == [f"vp {JACKS}"]


@pytest.fixture
def one_stock_game(monkeypatch):
    monkeypatch.setattr(book_paytables, "stock_ids", lambda: (JACKS,))


@pytest.mark.usefixtures("one_stock_game")
@pytest.mark.parametrize("length", [None, 0, 300])
def test_a_build_mends_a_lost_manifest(folder, cli, length):
    whole, manifest = contents(folder), folder / "manifest.json"
    if length is None:
        manifest.unlink()
    else:
        os.truncate(manifest, length)
        whole["manifest.json.damaged-1"] = manifest.read_bytes()
    assert "Run `oddsbook build`" in failure(cli("vp games --db", folder))
    assert cli("build vp_returns --db", folder).code == 0
    assert contents(folder) == whole


@pytest.mark.usefixtures("one_stock_game")
def test_a_paytable_damaged_in_the_manifest_comes_back_from_its_copy(folder):
    whole = contents(folder)
    manifest = json.loads(whole["manifest.json"]) | {"own": {"mine": {"lines": 5}}}
    (folder / "manifest.json").write_text(json.dumps(manifest))
    build(folder)
    assert contents(folder) == whole


def flip_a_pay(folder):
    manifest = folder / "manifest.json"
    assert manifest.read_text().count('"pays": 8\n') == 1
    manifest.write_text(manifest.read_text().replace('"pays": 8\n', '"pays": 9\n'))


@pytest.mark.usefixtures("one_stock_game")
@pytest.mark.parametrize("mending", ["build vp_returns", "build vp_returns --paytable mine"])
def test_a_flipped_bit_in_a_stored_paytable_is_named_and_mended(folder, cli, mending):
    whole = contents(folder)
    flip_a_pay(folder)
    for line in ("vp return --game mine", "vp games", "sql 'FROM vp_returns'"):
        assert "manifest.json is damaged at the paytable mine" in failure(cli(line, "--db", folder))
    [problem] = json.loads(cli("verify --format json --db", folder).out)["problems"]
    assert problem["subject"] == "manifest.json"
    assert cli(mending, "--format", "json", "--db", folder).json["built"] == []
    assert contents(folder) == whole


@pytest.mark.usefixtures("one_stock_game")
def test_without_its_copy_a_damaged_paytable_must_be_stored_again(folder, cli, update):
    flip_a_pay(folder)
    (folder / "paytables" / "mine.toml").unlink()
    assert "store it again" in failure(cli("build vp_returns --db", folder))
    build(folder, paytables=[update])
    assert total_return(folder) == RETURNS[7]


def test_a_paytable_solved_by_an_older_release_is_stale_and_not_damaged(folder, monkeypatch):
    monkeypatch.setattr("oddsbook.schemas.video_poker.tables.layout._REVISION", 7)
    assert total_return(folder) == RETURNS[8]


@pytest.mark.parametrize("name", ["decks=6", "coins=1", "game=x"])
def test_a_folder_above_the_book_is_no_partition(book_dir, tmp_path, name):
    query = """
        SELECT (FROM (SELECT sum(total_return::DECIMAL(9, 8)) FROM vp_returns)), ev,
          (SELECT count(DISTINCT decks) FROM bj_edges)
        FROM bj_best('10 6', 'K', decks := 2, surrender := 'none')"""
    with open_book(book_dir) as book:
        expected = book.sql(query).fetchall()
    with open_book(shutil.copytree(book_dir, tmp_path / name / "book")) as book:
        assert book.sql(query).fetchall() == expected
        book.build("bj_edges")
    with client(book.path) as connection:
        assert connection.execute(query).fetchall() == expected


def test_the_catalogue_of_another_version_is_no_problem(folder, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(catalogue, "source_checksum", lambda: "of an older one")
        build(folder, paytables=[JACKS])
    with open_book(folder) as book:
        found = book.verify()
    assert (found.sound, "Another version" in found.notes[0]) == (True, True)


@pytest.mark.usefixtures("one_stock_game")
def test_own_paytables_survive_a_forced_build(folder):
    whole = contents(folder)
    assert "vp mine" in build(folder, force=True)
    assert contents(folder) == whole


@pytest.mark.parametrize("name", ["manifest.json", "views.sql", "oddsbook.duckdb"])
def test_another_tool_s_file_is_never_overwritten(tmp_path, cli, name):
    (tmp_path / name).write_text('{"name": "theirs"}')
    for line in ("build --force", "vp hand 2s 3h Ts Js Qs"):
        assert f"{name} is not Oddsbook's" in failure(cli(line, "--db", tmp_path))
    assert [path.read_text() for path in tmp_path.iterdir()] == ['{"name": "theirs"}']


def test_an_update_and_a_removal_delete_nothing_of_the_user_s(folder, update):
    copy = folder / "paytables" / "mine.toml"
    for place in (folder, copy.parent, *folder.glob("tables/*/game=mine")):
        (place / "notes.txt").write_text("notes")
    notes = sorted(folder.rglob("notes.txt"))
    copy.write_text("first edit")
    build(folder, paytables=[update], force=True)
    copy.write_text("second edit")
    with open_book(folder) as book:
        book.remove_paytable("mine")
    assert sorted(folder.rglob("notes.txt")) == notes
    edits = sorted(path.read_text() for path in copy.parent.glob("mine.*"))
    assert edits == ["first edit", "second edit"]
