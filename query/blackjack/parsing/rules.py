"""Parses the rules of a table and the levels of play, as a caller names them."""

import re
from collections.abc import Mapping
from typing import Any

from ....schemas.blackjack.model.levels import ADVANCED, CHART_LEVELS, LEVELS, PERFECT, SIMPLE
from ....schemas.blackjack.model.named_tables import table_rules
from ....schemas.blackjack.model.rules import RULES, Rules
from ....schemas.support.errors import InputError, listed, quoted, suggestion

_LEVEL_SPELLINGS = {level.lower().replace("-", ""): level for level in LEVELS}
_LEVEL_SPELLINGS |= {"basic": SIMPLE, "perfect": PERFECT}


def parse_rules(table: str | None, changes: Mapping[str, Any]) -> Rules:
    """Return the rules of a named table, or the default ones, with the caller's changes."""
    for name in changes.keys() - RULES.keys():
        hint = suggestion(name, RULES) or f" A rule is {listed(RULES)}."
        raise InputError(f"Blackjack has no rule {quoted(name)}.{hint}")
    return table_rules(table, changes)


def parse_level(text: object) -> str:
    """Return the level of play that some text names, such as `perfect` or `bjc-great`."""
    if isinstance(text, str) and text in LEVELS:
        return text
    spelling = re.sub(r"[\s_-]", "", str(text).lower())
    if spelling not in _LEVEL_SPELLINGS:
        hint = suggestion(str(text), LEVELS) or f" The levels are {listed(LEVELS, 'and')}."
        raise InputError(f"There is no level {quoted(text)}.{hint}")
    return _LEVEL_SPELLINGS[spelling]


def parse_chart_level(text: str) -> str:
    """Return the level of play that some text names, and refuse one that has no chart."""
    level = parse_level(text)
    if level not in CHART_LEVELS:
        raise InputError(
            f"{PERFECT} looks at the very cards, so it has no chart. "
            f"See the {ADVANCED} chart and its exceptions: `oddsbook bj chart --exceptions`."
        )
    return level
