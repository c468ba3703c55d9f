"""How a showdown comes out, whichever table or solver counted it."""

from fractions import Fraction
from typing import NamedTuple, Self

from .ranges import Weight

MOST_PLAYERS = 9


class ShowdownCounts(NamedTuple):
    """A deal is a hand for every player and a whole board. It counts for its hands' weights."""

    total: Weight
    """All deals; or the number sampled, each of which counts for one."""
    wins: tuple[Weight, ...]
    """By player: the deals in which that player takes the whole pot."""
    ties: tuple[Weight, ...]
    """The deals in which that player takes a part of it."""
    pots: tuple[Weight, ...]
    """The sum of that player's shares of the pot. These add up to `total`."""
    standard_errors: tuple[float, ...] | None = None
    """Of each player's equity, if the deals were sampled."""

    @classmethod
    def heads_up(cls, wins: Weight, ties: Weight, losses: Weight) -> Self:
        """From the first player's counts."""
        pots = wins + Fraction(ties, 2), losses + Fraction(ties, 2)
        return cls(wins + ties + losses, (wins, losses), (ties, ties), pots)
