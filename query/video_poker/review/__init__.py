"""Grades a log of played hands."""

import os

from ....schemas.arguments import as_path, as_whole
from ..machine import Machine
from .results import Log, Review


def review(log: Log, machine: Machine, coins: int, top: int) -> Review:
    """`coins` is the bet of rows that give none. `top` is how many mistakes to describe."""
    from ..reading.hand_log import read_log, read_pairs

    top = as_whole(top, 0, float("inf"), "The number of mistakes to list is 0 or more")
    if isinstance(log, str | os.PathLike):
        played = read_log(as_path(log, "A log"), machine.paytable, coins)
    else:
        played = read_pairs(log, machine.paytable, coins)
    from .scoring import score  # numpy loads only once the log has proved sound.

    return score(played, machine, top)
