"""Checks the values that Python callers give. numpy's and pandas' values count as plain ones."""

import os
import re
import reprlib
from collections.abc import Iterable
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from math import inf
from pathlib import Path
from typing import Any

from .errors import InputError, quoted

MOST_WORKERS = 256
_URL_SCHEME = re.compile(r"[a-z][a-z0-9+.-]+:(?=[/\\]|$)", re.IGNORECASE)
"""The start of a URL. A Windows drive has only one letter, and a `Path` merges `//` to `/`."""


def as_plain(value: Any) -> Any:
    """Return a numpy number, an array or a series as Python's own number or list."""
    convert = getattr(value, "tolist", None) or getattr(value, "to_list", None)
    return convert() if convert and not isinstance(value, type) else value


def as_whole(value: Any, lowest: float, highest: float, rule: str) -> int:
    """Return a whole number within limits, be it 3, 3.0 or 1e6. `rule` opens the error."""
    number = value if type(value) is int else as_plain(value)
    if isinstance(number, int | float | Fraction | Decimal) and not isinstance(number, bool):
        with suppress(ArithmeticError, ValueError):
            if lowest <= number <= highest and number == int(number):
                return int(number)
    raise _not_such_a_number(number, rule)


def as_number(value: Any, lowest: float, highest: float, rule: str) -> float:
    """Return a number within limits. `rule` opens the sentence of the error."""
    number = as_plain(value)
    if isinstance(number, int | float | Fraction | Decimal) and not isinstance(number, bool):
        with suppress(ArithmeticError):
            if lowest <= number <= highest:
                return number if isinstance(number, int) else float(number)
    raise _not_such_a_number(number, rule)


def _not_such_a_number(value: object, rule: str) -> InputError:
    kind = "the text " if isinstance(value, str) else ""
    return InputError(f"{rule}, not {kind}{reprlib.repr(value)}.")


def as_switch(value: Any, name: str) -> bool:
    """Return a value that is plainly true or false. Text is refused, since "no" counts as true."""
    value = value if type(value) is bool else as_plain(value)
    if not isinstance(value, int | float) or value not in (0, 1):
        raise InputError(f"{name} is True or False, not {quoted(value)}.")
    return bool(value)


def as_list(values: Any) -> list[Any]:
    """Return some values as a list, and one value as a list of one."""
    return (
        list(values) if isinstance(values, Iterable) and not isinstance(values, str) else [values]
    )


def as_string(value: Any, what: str) -> str:
    if not isinstance(value, str):
        raise InputError(f"{what} is text, not {reprlib.repr(value)}.")
    return value


def as_path(value: Any, what: str) -> Path:
    """Return a path on this machine. A URL is refused by its spelling, and never opened."""
    name = os.fspath(value) if isinstance(value, os.PathLike) else value
    if not isinstance(name, str) or not name or "\0" in name:
        raise InputError(f"{what} is a path, not {reprlib.repr(value)}.")
    if scheme := _URL_SCHEME.match(name):
        raise InputError(
            f"{what} is a path on this machine, and {scheme[0]}// starts a URL. Use a local copy, "
            "or the full path if a folder has that name."
        )
    return Path(os.path.expanduser(name))  # noqa: PTH111 (Path.expanduser raises on ~nobody.)


def check_seed(seed: object) -> int:
    return as_whole(seed, 0, inf, "A seed is a whole number from 0 up")


def check_workers(jobs: object, scheduler: object) -> int | None:
    """Return the number of threads asked for, if any. It cannot go with a cluster."""
    if scheduler is not None:
        as_string(scheduler, "A scheduler's address")
        if jobs is not None:
            raise InputError("A cluster has its own workers. Give --jobs or --scheduler, not both.")
    rule = f"It takes at least one worker, and at most {MOST_WORKERS}"
    return None if jobs is None else as_whole(jobs, 1, MOST_WORKERS, rule)
