"""Parses the rules of a table and the levels of play, and refuses names that do not exist."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from ....schemas.blackjack.model.levels import ADVANCED, CHART_LEVELS, LEVELS, PERFECT, SIMPLE
from ....schemas.blackjack.model.named_tables import table_rules
from ....schemas.blackjack.model.rules import RULES, Rules
from ....schemas.support.errors import InputError, listed, quoted, suggestion

_LEVEL_SPELLINGS = {level.lower().replace("-", ""): level for level in LEVELS}
_LEVEL_SPELLINGS |= {"basic": SIMPLE, "perfect": PERFECT}


def check_keys(given: object, keys: Collection[str], noun: str, where: str) -> None:
    """Refuse a mapping that has a key besides `keys`. The refusal says "no `noun` in `where`"."""
    if not isinstance(given, Mapping):
        raise InputError(f"{where} must map keys to values, and {quoted(given)} does not.")
    for key in given:
        if key not in keys:
            hint = suggestion(str(key), keys) or f" The {noun}s are {listed(keys, 'and')}."
            raise InputError(f"There is no {noun} {quoted(key)} in {where}.{hint}")


def parse_rules(table: str | None, changes: Mapping[str, Any]) -> Rules:
    """Return the rules of a named table, or the default ones, with the caller's changes."""
    check_keys(changes, RULES, "rule", "blackjack")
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
