"""Copies of the code that start as a fresh clone does: with no book and no compiled solvers."""

import compileall
import io
import shlex
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path
from typing import NamedTuple

from .measure import Cost, cost_of

_ROOT = Path(__file__).parents[1]
_FOLDERS = ("generator", "query", "schemas")
_CACHES = shutil.ignore_patterns("__pycache__")
_MAIN = "from oddsbook.query.cli.__main__ import main; main()"


class Checkout(NamedTuple):
    """All run on this environment's libraries, so that only Oddsbook's own code differs."""

    folder: Path

    @property
    def book(self) -> Path:
        return self.folder / "book"

    @property
    def catalogue(self) -> Path:
        return self.book / "oddsbook.duckdb"

    def python(self, *arguments: object) -> list[object]:
        return ["env", f"PYTHONPATH={self.folder}", sys.executable, *arguments]

    def run(self, line: str, *more: object, stdin: str = "") -> Cost:
        """An `oddsbook` command, on the checkout's own book unless it names another."""
        book = () if "--db" in more else ("--db", self.book)
        return cost_of(self.python("-c", _MAIN, *shlex.split(line), *more, *book), stdin)


def check_out(folder: Path, commit: str | None = None) -> Checkout:
    """A commit, or else the working tree. The folder keeps any book and compiled solvers."""
    package = folder / "oddsbook"
    if commit:
        archive = subprocess.check_output(["git", "archive", commit, *_FOLDERS], cwd=_ROOT)
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(package, filter="data")
    else:
        for name in _FOLDERS:
            shutil.copytree(_ROOT / name, package / name, ignore=_CACHES, dirs_exist_ok=True)
    (package / "__init__.py").touch()
    compileall.compile_dir(package, quiet=1)
    return Checkout(folder)
