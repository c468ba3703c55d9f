"""How a stored table is declared, and how a piece of it is ordered from the generator."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple
from urllib.parse import quote, unquote

from .games import Game, game_in

FRACTION = "a fraction of 1"
"""The unit of a chance, an equity or a share."""


class Column(NamedTuple):
    """A column of a table, view or macro, with its description for the SQL reference."""

    name: str
    type: str
    """A DuckDB type, such as `VARCHAR`, `DOUBLE` or `INTEGER[]`."""
    doc: str
    unit: str = ""
    """What a figure is measured in, such as `big blinds`. A count or a text has none."""

    @property
    def description(self) -> str:
        return f"{self.doc} Unit: {self.unit}." if self.unit else self.doc


@dataclass(frozen=True, eq=False)
class Table:
    """A table stored as Parquet. The writer, the views and the SQL reference follow from this.

    SQL sees every table under its name. A name that starts with an underscore is internal.
    """

    name: str
    doc: str
    columns: tuple[Column, ...]
    partition: Column | None = None
    """A text column with one file per value. The value is in the file's path only."""
    group_rows: int = 8192
    """Rows per Parquet row group: small for point queries on a sorted key, large for scans."""
    numbers_repeat: bool = True
    """Whether the table's numbers are worth a Parquet dictionary, which doubles its writing time.
    """
    key: tuple[str, ...] = ()
    """The columns by which a public table's rows are looked up. An export indexes them."""
    for_lookups: bool = False
    """Whether the table serves SQL's lookups, and no summary that would mislead if partial.

    Where a book may not be built, SQL makes do with the partitions that are there, and solves
    this table for those that an earlier release stored without it.
    """

    @property
    def all_columns(self) -> tuple[Column, ...]:
        return (self.partition, *self.columns) if self.partition else self.columns

    @property
    def is_joined_by_file(self) -> bool:
        """Whether SQL finds a partition's rows by their `_file`, and not by the partition's key.

        In the catalogue that is a number, which is quick to search for and which equal files share.
        """
        return self.for_lookups and self.partition is not None

    @cached_property
    def layout(self) -> str:
        """A short digest of the columns' names and types."""
        return digest([column[:2] for column in self.columns])[:12]

    def path(self, key: str) -> str:
        """Return the path, inside the book, of the file for one value of the partition column."""
        name = self.name.lstrip("_")
        if self.partition is None:
            return f"tables/{name}.parquet"
        return f"tables/{name}/{self.partition.name}={quote(key, safe='')}/data.parquet"

    def key_of(self, path: str) -> str:
        """Return the value of the partition column for which `path` gave a file's path."""
        return unquote(path.partition("=")[2].removesuffix("/data.parquet"))


class Groundwork(NamedTuple):
    """Work that several jobs need, and that a process does only once."""

    name: str
    seconds: float


@dataclass(frozen=True, eq=False)
class Recipe:
    """One job of the build: a file for each of some tables, and all that they depend on."""

    solver: str
    """The module under `generator` whose `solve` makes the tables, such as `holdem.flops`."""
    name: str
    """The job's name, which is unique in the book and shown in progress bars."""
    tables: tuple[Table, ...]
    revision: int
    """A number that is raised when the solver's results change, to make older files stale."""
    key: str = ""
    """The partition value of the files."""
    inputs: Mapping[str, Any] = field(default_factory=dict)
    """All that the solver is told, as plain JSON data."""
    seconds: float = 0
    """About how long the job takes on a quick processor, once its groundwork is done."""
    groundwork: Groundwork | None = None
    reads: "Recipe | None" = None
    """The job whose one table the solver needs. It is made again unless it is `given`."""
    given: bytes = field(default=b"", repr=False)
    """The Parquet file of that table, which is passed along if the book has it."""
    on_demand: bool = False
    """Whether the job is so costly, and so seldom needed, that it waits for its first use."""

    @property
    def game(self) -> Game:
        """The game in whose folder the solver lies."""
        return game_in(self.solver.partition(".")[0])

    def with_given(self, table: bytes) -> "Recipe":
        """Return the job with the file of the table that it `reads`, if there is one."""
        return replace(self, given=table, groundwork=None) if table else self

    @cached_property
    def fingerprint(self) -> str:
        """A checksum of all that decides the job's files. When it changes, they are stale."""
        layouts = {table.name: table.layout for table in self.tables}
        return digest([self.revision, layouts, self.inputs])


def seconds_of(recipes: Sequence[Recipe]) -> float:
    """Return about how long one quick processor takes for some jobs, with their groundwork."""
    groundwork = {recipe.groundwork for recipe in recipes}
    return sum(each.seconds for each in (*recipes, *groundwork) if each)


def digest(data: object) -> str:
    """Return the SHA-256 of some JSON data, whatever the order of its keys."""
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()


class BuildProgress:
    """How a build tells its caller what it is doing. Override what you want to show."""

    def waiting(self) -> None:
        """Report that another build holds the book's lock."""

    def started(self, recipes: Sequence[Recipe]) -> None:
        """Report that these recipes are about to be built."""

    def stepped(self, work: str, done: int, total: int) -> None:
        """Report that an on-demand job has done so many steps of a part of its work."""

    def finished(self, recipe: Recipe) -> None:
        """Report that a recipe's files are written."""
