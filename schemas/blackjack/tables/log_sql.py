"""The text of `bj_best_all` and `bj_review`, which read a log's rules, tables and actions."""

from collections.abc import Iterator, Sequence

from ...log_columns import LogColumn
from ...log_macros import log_rows
from ...sql import case, constant, literal, sql_file
from ...support.errors import listed
from ..model import log_columns
from ..model.actions import RULED_OUT
from ..model.named_tables import NAMED_TABLES, TABLE_SPELLINGS
from ..model.rule_values import CHOICE_MARKS, choices_by_spelling
from ..model.rules import DEFAULTS, RULES
from .rule_sql import argument_value, ranking_sql

_COUNT_COLUMNS = ("true_count", "running_count", "count", *log_columns.SYSTEM_COLUMNS)
_RULE_BITS = {rule: 1 << number for number, rule in enumerate(RULES)}
_WORDING = {
    "action_names": constant([*RULED_OUT, "noinsurance", "insurance"]),
    "table_names": literal(f"Choose {listed(NAMED_TABLES)}."),
    "no_cards_seen": literal(log_columns.NO_CARDS_SEEN),
    "how_many_hands": literal(log_columns.HOW_MANY_HANDS),
    "split_against_hands": literal(log_columns.SPLIT_AGAINST_HANDS),
    "which_pair": literal(log_columns.WHICH_PAIR),
    "insurance_has_its_own_row": literal(log_columns.INSURANCE_HAS_ITS_OWN_ROW),
    "how_to_act": literal(log_columns.HOW_TO_ACT),
}


def best_all_sql() -> str:
    """Return the body of `bj_best_all`."""
    answers = sql_file(__package__, "best_all", **_WORDING)
    return _log_macro("bj_best_all", log_columns.HAND_COLUMNS, answers, "`oddsbook bj hand` plays")


def review_sql() -> str:
    """Return the body of `bj_review`."""
    actions = {spelling: literal(action) for spelling, action in log_columns.ACTIONS.items()}
    played = case(_without("_log_action", log_columns.ACTION_MARKS), actions)
    return _log_macro(
        "bj_review",
        log_columns.DECISION_COLUMNS,
        sql_file(__package__, "review", **_WORDING),
        "`oddsbook bj review` grades",
        f"_log_action, _log_insurance, {played} AS _played,",
    )


def _log_macro(
    macro: str, columns: Sequence[LogColumn], answers: str, at_a_count: str, of_the_action: str = ""
) -> str:
    """Return the body of a macro that gives each row of a log the `answers` of its hand.

    `answers` is a query of `_hands`, which has each distinct hand with its ranked actions.
    """
    apart = {"cards", "dealer", *_COUNT_COLUMNS}
    cells = [f"_log_{column.meaning}" for column in columns if column.meaning not in apart]
    asked = """SELECT _questions.*, _values, [_hand._read, _upcard._read] AS _typed
FROM _questions LEFT JOIN _settings USING (_setting)
LEFT JOIN _spellings _hand ON _hand._text = _log_cards
LEFT JOIN _spellings _upcard ON _upcard._text = _log_dealer"""
    return sql_file(
        __package__,
        "log_hands",
        rows=log_rows(macro, columns),
        packed_cells=", ".join(
            f"chr(31) || '{at}:' || replace({cell}, chr(31), '?')" for at, cell in enumerate(cells)
        ),
        unpacked_cells=", ".join(
            f"nullif(regexp_extract(_setting, '\\x1f{at}:([^\\x1f]*)', 1), '') AS {cell}"
            for at, cell in enumerate(cells)
        ),
        arguments=", ".join(f"{rule}::VARCHAR AS _usual_{rule}" for rule in RULES),
        named_table=_named_table(),
        rules_in_force=",\n      ".join(map(_rule_in_force, RULES)),
        rules=", ".join(f"_row_{rule}" for rule in RULES),
        usual_rules=", ".join(f"_usual_{rule}" for rule in RULES),
        contradictions="\n        ".join(_contradictions()),
        counts=", ".join(f"_log_{column}" for column in _COUNT_COLUMNS),
        no_counts=literal(f"SQL has no EVs at a count. {at_a_count} this row."),
        overruled_arguments="\n      + ".join(map(_overruled_argument, RULES)),
        idle_arguments="\n        ".join(map(_idle_argument, RULES)),
        of_the_action=of_the_action,
        ranked=ranking_sql(asked, "_log_cards, _log_dealer, _setting,"),
        answers=answers,
        **_WORDING,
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
        value = argument_value(off.rule, "_values")
        yield (
            f"WHEN _log_{column} IS NOT NULL AND try_cast(_log_{column} AS BOOLEAN) "
            f"IS DISTINCT FROM ({value} = {constant(off.value)}) THEN "
            f"concat('{column} is \"', _log_{column}, '\", but {off.rule} is ', {value}, '.')"
        )


def _overruled_argument(rule: str) -> str:
    """Return SQL that gives a rule's bit if a log row overrules that rule's argument, or else 0.

    A row overrules the argument when the argument is not the default and the row is played under
    another value of the rule.
    """
    default, argument = constant(DEFAULTS[rule]), f"_usual_{rule}"
    usual, in_force = (argument_value(rule, values) for values in ("_usual_rules", "_values"))
    return (
        f"CASE WHEN coalesce({argument} IN ({default}::VARCHAR, _row_{rule}), true) "
        f"OR {usual} IN ({default}, {in_force}) "
        f"THEN 0 ELSE {_RULE_BITS[rule]} END"
    )


def _idle_argument(rule: str) -> str:
    """Return a WHEN that gives the problem of a log in which a rule's argument served no row."""
    return (
        f"WHEN _idle_arguments & {_RULE_BITS[rule]} > 0 THEN concat('Every row of the log has "
        f"another {rule} than ', _usual_{rule}, '. Leave that argument out.')"
    )
