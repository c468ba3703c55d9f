"""Reads text files in whichever encoding people saved them."""

import io
import re
import sys
from collections.abc import Iterator
from contextlib import nullcontext, suppress
from functools import partial
from pathlib import Path

from ...schemas.support.errors import InputError

STDIN = Path("-")

# Each conversion between systems may add a `\r`. A run is tried only from its start, for speed.
_WINDOWS_LINE_END = re.compile(r"\r(?<!\r\r)\r*\n")
_SAMPLE_BYTES = 1 << 16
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
    raise _not_text(path)


def read_lines(path: Path, longest: int) -> Iterator[str]:
    """Yield the lines of a file of any size, stripped. One that is too long comes in pieces.

    The file's start tells its encoding. Bytes that do not fit it are kept as escapes.
    """
    import chardet

    try:
        with path.open("rb") as file:
            sample = file.read(_SAMPLE_BYTES)
            file.seek(0)
            if not (encoding := chardet.detect(sample, include_encodings=_ENCODINGS)["encoding"]):
                raise _not_text(path)
            if encoding == "Windows-1252" and sample.isascii():  # It says nothing of the rest.
                encoding = "utf-8"
            with io.TextIOWrapper(file, encoding, "backslashreplace") as text:
                for line in iter(partial(text.readline, longest), ""):
                    yield line.strip().lstrip("\N{BYTE ORDER MARK}")
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None


def _not_text(path: Path) -> InputError:
    return InputError(f"{path} is not a text file. Save it as plain text in UTF-8.")
