"""The usual rules of some places, such as `european`. A casino may differ in any of them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ...support.errors import InputError
from .rule_values import parse_choice
from .rules import BUSTED_PLUS_ONE, DEFAULTS, Rules, idle_rules, with_changes

NAMED_TABLES = {
    "vegas-strip": Rules(decks=4, hit_soft_17=False, surrender="none"),
    "downtown": Rules(decks=2, surrender="none"),
    "atlantic-city": Rules(decks=8, hit_soft_17=False),
    "european": Rules(hit_soft_17=False, double_on="9-11", surrender="none", peek=False),
    "australian": Rules(
        decks=8,
        hit_soft_17=False,
        double_on="9-11",
        max_hands=3,
        surrender="none",
        peek=False,
        loses=BUSTED_PLUS_ONE,
    ),
}
TABLE_SPELLINGS = {
    "vegas-strip": ["strip", "las vegas strip"],
    "downtown": ["vegas downtown", "downtown vegas", "downtown las vegas"],
    "atlantic-city": ["ac"],
    "european": ["europe", "euro"],
    "australian": ["australia"],
}


def parse_table_name(text: object) -> str:
    """Return the key in `NAMED_TABLES` that some text spells."""
    return parse_choice(text, TABLE_SPELLINGS, "a named table")


def table_rules(table: object, changes: Mapping[str, Any]) -> Rules:
    """Return the rules of a named table, or the default ones, with some changed.

    A change that cannot matter is refused. A rule of the table that a change makes idle is dropped.
    """
    rules = (
        Rules(**changes)
        if table is None
        else with_changes(NAMED_TABLES[parse_table_name(table)], changes)
    )
    for name, refusal in idle_rules(rules).items():
        if name in changes:
            raise InputError(refusal)
        rules = replace(rules, **{name: DEFAULTS[name]})
    return rules
