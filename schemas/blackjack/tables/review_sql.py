"""The text of the macro `bj_review`, which reads a log's rules, tables and actions."""

from collections.abc import Iterator

from ...log_macros import log_rows
from ...sql import case, constant, literal, sql_file
from ...support.errors import listed
from ..model import log_columns
from ..model.named_tables import NAMED_TABLES, TABLE_SPELLINGS
from ..model.rule_values import CHOICE_MARKS, choices_by_spelling
from ..model.rules import DEFAULTS, RULES
from .rule_sql import parsed_rule

_COUNT_COLUMNS = ("true_count", "running_count", "count", *log_columns.SYSTEM_COLUMNS)
_RULE_BITS = {rule: 1 << number for number, rule in enumerate(RULES)}


def review_sql() -> str:
    """Return the body of `bj_review`."""
    actions = {spelling: literal(action) for spelling, action in log_columns.ACTIONS.items()}
    return sql_file(
        __package__,
        "review",
        rows=log_rows("bj_review", log_columns.DECISION_COLUMNS, *RULES),
        named_table=_named_table(),
        action=case(_without("_log_action", log_columns.ACTION_MARKS), actions),
        rules_in_force=",\n    ".join(map(_rule_in_force, RULES)),
        rules=", ".join(f"_row_{rule}" for rule in RULES),
        contradictions="\n        ".join(_contradictions()),
        table_names=literal(f"Choose {listed(NAMED_TABLES)}."),
        no_cards_seen=literal(log_columns.NO_CARDS_SEEN),
        counts=", ".join(f"_log_{column}" for column in _COUNT_COLUMNS),
        overruled_arguments="\n      + ".join(map(_overruled_argument, RULES)),
        idle_arguments="\n        ".join(map(_idle_argument, RULES)),
        split_against_hands=literal(log_columns.SPLIT_AGAINST_HANDS),
        how_many_hands=literal(log_columns.HOW_MANY_HANDS),
        insurance_has_its_own_row=literal(log_columns.INSURANCE_HAS_ITS_OWN_ROW),
        how_to_act=literal(log_columns.HOW_TO_ACT),
        which_pair=literal(log_columns.WHICH_PAIR),
    )


def _without(cell: str, marks: str) -> str:
    return f"regexp_replace(lower({cell}), {literal(marks)}, '', 'g')"


def _named_table() -> str:
    """Return SQL for the rules of a row's table, as a list of texts in the order of `RULES`."""
    rules = {
        spelling: constant(str(value).lower() for value in vars(NAMED_TABLES[name]).values())
        for spelling, name in choices_by_spelling(TABLE_SPELLINGS).items()
    }
    return case(_without("_log_table", CHOICE_MARKS), rules)


def _rule_in_force(rule: str) -> str:
    """Return SQL for a row's rule: from its own columns, else its table, else the argument."""
    turned_off = (
        f"CASE try_cast(_log_{column} AS BOOLEAN) WHEN true THEN {literal(str(off.value))}"
        + (" WHEN false THEN 'true' END" if off.value is False else " END")
        for column, off in log_columns.RULES_OFF.items()
        if off.rule == rule
    )
    sources = [f"_log_{rule}", *turned_off, f"_table[{list(RULES).index(rule) + 1}]"]
    return f"coalesce({', '.join(sources)}, _usual_{rule}) AS _row_{rule}"


def _contradictions() -> Iterator[str]:
    """Yield a WHEN for each column that turns a rule off, for rows in which it does not hold."""
    for column, off in log_columns.RULES_OFF.items():
        yield (
            f"WHEN _log_{column} IS NOT NULL AND try_cast(_log_{column} AS BOOLEAN) "
            f"IS DISTINCT FROM (_{off.rule} = {constant(off.value)}) THEN "
            f"concat('{column} is \"', _log_{column}, '\", but {off.rule} is ', _{off.rule}, '.')"
        )


def _overruled_argument(rule: str) -> str:
    """Return SQL for a rule's bit, if its argument is neither the default nor the row's rule."""
    default, argument = constant(DEFAULTS[rule]), f"_usual_{rule}"
    return (
        f"CASE WHEN coalesce({argument} IN ({default}::VARCHAR, _row_{rule}), true) "
        f"OR {parsed_rule(rule, argument)} IN ({default}, _{rule}) "
        f"THEN 0 ELSE {_RULE_BITS[rule]} END"
    )


def _idle_argument(rule: str) -> str:
    """Return a WHEN that gives the problem of a log in which a rule's argument served no row."""
    return (
        f"WHEN _idle_arguments & {_RULE_BITS[rule]} > 0 THEN concat('Every row of the log has "
        f"another {rule} than ', _usual_{rule}, '. Leave that argument out.')"
    )
