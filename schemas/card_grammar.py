"""The ways in which people write cards, declared once for Python, SQL and JavaScript.

Each language splits typed text into words by the same steps:

1. Put it in lower case, and drop what matches `INVISIBLE`.
2. Replace each character of `LOOK_ALIKES`.
3. Replace each phrase of `IN_WORDS`, where it stands as whole words.
4. Split it at `SEPARATORS`.

A word is then a run of `CARD`s. The patterns use only what Python's `re`, DuckDB's RE2 and
JavaScript read alike, and `\\uXXXX` for a character that is hard to see.
"""

from .cards import RANK_WORDS, SUIT_SYMBOLS, SUITS

_INVISIBLE_CODES = (
    *(0xAD, 0x61C, 0x180E, 0xFE0E, 0xFE0F, 0xFEFF),
    *(*range(0x200B, 0x2010), *range(0x202A, 0x202F), *range(0x2060, 0x2070)),
)
INVISIBLE_MARKS = "".join(map(chr, _INVISIBLE_CODES))
"""The zero-width marks and variation selectors that come along with pasted suit symbols."""
INVISIBLE = "[" + "".join(rf"\u{code:04x}" for code in _INVISIBLE_CODES) + "]"

_FULL_WIDTH_OFFSET = 0xFEE0
_HAS_A_FULL_WIDTH_FORM = "0123456789abcdefghijklmnopqrstuvwxyz,;|/-[]()'\"*"
LOOK_ALIKES = {
    **dict(zip(SUIT_SYMBOLS + "♧♢♡♤", SUITS * 2, strict=True)),
    **{chr(ord(plain) + _FULL_WIDTH_OFFSET): plain for plain in _HAS_A_FULL_WIDTH_FORM},
    **dict.fromkeys("\N{NO-BREAK SPACE}\N{IDEOGRAPHIC SPACE}", " "),
}
"""The plain character for each suit symbol, full-width character and unusual space."""

SUIT_WORDS = dict(
    zip((" of clubs", " of diamonds", " of hearts", " of spades"), SUITS, strict=True)
)
IN_WORDS = RANK_WORDS | SUIT_WORDS
"""The letter for each rank and suit that is spelled out, as in `ace of hearts`."""

_SPACES = r"\t-\r \u0085\u1680\u2000-\u200a\u2028\u2029\u202f\u205f"
_QUOTES = r"""'"\u2018-\u201d"""
SEPARATORS = rf"[{_SPACES}{_QUOTES},;|/\-\[\]()]+"

CARD = "joker|jk|(?:10|[2-9tjqka])[cdhs]"
"""The regular expression for one poker card in normalised text, such as `ah`, `10s` or `joker`.

Normalised text is in lower case, with plain letters for suit symbols and spelled-out names.
"""
