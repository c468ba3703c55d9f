"""Push or fold at a table of any size, where at most three players go all in.

The hands that fold before the first push are taken to be unknown. What follows each seat's push is
then a game of its own, in which the earlier seats have no part. Its opener needs only to know what
a fold is worth, so those games are solved one by one, from the small blind's back to the first.

Card removal is exact among the hands that are all in and the hand that decides. A player who folds
after a push does so as often as the opener's hand makes likely. One who folds after a push and a
call does so at the average chance for those two ranges.

An overcall is counted as a swing: what the three hands win, less what the first two would have won
on the same board. In the sums, x, y and z are the classes of the opener, the caller and the
overcaller; j is a caller, t a pair of a caller and an overcaller, s a seat, and r a result.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

import numpy as np

from ....schemas.holdem.model.push_fold import Spot, Stakes, spots_of
from ...kernels import BoolArray, Float32Array, Float64Array
from ...progress import steps
from .orders import CLASSES, ORDERS, RunningSum, reseated
from .payoffs import worths
from .regret import Equilibrium, assessed, equilibrium
from .solution import SolvedTable

_TOLERANCE = 8e-5
"""The exploitability, in big blinds a deal, at which the game after one seat's push is solved."""
_TWO_WAY_RESULTS = ((0, 1), (0, 0), (1, 0))
"""The strengths of the opener and the caller when the opener loses, ties and wins."""
_TWO_WAY_RESULT = np.array([1 + (x > y) - (x < y) for x, y, _ in ORDERS])
_REVERSED = reseated((2, 1, 0))
_NEGLIGIBLE = 1e-7
_TINY = 1e-30
_ALLOWED_DRIFT = 0.05
"""Overcalls matter little to an opener, and take most of a round to value."""


def solve_full_table(chances: Float32Array, stakes: Stakes) -> Iterator[SolvedTable]:
    """Yield approximate equilibria of the table's last two seats, its last three, and so on to all.

    In each, the seats before have folded. `chances` are from `order_chances`.
    """
    players = stakes.players
    payoffs = [_Payoffs.of(stakes, opener) for opener in reversed(range(players - 1))]
    deals = _ClassChances(chances, payoffs)
    [evs] = worths(stakes, [([players - 1], [0])])
    exploitability, plays = 0.0, dict[Spot, tuple[Float64Array, Float64Array]]()
    for each in steps(payoffs, "Seats"):
        game = _AfterAPush(deals, each, if_folded=evs)
        is_forced = np.array(list(map(stakes.is_forced, each.spots)))
        tolerance = _TOLERANCE * stakes.big_blind_worth
        play = _equilibrium_of(game, is_forced, tolerance)
        evs, reached = game.outcome(play.frequencies)
        solved = SolvedTable.of(play, reached, is_forced, evs)
        plays |= dict(zip(each.spots, zip(*solved[:2], strict=True), strict=True))
        folds = 1 - play.frequencies[0] @ deals.one
        exploitability = play.exploitability + folds * exploitability
        in_order = (plays[spot] for spot in spots_of(players) if spot in plays)
        frequencies, gains = map(np.array, zip(*in_order, strict=True))
        yield SolvedTable(frequencies, gains, evs[each.opener :], exploitability)


def _equilibrium_of(game: "_AfterAPush", is_forced: BoolArray, tolerance: float) -> Equilibrium:
    """Solve a game with the opener's swings allowed to lag, and again without if that misleads."""
    for drift in (_ALLOWED_DRIFT, 0):
        game.allowed_drift = drift
        play = equilibrium(game.gains, game.stages, is_forced, CLASSES, tolerance)
        game.allowed_drift = 0
        play = assessed(game.gains, game.stages, is_forced, play.frequencies)
        if play.exploitability <= 2 * tolerance:
            break
    return play


class _Payoffs(NamedTuple):
    """What each ending after one seat's push is worth to every seat."""

    opener: int
    spots: list[Spot]
    """The push, then each call, then each overcall."""
    stolen: Float64Array
    """(seat): what the push is worth if nobody calls."""
    called: Float64Array
    """(caller, two-way result, seat): what the showdown is worth if one player calls."""
    swings: Float64Array
    """(caller and overcaller, order, seat): what the overcall adds to the worth of that call."""

    @classmethod
    def of(cls, stakes: Stakes, opener: int) -> "_Payoffs":
        players = stakes.players
        callers = range(opener + 1, players)
        pairs = list(combinations(callers, 2))
        endings = [
            ((opener,), (0,)),
            *(((opener, seat), result) for seat in callers for result in _TWO_WAY_RESULTS),
            *(((opener, *pair), order) for pair in pairs for order in ORDERS),
        ]
        [stolen], two, three = np.split(worths(stakes, endings), [1, 1 + 3 * len(callers)])
        called = two.reshape(len(callers), -1, players)
        without = called[[callers.index(caller) for caller, _ in pairs]][:, _TWO_WAY_RESULT]
        spots = [
            Spot(players, opener),
            *(Spot(players, seat, (opener,)) for seat in callers),
            *(Spot(players, seat, (opener, caller)) for caller, seat in pairs),
        ]
        return cls(opener, spots, stolen, called, three.reshape(without.shape) - without)


class _ClassChances:
    """The chances of one, two and three classes, with their results.

    Payoffs seldom tell all 13 orders of three hands apart. So each result of three hands is a blend
    of orders, and there are just enough of them to make up every payoff: five or six for chips.
    """

    def __init__(self, chances: Float32Array, payoffs: list[_Payoffs]) -> None:
        needed = [np.ones((1, len(ORDERS)))]
        for each in payoffs:
            needed += [*each.swings.swapaxes(1, 2), each.swings[:, _REVERSED, each.opener]]
        by_order = np.concatenate(needed)
        _, weights, blends = np.linalg.svd(by_order, full_matrices=False)
        self.blends = blends[weights > _NEGLIGIBLE * weights[0]].T
        """(order, result): the weight of each order of three hands in each blended result."""
        self.any_result = self.blends.sum(axis=0)
        """(result): the blend that is 1 in every order, and so counts the deals."""
        three = chances.reshape(-1, len(ORDERS)) @ self.blends.astype(np.float32)
        self.three = three.reshape(CLASSES, CLASSES, CLASSES, -1)
        """(x, y, z, r). The three hands are alike, so it is (z, y, x, r) for reversed payoffs."""
        by_two = np.ones(CLASSES, np.float32) @ chances
        self.two = by_two @ np.eye(len(_TWO_WAY_RESULTS))[_TWO_WAY_RESULT]
        """(x, y, two-way result): the chance of two classes with each result."""
        self.two /= self.two.sum()
        self.one = self.two.sum(axis=(1, 2))


class _Overcalls(NamedTuple):
    """What comes of the players after a caller, on average, given that there is a call."""

    deals: Float64Array
    """(t, z, r): the chance of a push and that call, with each third hand and result."""
    reaches: Float64Array
    """(t): the chance that nobody between the two has overcalled."""
    later: Float64Array
    """(t, s): what the players after this overcaller swing, if this one folds."""
    swings: Float64Array
    """(j, s): what all the players after the caller swing."""


class _AfterAPush:
    """Values the strategies of an opener and the seats after. Frequencies are (spot, class)."""

    def __init__(self, deals: _ClassChances, payoffs: _Payoffs, if_folded: Float64Array) -> None:
        self._deals, self._opener, self._if_folded = deals, payoffs.opener, if_folded
        # Every worth is counted from that of the opener's fold, which keeps the floats small.
        self._stolen, self._called = payoffs.stolen - if_folded, payoffs.called - if_folded
        callers = len(payoffs.called)
        self.stages = [slice(1), slice(1, 1 + callers), slice(1 + callers, None)][
            : 1 + min(callers, 2)
        ]
        self._calls, self._overcalls = slice(1, 1 + callers), slice(1 + callers, None)
        self._caller, self._overcaller = np.triu_indices(callers, 1)
        self._seats = self._opener + 1 + np.arange(callers)
        self._swings = np.einsum("tos,or->tsr", payoffs.swings, deals.blends)
        self._opener_swings = payoffs.swings[:, _REVERSED, self._opener] @ deals.blends
        self._after_opener = RunningSum(deals.three)
        self._swung = np.zeros((len(payoffs.spots) - 1, CLASSES)), np.zeros((callers, CLASSES))
        self.allowed_drift = 0.0
        """How far the later ranges may move before their swings for the opener are found again."""
        self._two_by_caller = deals.two.swapaxes(0, 1).reshape(CLASSES, -1)

    def gains(self, stage: int, frequencies: Float64Array) -> Float64Array:
        """Return what going all in adds in each spot of a stage, as `regret.Gains` defines."""
        return (self._pushing, self._calling, self._overcalling)[stage](frequencies)

    def outcome(self, frequencies: Float64Array) -> tuple[Float64Array, Float64Array]:
        """Return each seat's average worth, and the chance of each (spot, class)."""
        showdowns, reaches = self._two_way(frequencies)
        overcalls, pushes = self._three_way(frequencies, showdowns), frequencies[0]
        worth = self._worths(showdowns, overcalls.swings)[0]
        calls = (pushes * reaches) @ self._deals.two.sum(axis=2)
        reach = self._mean_reaches(pushes, showdowns, reaches)[self._caller] * overcalls.reaches
        thirds = reach[:, None] * (overcalls.deals @ self._deals.any_result)
        evs = self._if_folded + (pushes * self._deals.one) @ worth
        return evs, np.vstack([self._deals.one, calls, thirds])

    def _pushing(self, frequencies: Float64Array) -> Float64Array:
        showdowns, reaches = self._two_way(frequencies)
        worth = self._worths(showdowns, np.zeros_like(self._called[:, 0]))[0, :, self._opener]
        if self._has_drifted(frequencies[1:]):
            self._swung = frequencies[1:].copy(), self._swings_by_opener(frequencies, showdowns)
        gains: Float64Array = self._deals.one * worth + (reaches * self._swung[1]).sum(axis=0)
        return gains[None]

    def _has_drifted(self, ranges: Float64Array) -> bool:
        """Say whether the calls and overcalls are far from those behind `_swung`."""
        drift = np.abs(ranges - self._swung[0]) @ self._deals.one
        return bool(drift.sum() > self.allowed_drift * (ranges @ self._deals.one).sum())

    def _swings_by_opener(self, frequencies: Float64Array, showdowns: Float64Array) -> Float64Array:
        """Return (j, x): what overcalls add to the opener's worth, if that caller gets to act."""
        overcalls = self._three_way(frequencies, showdowns)
        thirds = self._weighed_overcalls(frequencies, overcalls, self._opener_swings)
        calls = frequencies[self._calls].astype(np.float32)
        seconds, swings = np.flatnonzero(calls.any(axis=0)), np.zeros((len(calls), CLASSES))
        for third in np.flatnonzero(thirds.any(axis=(0, 2))) if len(seconds) else ():
            deals = calls[:, seconds] @ self._deals.three[third, seconds].reshape(len(seconds), -1)
            swings += (deals.reshape(len(calls), CLASSES, -1) @ thirds[:, third, :, None])[..., 0]
        return swings

    def _calling(self, frequencies: Float64Array) -> Float64Array:
        showdowns, reaches = self._two_way(frequencies)
        overcalls, callers = self._three_way(frequencies, showdowns), np.arange(len(self._seats))
        if_folded = self._worths(showdowns, overcalls.swings)[callers + 1, :, self._seats]
        wins = self._called[callers, :, self._seats][:, None] - if_folded[..., None]
        weighed = (frequencies[0] * reaches)[..., None] * wins
        gains: Float64Array = weighed.reshape(len(callers), -1) @ self._two_by_caller.T
        swings = self._swings[np.arange(len(self._caller)), self._seats[self._caller]]
        thirds = self._weighed_overcalls(frequencies, overcalls, swings).reshape(len(callers), -1)
        reach = self._mean_reaches(frequencies[0], showdowns, reaches)
        return gains + reach[:, None] * (thirds @ self._after_opener.at(frequencies[0]).T)

    def _overcalling(self, frequencies: Float64Array) -> Float64Array:
        showdowns, reaches = self._two_way(frequencies)
        overcalls = self._three_way(frequencies, showdowns)
        own = np.arange(len(self._caller)), self._seats[self._overcaller]
        wins = self._swings[own] - overcalls.later[own][:, None] * self._deals.any_result
        reach = self._mean_reaches(frequencies[0], showdowns, reaches)[self._caller]
        gains: Float64Array = np.einsum("tzr,tr->tz", overcalls.deals, wins)
        return gains * (reach * overcalls.reaches)[:, None]

    def _two_way(self, frequencies: Float64Array) -> tuple[Float64Array, Float64Array]:
        """Return two chances, given the opener's hand.

        The first is (j, x, two-way result), that the player calls and that comes of it. The second
        is (j, x), that nobody has called before that player.
        """
        showdowns = frequencies[self._calls] @ self._two_by_caller
        showdowns = showdowns.reshape(len(self._seats), CLASSES, -1) / self._deals.one[:, None]
        folds = np.vstack([np.ones(CLASSES), 1 - showdowns[:-1].sum(axis=2)])
        return showdowns, folds.cumprod(axis=0)

    def _mean_reaches(
        self, pushes: Float64Array, showdowns: Float64Array, reaches: Float64Array
    ) -> Float64Array:
        """Return (j): the chance that nobody has called before, given a push and that call."""
        calls = showdowns.sum(axis=2) * pushes * self._deals.one
        means: Float64Array = (calls * reaches).sum(axis=1) / (calls.sum(axis=1) + _TINY)
        return means

    def _three_way(self, frequencies: Float64Array, showdowns: Float64Array) -> _Overcalls:
        callers, pushes = len(self._seats), frequencies[0]
        is_called = frequencies[self._calls].any(axis=0)
        deals = frequencies[self._calls, is_called] @ self._after_opener.at(pushes)[is_called]
        deals = deals.reshape(callers, CLASSES, -1)[self._caller]
        calls = showdowns.sum(axis=2) @ (pushes * self._deals.one) + _TINY
        results = (frequencies[self._overcalls, None] @ deals)[:, 0] / calls[self._caller, None]
        folds, swings = np.ones((callers, callers)), np.zeros((callers, callers, len(self._stolen)))
        pairs = self._caller, self._overcaller
        folds[pairs] = (1 - results @ self._deals.any_result).clip(0, 1)
        swings[pairs] = np.einsum("tsr,tr->ts", self._swings, results)
        later = np.zeros_like(swings)
        for seat in reversed(range(1, callers)):
            later[:, seat - 1] = swings[:, seat] + folds[:, seat, None] * later[:, seat]
        reaches = folds.cumprod(axis=1)[self._caller, self._overcaller - 1]
        return _Overcalls(deals, reaches, later[pairs], later[:, 0])

    def _weighed_overcalls(
        self, frequencies: Float64Array, overcalls: _Overcalls, swings: Float64Array
    ) -> Float64Array:
        """Return (j, z, r): one seat's `swings`, (t, r), added over each caller's overcallers."""
        often = frequencies[self._overcalls] * overcalls.reaches[:, None]
        is_its_own = self._caller == np.arange(len(self._seats))[:, None]
        weighed: Float64Array = often.T @ (is_its_own[..., None] * swings)
        return weighed

    def _worths(self, showdowns: Float64Array, swings: Float64Array) -> Float64Array:
        """Return (j, x, s): the worth of a push once a caller is to act, or all have folded."""
        calls = showdowns.sum(axis=2, keepdims=True)
        called = showdowns @ self._called + calls * swings[:, None]
        worth = np.tile(self._stolen, (len(called) + 1, CLASSES, 1))
        for caller in reversed(range(len(called))):
            worth[caller] = called[caller] + (1 - calls[caller]) * worth[caller + 1]
        return worth
