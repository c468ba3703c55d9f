"""Lets a forked child use a library whose thread pool stayed behind with its parent.

A child that calls polars or typst after its parent did waits for ever for threads that it does not
have. Such a child has the call made by a new interpreter instead.
"""

import os
import sys
from collections.abc import Callable
from typing import TypeVar, TypeVarTuple

from .errors import OddsbookError

_Arguments = TypeVarTuple("_Arguments")
_Result = TypeVar("_Result")

_ANSWER_ONE_CALL = """
import pickle, sys
sys.path[:], call = pickle.load(sys.stdin.buffer)
answer, sys.stdout = sys.stdout.buffer, sys.stderr
function, arguments = pickle.loads(call)
pickle.dump(function(*arguments), answer)
"""
_inherited: set[str] = set()
"""The modules that were loaded before this process was forked."""


def call_using(
    library: str, function: Callable[[*_Arguments], _Result], *arguments: *_Arguments
) -> _Result:
    """Call a function that needs a library's threads. The call and its result must pickle."""
    if library not in _inherited:
        return function(*arguments)
    import pickle
    import subprocess  # multiprocessing would refuse in a pool's worker, which is a daemon.

    call = pickle.dumps((sys.path, pickle.dumps((function, arguments))))
    command = [sys.executable, "-P", "-c", _ANSWER_ONE_CALL]
    done = subprocess.run(command, input=call, capture_output=True, check=False)
    if done.returncode:
        *_, cause = (
            f"exit code {done.returncode}",
            *done.stderr.decode(errors="replace").splitlines(),
        )
        raise OddsbookError(f"The process that runs {library} for this forked one failed: {cause}")
    result: _Result = pickle.loads(done.stdout)
    return result


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=lambda: _inherited.update(sys.modules))
