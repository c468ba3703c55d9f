"""Reads text files in whichever encoding people saved them."""

import codecs
import re
import sys
from contextlib import nullcontext
from pathlib import Path

from ...schemas.errors import InputError

STDIN = Path("-")

# Each conversion between systems may add a `\r`. A run is tried only from its start, for speed.
_WINDOWS_LINE_END = re.compile(r"\r(?<!\r\r)\r*\n")
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}


def read_text(path: Path, max_bytes: int) -> str:
    """A file's text with `\\n` line ends, from UTF-8, UTF-16, UTF-32 or Windows-1252."""
    try:
        with nullcontext(sys.stdin.buffer) if path == STDIN else path.open("rb") as file:
            content = file.read(max_bytes + 1)
    except (OSError, ValueError) as error:
        raise InputError(f"Cannot read {path}: {getattr(error, 'strerror', error)}.") from None
    if len(content) > max_bytes:
        raise InputError(f"{path} is larger than the limit of {max_bytes:,} bytes.")
    for encoding in _likely_encodings(content):
        try:
            text = content.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            return _WINDOWS_LINE_END.sub("\n", text).replace("\r", "\n").removesuffix("\x1a")
    raise InputError(f"{path} is not a text file. Save it as plain text in UTF-8.")


def _likely_encodings(content: bytes) -> list[str]:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if content.startswith(mark):
            return [encoding]
    # Without a mark, UTF-16 shows in the zero byte beside a Latin letter.
    if content[:1] == b"\0":
        return ["utf-16-be"]
    if content[1:2] == b"\0":
        return ["utf-16-le"]
    return ["utf-8", "cp1252"]
