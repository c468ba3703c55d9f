"""Runs the command line as a process of its own."""

import atexit
import gc
import os
import signal
import sys
import threading
import time
from types import FrameType
from typing import NoReturn

_ALLOCATIONS_BETWEEN_COLLECTIONS = 100_000
_INTERRUPTED = 130
_SECONDS_TO_TIDY_UP = 2
_SHOW_CURSOR = b"\x1b[?25h"


def main() -> None:
    # Imports make many objects and no garbage. Searching them for garbage, now or at exit, would
    # take a fifth of a lookup's time.
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    # Oddsbook runs its own workers, and BLAS threads would only compete with them.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # After Ctrl-C, the process that tidies up behind the workers would warn that it has done so.
    os.environ.setdefault("PYTHONWARNINGS", "ignore:resource_tracker")
    interrupted = _watch_for_ctrl_c()
    try:
        from .root import app  # Imported late, so that the settings above cover the imports.

        app(prog_name="oddsbook", windows_expand_args=False)  # A $ or * may be SQL or money.
    finally:
        # DuckDB and numba turn an interrupt into other errors, and workers may still be running.
        if interrupted.is_set():
            _leave(_INTERRUPTED)
        try:
            if sys.stdout:
                sys.stdout.flush()
        except OSError:  # Python would try again at exit, and complain at length.
            _leave(1)


def _watch_for_ctrl_c() -> threading.Event:
    """Make Ctrl-C end the process, and return an event that is set once it has been pressed.

    Python sees no signal while a kernel runs, so a thread ends the process if it lingers.
    """
    interrupted = threading.Event()

    def interrupt(number: int, frame: FrameType | None) -> None:
        interrupted.set()
        raise KeyboardInterrupt

    def leave_soon_after(signals: int) -> None:
        while os.read(signals, 1)[0] != signal.SIGINT:
            pass
        time.sleep(_SECONDS_TO_TIDY_UP)
        _leave(_INTERRUPTED)

    if signal.getsignal(signal.SIGINT) is not signal.SIG_IGN:
        signal.signal(signal.SIGINT, interrupt)
    if os.name == "posix":
        reader, writer = os.pipe()
        os.set_blocking(writer, False)
        signal.set_wakeup_fd(writer)
        threading.Thread(target=leave_soon_after, args=[reader], daemon=True).start()
    return interrupted


def _leave(code: int) -> NoReturn:
    if os.isatty(2):  # Progress bars hide the cursor.
        os.write(2, _SHOW_CURSOR)
    os._exit(code)


if __name__ == "__main__":
    main()
