"""Three-handed push or fold as arrays over the 169 classes, with exact card removal.

Three hands can finish in 13 orders, ties included. An ending is worth its chance of each order
times what that order pays. A folded hand is in the order too, so its cards are off the board.
"""

from collections import defaultdict
from itertools import compress, product
from typing import TypeAlias

import numpy as np

from ....schemas.holdem.model.push_fold import Spot, Stakes, spots_of
from ....schemas.holdem.tables.three_way import SEATS
from ...kernels import Float32Array, Float64Array
from .orders import CLASSES, ORDERS, RunningSum, reseated
from .payoffs import Ending, worths
from .regret import equilibrium
from .solution import SolvedTable

Actions: TypeAlias = tuple[bool, ...]
"""Whether each seat went all in, for the seats that have acted so far."""

SPOTS = spots_of(SEATS)
ENDINGS = [each for each in product((True, False), repeat=SEATS) if any(each)]
"""Each way in which three seats can act. If two fold, the big blind counts as all in."""

_TOLERANCE = 4e-6
"""The exploitability at which solving stops, in big blinds a deal."""
_AFTER = {spot: tuple(seat in spot.all_in for seat in range(spot.seat)) for spot in SPOTS}
_SPOT_AFTER = {after: number for number, after in enumerate(_AFTER.values())}
_Choices = tuple[Actions, Actions]
"""How a player's two opponents act. Each one's actions include those of the seats before."""


def solve_three_handed(chances: Float32Array, stakes: Stakes) -> SolvedTable:
    """Return an approximate equilibrium of three players. `chances` are from `order_chances`."""
    game = ThreeHandedGame(chances, stakes)
    is_forced = np.array(list(map(stakes.is_forced, SPOTS)))
    stages = [slice(spot, spot + 1) for spot in range(len(SPOTS))]
    tolerance = _TOLERANCE * stakes.big_blind_worth
    play = equilibrium(game.gains, stages, is_forced, CLASSES, tolerance)
    evs, reached = game.outcome(play.frequencies)
    return SolvedTable.of(play, reached, is_forced, evs)


class ThreeHandedGame:
    """Values the players' strategies at some stakes. Their frequencies are (spot, class)."""

    def __init__(self, chances: Float32Array, stakes: Stakes) -> None:
        self._chances = chances
        self._worths = {
            ending: worths(stakes, (_showdown(ending, order) for order in ORDERS)).T
            for ending in ENDINGS
        }
        """What each ending pays, as (seat, order)."""
        self._swings = [self._swings_of(spot) for spot in SPOTS]

    def gains(self, spot: int, frequencies: Float64Array) -> Float64Array:
        """Return what going all in with each class adds in a spot, as `regret.Gains` defines."""
        gains = np.zeros((1, CLASSES))
        for (first, second), swing in self._swings[spot].items():
            gains += _how_often(second, frequencies) @ swing.at(_how_often(first, frequencies))
        return gains

    def outcome(self, frequencies: Float64Array) -> tuple[Float64Array, Float64Array]:
        """Return each seat's average winnings, and the chance of each (spot, class)."""
        pushes = frequencies[_SPOT_AFTER[()]].astype(np.float32)
        by_button = {True: pushes, False: 1 - pushes}
        blinds = {acts: np.tensordot(often, self._chances, 1) for acts, often in by_button.items()}
        evs, reached = np.zeros(SEATS), []
        for ending, by_order in self._worths.items():
            small, big = (_how_often(ending[:seats], frequencies) for seats in (2, 3))
            evs += by_order @ (big @ np.tensordot(small, blinds[ending[0]], 1))
        for spot, after in _AFTER.items():
            deals = (blinds[after[0]] if after else blinds[True] + blinds[False]).sum(2)
            is_last = spot.seat == SEATS - 1
            # The small blind's sum serves the button too, who is dealt each class as often.
            reached.append(_how_often(after, frequencies) @ deals if is_last else deals.sum(1))
        return evs, np.array(reached)

    def _swings_of(self, spot: Spot) -> dict[_Choices, RunningSum]:
        """Return what acting wins over folding, for each way in which the others can act."""
        seats = (*(seat for seat in range(SEATS) if seat != spot.seat), spot.seat)
        usual = self._worths[False, False, True][spot.seat, 0]  # Keeps the floats small.
        pays: dict[_Choices, Float64Array] = defaultdict(lambda: np.zeros(len(ORDERS)))
        for ending, by_order in self._worths.items():
            if ending[: spot.seat] == _AFTER[spot]:
                first, second = (ending[: seat + 1] for seat in seats[:2])
                sign = 1 if ending[spot.seat] else -1
                pays[first, second] += sign * (by_order[spot.seat, reseated(seats)] - usual)
        by_deal = np.array([*pays.values()], np.float32) @ self._chances.reshape(-1, len(ORDERS)).T
        return dict(zip(pays, map(RunningSum, by_deal), strict=True))


def _showdown(ending: Actions, strengths: tuple[int, ...]) -> Ending:
    return list(compress(range(SEATS), ending)), list(compress(strengths, ending))


def _how_often(actions: Actions, frequencies: Float64Array) -> Float64Array:
    """Return how often, with each class, the last of these seats takes its action."""
    if actions[:-1] not in _SPOT_AFTER:
        return np.ones(CLASSES)
    acts: Float64Array = frequencies[_SPOT_AFTER[actions[:-1]]]
    return acts if actions[-1] else 1 - acts
