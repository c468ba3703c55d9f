"""The source as files, and copies of it that a test may add to."""

import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parent.parent
TOPS = ("schemas", "generator", "query")


def source_files(*tops):
    paths = (path for top in tops or TOPS for path in sorted((ROOT / top).rglob("*")))
    visible = (path for path in paths if path.is_file() and not path.name.startswith("."))
    return [path for path in visible if "__pycache__" not in path.parts]


class Checkout:
    """A copy of the source, which runs in place of the installed one."""

    def __init__(self, folder):
        self.folder, self.package = folder, folder / "oddsbook"
        for top in TOPS:
            shutil.copytree(ROOT / top, self.package / top)

    def edit(self, path, old, new):
        text = (self.package / path).read_text(encoding="utf-8")
        assert text.count(old) == 1
        (self.package / path).write_text(text.replace(old, new), encoding="utf-8")

    def run(self, line):
        command = [sys.executable, "-m", "oddsbook.query.cli", *shlex.split(line)]
        environment = os.environ | {"PYTHONPATH": str(self.folder), "COLUMNS": "200"}
        return subprocess.run(
            command,
            cwd=self.folder,
            env=environment,
            capture_output=True,
            encoding="utf-8",
            check=False,
        )
