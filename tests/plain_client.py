"""Asks a DuckDB client that has neither Oddsbook nor an extension."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

_OLDEST = Path(sys.prefix) / "oldest-duckdb"
_SCRIPT = """
import duckdb, json, sys
book = duckdb.connect(sys.argv[1], read_only=True, config={"autoload_known_extensions": False})
book.execute("SET enable_progress_bar = false")
answers = [book.execute(query).fetchall() for query in json.load(sys.stdin)]
print(json.dumps([duckdb.__version__, answers]))
"""

needs_the_oldest = pytest.mark.skipif(not _OLDEST.exists(), reason="`make test` installs it")
in_both_clients = pytest.mark.parametrize(
    "oldest", [False, pytest.param(True, marks=needs_the_oldest)], ids=["newest", "oldest"]
)


def ask(database, *queries, oldest=False):
    """Each query's rows. A book's folder stands for its catalogue."""
    file = database / "oddsbook.duckdb" if database.is_dir() else database
    output = subprocess.check_output(
        [sys.executable, "-c", _SCRIPT, file],
        input=json.dumps(queries).encode(),
        env=os.environ | ({"PYTHONPATH": str(_OLDEST)} if oldest else {}),
    )
    version, answers = json.loads(output)
    assert version.startswith("1.4.") == oldest
    return answers


def near(row):
    return pytest.approx(list(row), abs=1e-11)
