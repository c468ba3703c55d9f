"""The Independent Chip Model of Malmuth and Harville: what stacks of chips are worth in prizes.

Each place goes to one of the players who are left, with chances in proportion to their chips. Who
takes a place depends only on the set of players who took the better ones, so sets are enumerated,
and not orders.

ICM belongs to the model because it is a rule of scoring: it defines what an ending of push or fold
pays, and it chooses no play.
"""

from collections import defaultdict
from collections.abc import Sequence
from math import comb, fsum


def prize_equities(stacks: Sequence[float], payouts: Sequence[float]) -> list[float]:
    """Return each player's average prize.

    Every stack must be above 0, and there must be no more payouts than stacks.
    """
    equities = [0.0] * len(stacks)
    players = [(player, 1 << player, chips) for player, chips in enumerate(stacks)]
    chances = {0: 1.0}  # The chance of each set of players who already have a place, as a mask.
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
    """Return how many steps `prize_equities` takes for a number of players and of paid places."""
    return sum(comb(players, placed) * (players - placed) for placed in range(paid))
