"""How a showdown comes out, whichever table or solver counted it."""

from fractions import Fraction
from typing import NamedTuple, Self

from .ranges import Weight

MOST_PLAYERS = 9


class ShowdownCounts(NamedTuple):
    """How the deals of a showdown come out for each player.

    A deal is a hand for every player and a whole board. It counts for the product of its hands'
    weights.
    """

    total: Weight
    """The count of all deals. In a sample, each deal counts for one."""
    wins: tuple[Weight, ...]
    """For each player, the deals in which that player takes the whole pot."""
    ties: tuple[Weight, ...]
    """For each player, the deals in which that player takes a part of the pot."""
    pots: tuple[Weight, ...]
    """For each player, the sum of that player's shares of the pot. The sums add up to `total`."""
    standard_errors: tuple[float, ...] | None = None
    """The standard error of each player's equity, or None if the counts are exact."""

    @classmethod
    def heads_up(cls, wins: Weight, ties: Weight, losses: Weight) -> Self:
        """Return the counts of two players, given the first player's."""
        pots = wins + Fraction(ties, 2), losses + Fraction(ties, 2)
        return cls(wins + ties + losses, (wins, losses), (ties, ties), pots)
