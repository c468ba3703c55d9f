"""Adds each row's answer to a polars, pandas or Arrow table, by the SQL macro that does that."""

from collections.abc import Mapping
from typing import Any
from uuid import uuid4

import duckdb

from ...schemas.contents import PARTS
from ...schemas.log_macros import UNTIDY_CSV_HINT
from ...schemas.sql import Definition, constant
from ...schemas.support.arguments import as_plain
from ...schemas.support.errors import InputError, listed, quoted
from .sql_session import SqlSession

_KINDS = {("pandas", "DataFrame"), ("polars", "DataFrame"), ("pyarrow", "Table")}
_ODD_IN_PANDAS = ("category", "interval", "period")


def labelled(session: SqlSession, frame: Any, part: str, arguments: Mapping[str, object]) -> Any:
    """Return a frame with its answers as further columns. Its own columns stay as they are."""
    macro, name = _macro_of(part), f"_frame_{uuid4().hex}"
    library = _library_of(frame)
    call = ", ".join([f"'{name}'", *(_argument(macro, *each) for each in arguments.items())])
    session.register(name, _with_odd_columns_as_text(frame, library))
    try:
        rows = session.sql(f"FROM {macro.name}({call})")
        names = rows.columns[-len(macro.columns) :]
        answers = rows.select(*names).to_arrow_table()
    except duckdb.InvalidInputException as error:
        cause = str(error).removeprefix("Invalid Input Error: ").removesuffix(UNTIDY_CSV_HINT)
        raise InputError(cause) from None
    finally:
        session.unregister(name)
    if library == "pandas":
        return frame.assign(**{it: answers[it].to_numpy(zero_copy_only=False) for it in names})
    if library == "polars":
        return frame.hstack(type(frame)(answers))
    for column in names:
        frame = frame.append_column(column, answers[column])
    return frame


def _library_of(frame: object) -> str:
    for kind in type(frame).__mro__:
        if (library := kind.__module__.partition(".")[0], kind.__name__) in _KINDS:
            return library
    raise InputError(
        f"Cannot label a {type(frame).__name__}. Give a polars, pandas or Arrow table."
    )


def _with_odd_columns_as_text(frame: Any, library: str) -> Any:
    """Return a frame in which text stands for the types of column that DuckDB cannot read."""
    if library == "pandas":
        odd = (it for it, kind in frame.dtypes.items() if kind.name.startswith(_ODD_IN_PANDAS))
        return frame.astype(dict.fromkeys(odd, "string"))
    if library == "polars":
        import polars as pl

        return frame.with_columns(pl.col(pl.Object).map_elements(str, pl.String))
    return frame


def _macro_of(part: str) -> Definition:
    for relation in PARTS.get(part.strip().lower(), ()):
        if isinstance(relation, Definition) and relation.labels_frames:
            return relation
    raise InputError(f"A table is labelled for {listed(PARTS)}, not {quoted(part)}.")


def _argument(macro: Definition, name: str, value: object) -> str:
    known = [each.partition(" :=")[0] for each in (macro.parameters or ())[1:]]
    if name not in known:
        choices = f" It takes {listed(known, 'and')}." if known else ""
        raise InputError(f"{macro.name}, which labels this table, has no argument {name}.{choices}")
    if not isinstance(plain := as_plain(value), str | int | float):
        raise InputError(f"{name} is a text, a number, True or False, not {quoted(value)}.")
    return f"{name} := {constant(str(plain))}"
