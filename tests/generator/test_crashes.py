"""A build that is killed, interrupted or out of room."""

import errno
import os
import shutil
import signal
import subprocess
import sys
import time
from itertools import count

import pytest

from oddsbook.query import BookError, open_book
from oddsbook.schemas.manifest import Manifest

from .books import JACKS, RETURNS, build, client, contents, returns_seen_by, total_return

pytestmark = pytest.mark.crash


@pytest.fixture
def moments(folder, tmp_path, monkeypatch):
    """Run an action, and return the book as a kill would leave it before each step on the disk."""

    def record(action):
        copies = []

        def after_a_copy(step):
            def run(*arguments, **options):
                copies.append(tmp_path / f"moment-{len(copies)}")
                shutil.copytree(folder, copies[-1])
                return step(*arguments, **options)

            return run

        with monkeypatch.context() as patch:
            for name in ("fsync", "replace", "rename", "unlink"):
                patch.setattr(os, name, after_a_copy(getattr(os, name)))
            action()
        seen = []
        for copy in copies:
            shutil.rmtree(folder)
            copy.rename(folder)
            # Moments that differ only in their drafts are alike: no reader looks at those.
            files = (path for path in folder.rglob("*") if path.is_file())
            state = {f: f.read_bytes() for f in files if f.parent.name != ".oddsbook-staging"}
            if state not in seen:
                seen.append(state)
                yield
        assert len(seen) >= 5

    return record


def check_a_client_sees_one_version(folder, *versions):
    """What the catalogue has for mine, and what views.sql names, are each from one whole book."""
    with client(folder) as connection:
        seen = returns_seen_by(connection)
    assert seen[JACKS] == RETURNS[9]
    assert seen.get("mine") in (None, RETURNS[8], RETURNS[7])
    if "game=mine" in (folder / "views.sql").read_text():
        assert any(tables_of_mine(contents(folder)) == tables_of_mine(each) for each in versions)


def tables_of_mine(files):
    return {path: content for path, content in files.items() if "game=mine" in path}


def check_a_build_makes_it(folder, expected, games, **options):
    built = build(folder, **options)
    assert contents(folder) == expected
    with client(folder) as connection:
        assert set(returns_seen_by(connection)) == games
    return built


def test_an_update_killed_at_any_step(folder, update, moments):
    old, new = contents(folder), {}

    def run():
        build(folder, paytables=[update])
        new.update(contents(folder))

    for _ in moments(run):
        check_a_client_sees_one_version(folder, old, new)
        version = old if total_return(folder) == RETURNS[8] else new
        built = check_a_build_makes_it(folder, version, {JACKS, "mine"}, paytables=[JACKS, "mine"])
        assert built == []


def test_a_removal_killed_at_any_step(folder, moments):
    old = contents(folder)

    def remove():
        with open_book(folder) as book:
            book.remove_paytable("mine")

    for _ in moments(remove):
        check_a_client_sees_one_version(folder, old)
        if "mine" in Manifest.read(folder).own:
            remove()
        assert build(folder, paytables=[JACKS]) == []
        assert not [path for path in folder.rglob("*") if "mine" in path.name]
        assert not Manifest.read(folder).own


def test_a_first_build_killed_at_any_step(folder, update, moments):
    shutil.rmtree(folder)
    folder.mkdir()
    whole = {}

    def run():
        build(folder, paytables=[update])
        whole.update(contents(folder))

    for _ in moments(run):
        done = "vp mine" in Manifest.read(folder).entries
        built = check_a_build_makes_it(folder, whole, {"mine"}, paytables=[update])
        assert built == ([] if done else ["vp mine"])


def start(setup, *arguments):
    code = f"{setup}\nfrom oddsbook.query.cli.__main__ import main\nmain()"
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)


def test_a_killed_process_leaves_no_lock_behind(folder):
    old = contents(folder)
    (folder / "views.sql").unlink()
    setup = "import os; os.replace = lambda *_: os._exit(9)"
    with start(setup, "build", "vp_returns", "--paytable", JACKS, "--db", folder) as process:
        assert process.wait(60) == 9
    assert (folder / ".oddsbook-staging").exists()
    check_a_build_makes_it(folder, old, {JACKS, "mine"}, paytables=[JACKS])


# Like a kernel, this hash releases the GIL and never looks for a signal.
ENDLESS_JOB = """
import hashlib, signal
from oddsbook.generator.video_poker import jobs
signal.signal(signal.SIGINT, signal.default_int_handler)
jobs.solve = lambda _: print(flush=True) or hashlib.pbkdf2_hmac("sha256", b"", b"", 10**9)
"""


@pytest.mark.skipif(os.name != "posix", reason="sends a signal")
@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_ends_a_build_in_mid_kernel(folder, update, jobs):
    old = contents(folder)
    arguments = ["build", "vp_returns", "--paytable", update, "--jobs", jobs, "--db", folder]
    with start(ENDLESS_JOB, *arguments) as process:
        try:
            process.stdout.readline()
            time.sleep(0.1)
            process.send_signal(signal.SIGINT)
            assert process.wait(30) == 130
        finally:
            process.kill()
        assert "Traceback" not in process.stderr.read()
    assert contents(folder) == old


def test_a_disk_that_fills_at_any_write_of_an_update_loses_nothing(folder, update, monkeypatch):
    old = contents(folder)
    for room in count():
        writes = count()

        def fsync(_, writes=writes, room=room):
            if next(writes) >= room:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

        monkeypatch.setattr(os, "fsync", fsync)
        with pytest.raises(BookError, match="No space left"):
            build(folder, paytables=[update])
        if contents(folder) != old:
            break
        check_a_client_sees_one_version(folder, old)
    assert room > 3  # Only the last write, the catalogue, comes after the update.
    assert total_return(folder, build_missing=False) == RETURNS[7]


@pytest.mark.skipif(os.name != "posix", reason="sets a file size limit")
def test_a_catalogue_that_does_not_fit_is_not_moved_in(folder):
    (folder / "views.sql").unlink()
    setup = "from resource import *; setrlimit(RLIMIT_FSIZE, (100_000, 100_000))"
    with start(setup, "build", "vp_returns", "--paytable", JACKS, "--db", folder) as process:
        [line] = process.communicate()[1].splitlines()
    assert (process.returncode, line[:28]) == (1, "Error: Cannot write the book")
    with client(folder) as connection:
        assert returns_seen_by(connection) == {JACKS: RETURNS[9], "mine": RETURNS[8]}
