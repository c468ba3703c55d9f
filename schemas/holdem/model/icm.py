"""The Independent Chip Model of Malmuth and Harville: what stacks of chips are worth in prizes.

Each place goes to one of the players who are left, with chances in proportion to their chips. Who
takes a place depends only on the set of those who took the better ones, so sets are enumerated, and
not orders.
"""

from collections import defaultdict
from collections.abc import Sequence
from math import comb, fsum


def prize_equities(stacks: Sequence[float], payouts: Sequence[float]) -> list[float]:
    """Every stack is above 0, and there are no more payouts than stacks."""
    equities = [0.0] * len(stacks)
    players = [(player, 1 << player, chips) for player, chips in enumerate(stacks)]
    chances = {0: 1.0}  # By the set of players who have a place.
    for payout in payouts:
        later: dict[int, float] = defaultdict(float)
        for placed, chance in chances.items():
            left = [each for each in players if not placed & each[1]]
            per_chip = chance / fsum(chips for _, _, chips in left)
            for player, bit, chips in left:
                equities[player] += per_chip * chips * payout
                later[placed | bit] += per_chip * chips
        chances = later
    return equities


def steps_for(players: int, paid: int) -> int:
    return sum(comb(players, placed) * (players - placed) for placed in range(paid))
