"""Lays out a paytable's best plays for SQL: one row serves all the suits and bets that it can."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from ...schemas.video_poker.model.forms import SUIT_PATTERNS
from ...schemas.video_poker.model.hands import HOLD_COUNT
from ..kernels import Float64Array, Int8Array, Int64Array, inlined, kernel
from .bets import SolvedBet
from .forms import FORM_MASKS, Forms
from .sequences import NO_TRY, count_orders, mean_evs, orders_played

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
    patterns, lines = np.zeros_like(all_forms.ranks), np.where(is_plain, bet.counts.dealt, _NULL)
    seen = np.empty(len(SUIT_PATTERNS)), np.empty((2, len(SUIT_PATTERNS)), np.int64)
    _merge_plain_forms(patterns, all_forms, lines, usual.evs, usual.holds, *seen)
    firsts = np.flatnonzero(patterns != 0)
    forms = Forms._make(column.take(firsts, axis=0) for column in all_forms)
    classes = forms.classes
    holds = FORM_MASKS[forms.arrangements, usual.holds[classes]]
    plays = {
        "ranks": forms.ranks,
        "patterns": patterns[firsts],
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
    firsts, merged = np.empty((2, len(others)), np.int64)
    count = _merge_equal_rows(firsts, merged, rows["ranks"], others, rows[bits])
    return {name: column[firsts[:count]] for name, column in rows.items()} | {bits: merged[:count]}


@kernel
def _merge_plain_forms(
    patterns: Int64Array,
    forms: Forms,
    dealt: Int8Array,
    evs: Float64Array,
    holds: Int8Array,
    seen_evs: Float64Array,
    seen: Int64Array,
) -> None:
    """Give the first of each set of forms that are played alike a bit for each one's pattern.

    That leaves a seventh of the forms. A class whose `dealt` is `_NULL` is not merged. The last two
    arrays have room for the distinct plays of one set of ranks: their EVs, forms and holds.
    """
    count = 0
    for form in range(len(patterns)):
        hand, first = np.uint64(forms.classes[form]), form
        play = dealt[hand] * HOLD_COUNT + FORM_MASKS[forms.arrangements[form], holds[hand]]
        if forms.ranks[form] != forms.ranks[form - 1]:
            count = 0
        for at in range(count):
            first = seen[0, at] if (seen_evs[at] == evs[hand]) & (seen[1, at] == play) else first
        seen_evs[count], seen[0, count], seen[1, count] = evs[hand], form, play
        count += (first == form) & (play >= 0)
        patterns[first] |= 1 << forms.patterns[form]


@kernel
def _merge_equal_rows(
    firsts: Int64Array, merged: Int64Array, ranks: Int64Array, columns: Int64Array, bits: Int64Array
) -> int:
    """List the first row of each set of equal ones with all that set's bits, and count the sets."""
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
    return count


@inlined
def _are_equal(columns: Int64Array, one: int, other: int) -> bool:
    for column in range(columns.shape[1]):  # noqa: SIM110 (numba cannot compile a generator.)
        if columns[one, column] != columns[other, column]:
            return False
    return True
