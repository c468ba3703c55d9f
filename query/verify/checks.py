"""What a check of the tables' logic is, and how checks are run."""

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
"""For floats. Counts must agree exactly."""

_NEAR = f"CREATE MACRO near(a, b) AS abs(a - b) <= {TOLERANCE} * greatest(1, least(abs(a), abs(b)))"


class AuditDatabase:
    """The tables of some recipes, in a database of their own that cannot build anything."""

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
        """Some of a query's rows, which the seed picks."""
        shuffled = f"FROM ({query}) AS drawn ORDER BY hash(hash(drawn, ?)) LIMIT {count}"
        return self.rows(shuffled, *parameters, str(self._seed))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.connection.close()


class Check(NamedTuple):
    claim: str
    tables: tuple[Table, ...]
    """It is skipped unless all of them are built and intact."""
    exceptions: Callable[[AuditDatabase], Places]
    """Where the claim fails."""
    deep: bool = False
    """Whether it derives a sample again by a slow method, and so runs only when asked."""
    key_flag: str = ""
    """If each place starts with a partition's key: the flag of `build` that takes that key."""


def near(stored: float, derived: float) -> bool:
    return isclose(stored, derived, rel_tol=TOLERANCE, abs_tol=TOLERANCE)


def rule(claim: str, place: str, rows: str, holds: str) -> Check:
    """The SQL condition `holds` is true of all `rows`. NULL counts as false."""
    named = (RELATIONS.get(word) for word in dict.fromkeys(re.findall(r"\w+", rows)))
    query = f"SELECT DISTINCT {place} FROM {rows} WHERE ({holds}) IS NOT TRUE ORDER BY ALL"
    tables = tuple(each for each in named if isinstance(each, Table))
    return Check(claim, tables, lambda database: database.rows(query))


def run_checks(database: AuditDatabase, checks: Iterable[Check]) -> tuple[list[str], list[Problem]]:
    """The claims that could be tested, and a problem for each that failed."""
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
    keys = {str(place[0]) for place in places}
    if check.key_flag and len(keys) == 1:
        return f"{REBUILD} {check.key_flag} {shlex.quote(keys.pop())}"
    return f"{REBUILD} {next(part for part in PARTS if check.tables[0] in PARTS[part])}"
