"""Reads the name of a level of play."""

import re

from ...schemas.blackjack.levels import ADVANCED, CHART_LEVELS, LEVELS, PERFECT, SIMPLE
from ...schemas.errors import InputError, listed, quoted, suggestion

_SPELLINGS = {level.lower().replace("-", ""): level for level in LEVELS}
_SPELLINGS |= {"basic": SIMPLE, "perfect": PERFECT}


def parse_level(text: object) -> str:
    if isinstance(text, str) and text in LEVELS:
        return text
    spelling = re.sub(r"[\s_-]", "", str(text).lower())
    if spelling not in _SPELLINGS:
        hint = suggestion(str(text), LEVELS) or f" The levels are {listed(LEVELS, 'and')}."
        raise InputError(f"There is no level {quoted(text)}.{hint}")
    return _SPELLINGS[spelling]


def parse_chart_level(text: str) -> str:
    level = parse_level(text)
    if level not in CHART_LEVELS:
        raise InputError(
            f"{PERFECT} looks at the very cards, so it has no chart. "
            f"See the {ADVANCED} chart and its exceptions: `oddsbook bj chart --exceptions`."
        )
    return level
