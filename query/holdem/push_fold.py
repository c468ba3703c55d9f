"""Heads-up push or fold: from the book if it has the stack, else solved on the spot."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from itertools import groupby
from math import isfinite
from numbers import Real
from operator import itemgetter
from typing import TYPE_CHECKING

from ...schemas.errors import InputError
from ...schemas.holdem.push_fold import (
    BIG_BLIND,
    PUSH_FOLD,
    PUSH_FOLD_RECIPE,
    PUSH_FOLD_SUMMARY,
    SMALL_BLIND,
    STORED_STACKS,
    what_if_recipe,
)
from ..storage.store import Store, Tables

if TYPE_CHECKING:
    from ..output.sheets.sheet import Sheet

_SHORTEST_STACK = 0.01
_DEEPEST_STACK = 1000
_DECIMALS = 12
"""Amounts are rounded to this, so that a computed 10.100000000000001 is the stored 10.1."""


@dataclass(frozen=True, kw_only=True, slots=True)
class PushFold:
    """The equilibrium when the small blind goes all in or folds, and the big blind calls or folds.

    Amounts are in big blinds. Each mapping has all 169 classes, such as `AKs`.
    """

    stack: float
    """The shorter stack, before the ante and the blinds are posted."""
    ante: float
    """What each player posts besides the blind, out of the stack."""
    push_share: float
    """The share of the 1,326 hands that the small blind pushes."""
    call_share: float
    """The share of the 1,326 hands with which the big blind calls a push."""
    sb_ev: float
    """What the small blind wins per hand, net of posting. The big blind loses as much."""
    exploitability: float
    """What a best response would gain per hand, added over both players."""
    push_range: str
    """The pushes as a range that `Holdem.equity` takes, with weights to four decimals."""
    call_range: str
    push: Mapping[str, float]
    """How often the small blind pushes each class, from 0 to 1."""
    call: Mapping[str, float]
    push_gain: Mapping[str, float]
    """What pushing each class wins over folding it."""
    call_gain: Mapping[str, float]
    """What calling a push with each class wins over folding it."""
    notes: tuple[str, ...]
    """Where the stack is too short for a choice, or too deep for this game to be good poker."""

    def sheet(self, *, title: str | None = None) -> "Sheet":
        """Both grids, to print."""
        from ..output.sheets.sheet import titled
        from .sheets import frequency_grid, push_fold_content

        pushes = frequency_grid(f"Small blind pushes {self.push_share:.2%}", self.push, "push")
        calls = frequency_grid(f"Big blind calls {self.call_share:.2%}", self.call, "call")
        return titled(push_fold_content(self.stack, self.ante, self.sb_ev, pushes, calls), title)

    def _repr_html_(self) -> str:
        return self.sheet()._repr_html_()


def push_fold(store: Store, stack: float, ante: float) -> PushFold:
    stack, ante = _amount(stack, "stack"), _amount(ante, "ante")
    _check_stakes(stack, ante)
    if stack in STORED_STACKS and not ante:
        tables = store.stored(PUSH_FOLD_RECIPE)
    else:
        tables = store.unstored(what_if_recipe(stack, ante))
    [result] = _read(tables, ante, "WHERE stack = ?", [stack])
    return result


def stored_push_folds(store: Store) -> list[PushFold]:
    """From the shortest stack to the deepest."""
    return list(_read(store.stored(PUSH_FOLD_RECIPE), 0.0, "", []))


def _read(tables: Tables, ante: float, clause: str, values: list[float]) -> Iterator[PushFold]:
    by_hand = ("push", "call", "push_gain", "call_gain")
    rows = tables.select(PUSH_FOLD, f"stack, hand, {', '.join(by_hand)}", clause, values)
    by_stack = {stack: list(some) for stack, some in groupby(rows, itemgetter(0))}
    for row in tables.select(PUSH_FOLD_SUMMARY, "*", clause, values):
        summary = dict(zip((each.name for each in PUSH_FOLD_SUMMARY.columns), row, strict=True))
        _, hands, *columns = zip(*by_stack[summary["stack"]], strict=True)
        for name, column in zip(by_hand, columns, strict=True):
            summary[name] = dict(zip(hands, column, strict=True))
        yield PushFold(**summary, ante=ante, notes=_notes(summary["stack"], ante))


def _amount(value: object, what: str) -> float:
    if isinstance(value, Real | Decimal) and not isinstance(value, bool):
        with suppress(OverflowError):
            if isfinite(value):
                return round(float(value), _DECIMALS)
    raise InputError(f"The {what} is a number of big blinds, not {value!r}.")


def _check_stakes(stack: float, ante: float) -> None:
    if not _SHORTEST_STACK <= stack <= _DEEPEST_STACK:
        raise InputError(
            f"A stack is {_SHORTEST_STACK} to {_DEEPEST_STACK:,} big blinds, not {stack:,.12g}. "
            "Divide the shorter stack's chips by the big blind."
        )
    if ante < 0:
        raise InputError(f"An ante is 0 or more big blinds, not {ante:g}.")
    if ante >= stack:
        raise InputError(
            f"An ante of {ante:g} leaves nothing of a stack of {stack:g}. "
            "Both are in big blinds: an ante of a tenth of the big blind is 0.1."
        )


def _notes(stack: float, ante: float) -> tuple[str, ...]:
    after_ante = round(stack - ante, _DECIMALS)
    if after_ante <= SMALL_BLIND:
        return ("Posting puts the shorter stack all in, so neither player has a choice.",)
    if after_ante <= BIG_BLIND:
        return ("The big blind has nothing more to call, so every push goes to a showdown.",)
    if stack > max(STORED_STACKS):
        return (
            "This is the best play if you must push or fold. So deep, smaller raises win more.",
        )
    return ()
