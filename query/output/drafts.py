"""Hidden folders for files that are not yet whole. One that a killed writer leaves is cleared up.

A writer holds a lock in its folder for as long as it lives, and marks the folder once it has the
lock. So a marked folder whose lock is free is a dead writer's, and the next writer removes it.
"""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

_PREFIX = ".oddsbook-drafts-"
_LOCK, _MARK = ".lock", ".made-by-oddsbook"


@contextmanager
def drafts_in(folder: Path) -> Iterator[Path]:
    """Yield an empty place from which files can be renamed into `folder`, and then remove it."""
    from filelock import FileLock  # A lookup that writes nothing is spared this import.

    for mark in folder.glob(f"{_PREFIX}*/{_MARK}"):
        if not mark.parent.is_symlink():
            with suppress(OSError):  # The folder's writer is alive, or is another user.
                with FileLock(mark.with_name(_LOCK), blocking=False):
                    pass
                shutil.rmtree(mark.parent)
    with (
        TemporaryDirectory(prefix=_PREFIX, dir=folder, ignore_cleanup_errors=True) as name,
        FileLock(Path(name, _LOCK)),
    ):
        Path(name, _MARK).touch()
        try:
            Path(name, "files").mkdir()
            yield Path(name, "files")
        finally:
            shutil.rmtree(Path(name, "files"), ignore_errors=True)
            Path(name, _MARK).unlink(missing_ok=True)
