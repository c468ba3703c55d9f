"""Total-dependent play: finds the chart for each rule set, and the exact EV of any chart.

Each upcard's column stands alone. Its hits and stands are those that no change of one total can
improve, as if surrender were not offered: so every hand, of any length and split or not, weighs
as often as it is reached. A row then doubles, splits or surrenders if that gains on the two-card
hands that are dealt into it.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ...schemas.blackjack.cards import VALUES, letter
from ...schemas.blackjack.charts import (
    ALL_ROWS,
    DOUBLES,
    HITS,
    PAIR_ROWS,
    SPLITS,
    SURRENDERS,
    total_row,
)
from ...schemas.blackjack.levels import level_column, level_terms
from ..kernels import BoolArray, Float64Array, Int64Array, shared
from . import openings
from .hands import positions
from .openings import RuleSets
from .upcard import TwoCards, Upcard

Codes: TypeAlias = NDArray[np.str_]
"""[rule set, row]: one column of a chart for each rule set, in the codes that charts print."""
Drawing: TypeAlias = int
"""A bit for each row of totals: whether it hits when it neither doubles nor surrenders."""

_TOTAL_ROWS = np.array([[ALL_ROWS.index(total_row((a, b))) for b in VALUES] for a in VALUES])
_PAIR_ROWS = np.array([ALL_ROWS.index(f"P{letter(card)}") for card in VALUES])
_IS_TOTAL = np.array([row not in PAIR_ROWS for row in ALL_ROWS])
_ROW_BITS = 1 << np.arange(len(ALL_ROWS))


class _ActionRows(NamedTuple):
    """[rule set, row]: which rows take each action. The last that is allowed prevails."""

    hits: BoolArray
    doubles: BoolArray
    splits: BoolArray
    surrenders: BoolArray


class ChartSolver:
    """Makes and replays charts for a list of rule sets."""

    def __init__(self, sets: RuleSets) -> None:
        self._sets = sets
        stand_ins, self._stand_in = np.unique(sets.stand_ins, return_inverse=True)
        self._stand_ins = RuleSets([sets.rules[number] for number in stand_ins])
        self._level_terms = list(map(level_terms, sets.rules))

    def best_column(self, upcard: Upcard) -> Codes:
        drawings = _best_drawings(upcard, self._stand_ins)[self._stand_in]
        return _by_drawing(drawings, lambda each: _encode(_complete(upcard, self._sets, each)[0]))

    def at_level(self, level: str, upcard: Upcard, codes: Codes) -> Codes:
        """What a level of play makes of the computed columns."""
        columns = np.ascontiguousarray(codes).view(f"U{len(ALL_ROWS)}").ravel().tolist()
        changed = [
            level_column(level, letter(upcard.value), column, *terms)
            for column, terms in zip(columns, self._level_terms, strict=True)
        ]
        return np.array(changed).view("U1").reshape(codes.shape)

    def base_ev(self, upcard: Upcard, codes: Codes) -> Float64Array:
        """[rule set]: this upcard's share of the EV of playing any chart, naturals apart."""
        column = _decode(codes)
        drawings = (column.hits & _IS_TOTAL) @ _ROW_BITS
        return _by_drawing(drawings, lambda each: _replay(upcard, self._sets, column, each))


def _best_drawings(upcard: Upcard, sets: RuleSets) -> Int64Array:
    """[rule set]: climb one total at a time, until no best drawing has a better neighbour.

    Only totals whose hands disagree under perfect play are in doubt.
    """
    rows, hits = _row_of_hand()[upcard.can_be_held], upcard.best_hits[upcard.can_be_held]
    in_doubt = _ROW_BITS[np.intersect1d(rows[hits], rows[~hits])].tolist()
    evs: dict[Drawing, Float64Array] = {}
    untried = [int(_ROW_BITS[np.unique(rows[hits])].sum())]
    while untried:
        evs.update({drawing: _complete(upcard, sets, drawing)[1] for drawing in untried})
        best: Int64Array = np.take(list(evs), np.argmax(list(evs.values()), axis=0))
        neighbours = {drawing ^ bit for drawing in np.unique(best).tolist() for bit in in_doubt}
        untried = sorted(neighbours - evs.keys())
    return best


def _complete(upcard: Upcard, sets: RuleSets, drawing: Drawing) -> tuple[_ActionRows, Float64Array]:
    """The best column that draws this way, and its `base_ev` if it did not surrender."""
    hit, rows = _hit(upcard, drawing), _opening_rows(sets)
    hits = np.tile(drawing & _ROW_BITS > 0, (len(rows), 1))
    hits[:, _PAIR_ROWS] = (hit.dealt > upcard.stand.dealt).diagonal()
    evs = np.where(hits.take(rows), hit.dealt, upcard.stand.dealt)

    def adopt_where_it_gains(action_evs: Float64Array) -> BoolArray:
        gains = np.where(action_evs > -np.inf, action_evs - evs, 0) * openings.played_deals(upcard)
        chosen = np.bincount(rows.ravel(), gains.ravel(), hits.size).reshape(hits.shape) > 0
        _take(evs, action_evs, chosen.take(rows))
        return chosen

    doubles = adopt_where_it_gains(openings.double_evs(upcard, sets))
    splits = adopt_where_it_gains(_split_evs(upcard, sets, hit, hits, doubles))
    base_ev = openings.base_ev(upcard, evs)
    surrenders = adopt_where_it_gains(openings.surrender_evs(upcard, sets))
    column = _ActionRows(hits, doubles, splits, surrenders)
    for action in column:  # Print each pair's row as it is played: by its total, if unsplittable.
        action[:, _PAIR_ROWS] = action.take(rows.diagonal(axis1=1, axis2=2))
    return column, base_ev


def _replay(upcard: Upcard, sets: RuleSets, column: _ActionRows, drawing: Drawing) -> Float64Array:
    hit, rows = _hit(upcard, drawing), _opening_rows(sets)
    evs = np.where(column.hits.take(rows), hit.dealt, upcard.stand.dealt)
    split_evs = _split_evs(upcard, sets, hit, column.hits, column.doubles)
    _take(evs, openings.double_evs(upcard, sets), column.doubles.take(rows))
    _take(evs, split_evs, column.splits.take(rows))
    _take(evs, openings.surrender_evs(upcard, sets), column.surrenders.take(rows))
    return openings.base_ev(upcard, evs)


def _take(evs: Float64Array, action_evs: Float64Array, wanted: BoolArray) -> None:
    """Switch to an action wherever it is both wanted and allowed."""
    np.copyto(evs, action_evs, where=wanted & (action_evs > -np.inf))


def _split_evs(
    upcard: Upcard, sets: RuleSets, hit: TwoCards, hits: BoolArray, doubles: BoolArray
) -> Float64Array:
    """A split hand plays the row of its total, even a pair that has reached the limit."""
    split = openings.split(upcard, sets, hit, hits[:, _TOTAL_ROWS], doubles[:, _TOTAL_ROWS])
    return openings.split_evs(sets, split)


def _hit(upcard: Upcard, drawing: Drawing) -> TwoCards:
    return upcard.hit((drawing & _ROW_BITS > 0)[_row_of_hand()])


@shared
def _row_of_hand() -> Int64Array:
    """[hand]: the row of its total. Hands of under two cards are never played: any row does."""
    rows = {row: number for number, row in enumerate(ALL_ROWS)}
    return np.array([rows[total_row(hand)] if len(hand) > 1 else 0 for hand in positions().hands])


def _opening_rows(sets: RuleSets) -> Int64Array:
    """[rule set, first card, second card]: the hand's cell in a flattened [rule set, row]."""
    rows = np.where(sets.may_split, _PAIR_ROWS, _TOTAL_ROWS)
    return rows + len(ALL_ROWS) * np.arange(len(rows))[:, None, None]


def _by_drawing(drawings: Int64Array, solve: Callable[[Drawing], NDArray[Any]]) -> NDArray[Any]:
    """Each rule set's entry from the solution for its own drawing. Few drawings are distinct."""
    distinct, own = np.unique(drawings, return_inverse=True)
    return np.array([solve(drawing) for drawing in distinct.tolist()])[own, np.arange(len(own))]


def _encode(column: _ActionRows) -> Codes:
    hits, doubles, splits, surrenders = column
    cases = {
        "p": surrenders & splits,
        "R": surrenders & hits,
        "r": surrenders,
        "P": splits,
        "D": doubles & hits,
        "d": doubles,
        "H": hits,
    }
    return np.select(list(cases.values()), list(cases), "S")


def _decode(codes: Codes) -> _ActionRows:
    return _ActionRows(
        *(np.isin(codes, list(letters)) for letters in (HITS, DOUBLES, SPLITS, SURRENDERS))
    )
