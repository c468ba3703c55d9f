"""Reads text files in whichever encoding people saved them."""

import re
import sys
from contextlib import nullcontext, suppress
from pathlib import Path

from ...schemas.support.errors import InputError

STDIN = Path("-")

# Each conversion between systems may add a `\r`. A run is tried only from its start, for speed.
_WINDOWS_LINE_END = re.compile(r"\r(?<!\r\r)\r*\n")
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")


def read_text(path: Path, max_bytes: int) -> str:
    """Return a file's text with `\\n` line ends, from UTF-8, UTF-16, UTF-32 or Windows-1252."""
    try:
        with nullcontext(sys.stdin.buffer) if path == STDIN else path.open("rb") as file:
            content = file.read(max_bytes + 1)
    except (OSError, ValueError) as error:
        raise InputError(f"Cannot read {path}: {getattr(error, 'strerror', error)}.") from None
    if len(content) > max_bytes:
        raise InputError(f"{path} is larger than the limit of {max_bytes:,} bytes.")
    import chardet

    content = content.removesuffix(b"\x1a")  # DOS ends a file so.
    found = chardet.detect(content, max_bytes=len(content) + 1, include_encodings=_ENCODINGS)
    with suppress(UnicodeDecodeError):
        if found["encoding"] and "\0" not in (text := content.decode(found["encoding"])):
            return _WINDOWS_LINE_END.sub("\n", text).replace("\r", "\n").removesuffix("\x1a")
    raise InputError(f"{path} is not a text file. Save it as plain text in UTF-8.")
