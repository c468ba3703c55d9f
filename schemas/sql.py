"""Views and macros on top of the stored tables, and safe ways to put text into SQL."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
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
    is_kept: bool = False
    """Whether the catalogue keeps this small view's rows, so that no query has to derive them."""
    is_unordered: bool = False
    """Whether a view's rows come in any order, so that an export has to sort them by its key."""
    labels_frames: bool = False
    """Whether this is the macro by which `Book.label` answers a table's rows for its game."""
    is_exported_by_default: bool = True
    """Whether an export writes this view without being given its name."""

    @property
    def signature(self) -> str:
        if self.parameters is None:
            return self.name
        return f"{self.name}({', '.join(self.parameters)})"

    def body(self, manifest: "Manifest") -> str:
        return self.sql if isinstance(self.sql, str) else self.sql(manifest)

    def pasted(self, argument: str, manifest: "Manifest") -> str:
        """Return a macro's body for its one `argument`, which DuckDB plans faster than a call."""
        [parameter] = self.parameters or ()
        outside_texts = rf"('[^']*')|\b{parameter}\b"
        return re.sub(outside_texts, lambda it: it[1] or argument, self.body(manifest))


Relation: TypeAlias = Table | Definition


def tables_behind(relation: Relation) -> set[Table]:
    """Return the stored tables that a table, view or macro reads."""
    if isinstance(relation, Table):
        return {relation}
    return set().union(*map(tables_behind, relation.needs))


def columns_of(relation: Relation) -> tuple[Column, ...]:
    return relation.all_columns if isinstance(relation, Table) else relation.columns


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


def text_list(items: Iterable[object]) -> str:
    """Return SQL for a long list of texts. DuckDB splits one far faster than it parses many."""
    texts, separator = list(map(str, items)), "|"
    while any(separator in text for text in texts):
        separator = f"<{separator}>"
    return f"string_split({literal(separator.join(texts))}, {literal(separator)})"


def path_list(paths: Iterable[Path]) -> str:
    """Return SQL for a list of files, in whose names DuckDB will take nothing for a wildcard."""
    return constant(re.sub(r"[*?[]", r"[\g<0>]", path.as_posix()) for path in paths)


def case(subject: str, branches: Mapping[str, str], otherwise: str = "NULL") -> str:
    """Return a CASE expression that maps each text of `branches` to its SQL."""
    whens = " ".join(f"WHEN {literal(text)} THEN {result}" for text, result in branches.items())
    return f"CASE {subject} {whens} ELSE {otherwise} END"


def literal(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
