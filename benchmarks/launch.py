"""Runs a command, and prints the fields of its `Cost`. It reads Linux's /proc.

A process's peak memory starts at its parent's, so the parent must be as small as this one.
"""

import os
import resource
import select
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

_SECONDS_BETWEEN_SAMPLES = 0.2
_USER_AND_SYSTEM_TICKS = slice(11, 13)


def kilobytes_of_family(pid: int | str) -> int:
    """Return the memory of a process and its descendants, with shared pages counted once."""
    with suppress(OSError, IndexError):  # It may end at any moment.
        folder = Path(f"/proc/{pid}")
        own = int((folder / "smaps_rollup").read_text().partition("Pss:")[2].split()[0])
        children = " ".join(each.read_text() for each in folder.glob("task/*/children")).split()
        return own + sum(map(kilobytes_of_family, children))
    return 0


start, peak = time.perf_counter(), 0
with subprocess.Popen(
    sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
) as command:
    ended = os.pidfd_open(command.pid)
    while not select.select([ended], [], [], _SECONDS_BETWEEN_SAMPLES)[0]:
        peak = max(peak, kilobytes_of_family(command.pid))
    wall = time.perf_counter() - start
    status = (
        Path(f"/proc/{command.pid}/task/{command.pid}/stat").read_text().rpartition(")")[2].split()
    )
if command.returncode:
    sys.exit(f"{command.args} failed.")
usage = resource.getrusage(resource.RUSAGE_CHILDREN)
own_cpu = sum(map(int, status[_USER_AND_SYSTEM_TICKS])) / os.sysconf("SC_CLK_TCK")
print(usage.ru_utime + usage.ru_stime, wall, max(peak, usage.ru_maxrss) / 1024, own_cpu)
