"""Clocks, and the row of the report."""

import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple


class Cost(NamedTuple):
    cpu: float
    wall: float
    peak_megabytes: float = 0
    """The memory of the process and its workers together."""
    parent_cpu: float = 0
    """The part of `cpu` that the first process spent on its main thread."""


class Figure(NamedTuple):
    what: str
    ours: str
    baseline: str = ""
    ratio: str = ""


def cost_of(command: Sequence[object], stdin: str = "") -> Cost:
    """What a whole process takes."""
    launch = [sys.executable, "-m", f"{__package__}.launch", *map(str, command)]
    return Cost(*map(float, subprocess.check_output(launch, input=stdin, text=True).split()))


def cost_of_call(function: Callable[[], object]) -> Cost:
    wall, cpu = time.perf_counter(), time.process_time()
    function()
    return Cost(time.process_time() - cpu, time.perf_counter() - wall)


def least(rounds: int, *contestants: Callable[[], Cost]) -> list[Cost]:
    """Each contestant's lowest cost. They take turns, so a busy spell hits them alike."""
    results = [[contestant() for contestant in contestants] for _ in range(rounds)]
    return [Cost(*map(min, zip(*costs, strict=True))) for costs in zip(*results, strict=True)]


def seconds(value: float) -> str:
    if value < 1:
        return f"{value * 1000:.3g} ms"
    return f"{value:,.1f} s" if value < 3600 else f"{value / 3600:,.1f} h"


def against(what: str, ours: float, name: str, theirs: float) -> Figure:
    ratio = f"{ours / theirs:,.2f}" if ours > theirs / 20 else f"1 / {theirs / ours:,.0f}"
    return Figure(what, seconds(ours), f"{name}: {seconds(theirs)}", ratio)
