"""Writes the files that users ask for with `--out`."""

import os
from collections.abc import Collection
from pathlib import Path

from ...schemas.errors import InputError, listed

PLOT_FORMATS = ("png", "svg", "pdf")


def format_of(path: Path, formats: Collection[str]) -> str:
    """The format that a file's extension picks."""
    extension = path.suffix.lower().removeprefix(".")
    if extension not in formats:
        choices = listed(f".{each}" for each in formats)
        raise InputError(f"Cannot tell what to write to {path}. Its name must end in {choices}.")
    return extension


def write_file(path: Path, content: bytes, *, replace: bool = True) -> None:
    """The file appears whole or not at all."""
    target = Path(os.path.realpath(path.expanduser()))
    draft = target.with_name(f".oddsbook-{os.getpid()}.part")
    try:
        if not replace and target.exists() and target.read_bytes() != content:
            raise InputError(f"{path} exists. Choose another name, or replace it with --force.")
        try:
            draft.write_bytes(content)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None
