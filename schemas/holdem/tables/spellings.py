"""The scalar macros that put typed hands and classes into the book's spelling."""

from ...card_macros import CARD_LIST
from ...sql import Definition, sql_file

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
    sql_file(__package__, "one_class"),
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

RELATIONS = (CARDS, ONE_CLASS, HAND, CLASS)
