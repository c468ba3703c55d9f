"""The SQL that parses a rule's typed value, and the SQL that says which actions are allowed."""

from collections.abc import Mapping, Sequence
from typing import Any

from ...sql import case, constant, literal
from ..model.actions import RULED_OUT, Action
from ..model.rule_values import NAMED_DOUBLES
from ..model.rules import DEFAULTS, RULES
from .layout import STORED, rule_column

_IN_DOUBLING_RANGE = {
    name: f"_total BETWEEN {totals.start} AND {totals.stop - 1}"
    for name, totals in NAMED_DOUBLES.items()
    if totals
}
_FACTS: dict[str, str | bool] = {
    "natural": False,  # `ranked.sql` prices a natural before it asks.
    "charlie": False,  # The book stores no Charlie, and no doubling on three cards.
    "double_any_cards": False,
    "pair": "(_pair IS NOT NULL)",
    "split": "(_count > 1)",
    "from_aces": "_split_aces",
    "at_hand_limit": "(_count >= _max_hands)",
    "doubling_total": case("_double_on", _IN_DOUBLING_RANGE, "false"),
    "surrender_offered": "(_surrender != 'none')",
}
"""The facts of `RULED_OUT` in `ranked.sql`. A fact that is not here is the column `_FACT`."""

_OTHER_SPELLINGS = {
    "blackjack_pays": ("3:2", "6:5"),
    "double_on": ("9-11", "10-11"),
    "surrender": ("no", "ls", "es"),
}


def stored_values(rule: str) -> Sequence[Any]:
    """Return the values of a rule that SQL can answer for."""
    return STORED.get(rule, [DEFAULTS[rule]])


def parsed_rule(rule: str, text: str) -> str:
    """Return SQL that turns a rule's `text` into its value, or into NULL if the book lacks it."""
    choices, kind = stored_values(rule), rule_column(rule).type
    typed = f"lower(trim({text}))"
    if (read := RULES[rule].read) and (spellings := _OTHER_SPELLINGS.get(rule)):
        typed = case(typed, {each: literal(str(read(each))) for each in spellings}, typed)
    # As an integer, 6.4 decks would be rounded to 6.
    value = f"try_cast({typed} AS {'DOUBLE' if kind == 'INTEGER' else kind})"
    listing = f"({constant(choices)}::{kind}[])"
    return f"{listing}[list_position({listing}, {value})]"


def is_allowed(action: Action, **supposed: bool) -> str:
    """Return SQL for whether a hand may take an action, perhaps with some facts `supposed`."""
    facts = _FACTS | supposed

    def holds(ruled_out: Mapping[str, bool]) -> str:
        terms = ((facts.get(fact, f"_{fact}"), value) for fact, value in ruled_out.items())
        return " AND ".join(f"{'' if value else 'NOT '}{fact}" for fact, value in terms)

    return f"NOT ({' OR '.join(map(holds, RULED_OUT[action]))})"
