"""The scalar macros that put typed hands and classes into the book's spelling."""

import re

from ...card_macros import CARD_LIST
from ...cards import RANKS
from ...sql import Definition, literal, sql_file
from ..model.range_notation import CLASS as CLASS_SHAPE, SPACED_CLASS, SYMBOLS


def replacement_for_re2(replacement: str) -> str:
    """Return the replacement of one of the range notation's rewrites as DuckDB writes it."""
    return re.sub(r"\\g<(\d)>", r"\\\1", replacement)


PLAIN_SYMBOLS = (
    "translate(lower(_typed::VARCHAR), "
    f"{literal(''.join(SYMBOLS))}, {literal(''.join(SYMBOLS.values()))})"
)
"""SQL for a macro's `_typed` in lower case, with its symbols made plain."""
INVISIBLE_REWRITES = ((r"[\p{Cf}\p{Mn}]", ""), (r"\pZ", " "))
"""The patterns of invisible marks and of unusual spaces, each with what replaces it."""

_PLAIN_TEXT = Definition(
    "_holdem_plain_text",
    "A typed class in lower case, with its symbols made plain. Plain text takes a short cut.",
    r"CASE WHEN regexp_full_match(_typed::VARCHAR, '[\w ,+]*') THEN lower(_typed::VARCHAR) ELSE "
    + PLAIN_SYMBOLS
    + "".join(f"\n  .regexp_replace('{odd}', '{plain}', 'g')" for odd, plain in INVISIBLE_REWRITES)
    + " END",
    parameters=("_typed",),
)

CARDS = Definition(
    "_holdem_cards",
    "Typed cards as a list like [Ah, Tc], or NULL if they are not cards of this deck.",
    """list_transform([_card_list(_typed)], lambda _listed:
  CASE WHEN NOT list_contains(_listed, 'Jk') THEN _listed END)[1]""",
    needs=(CARD_LIST,),
    parameters=("_typed",),
)

ONE_CLASS = Definition(
    "_holdem_one_class",
    "A typed class in its standard spelling, or NULL if it is not one class.",
    sql_file(
        __package__,
        "one_class",
        spaced=literal(SPACED_CLASS[0]),
        closed=literal(replacement_for_re2(SPACED_CLASS[1])),
        shape=CLASS_SHAPE,
        ranks=RANKS,
    ),
    needs=(_PLAIN_TEXT,),
    parameters=("_typed",),
)

HAND = Definition(
    "holdem_hand",
    "Two cards as `holdem_matchups` spells them, like `AhKh`. NULL for anything else.",
    sql_file(__package__, "hand"),
    needs=(CARDS,),
    parameters=("hand",),
    example="SELECT holdem_hand('kh A♥')",
)

CLASS = Definition(
    "holdem_class",
    "The class of two cards, or a class in the book's spelling, like `AKs`. Otherwise NULL.",
    """list_transform([holdem_hand(hand)], lambda _both: coalesce(
  _both[1] || _both[3]
    || CASE WHEN _both[1] = _both[3] THEN '' WHEN _both[2] = _both[4] THEN 's' ELSE 'o' END,
  _holdem_one_class(hand)))[1]""",
    needs=(HAND, ONE_CLASS),
    parameters=("hand",),
    example="SELECT holdem_class('Kh Ah'), holdem_class('10jO')",
)

RELATIONS = (_PLAIN_TEXT, CARDS, ONE_CLASS, HAND, CLASS)
