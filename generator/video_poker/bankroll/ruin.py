"""The chance of going broke within a session, for every bankroll at once."""

from fractions import Fraction
from math import floor
from typing import NamedTuple

import numpy as np

from ....schemas.support.errors import InputError
from .walk import Floats, Walk, fft_size

MAX_LOSS = 1_500_000
"""The deepest loss that is tabulated, in bets. It bounds the memory."""
MAX_RECURSION_WORK = 3_000_000_000
"""The most multiplications that the exact recursion may take: a few seconds' work."""
_FFT_WORK = 50
"""A convolution by FFT costs about as much as a direct one with this many steps."""
_CALL_WORK = 3_000
"""The overhead of one numpy call, in multiplications."""
# Gains wrap around the FFT onto losses. Damping by e**-30 a lap removes them, and a lap of
# five times the deepest loss keeps it from magnifying the rounding by more than e**6.
_DAMPING_PER_LAP = 30
_DEPTHS_PER_LAP = 5


class Ruin(NamedTuple):
    """The risk of ruin within one session, for any bankroll."""

    walk: Walk
    chances: Floats
    """The risk of each bankroll, in lattice points from 0. The last, 0, holds for all larger."""

    def chance(self, bets: Fraction) -> float:
        """Return the chance that a bankroll of so many bets is lost within the session."""
        return float(self.chances[min(floor(bets / self.walk.spacing), len(self.chances) - 1)])

    def bets_for(self, risk: float) -> int:
        """Return the smallest bankroll, in whole bets, whose chance of ruin is at most `risk`."""
        return max(1, int(np.argmax(self.chances[:: self.walk.spacing.denominator] <= risk)))


def session_ruin(walk: Walk, hands: int) -> Ruin:
    """Return the risk of ruin within so many hands.

    The risk is exact if the balance moves in whole bets, or if the recursion is quick enough.
    Otherwise the pays are first spread over whole bets.
    """
    if walk.spacing < 1 and (depth := walk.depth(hands)) <= MAX_LOSS:
        work = hands * min(len(walk.steps), _FFT_WORK) * (depth + _CALL_WORK)
        if work <= MAX_RECURSION_WORK:
            return Ruin(walk, _by_recursion(walk, hands))
    walk = walk.spread(Fraction(1))
    if walk.depth(hands) > MAX_LOSS:
        raise InputError(
            f"In {hands:,} hands this game can lose more than the limit of {MAX_LOSS:,} bets. "
            f"Ask about fewer hands; {MAX_LOSS:,} always work."
        )
    return Ruin(walk, _by_hitting_times(walk, hands))


def _by_hitting_times(walk: Walk, hands: int) -> Floats:
    """Return each bankroll's risk, for a walk that falls at most one point a hand.

    Such a walk cannot jump past zero. By the hitting-time theorem, it first stands b points down
    after n hands with probability b/n * P(it stands there then). With f(z) = E[z**step], that is
    the coefficient of z**-b in -z f'(z) f(z)**(n-1), and the sum over n is a geometric series.
    """
    depth = walk.depth(hands)
    size = fft_size(_DEPTHS_PER_LAP * (depth + 1))
    damping = _DAMPING_PER_LAP / size
    logs = walk.log_spectrum(hands, size, damping)
    logs[logs == 0] = 1e-100  # The series is then `hands`, not 0/0.
    series = np.expm1(hands * logs)
    series /= np.expm1(logs, out=logs)
    del logs
    series *= walk.spectrum(-walk.steps * walk.probabilities, size, damping)
    bankrolls = np.arange(1, depth + 1)
    chances = np.fft.irfft(series, size)[-bankrolls] * np.exp(-damping * bankrolls)
    return np.concatenate([[1.0], chances, [0.0]])


def _by_recursion(walk: Walk, hands: int) -> Floats:
    """Return each bankroll's risk, as the mean risk of what its next hand leaves, hand by hand.

    Bankrolls under one bet are broke already. A walk with many different steps is convolved by FFT.
    """
    bet = walk.spacing.denominator
    size = (walk.depth(hands) // bet + 3) * bet + 1
    chances = np.zeros(size)
    chances[:bet] = 1
    if len(walk.steps) > _FFT_WORK:
        length = fft_size(2 * size)
        # A gain beyond the largest bankroll leaves no risk, and is left out.
        spectrum = walk.spectrum(walk.probabilities * (walk.steps < size), length).conj()
        for _ in range(hands):
            after_a_hand = np.fft.irfft(np.fft.rfft(chances, length) * spectrum, length)
            chances[bet:-1] = after_a_hand[bet : size - 1]
        return chances
    moves = list(zip(walk.steps.tolist(), walk.probabilities.tolist(), strict=True))
    for _ in range(hands):
        after_a_hand = np.zeros(size - bet)
        for step, probability in moves:
            reached = chances[bet + step : size + step]
            after_a_hand[: len(reached)] += probability * reached
        chances[bet:-1] = after_a_hand[:-1]
    return chances
