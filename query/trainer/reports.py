"""Saves a trainer's reports and logs to new files."""

import io
import os
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path

from ...schemas.support.arguments import as_path
from ...schemas.support.errors import InputError
from ..output.answer import Answer
from ..output.files import format_of, write_file
from ..output.render import Format, render

_FORMATS = {"txt": Format.TABLE, "md": Format.MARKDOWN, "csv": Format.CSV, "json": Format.JSON}


def save_report(make_answer: Callable[[], Answer], path: Path) -> None:
    """Write an answer to a new file, in the format of the file's extension."""
    with redirect_stdout(io.StringIO()) as text:
        render(make_answer(), _FORMATS[format_of(path, _FORMATS)])
    write_new(path, text.getvalue())


def write_new(path: Path, text: str) -> None:
    if os.path.lexists(as_path(path, "A file to write")):
        raise InputError(f"{path} exists. Choose another name.")
    write_file(path, text.encode())
