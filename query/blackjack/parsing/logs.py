"""Reads the rows of a blackjack log: the hand, the action, the count and the rules."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple, cast

from ....schemas.blackjack.model import log_columns
from ....schemas.blackjack.model.named_tables import table_rules
from ....schemas.blackjack.model.rules import DEFAULTS, RULES, Rules, with_changes
from ....schemas.log_columns import PADDING
from ....schemas.support.arguments import as_plain
from ....schemas.support.errors import InputError, quoted
from ...parsing.amounts import parse_count
from ...parsing.log_layouts import LogLayout
from ..lookups.results import Action
from .cards import is_a_hand
from .counts import CountText

_MEANINGS = [column.meaning for column in log_columns.DECISION_COLUMNS]


class LoggedPlay(NamedTuple):
    """One row of a log. What the row leaves blank is None."""

    cards: str
    dealer: str
    action: Action
    hands: int
    split_aces: bool | None
    system: CountText | None
    """The counting system behind the row's count."""
    true_count: float | None
    running_count: float | None
    rules: Rules


def cell_text(cell: Any) -> str:
    """Return a cell of a file or of a data frame as text, which is empty if it is blank."""
    match as_plain(cell):
        case None:
            return ""
        case list() | tuple() as cards:
            return " ".join(map(cell_text, cards))
        case float() as number:  # pandas keeps whole numbers so, in a column that has a gap.
            return str(number).removesuffix(".0")
    return str(cell).strip(PADDING)


def parse_play(texts: tuple[str, ...], usual: Rules) -> LoggedPlay:
    """Read a row's texts, in the order of the layout. `usual` has the rules that it leaves out."""
    row = {meaning: text for meaning, text in zip(_MEANINGS, texts, strict=False) if text}
    if "seen" in row:
        raise InputError(log_columns.NO_CARDS_SEEN)
    if not (action := _action(row.get("action", ""))):
        raise InputError(
            f"{quoted(row.get('action', ''))} is not an action. {log_columns.HOW_TO_ACT}"
        )
    return LoggedPlay(
        cards=row.get("cards", ""),
        dealer=row.get("dealer", ""),
        action=cast(Action, action),
        hands=parse_count(row.get("hands", "1"), "hands"),
        split_aces=_switch(row, "split_aces") if "split_aces" in row else None,
        system=row.get("count"),
        true_count=_count_value(row, "true_count"),
        running_count=_count_value(row, "running_count"),
        rules=_rules(row, usual),
    )


def _rules(row: Mapping[str, str], usual: Rules) -> Rules:
    """Return a row's rules: from its own columns, else from its table, else the usual ones."""
    turned_off = {column: _switch(row, column) for column in log_columns.RULES_OFF if column in row}
    changes: dict[str, Any] = {}
    for column, is_off in turned_off.items():
        rule, value = log_columns.RULES_OFF[column]
        if is_off or value is False:
            changes.setdefault(rule, value if is_off else True)
    changes |= {rule: _rule_value(row, rule) for rule in RULES if rule in row}
    rules = table_rules(row["table"], changes) if "table" in row else with_changes(usual, changes)
    for column, is_off in turned_off.items():
        rule, value = log_columns.RULES_OFF[column]
        if (vars(rules)[rule] == value) != is_off:
            said = str(vars(rules)[rule]).lower()
            raise InputError(f"{column} is {quoted(row[column])}, but {rule} is {said}.")
    return rules


def _rule_value(row: Mapping[str, str], rule: str) -> object:
    if isinstance(DEFAULTS[rule], bool):
        return _switch(row, rule)
    return parse_count(row[rule], rule) if isinstance(DEFAULTS[rule], int) else row[rule]


def _switch(row: Mapping[str, str], column: str) -> bool:
    if (text := row[column].lower()) not in log_columns.SWITCHES:
        raise InputError(f"{column} is yes or no, not {quoted(row[column])}.")
    return log_columns.SWITCHES[text]


def _count_value(row: Mapping[str, str], column: str) -> float | None:
    if column not in row:
        return None
    # No count is in the thousands, so a comma is a decimal mark.
    text = row[column].replace("−", "-").replace(",", ".")
    if not re.fullmatch(r"[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]{1,2})?", text):
        raise InputError(f"{column} is a number, like -2 or 1.5, not {quoted(row[column])}.")
    return float(text)


def _action(text: str) -> str:
    return log_columns.ACTIONS.get(re.sub(log_columns.ACTION_MARKS, "", text.lower()), "")


def _is_a_play(cells: list[str]) -> bool:
    return any(_action(cell.strip(PADDING)) for cell in cells) and any(map(is_a_hand, cells))


LAYOUTS = {"bj_review": LogLayout(log_columns.DECISION_COLUMNS, _is_a_play)}
