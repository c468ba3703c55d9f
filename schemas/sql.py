"""Views and macros on top of the stored tables, and safe ways to put text into SQL."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from importlib.resources import files
from typing import TYPE_CHECKING, TypeAlias

from .tables import Column, Table

if TYPE_CHECKING:
    from .manifest import Manifest


@dataclass(frozen=True, eq=False)
class Definition:
    """A view or a macro. A name that starts with an underscore is internal."""

    name: str
    doc: str
    sql: str | Callable[["Manifest"], str]
    """The body: a query, or an expression if there are parameters and no columns."""
    needs: tuple["Relation", ...] = ()
    """The relations that the body names. A book has the definition once it has all of these."""
    parameters: tuple[str, ...] | None = None
    """A macro's parameters as SQL declares them, such as `decks := 6`. None for a view."""
    columns: tuple[Column, ...] = ()
    example: str = ""
    """A query for the SQL reference. The tests run it."""
    key: tuple[str, ...] = ()
    """The columns by which a view's rows are looked up. An export indexes them."""
    reads_one_partition: bool = False
    """Whether the macro's second argument is the key of the only partition that it reads."""
    by_default: "Definition | None" = None
    """A form of the macro that plans faster, for calls without its one optional argument."""
    when_keyed: str = ""
    """A shorter body for queries that spell out the key of every partition that they read."""

    @property
    def signature(self) -> str:
        if self.parameters is None:
            return self.name
        return f"{self.name}({', '.join(self.parameters)})"


Relation: TypeAlias = Table | Definition


def with_needs(relation: Relation) -> set[Relation]:
    """Return a table, view or macro, together with all that it reads."""
    needs = relation.needs if isinstance(relation, Definition) else ()
    return {relation}.union(*map(with_needs, needs))


def tables_behind(relation: Relation) -> set[Table]:
    return {each for each in with_needs(relation) if isinstance(each, Table)}


def sql_file(package: str | None, name: str, **parts: object) -> str:
    """Return the text of a package's `sql/NAME.sql`, with each `$name` replaced by its part."""
    assert package is not None
    text = (files(package) / "sql" / f"{name}.sql").read_text(encoding="utf-8").strip()
    return re.sub(r"\$(\w+)", lambda place: str(parts[place[1]]), text)


def constant(value: object) -> str:
    """Return text, a number, a boolean or a list of those as an SQL constant."""
    if isinstance(value, Iterable) and not isinstance(value, str):
        return f"[{', '.join(map(constant, value))}]"
    return literal(value) if isinstance(value, str) else str(value).lower()


def case(subject: str, branches: Mapping[str, str], otherwise: str = "NULL") -> str:
    """Return a CASE expression that maps each text of `branches` to its SQL."""
    whens = " ".join(f"WHEN {literal(text)} THEN {result}" for text, result in branches.items())
    return f"CASE {subject} {whens} ELSE {otherwise} END"


def literal(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
