"""Turns a card's costliest errors into rules about penalty cards.

A rule reads "instead of line A, hold B if ...", with up to three conditions. The first rule that
applies to a hand is followed. Wherever the words leave a choice, the worse one is counted.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ....schemas.cards import DEUCE, JOKER, RANK_COUNT, RANKS
from ....schemas.video_poker.hands import HAND_SIZE, HOLD_COUNT
from ....schemas.video_poker.strategy.patterns import height
from ....schemas.video_poker.strategy.shapes import Shape
from ....schemas.video_poker.strategy.words import rank_words
from ...kernels import BoolArray, Float64Array, Int64Array
from .deals import Deals
from .play import CardReplay
from .vocabulary import Vocabulary

_SPARE_CANDIDATES = 20
_LEAST_GAIN = 1e-9
_WORTH_A_CONDITION = 1.05
"""A further condition must make a rule gain this many times as much."""
_IN_HOLD = (np.arange(HOLD_COUNT)[:, None] >> np.arange(HAND_SIZE) & 1).astype(np.bool_)
_FACTS = [
    *(
        f"{hold} has {{}} {kind} penalty"
        for hold in ("the first", "the second")
        for kind in ("flush", "straight")
    ),
    *(f"the hand has {{}} {rank_words([rank])}" for rank in range(RANK_COUNT)),
]
_CONDITIONS = [
    *(fact.format("an" if fact.endswith(("8", "A")) else "a") for fact in _FACTS),
    *(fact.format("no") for fact in _FACTS),
]


class ExceptionRule(NamedTuple):
    line: int
    """The place on the card that it overrules."""
    pattern: int
    """What to hold instead, from the vocabulary."""
    conditions: list[str]
    gain: float
    deal: int
    hold: int
    """An example."""


class _Swaps(NamedTuple):
    """Every way to hold one pattern where the card allows a hold by one line."""

    choices: Int64Array
    """[swap]: an index into the holds that the card allows."""
    holds: Int64Array
    evs: Float64Array
    met: BoolArray
    """[swap, condition]"""


class Exceptions:
    def __init__(
        self,
        deals: Deals,
        vocabulary: Vocabulary,
        card: list[int],
        played: CardReplay,
        deuces_wild: bool,
    ) -> None:
        self._deals, self._vocabulary, self._card, self._played = deals, vocabulary, card, played
        self._deal, self._hold = np.nonzero(played.allowed[:, None] >> np.arange(HOLD_COUNT) & 1)
        self._firsts = np.flatnonzero(np.diff(self._deal, prepend=-1))
        self._evs = deals.evs[self._deal, self._hold]
        self._open = np.ones(len(self._deal), np.bool_)
        self._suits, self._ranks = np.divmod(deals.cards.astype(np.int64), RANK_COUNT)
        self._natural = (deals.cards != JOKER) & ~(deuces_wild & (self._ranks == DEUCE))
        self._heights = np.array(list(map(height, deals.shapes)))
        self._in_reach = np.array(list(map(_straight_ranks, deals.shapes)))
        self._is_suited = np.array([shape.suited and bool(shape.ranks) for shape in deals.shapes])

    def costliest(self, count: int) -> Iterator[ExceptionRule]:
        swaps = {pair: self._swaps(*pair) for pair in self._candidates(count + _SPARE_CANDIDATES)}
        trials = {pair: self._trial(each) for pair, each in swaps.items()}
        for _ in range(count):
            best = max(trials, key=lambda pair: trials[pair][0], default=None)
            if best is None or trials[best][0] < _LEAST_GAIN:
                return
            gain, conditions, taken = trials[best]
            chosen = swaps[best]
            self._evs = self._with(chosen, taken)
            self._open[chosen.choices[taken]] = False
            deals = self._deal[chosen.choices[taken]]
            example = (chosen.evs[taken] - self._played.evs[deals]).argmax()
            words = [_CONDITIONS[at] for at in sorted(conditions, key=lambda at: at % len(_FACTS))]
            yield ExceptionRule(
                *best, words, gain, int(deals[example]), int(chosen.holds[taken][example])
            )
            trials |= {pair: self._trial(swaps[pair]) for pair in swaps if pair[0] == best[0]}

    def _candidates(self, count: int) -> list[tuple[int, int]]:
        """The pairs of a line and a better pattern that hide the most."""
        deals, fits = self._deals, self._vocabulary.fits
        losses = (deals.evs.max(axis=1) - self._played.evs) * deals.chances
        wrong = np.flatnonzero(losses > 0)
        better = deals.shape_ids[wrong, deals.evs[wrong].argmax(axis=1)]
        # A shape goes by its line on the card, and by the narrowest wording that fits it.
        narrowest = np.lexsort((self._vocabulary.wordiness, fits.sum(axis=1)))
        names = [np.array(lines)[fits[lines].argmax(axis=0)] for lines in (self._card, narrowest)]
        hidden: dict[tuple[int, int], float] = defaultdict(float)
        for line, shape, loss in zip(self._played.lines[wrong], better, losses[wrong], strict=True):
            for pattern in {int(name[shape]) for name in names if shape >= 0} - {self._card[line]}:
                hidden[int(line), pattern] += loss * fits[pattern, shape]
        return sorted(hidden, key=lambda pair: -hidden[pair])[: 2 * count]

    def _swaps(self, line: int, pattern: int) -> _Swaps:
        choices = np.flatnonzero(self._played.lines[self._deal] == line)
        shapes = self._deals.shape_ids[self._deal[choices]]
        fitting = np.append(self._vocabulary.fits[pattern], False)[shapes]
        liking = np.where(
            fitting, self._vocabulary.patterns[pattern].prefer * self._heights[shapes], -np.inf
        )
        rows, holds = np.nonzero(fitting & (liking == liking.max(axis=1, keepdims=True)))
        choices, deals = choices[rows], self._deal[choices[rows]]
        held = np.bitwise_or.reduce(self._natural[deals] << self._ranks[deals], axis=1)
        facts = np.column_stack(
            [
                *self._penalties(deals, self._hold[choices]),
                *self._penalties(deals, holds),
                (held[:, None] >> np.arange(RANK_COUNT) & 1).astype(np.bool_),
            ]
        )
        return _Swaps(choices, holds, self._deals.evs[deals, holds], np.hstack([facts, ~facts]))

    def _penalties(self, deals: Int64Array, holds: Int64Array) -> tuple[BoolArray, BoolArray]:
        """Whether a discard spoils a flush, and whether one spoils a straight."""
        shapes, natural = self._deals.shape_ids[deals, holds], self._natural[deals]
        kept, discarded = natural & _IN_HOLD[holds], natural & ~_IN_HOLD[holds]
        suit = np.where(kept, self._suits[deals], -1).max(axis=1, keepdims=True)
        flush = self._is_suited[shapes] & (discarded & (self._suits[deals] == suit)).any(axis=1)
        in_reach = self._in_reach[shapes, None] >> self._ranks[deals] & 1
        return flush, (discarded & (in_reach > 0)).any(axis=1)

    def _trial(self, swaps: _Swaps) -> tuple[float, list[int], BoolArray]:
        """The best rule for some swaps: its exact gain, its conditions and the swaps it takes."""
        chances, taken = self._deals.chances, self._open[swaps.choices]
        gains = (swaps.evs - self._evs[swaps.choices]) * chances[self._deal[swaps.choices]] * taken
        conditions = _best_conditions(gains, swaps.met)
        taken = taken & swaps.met[:, conditions].all(axis=1)
        evs = self._with(swaps, taken), self._evs
        after, before = (np.minimum.reduceat(each, self._firsts) for each in evs)
        return float(((after - before) * chances).sum()), conditions, taken

    def _with(self, swaps: _Swaps, taken: BoolArray) -> Float64Array:
        """The EV of each hold that the card allows, once these swaps are made."""
        evs = self._evs.copy()
        evs[swaps.choices[taken]] = np.inf
        np.minimum.at(evs, swaps.choices[taken], swaps.evs[taken])
        return evs


def _best_conditions(gains: Float64Array, met: BoolArray) -> list[int]:
    """The best of none, one and two, and then the best third to go with those two."""
    by_pair = np.round((met.T * gains) @ met, 15)
    pair = list(map(int, np.unravel_index(by_pair.argmax(), by_pair.shape)))
    thirds = np.round((gains * met[:, pair].all(axis=1)) @ met, 15)
    options = [
        (gains.sum(), []),
        (by_pair.diagonal().max(), [int(by_pair.diagonal().argmax())]),
        (by_pair.max(), pair),
        (thirds.max(), [*pair, int(thirds.argmax())]),
    ]
    return max(options, key=lambda each: each[0] / _WORTH_A_CONDITION ** len(each[1]))[1]


def _straight_ranks(shape: Shape) -> int:
    """A bit for each other rank that fits in one straight with a hold."""
    grown = (
        shape._replace(ranks=tuple(sorted((*shape.ranks, rank)))) for rank in range(len(RANKS))
    )
    return (
        sum(each.reaches_a_straight << rank for rank, each in enumerate(grown))
        if shape.ranks
        else 0
    )
