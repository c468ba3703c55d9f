"""Turns a card's errors into footnotes about penalty cards.

A footnote is right in every hand to which it applies: what it holds there is a best hold. Footnotes
are found one at a time, each the one that gains most for its words. For a line and a better hold, a
beam search adds conditions until no hand is left in which that hold is not the best.
"""

from collections import defaultdict
from typing import Any, NamedTuple

import numpy as np

from ....schemas.cards import RANKS
from ....schemas.video_poker.model.strategy.patterns import (
    Family,
    Pattern,
    Prefer,
    Test,
    exact_name,
)
from ....schemas.video_poker.model.strategy.rules import ANY_RANK, IN_REACH, Footnote, Penalty
from ...kernels import BoolArray, Float64Array, Int16Array, Int64Array
from .kernels import NO_SHAPE
from .play import PlayedCard, exact_sum
from .vocabulary import Vocabulary, wordiness

MOST_FOR_PERFECT = 500
"""The most footnotes that a perfect card may have."""
_MANY_FOOTNOTES = 30
_NEARLY_PERFECT = 1.9e-6
"""The return that a perfect card may give up once it has `_MANY_FOOTNOTES`."""
_GOOD_ENOUGH = 0.3
"""A quick search takes a footnote that has this share of the most that another could be worth."""
_NAMES_TRIED = 3
_BEAM = 24
_MOST_CONDITIONS = 6
_PRICE_OF_A_CONDITION = 0.12
"""What each condition adds to the price of a footnote, which starts at 1."""
_PRICE_OF_A_LETTER = 0.004
"""What each letter of its two holds' names adds to the price of a footnote."""
_DRAWS = [Penalty(ANY_RANK, suited=True), Penalty(IN_REACH), Penalty(IN_REACH, suited=True)]
"""The flush penalty, the straight penalty and the straight flush penalty."""


class _Candidate(NamedTuple):
    """A line that plays some hands wrong, and a hold that is better in some of them."""

    line: int
    better: Pattern


class _Trial(NamedTuple):
    """The best footnote for a candidate, or None for `note` until it has been searched for."""

    worth: float
    """The footnote's gain divided by its price. Before the search, this is an upper bound."""
    note: Footnote | None = None


def add_footnotes(
    played: PlayedCard, vocabulary: Vocabulary, count: int | None, *, quickly: bool = False
) -> None:
    """Add up to `count` footnotes to a card, or for None as many as perfect play takes.

    Footnotes that are found `quickly` may gain less.
    """
    search = _FootnoteSearch(played, vocabulary, _GOOD_ENOUGH if quickly else 1)
    for so_far in range(MOST_FOR_PERFECT if count is None else count):
        is_long = count is None and so_far >= _MANY_FOOTNOTES
        if is_long and exact_sum(played.losses) <= _NEARLY_PERFECT:
            return
        if not search.add_the_best():
            return


class _FootnoteSearch:
    """Adds footnotes to a card, and searches only the candidates that could still be the best."""

    def __init__(self, played: PlayedCard, vocabulary: Vocabulary, good_enough: float) -> None:
        self._good_enough = good_enough
        self._played, self._deals, self._vocabulary = played, played.deals, vocabulary
        self._by_breadth = np.lexsort((vocabulary.wordiness, vocabulary.fits.sum(axis=1)))
        natural = RANKS[played.deals.paytable.deuces_wild :]
        runs = [
            natural[at : at + size] for size in (1, 2, 3) for at in range(len(natural) - size + 1)
        ]
        ranks = [*map(Penalty, dict.fromkeys(filter(None, [played.high, *runs])))]
        ranks += [Penalty(rank, suited=True) for rank in natural]
        self._if_better = _both_ways([*_DRAWS, *(each._replace(least=2) for each in _DRAWS)])
        self._if_usual = self._if_better + _both_ways(ranks)
        self._trials: dict[_Candidate, _Trial] = {}
        for line in range(len(played.lines)):
            self._trials |= self._candidates(line)

    def add_the_best(self) -> bool:
        """Add the footnote that is worth most, and return whether there was one."""
        while self._trials:
            candidate = max(self._trials, key=self._priority)
            if note := self._trials[candidate].note:
                self._played.add(note)
                others = {k: trial for k, trial in self._trials.items() if k.line != candidate.line}
                self._trials = others | self._candidates(candidate.line)
                return True
            self._trials[candidate] = self._trial(candidate)
            if not self._trials[candidate].note:
                del self._trials[candidate]
        return False

    def _priority(self, candidate: _Candidate) -> float:
        worth, note = self._trials[candidate]
        return worth if note else worth * self._good_enough

    def _candidates(self, line: int) -> dict[_Candidate, _Trial]:
        """Return the holds that beat a line in some hands, each with the most it could gain."""
        played, deals = self._played, self._deals
        choices = played.open_choices(line)
        choices = choices[played.ev[choices] < deals.best[played.deal[choices]]]
        wrong = played.deal[choices]
        rows, holds = np.nonzero(deals.evs[wrong] == deals.best[wrong, None])
        shapes, losses = deals.shape_ids[wrong[rows], holds], self._losses(choices)[rows]
        bounds: dict[Pattern, float] = {}
        for shape in set(shapes.tolist()) - {NO_SHAPE}:
            for name in self._names(shape):
                bounds[name] = losses[played.fits(name)[shapes]].sum()
        return {_Candidate(line, name): _Trial(bound) for name, bound in bounds.items()}

    def _names(self, shape: int) -> list[Pattern]:
        """Return ways to name a shape: by its ranks, by its line, and by a few narrow patterns."""
        played = self._played
        narrow = self._by_breadth[self._vocabulary.fits[self._by_breadth, shape]][:_NAMES_TRIED]
        names = [*exact_name(self._deals.table.shapes[shape])]
        names += played.lines[played.line_of_shape[shape] :][:1]
        return [*names, *(self._vocabulary.patterns[at] for at in narrow)]

    def _losses(self, choices: Int64Array) -> Float64Array:
        """Return what each of some choices takes off the return."""
        deals = self._played.deal[choices]
        return (self._deals.best[deals] - self._played.ev[choices]) * self._deals.chances[deals]

    def _trial(self, candidate: _Candidate) -> _Trial:
        """Search for a candidate's best footnote.

        The trial has none if no footnote is always right.
        """
        played = self._played
        choices, holds = played.swaps(played.open_choices(candidate.line), candidate.better)
        deals = played.deal[choices]
        is_wrong = self._deals.evs[deals, holds] < self._deals.best[deals]
        gains = self._losses(choices) * ~is_wrong / np.bincount(choices)[choices]
        if not gains.any():
            return _Trial(0)
        matter = is_wrong | (gains > 0)
        choices, holds, gains = choices[matter], holds[matter], gains[matter]
        names = self._usual_names(candidate.line, played.shape[choices], gains)
        fits_name = [played.fits(name)[played.shape[choices]] for name in names]
        meets_usual = played.meets(self._if_usual, choices, played.hold[choices])
        meets_better = played.meets(self._if_better, choices, holds)
        met = np.column_stack([*fits_name, meets_usual, meets_better])
        letters = [wordiness(name, played.wording) for name in (candidate.better, *names)]
        prices = 1 + _PRICE_OF_A_LETTER * (np.array(letters[1:]) + letters[0])
        worth, (name, *conditions) = _best_conjunction(met, gains, prices)
        if not worth:
            return _Trial(0)
        penalties, split = self._if_usual + self._if_better, len(self._if_usual)
        places = sorted(at - len(names) for at in conditions)
        if_usual = tuple(penalties[at] for at in places if at < split)
        if_better = tuple(penalties[at] for at in places if at >= split)
        note = Footnote(candidate.line, names[name], if_usual, candidate.better, if_better)
        return _Trial(worth, note)

    def _usual_names(self, line: int, shapes: Int16Array, gains: Float64Array) -> list[Pattern]:
        """Return the holds that a footnote may start with: the whole line, then its parts."""
        own, vocabulary = self._played.lines[line], self._vocabulary
        mended = np.unique(shapes[gains > 0])
        fitting = np.flatnonzero(vocabulary.fits[:, mended].any(axis=1))
        kin = (vocabulary.patterns[at] for at in fitting)
        names = [own, *(each for each in kin if _narrows(each, own))]
        names += [name for at in mended for name in exact_name(self._deals.table.shapes[at])]
        alike: dict[bytes, list[Pattern]] = defaultdict(list)
        present = np.unique(shapes)
        for name in names:
            plain = name if name.family is Family.MADE else name._replace(prefer=Prefer.ANY)
            alike[self._played.fits(plain)[present].tobytes()].append(plain)
        outside = ~self._played.fits(own)

        def clumsiness(name: Pattern) -> tuple[bool, int]:
            """Rank a name, so that no note under "Low pair" starts with "Pair of 3s to aces"."""
            overreaches = name.family is Family.MATCHED and self._played.fits(name)[outside].any()
            return bool(overreaches), wordiness(name, self._played.wording)

        whole, *parts = alike.values()
        return [whole[0], *(min(each, key=clumsiness) for each in parts)]


def _narrows(name: Pattern, line: Pattern) -> bool:
    """Return whether a player would see `name` as a special case of the line.

    "Suited K-Q" is a case of "2 suited high cards", but "2 to a flush" is not.
    """
    is_two_suited = name.family is Family.FLUSH and name.naturals == 2
    is_named = any(term.test in (Test.HIGH, Test.ONE_OF) for term in name.terms)
    return name.family is line.family is not Family.MADE and (is_named or not is_two_suited)


def _both_ways(penalties: list[Penalty]) -> list[Penalty]:
    """Return each penalty as a condition that it is there, and as one that it is not."""
    return [each._replace(wanted=wanted) for wanted in (True, False) for each in penalties]


def _best_conjunction(
    met: BoolArray, gains: Float64Array, prices: Float64Array
) -> tuple[float, tuple[int, ...]]:
    """Find the conditions that gain most for their price and together fit no row without a gain.

    `met` is [row, column], and says which hands meet which conditions. Its first columns are names
    of the usual hold, and have `prices`. Return the worth and the chosen columns, of which just the
    first is a name.
    """
    met, gains, counts = _merged(met, gains)
    names, columns, by_column = len(prices), met.astype(np.float64), met.T.copy()
    weights = np.stack([gains, counts * (gains > 0), counts * (gains == 0)])
    beam: list[tuple[int, ...]] = [()]
    best: tuple[float, tuple[int, ...]] = 0.0, (0,)
    for depth in range(_MOST_CONDITIONS + 1):
        rows = by_column[np.array(beam, np.int64)].all(axis=1)
        gained, right, wrong = (rows * weights[:, None]) @ columns
        gained[:, slice(names) if depth else slice(names, None)] = 0
        price = prices[[each[0] for each in beam], None] if depth else np.resize(prices, len(met.T))
        worth = np.round(gained / (price + depth * _PRICE_OF_A_CONDITION), 18)
        at, column = np.unravel_index((worth * (wrong == 0)).argmax(), worth.shape)
        if not wrong[at, column] and worth[at, column] > best[0]:
            best = float(worth[at, column]), (*beam[at], int(column))
        promise = worth * (worth > best[0]) * (right / np.maximum(right + wrong, 1)) ** 2
        beam = _most_promising(beam, promise, right + 1j * wrong)
        if not beam:
            break
    return best[0], _pruned(best[1], met[gains == 0])


def _merged(met: BoolArray, gains: Float64Array) -> tuple[BoolArray, Float64Array, Int64Array]:
    """Merge equal rows, and return the distinct rows, their total gains and their counts."""
    packed = np.packbits(np.column_stack([met, gains > 0]), axis=1)
    keys = np.ascontiguousarray(packed).view(f"V{packed.shape[1]}").ravel()
    _, firsts, groups = np.unique(keys, return_index=True, return_inverse=True)
    return met[firsts], np.bincount(groups, gains).astype(np.float64), np.bincount(groups)


def _most_promising(
    beam: list[tuple[int, ...]], promise: Float64Array, coverage: Any
) -> list[tuple[int, ...]]:
    """Return the next beam: the most promising sets of columns, each grown by one column.

    Sets with equal `coverage` fit as many right and as many wrong rows, and only one of them is
    kept.
    """
    order = np.argsort(-promise, axis=None, kind="stable")[: np.count_nonzero(promise)]
    _, firsts = np.unique(coverage.ravel()[order], return_index=True)
    sets, columns = np.unravel_index(order[np.sort(firsts)[:_BEAM]], promise.shape)
    return [(*beam[at], int(column)) for at, column in zip(sets, columns, strict=True)]


def _pruned(chosen: tuple[int, ...], wrong: BoolArray) -> tuple[int, ...]:
    """Return the chosen columns without the conditions that later ones have made needless."""
    for column in chosen[1:]:
        fewer = tuple(each for each in chosen if each != column)
        chosen = chosen if wrong[:, fewer].all(axis=1).any() else fewer
    return chosen
