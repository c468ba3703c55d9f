"""Defines a check of the tables' logic, and runs such checks. Each game declares its own."""

import re
import shlex
from collections.abc import Callable, Iterable, Sequence
from math import isclose
from pathlib import Path
from typing import Any, NamedTuple, Self, TypeAlias

import duckdb

from ...schemas.catalogue import preamble, statement
from ...schemas.contents import PARTS, RELATIONS
from ...schemas.manifest import Manifest
from ...schemas.support.database import connect
from ...schemas.tables import Recipe, Table
from .files import REBUILD
from .results import Problem

Places: TypeAlias = Iterable[Sequence[object]]

TOLERANCE = 1e-9
"""How far two floats may differ and still agree. Counts must agree exactly."""

_NEAR = f"CREATE MACRO near(a, b) AS abs(a - b) <= {TOLERANCE} * greatest(1, least(abs(a), abs(b)))"


class AuditDatabase:
    """A database of the tables that are being verified. It never builds anything."""

    def __init__(
        self, root: Path, manifest: Manifest, recipes: Sequence[Recipe], seed: int | None
    ) -> None:
        entries = {recipe.name: manifest.entries[recipe.name] for recipe in recipes}
        self.manifest = Manifest(entries, manifest.own)
        self.tables = {table for recipe in recipes for table in recipe.tables}
        self._seed = seed
        self.connection = connect()
        self.connection.execute(preamble(root) + _NEAR)
        self._defined: set[Table] = set()

    def define(self, tables: Iterable[Table]) -> None:
        for table in set(tables) - self._defined:
            self.connection.execute(statement(table, self.manifest))
            self._defined.add(table)

    def rows(self, query: str, *parameters: object) -> list[tuple[Any, ...]]:
        return self.connection.execute(query, parameters).fetchall()

    def sample(self, count: int, query: str, *parameters: object) -> list[tuple[Any, ...]]:
        """Return `count` of a query's rows, chosen by the seed."""
        shuffled = f"FROM ({query}) AS drawn ORDER BY hash(hash(drawn, ?)) LIMIT {count}"
        return self.rows(shuffled, *parameters, str(self._seed))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.connection.close()


class Check(NamedTuple):
    """A claim about some tables, and the way to find where it fails."""

    claim: str
    tables: tuple[Table, ...]
    """The tables that the check reads. It is skipped unless all are built and intact."""
    exceptions: Callable[[AuditDatabase], Places]
    """Finds the places at which the claim fails, each as the values that identify it."""
    deep: bool = False
    """Whether the check derives a sample again by a slow method, and so needs `--deep`."""
    key_flag: str = ""
    """The `build` flag, such as `--paytable`, that rebuilds only the failing part of a table.

    The flag's value is the first value of a place that `exceptions` finds. It is empty for a check
    that has no such flag.
    """


def near(stored: float, derived: float) -> bool:
    return isclose(stored, derived, rel_tol=TOLERANCE, abs_tol=TOLERANCE)


def rule(claim: str, place: str, rows: str, holds: str) -> Check:
    """Return a check that the SQL condition `holds` is true, and not NULL, of all `rows`.

    `rows` is the body of a FROM clause, and `place` selects the columns that identify a bad row.
    """
    named = (RELATIONS.get(word) for word in dict.fromkeys(re.findall(r"\w+", rows)))
    query = f"SELECT DISTINCT {place} FROM {rows} WHERE ({holds}) IS NOT TRUE ORDER BY ALL"
    tables = tuple(each for each in named if isinstance(each, Table))
    return Check(claim, tables, lambda database: database.rows(query))


def run_checks(database: AuditDatabase, checks: Iterable[Check]) -> tuple[list[str], list[Problem]]:
    """Return the claims that could be tested, and a problem for each that failed."""
    claims, problems = [], []
    for check in checks:
        if not database.tables.issuperset(check.tables):
            continue
        claims.append(check.claim)
        subject = ", ".join(table.name.lstrip("_") for table in check.tables)
        try:
            database.define(check.tables)
            places = list(check.exceptions(database))
        except (duckdb.Error, ArithmeticError, LookupError, TypeError, ValueError) as error:
            # Values that no solver writes can break a check before it reaches a verdict.
            reason = str(error).partition("\n")[0]
            cause = f"Cannot test that {check.claim}: {reason}"
            problems.append(Problem(subject, cause, _remedy(check, [])))
            continue
        if places:
            where = " ".join(map(str, places[0])) + (" and elsewhere" if places[1:] else "")
            cause = f"It is not true that {check.claim}: see {where}."
            problems.append(Problem(subject, cause, _remedy(check, places)))
    return claims, problems


def _remedy(check: Check, places: Sequence[Sequence[object]]) -> str:
    """Return the narrowest command that rebuilds the places at which a check failed."""
    keys = {str(place[0]) for place in places}
    if check.key_flag and len(keys) == 1:
        return f"{REBUILD} {check.key_flag} {shlex.quote(keys.pop())}"
    return f"{REBUILD} {next(part for part in PARTS if check.tables[0] in PARTS[part])}"
