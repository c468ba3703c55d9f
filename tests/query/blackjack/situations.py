"""One corpus of hands, with the actions that each may take, for Python, SQL and the site."""

import duckdb

from oddsbook.query import InputError
from oddsbook.schemas.blackjack.model.rules import DEFAULTS
from oddsbook.schemas.blackjack.tables.layout import STORED
from oddsbook.schemas.sql import constant

_ACTIONS = {"S": "stand", "H": "hit", "D": "double", "P": "split", "R": "surrender"}
# The cards, the number of hands, whether aces were split, changed rules, and the allowed actions.
_SITUATIONS = [
    ("J K", 1, False, {}, "SHDPR"),
    ("10,6", 1, False, {}, "SHDR"),
    ("queen six", 1, False, {"surrender": "none"}, "SHD"),
    ("10S 6♥", 1, False, {"surrender": "early"}, "SHDR"),
    ("2 4 5", 1, False, {}, "SH"),
    ("A K", 1, False, {}, "S"),
    ("1-7", 1, False, {"double_on": "9or10or11"}, "SHR"),
    ("27", 1, False, {"double_on": "9or10or11"}, "SHDR"),
    ("27", 1, False, {"double_on": "10or11"}, "SHR"),
    ("5 6", 1, False, {"double_on": "none"}, "SHR"),
    ("5 6", 1, False, {"double_after_split": False}, "SHDR"),
    ("A A", 1, False, {}, "SHDPR"),
    ("A A", 1, False, {"max_hands": 1}, "SHDR"),
    ("8 3", 2, False, {}, "SHD"),
    ("8 3", 2, False, {"double_after_split": False}, "SH"),
    ("8 8", 3, False, {}, "SHDP"),
    ("8 8", 4, False, {}, "SHD"),
    ("8 8", 2, False, {"max_hands": 2}, "SHD"),
    ("K A", 2, False, {}, "SHD"),
    ("A K", 2, True, {}, "S"),
    ("A 5", 2, False, {}, "SHD"),
    ("A 5", 2, True, {}, "S"),
    ("A 5", 2, True, {"hit_split_aces": True}, "SH"),
    ("A 5 2", 2, True, {"hit_split_aces": True}, "SH"),
    ("A A", 2, True, {}, "S"),
    ("A A", 2, True, {"resplit_aces": True}, "SP"),
    ("A A", 4, True, {"resplit_aces": True}, "S"),
    ("A A", 2, True, {"resplit_aces": True, "hit_split_aces": True}, "SHP"),
    *((cards, 1, False, {}, "") for cards in ("16", "21", "10 -6", "[-5, 6]", "10 x", "0 5")),
    ("9 5", 2, True, {}, ""),
    ("A 5 2", 2, True, {}, ""),
    ("8 3", 3, False, {"max_hands": 2}, ""),
]
SITUATIONS = [
    (
        cards,
        {"hands": hands, "split_aces": split_aces},
        {name: DEFAULTS[name] for name in STORED} | changes,
        {_ACTIONS[letter] for letter in allowed},
    )
    for cards, hands, split_aces, changes, allowed in _SITUATIONS
]
"""Each hand's cards, split, stored rules and actions against a six. No actions is a refusal."""


def actions_in_python(book, cards, split, rules):
    try:
        return set(book.blackjack(**rules).best_action(cards, 6, **split).ev)
    except InputError:
        return set()


def actions_in_sql(book, cards, split, rules):
    arguments = ", ".join(f"{name} := {constant(v)}" for name, v in (split | rules).items())
    try:
        rows = book.sql(f"SELECT action FROM bj_actions(?, 6, {arguments})", [cards]).fetchall()
    except duckdb.InvalidInputException:
        return set()
    return {action for (action,) in rows}
