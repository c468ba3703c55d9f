"""The SQL that reads typed rules, and ranks the actions that they allow a hand."""

from collections.abc import Sequence
from typing import Any

from ...sql import case, constant, literal, sql_file, text_list
from ...support.errors import listed
from ..model.actions import ONLY_ACES_MAKE_ACES, RULED_OUT, Action
from ..model.cards import VALUE_OF_RANK
from ..model.log_columns import SWITCHES
from ..model.rule_values import NAMED_DOUBLES
from ..model.rules import DEFAULTS, RULES
from .layout import SPLIT_RULE_COLUMNS, SQL_TYPES, STORED

_IN_DOUBLING_RANGE = {
    name: f"_total BETWEEN {totals.start} AND {totals.stop - 1}"
    for name, totals in NAMED_DOUBLES.items()
    if totals
}
_FACTS: dict[str, str | bool] = {
    "natural": False,  # `ranked.sql` settles a natural before it asks.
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


_ABOUT_THE_HAND = {"hands": STORED["max_hands"], "split_aces": (True, False)}
ARGUMENTS = (*RULES, *_ABOUT_THE_HAND)
"""What a lookup is told besides its cards. Only the last may be NULL."""


RANK_LETTERS = literal("".join(VALUE_OF_RANK))
SPLIT_RULES = [each.name for each in SPLIT_RULE_COLUMNS[2:]]  # The first two are the family.
_VALUE_NAMES = {"hands": "_said_count", "split_aces": "_said_aces"}


def ranking_sql(asked: str, carried: str = "") -> str:
    """Return a query that ranks the allowed actions of each hand that is `asked`, best first.

    `asked` has the columns `_typed` and `_values`, from `_bj_typed_cards` and `_bj_arguments`. In
    the result, an action is its place in `RULED_OUT`, from 1, and its `_loss` is its EV negated.
    """
    values = (
        f"{argument_value(name, '_values')} AS {_VALUE_NAMES.get(name, f'_{name}')}"
        for name in (*STORED, *_VALUE_NAMES)
    )
    return sql_file(
        __package__,
        "ranked",
        asked=asked,
        carried=carried,
        argument_values=",\n          ".join(values),
        only_aces_make_aces=literal(ONLY_ACES_MAKE_ACES),
        ranks=RANK_LETTERS,
        aces_may_hit=is_allowed("hit", split_aces=True),
        **{f"may_{action}": is_allowed(action) for action, cases in RULED_OUT.items() if cases},
        split_rules=", ".join(f"_{rule}" for rule in SPLIT_RULES).replace(
            "_max_hands", "_max_hands - _count + 1"
        ),
    )


def _choices(name: str) -> Sequence[Any]:
    """Return the values of an argument that SQL can answer for."""
    return (STORED | _ABOUT_THE_HAND).get(name) or [DEFAULTS[name]]


def arguments_sql() -> str:
    """Return the body of `_bj_arguments`, which looks each text up among all its spellings."""
    values = {
        f"{number}:{spelling}": str(value).lower()
        for number, name in enumerate(ARGUMENTS, start=1)
        for spelling, value in _values_by_spelling(name).items()
    }
    refusals = (
        f"In SQL, {name} is {listed(map(constant, _choices(name)))}, not " for name in ARGUMENTS
    )
    return sql_file(
        __package__,
        "arguments",
        spellings=text_list(values),
        values=text_list(values.values()),
        refusals=text_list(refusals),
    )


def argument_value(name: str, values: str) -> str:
    """Return SQL for one argument's value, out of a list that `_bj_arguments` gave."""
    kind = SQL_TYPES[type(_choices(name)[0])]
    text = f"{values}[{ARGUMENTS.index(name) + 1}]"
    return text if kind == "VARCHAR" else f"try_cast({text} AS {kind})"


def _values_by_spelling(name: str) -> dict[str, Any]:
    """Return an argument's values by their spellings. A number is spelled as a double."""
    choices = _choices(name)
    if isinstance(choices[0], bool):
        spellings: dict[str, Any] = {**SWITCHES, "1.0": True, "0.0": False}
    else:
        spellings = {it if isinstance(it, str) else str(float(it)): it for it in choices}
    if name in _OTHER_SPELLINGS and (read := RULES[name].read):
        spellings |= {each: read(each) for each in _OTHER_SPELLINGS[name]}
    return {spelling: value for spelling, value in spellings.items() if value in choices}


def is_allowed(action: Action, **supposed: bool) -> str:
    """Return SQL for whether a hand may take an action, perhaps with some facts `supposed`."""
    facts = _FACTS | supposed
    open_cases = []  # Leaving out what is known makes a lookup quicker to plan.
    for ruled_out in RULED_OUT[action]:
        terms = [(facts.get(fact, f"_{fact}"), value) for fact, value in ruled_out.items()]
        if all(fact == value for fact, value in terms if isinstance(fact, bool)):
            unknown = (
                f"{'' if it else 'NOT '}{fact}" for fact, it in terms if isinstance(fact, str)
            )
            open_cases.append(" AND ".join(unknown))
    return f"NOT ({' OR '.join(open_cases)})"
