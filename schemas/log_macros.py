"""The SQL that reads a user's log, and finds its columns as `log_columns.py` declares them."""

from collections.abc import Iterable, Sequence

from .log_columns import NO_PART_OF_A_NAME, PADDING, LogColumn, bare_name
from .sql import Definition, constant, literal
from .tables import Column

CSV_SETTINGS = (
    "header = true, skip = 0, comment = '', quote = '\"', escape = '\"', all_varchar = true"
)
"""How DuckDB must read a log. Left to guess, it drops some rows and reads T as true."""
CSV_ENDING = r"(?i)\.(csv|tsv|txt)(\.gz|\.zst)?$"
"""The pattern of the names that any client takes for a CSV file."""
UNTIDY_CSV_HINT = (
    " If it is a CSV file with a title, or whose rows differ in length, use `oddsbook sql`."
)
PROBLEM = Column("problem", "VARCHAR", "NULL for a good row. A bad row has its cause here.")

_BARE_NAME = Definition(
    "_bare_name",
    "A column's heading without case, spaces or marks.",
    f"regexp_replace(lower(_heading), {literal(NO_PART_OF_A_NAME.pattern)}, '', 'g')",
    parameters=("_heading",),
)

LOG_FILE = Definition(
    "_log_file",
    "The CSV file that a macro reads when it is given a name, or '' if the name is not that of a "
    "CSV file. Oddsbook's own session redefines this, to read a tidy copy of the file.",
    f"CASE WHEN regexp_matches(_name, {literal(CSV_ENDING)}) THEN _name ELSE '' END",
    parameters=("_name", "_macro"),
)

_LOG_QUERY = Definition(
    "_log_query",
    "The text of a query for all of a table, a view or a file. A CSV file is read as text.",
    f"""coalesce(
  'FROM read_csv(''' || replace(nullif(_log_file(trim(_name, '"'), _macro), ''), '''', '''''')
    || ''', union_by_name = true, ' || {literal(CSV_SETTINGS)} || ')',
  concat('FROM query_table(''', replace(_name, '''', ''''''), ''')'))""",
    (LOG_FILE,),
    ("_name", "_macro"),
)

_IS_OWN_NAME = "lambda _it: _bare_name(_it) = _bare_name(_meaning)"
_FITTING = "list_filter(_cells, lambda _it: regexp_matches(_it, _fits))"
_LOG_CELL = Definition(
    "_log_cell",
    "A row's cell for one meaning. _names and _cells are those of the columns that may have the "
    "meaning, and end with an empty column.",
    f"""CASE
  WHEN len(_names) = 1 AND _is_required THEN error(concat('The log has no column ', _meaning, '.',
    {literal(UNTIDY_CSV_HINT)}))
  WHEN len(_names) = 1 THEN NULL
  WHEN len(_names) = 2 THEN _cells[1]
  WHEN _fits <> '' AND list_unique({_FITTING}) < 2 THEN coalesce({_FITTING}[1], _cells[1])
  WHEN _fits = '' AND len(list_filter(_names, {_IS_OWN_NAME})) = 1
    THEN _cells[list_position(list_transform(_names, {_IS_OWN_NAME}), true)]
  ELSE error(concat('The columns ', array_to_string(_names[:-2], ' and '), ' could each be ',
    _meaning, '. Leave out or rename all but one.'))
END""",
    (_BARE_NAME,),
    ("_meaning", "_is_required", "_fits", "_names", "_cells"),
)

_UNPADDED = Definition(
    "_unpadded",
    "A cell's text without its padding, or NULL if it is blank. The tests are far quicker than "
    "trim. Most cells pass the first: no character from ( to ~ is padding.",
    f"""CASE
  WHEN ascii(_cell) BETWEEN 40 AND 126 AND ascii(_cell[-1]) BETWEEN 40 AND 126 THEN _cell
  WHEN regexp_matches(_cell, {literal(f"^[{PADDING}]|[{PADDING}]$|^$")})
    THEN nullif(trim(_cell, {literal(PADDING)}), '')
  ELSE _cell
END""",
    parameters=("_cell",),
)

RELATIONS = (_BARE_NAME, LOG_FILE, _LOG_QUERY, _LOG_CELL, _UNPADDED)


def log_rows(macro: str, columns: Sequence[LogColumn], *arguments: str) -> str:
    """Return a query of the log that a macro is given as `table_name`. It needs `RELATIONS`.

    In the query, `_own` is the whole row and `_row` is its number. Each of `columns` has its text
    in `_log_MEANING`. Each of the macro's `arguments` has its value in `_usual_NAME`.
    """
    found = [
        "_own, _row",
        *(f"{name}::VARCHAR AS _usual_{name}" for name in arguments),
        *map(_candidates, columns),
    ]
    kept = ["_own, _row", *(f"_usual_{name}" for name in arguments)]
    chosen = [*kept, *map(_chosen_cell, columns)]
    read = [*kept, *(f"_unpadded(_cell_{c.meaning}) AS _log_{c.meaning}" for c in columns)]
    # Numbering the rows takes one thread. Only a sort lets all threads do the work that follows.
    numbered = f"SELECT _log AS _own, row_number() OVER () AS _row FROM {_source(macro)}"
    query = f"(SELECT _own, _row, _own.*, NULL AS _no_column FROM ({numbered} ORDER BY _row))"
    for selected in (found, chosen, read):
        query = "(SELECT " + ",\n    ".join(selected) + f"\n  FROM {query})"
    return f"FROM {query}"


def log_has_any(macro: str, columns: Sequence[LogColumn]) -> str:
    """Return a query whose `_has_any` says whether a macro's log has any of these columns.

    DuckDB finds that out as it plans, and so can drop the work for columns that are not there.
    """
    found = _named(name for column in columns for name in column.spellings)
    source = f"{_source(macro)}, (SELECT NULL AS _no_column)"
    return f"SELECT len([UNPACK(alias({found}))]) > 1 AS _has_any FROM {source}"


def _source(macro: str) -> str:
    return f"query(_log_query(table_name, {literal(macro)})) _log"


def _named(spellings: Iterable[str]) -> str:
    # DuckDB refuses a COLUMNS that matches nothing, so this one also matches _no_column.
    wanted = constant([*spellings, bare_name("_no_column")])
    return f"COLUMNS(lambda _name: list_contains({wanted}, _bare_name(_name)))"


def _candidates(column: LogColumn) -> str:
    """Return SQL that selects the columns which have one of a column's names."""
    found = _named(column.spellings)
    if _is_simple(column):
        return f"coalesce(UNPACK({found}::VARCHAR)) AS _cell_{column.meaning}"
    return (
        f"[UNPACK(alias({found}))] AS _names_{column.meaning},\n"
        f"    [UNPACK({found}::VARCHAR)] AS _cells_{column.meaning}"
    )


def _chosen_cell(column: LogColumn) -> str:
    meaning = column.meaning
    if _is_simple(column):
        return f"_cell_{meaning}"
    about = ", ".join(map(constant, (meaning, column.is_required, column.fits)))
    return f"_log_cell({about}, _names_{meaning}, _cells_{meaning}) AS _cell_{meaning}"


def _is_simple(column: LogColumn) -> bool:
    """Return whether a column is optional and has one name, so that it needs no `_log_cell`."""
    return len(column.spellings) == 1 and not column.is_required
