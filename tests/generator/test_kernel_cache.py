"""A kernel's cache saves compiling, and never gives a stale or a damaged kernel."""

import errno
import runpy
from pathlib import Path

import pytest

from oddsbook.generator import kernel_cache

pytestmark = pytest.mark.slow

SOURCE = """
from oddsbook.generator.kernels import kernel

@kernel
def add(number):
    return number + STEP
"""


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Define the kernel anew, with a constant from "another file". Returns (answer, cached)."""
    (tmp_path / "adding.py").write_text(SOURCE)

    def run_with(step):
        monkeypatch.setattr(kernel_cache, "_sources", lambda _: f"step{step}")
        add = runpy.run_path(str(tmp_path / "adding.py"), {"STEP": step}, "builtins")["add"]
        return add(10), bool(add.stats.cache_hits)

    return run_with


def test_a_changed_source_compiles_again_and_clears_the_old_kernel(run, tmp_path):
    assert [run(1), run(1), run(2), run(2)] == [(11, False), (11, True), (12, False), (12, True)]
    assert len(list(tmp_path.rglob("*.kernel"))) == 1


@pytest.mark.parametrize(
    "harm", [lambda b: b"", lambda b: b[:-9], lambda b: b.replace(b"ELF", b"ELG")]
)
def test_a_damaged_kernel_compiles_again(run, tmp_path, harm):
    run(1)
    [path] = tmp_path.rglob("*.kernel")
    path.write_bytes(harm(path.read_bytes()) + b"x")
    assert [run(1), run(1)] == [(11, False), (11, True)]


def test_a_failed_write_revives_no_old_kernel(run, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    run(1)
    monkeypatch.setattr(Path, "write_bytes", refuse)
    assert [run(2), run(2)] == [(12, False), (12, False)]


def test_a_kernel_runs_where_no_cache_folder_is_writable(run, monkeypatch):
    def refuse(*_):
        raise OSError(errno.EROFS, "Read-only file system")

    monkeypatch.setattr("numba.core.caching._CacheLocator.ensure_cache_path", refuse)
    assert [run(1), run(1)] == [(11, False), (11, False)]


def test_the_digest_covers_a_game_s_constants_in_schemas(monkeypatch, tmp_path):
    (tmp_path / "holdem").mkdir()
    (tmp_path / "cards.py").touch()
    monkeypatch.setattr(kernel_cache, "_SCHEMAS", tmp_path)
    digests = set()
    for size in (5, 6):
        (tmp_path / "holdem" / "hands.py").write_text(f"BOARD_SIZE = {size}")
        digests.add(kernel_cache._sources.__wrapped__("holdem"))
    assert len(digests) == 2
