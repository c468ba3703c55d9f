"""Heads-up push or fold: from the book if it has the stack, else solved on the spot."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from operator import itemgetter
from typing import TYPE_CHECKING

from ....schemas.holdem.model.push_fold import Stakes, spots_of
from ....schemas.holdem.tables.push_fold import (
    PUSH_FOLD,
    PUSH_FOLD_RECIPE,
    PUSH_FOLD_SUMMARY,
    STORED_STACKS,
    what_if_recipe,
)
from ....schemas.support.notebooks import Result
from ....schemas.support.notes import noted
from ...storage.store import Store, Tables

if TYPE_CHECKING:
    from ...output.sheets.sheet import Sheet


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
    """The hands to push, as a range that `Holdem.equity` takes, with weights to four decimals."""
    call_range: str
    """The hands to call with, as a range with weights to four decimals."""
    push: Mapping[str, float]
    """How often the small blind pushes each class, from 0 to 1."""
    call: Mapping[str, float]
    """How often the big blind calls a push with each class, from 0 to 1."""
    push_gain: Mapping[str, float]
    """What pushing each class wins over folding it."""
    call_gain: Mapping[str, float]
    """What calling a push with each class wins over folding it."""
    notes: tuple[str, ...]
    """Remarks on a stack that is too short for a choice, or so deep that raising would win more."""
    bb_ante: float = 0
    """What the big blind alone posts after the blind."""
    _stakes: Stakes = field(repr=False, compare=False)

    def sheet(self, *, title: str | None = None) -> "Sheet":
        """Return both grids as a sheet to print, with a `title` of your own if you give one."""
        from ..output.sheets import push_fold_sheet

        pushes, calls = (self.push_share, self.push), (self.call_share, self.call)
        return push_fold_sheet(self._stakes, self.sb_ev, pushes, calls, title)

    def _repr_html_(self) -> str:
        return self.sheet()._repr_html_()


@dataclass(frozen=True, kw_only=True, slots=True)
class PushFoldHand(Result):
    """How one class of starting hands is played in the heads-up push-or-fold equilibrium.

    Amounts are in big blinds, and EVs are net of posting.
    """

    hand: str
    """The class of starting hands, such as `AKs`."""
    stack: float
    """The shorter stack, before the ante and the blinds are posted."""
    ante: float
    """What each player posts besides the blind, out of the stack."""
    bb_ante: float
    """What the big blind alone posts after the blind."""
    push: float
    """How often the small blind pushes the hand, from 0 to 1."""
    push_ev: float
    """What the small blind wins on average by pushing the hand."""
    sb_fold_ev: float
    """What the small blind wins by folding. It is negative, since what was posted is lost."""
    call: float
    """How often the big blind calls a push with the hand, from 0 to 1."""
    call_ev: float
    """What the big blind wins on average by calling a push with the hand."""
    bb_fold_ev: float
    """What the big blind wins by folding to a push. It is negative, as what was posted is lost."""
    push_stacks: tuple[tuple[float, float], ...]
    """The spans of stacks, each as (from, to), at which the hand is pushed at least half the time.

    Stacks are tried from 1 to 25 in steps of 0.1.
    """
    call_stacks: tuple[tuple[float, float], ...]
    """The spans of stacks at which the hand calls at least half the time."""
    notes: tuple[str, ...]
    """Remarks on the answer, such as that the stack is too short for a choice."""


def push_fold(store: Store, stakes: Stakes) -> PushFold:
    """Return the equilibrium of two players who play for chips."""
    [result] = _equilibria(store, [stakes])
    noted(result.notes)
    return result


def push_fold_hand(store: Store, hand: str, stakes: Stakes) -> PushFoldHand:
    """Return one class's play at two equal stacks, and the stacks at which it goes all in."""
    play, (small, big) = push_fold(store, stakes), stakes.folding_costs
    stacks = [each for each in STORED_STACKS if each > max(play.ante, play.bb_ante)]
    tables = _tables(store, [stakes._replace(stacks=(each, each)) for each in stacks])
    clause = "WHERE hand = ? ORDER BY 1"
    rows = tables.select(PUSH_FOLD, "stack, push, call", clause, [hand]) if stacks else []
    return PushFoldHand(
        hand=hand,
        stack=play.stack,
        ante=play.ante,
        bb_ante=play.bb_ante,
        push=play.push[hand],
        push_ev=play.push_gain[hand] - small,
        sb_fold_ev=-small,
        call=play.call[hand],
        call_ev=play.call_gain[hand] - big,
        bb_fold_ev=-big,
        push_stacks=spans_of({stack: push for stack, push, _ in rows}),
        call_stacks=spans_of({stack: call for stack, _, call in rows}),
        notes=play.notes,
    )


def spans_of(by_stack: Mapping[float, float]) -> tuple[tuple[float, float], ...]:
    """Return the runs of stacks, as (from, to), where a hand is played at least half the time."""
    runs = ([*run] for plays, run in groupby(by_stack, lambda it: by_stack[it] >= 0.5) if plays)
    return tuple((run[0], run[-1]) for run in runs)


def stored_push_folds(store: Store) -> list[PushFold]:
    """Return the equilibrium at every stored stack, from the shortest to the deepest."""
    return list(_equilibria(store, [Stakes((stack, stack), 0.0, 0.0) for stack in STORED_STACKS]))


def _tables(store: Store, asked: Sequence[Stakes]) -> Tables:
    """Return the book's tables if they hold all these stakes, or else tables solved on the spot."""
    if all(it.stacks[0] in STORED_STACKS and it == Stakes(it.stacks[:1] * 2) for it in asked):
        return store.stored(PUSH_FOLD_RECIPE)
    return store.unstored(what_if_recipe(asked))


def _equilibria(store: Store, asked: Sequence[Stakes]) -> Iterator[PushFold]:
    """Yield the equilibrium of one of some stakes, or of each of the stored ones."""
    tables, by_hand = _tables(store, asked), ("push", "call", "push_gain", "call_gain")
    clause, values = ("WHERE stack = ?", [min(asked[0].stacks)]) if len(asked) == 1 else ("", [])
    rows = tables.select(PUSH_FOLD, f"stack, hand, {', '.join(by_hand)}", clause, values)
    by_stack = {each: list(some) for each, some in groupby(rows, itemgetter(0))}
    for stakes, row in zip(
        asked, tables.select(PUSH_FOLD_SUMMARY, "*", clause, values), strict=True
    ):
        summary = dict(zip((each.name for each in PUSH_FOLD_SUMMARY.columns), row, strict=True))
        _, hands, *columns = zip(*by_stack[summary["stack"]], strict=True)
        for name, column in zip(by_hand, columns, strict=True):
            summary[name] = dict(zip(hands, column, strict=True))
        summary |= {"ante": stakes.ante, "bb_ante": stakes.bb_ante}
        yield PushFold(**summary, notes=_notes(stakes), _stakes=stakes)


def _notes(stakes: Stakes) -> tuple[str, ...]:
    pushing, calling = spots_of(2)
    if stakes.is_forced(pushing):
        return ("Posting puts the shorter stack all in, so neither player has a choice.",)
    if stakes.is_forced(calling):
        return ("The big blind has nothing more to call, so every push goes to a showdown.",)
    return depth_notes(stakes)


def depth_notes(stakes: Stakes) -> tuple[str, ...]:
    """Return a note if every stack is too deep for push or fold to be the best way."""
    if min(stakes.stacks) <= max(STORED_STACKS):
        return ()
    return ("This is the best play if you must push or fold. So deep, smaller raises win more.",)
