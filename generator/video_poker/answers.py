"""Lays out a paytable's best plays for SQL: one row serves all the suits and bets that it can."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from ...schemas.video_poker.model.hands import HOLD_COUNT
from ..kernels import BoolArray, Int8Array, Int64Array, inlined, kernel
from .bets import SolvedBet
from .forms import FORM_MASKS, Forms
from .sequences import NO_TRY, count_orders, mean_evs, orders_played
from .solver import PerfectPlay

_Columns = dict[str, NDArray[Any]]
_TOP_TWO_RANKS = 0xFF
_NULL = -1
"""Stands for NULL in a column of an answer, none of whose values is negative."""


def answers(forms: Forms, bets: Sequence[tuple[int, SolvedBet]]) -> Mapping[str, object]:
    """Return the columns of `ANSWERS`. Each solved bet comes with a bit for each bet it serves."""
    order_texts: list[str] = []
    parts = []
    for coin_bits, bet in bets:
        rows = _plays(forms, bet, order_texts)
        constants = {"bets": coin_bits, "orders": _NULL, "mean_ev": float(_NULL)}
        parts.append({name: np.full(len(rows["ev"]), it) for name, it in constants.items()} | rows)
    rows = _merged(_joined(parts), "bets")
    # Runs of equal values halve the table, and going by the top cards keeps a hand's rows near.
    runs = [rows[name] for name in ("ev", "hold", "bets", "patterns")]
    order = np.lexsort([*runs, rows["ranks"] & _TOP_TWO_RANKS])
    columns = {name: pa.array(it[order], mask=it[order] == _NULL) for name, it in rows.items()}
    return columns | {"orders": pa.array(order_texts, pa.string()).take(columns["orders"])}


def _plays(all_forms: Forms, bet: SolvedBet, order_texts: list[str]) -> _Columns:
    """Return a row for each usual hold and each try for a sequence, with the patterns it serves.

    A row's `orders` is a place in `order_texts`, to which this adds.
    """
    usual, tries = bet.strategy, bet.tries
    ties = usual.best_sets & ~(1 << usual.holds.astype(np.int64))
    is_plain = ties == 0 if tries is None else (ties == 0) & (tries.holds[:, 0] == NO_TRY)
    firsts, patterns = _merge_plain_forms(all_forms, usual, bet.counts.dealt, is_plain)
    forms = Forms._make(column[firsts] for column in all_forms)
    classes = forms.classes
    holds = FORM_MASKS[forms.arrangements, usual.holds[classes]]
    plays = {
        "ranks": forms.ranks,
        "patterns": patterns,
        "dealt": bet.counts.dealt[classes].astype(np.int64),
        "hold": holds,
        "ties": _ties(forms, ties),
        "ev": usual.evs[classes],
    }
    if tries is None:
        return _merged(plays, "patterns")
    is_try = tries.holds[classes] != NO_TRY
    try_holds = np.where(
        is_try, FORM_MASKS[forms.arrangements[:, None], tries.holds[classes]], NO_TRY
    )
    orders, texts = orders_played(
        forms.cards, np.column_stack([try_holds, holds]), tries.reversible
    )
    orders += len(order_texts)
    order_texts += texts
    means = mean_evs(usual, tries, count_orders(bet.counts.deck.cards, usual.holds, tries))
    plays["orders"] = np.where(is_try[:, 0], orders[:, -1], _NULL)
    plays["mean_ev"] = np.where(is_try[:, 0], means[classes], _NULL)
    trying, _ = np.nonzero(is_try)
    further = {name: column[trying] for name, column in plays.items()} | {
        "hold": try_holds[is_try],
        "ev": tries.evs[classes][is_try],
        "orders": orders[:, :-1][is_try],
        **dict.fromkeys(("ties", "mean_ev"), np.full(len(trying), _NULL)),
    }
    return _merged(_joined([plays, further]), "patterns")


def _ties(forms: Forms, by_class: Int64Array) -> Int64Array:
    """Return [form]: a bit for each hold that ties, given such bits for the canonical hands."""
    ties = by_class[forms.classes]
    tied = np.flatnonzero(ties)
    is_tie = ties[tied, None] >> np.arange(HOLD_COUNT) & 1
    ties[tied] = (is_tie << FORM_MASKS[forms.arrangements[tied]]).sum(axis=1)
    return ties


def _joined(parts: Sequence[_Columns]) -> _Columns:
    """Return the rows of all the parts, in the order of their ranks."""
    rows = {name: np.concatenate([part[name] for part in parts]) for name in parts[0]}
    order = np.argsort(rows["ranks"], kind="stable")
    return {name: column[order] for name, column in rows.items()}


def _merged(rows: _Columns, bits: str) -> _Columns:
    """Merge the rows that differ only in one column of bits. Equal ranks must lie together."""
    names = sorted(rows.keys() - {"ranks", bits}, key=lambda name: name != "ev")  # EVs differ most.
    others = np.column_stack([rows[name].view(np.int64) for name in names])
    firsts, merged_bits = _merge_equal_rows(rows["ranks"], others, rows[bits])
    return {name: column[firsts] for name, column in rows.items()} | {bits: merged_bits}


@kernel
def _merge_plain_forms(
    forms: Forms, usual: PerfectPlay, dealt: Int8Array, is_plain: BoolArray
) -> tuple[Int64Array, Int64Array]:
    """Return the first of each set of forms that are played alike, and a bit for each's pattern.

    That leaves a seventh of the forms. Only a class that `is_plain`, with one best hold, is merged.
    """
    firsts, patterns = np.empty_like(forms.ranks), np.empty_like(forms.ranks)
    evs, plays = np.empty(len(firsts)), np.empty_like(firsts)
    count = first_with_these_ranks = 0
    for form, hand in enumerate(forms.classes):
        if forms.ranks[form] != forms.ranks[form - 1]:
            first_with_these_ranks = count
        play = dealt[hand] * HOLD_COUNT + FORM_MASKS[forms.arrangements[form], usual.holds[hand]]
        for match in range(count - 1, first_with_these_ranks - 1, -1):
            if evs[match] == usual.evs[hand] and plays[match] == play and is_plain[hand]:
                patterns[match] |= 1 << forms.patterns[form]
                break
        else:
            firsts[count], patterns[count] = form, 1 << forms.patterns[form]
            evs[count], plays[count] = usual.evs[hand], play if is_plain[hand] else _NULL
            count += 1
    return firsts[:count], patterns[:count]


@kernel
def _merge_equal_rows(
    ranks: Int64Array, columns: Int64Array, bits: Int64Array
) -> tuple[Int64Array, Int64Array]:
    """Return the first row of each set of equal ones in [row, column], and all that set's bits."""
    firsts, merged = np.empty_like(bits), np.empty_like(bits)
    count = first_with_these_ranks = 0
    for row in range(len(bits)):
        if ranks[row] != ranks[row - 1]:
            first_with_these_ranks = count
        for match in range(count - 1, first_with_these_ranks - 1, -1):
            if _are_equal(columns, firsts[match], row):
                merged[match] |= bits[row]
                break
        else:
            firsts[count], merged[count] = row, bits[row]
            count += 1
    return firsts[:count], merged[:count]


@inlined
def _are_equal(columns: Int64Array, one: int, other: int) -> bool:
    for column in range(columns.shape[1]):  # noqa: SIM110 (numba cannot compile a generator.)
        if columns[one, column] != columns[other, column]:
            return False
    return True
