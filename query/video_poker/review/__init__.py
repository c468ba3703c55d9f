"""Grades a log of played hands."""

import os
from pathlib import Path

from ....schemas.errors import InputError
from ..machine import Machine
from .results import Log, Review


def review(log: Log, machine: Machine, coins: int, top: int) -> Review:
    """`coins` is the bet of rows that give none. `top` is how many mistakes to describe."""
    from ..reading.hand_log import read_log, read_pairs

    if type(top) is not int or top < 0:
        raise InputError(f"The number of mistakes to list is 0 or more, not {top!r}.")
    if isinstance(log, str | os.PathLike):
        played = read_log(Path(log).expanduser(), machine.paytable, coins)
    else:
        played = read_pairs(log, machine.paytable, coins)
    from .scoring import score  # numpy loads only once the log has proved sound.

    return score(played, machine, top)
