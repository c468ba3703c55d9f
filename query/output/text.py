"""Makes users' text safe to put in a terminal or a file."""

import re

# Controls, the surrogates of undecodable bytes, and the two code points that XML forbids.
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_MARKDOWN_SYNTAX = re.compile(r"[\\`*\[\]<>|~&$]|(?<![^\W_])_|_(?![^\W_])|^#")


def escape_markdown(text: str) -> str:
    return _MARKDOWN_SYNTAX.sub(r"\\\g<0>", text)


def printable(text: str) -> str:
    """Spell out control characters, which could otherwise drive a terminal or spoil a file."""
    return _UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text)


def one_line(text: str) -> str:
    """Return printable text on one line. Line breaks and tabs become spaces."""
    return printable(" ".join(text.split()))
