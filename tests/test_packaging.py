"""What can be checked of an install without making one. `make check-wheel` does the rest."""

import re
import shlex
import tomllib

from .checkout import ROOT, TOPS, source_files
from .released.surface import commands

PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
SETUPTOOLS = PYPROJECT["tool"]["setuptools"]


def test_make_and_pip_take_the_same_pythons():
    bounds = re.search(
        r"\(3, (\d+)\) <= \S+ < \(3, (\d+)\)", (ROOT / "Makefile").read_text("utf-8")
    )
    assert PYPROJECT["project"]["requires-python"] == f">=3.{bounds[1]},<3.{bounds[2]}"


def test_numba_is_held_to_the_series_that_is_tested():
    minor = int(re.search(r"numba==0\.(\d+)", (ROOT / "constraints.txt").read_text("utf-8"))[1])
    assert f"numba>=0.{minor},<0.{minor + 1}" in PYPROJECT["project"]["dependencies"]


def test_every_source_file_is_packed():
    patterns = SETUPTOOLS["package-data"]["*"]
    packed = {path for top in TOPS for each in patterns for path in (ROOT / top).glob(each)}
    assert set(source_files()) - packed == set()


def test_every_package_is_a_regular_one_and_marked_as_typed():
    markers = {path.with_name("__init__.py") for path in source_files() if path.suffix == ".py"}
    assert {*markers, *(ROOT / top / "py.typed" for top in TOPS)} - set(source_files()) == set()


def test_every_help_has_an_example_whose_options_exist(cli):
    for name, command in commands():
        assert f"$ oddsbook {name}" in cli(name, "--help").out
        flags = {flag for each in command.params for flag in (*each.opts, *each.secondary_opts)}
        for example in command.epilog.split("\n\n"):
            if example.startswith(f"$ oddsbook {name}"):
                used = {word.split("=")[0] for word in shlex.split(example) if word[:2] == "--"}
                assert used <= flags, example
