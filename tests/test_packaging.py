"""What can be checked of an install without making one. `make check-wheel` does the rest."""

import shlex
import tomllib

from .checkout import ROOT, TOPS, source_files
from .released.surface import commands

SETUPTOOLS = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]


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
