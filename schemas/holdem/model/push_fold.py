"""The rules of push or fold for two to nine players: who decides what, and where the chips go.

Amounts are in big blinds. Seats count from 0 in the order of play, so the big blind is the last.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from math import fsum
from typing import NamedTuple

from .pots import pots_of

SMALL_BLIND = 0.5
BIG_BLIND = 1.0
MOST_SEATS = 9
MOST_ALL_IN = 3
"""Once so many players are all in, the others fold."""
NO_CHIPS = 1e-9
"""An amount up to this is only rounding."""

_EARLY_POSITIONS = ("UTG", "UTG+1", "UTG+2")
_LATE_POSITIONS = ("LJ", "HJ", "CO", "BTN", "SB", "BB")


def positions_of(players: int) -> tuple[str, ...]:
    """Return the names of a table's seats, in the order of play."""
    return _EARLY_POSITIONS[: max(players - len(_LATE_POSITIONS), 0)] + _LATE_POSITIONS[-players:]


class Spot(NamedTuple):
    """A choice between going all in and folding. A player has at most one a deal."""

    players: int
    seat: int
    all_in: tuple[int, ...] = ()
    """The earlier seats that went all in. The others folded."""

    @property
    def position(self) -> str:
        return positions_of(self.players)[self.seat]

    @property
    def facing(self) -> tuple[str, ...]:
        """The positions of the players who are all in."""
        return tuple(positions_of(self.players)[seat] for seat in self.all_in)

    @property
    def verb(self) -> str:
        return "call" if self.all_in else "push"

    @property
    def title(self) -> str:
        """The spot in words, such as `CO pushes` or `BB calls CO and SB`."""
        action = f"calls {' and '.join(self.facing)}" if self.all_in else "pushes"
        return f"{self.position} {action}"


@cache
def spots_of(players: int) -> tuple[Spot, ...]:
    """Return a table's spots, seat by seat. If all fold to the big blind, there is no choice."""
    return tuple(
        Spot(players, seat, all_in)
        for seat in range(players)
        for count in range(seat == players - 1, MOST_ALL_IN)
        for all_in in reversed(list(combinations(range(seat), count)))
    )


THREE_HANDED_NAMES = dict(
    zip(
        spots_of(3),
        ("button_push", "sb_push", "sb_call", "bb_call_sb", "bb_call_button", "bb_overcall"),
        strict=True,
    )
)


class Stakes(NamedTuple):
    """The stacks, antes and prizes of one deal."""

    stacks: tuple[float, ...]
    """Each seat's stack, before anything is posted."""
    ante: float = 0
    """What each player posts before the blinds."""
    bb_ante: float = 0
    """What the big blind alone posts, out of what the blind leaves. Nobody has to match it."""
    payouts: tuple[float, ...] | None = None
    """A prize for each player left in the tournament, or None if the players play for chips."""
    bounties: tuple[float, ...] | None = None
    """What knocking out each seat pays: in the prizes' unit, or without prizes in big blinds."""
    other_stacks: tuple[float, ...] = ()
    """The stacks at the tournament's other tables."""
    small_blind: float = SMALL_BLIND

    @property
    def players(self) -> int:
        return len(self.stacks)

    @property
    def posted(self) -> list[float]:
        """What each seat must post as its ante and its blind."""
        blinds = [*[0] * (self.players - 2), self.small_blind, BIG_BLIND]
        return [min(has, self.ante + blind) for has, blind in zip(self.stacks, blinds, strict=True)]

    @property
    def dead_ante(self) -> float:
        """The part of the big-blind ante that the big blind can afford."""
        return min(self.bb_ante, self.stacks[-1] - self.posted[-1])

    @property
    def all_in(self) -> list[float]:
        """The most that each seat can bet, its blind and its own ante included."""
        return [*self.stacks[:-1], self.stacks[-1] - self.dead_ante]

    @property
    def is_heads_up_for_chips(self) -> bool:
        """Whether two players win just what the other loses, so that the game is solved exactly."""
        return self.players == 2 and self.payouts is None and self.bounties is None

    @property
    def folding_costs(self) -> tuple[float, float]:
        """What each of two players loses by folding. Only what the other can match counts."""
        small, big = (min(posted, *self.all_in) for posted in self.posted)
        return small, big + self.dead_ante

    @property
    def big_blind_worth(self) -> float:
        """What one big blind is worth on average, in chips or in prizes."""
        if self.payouts is None:
            return 1
        at_stake = fsum(prize - self.payouts[-1] for prize in self.payouts)
        return at_stake / fsum(self.stacks + self.other_stacks)

    def is_forced(self, spot: Spot) -> bool:
        """Say whether the player in a spot has already posted all that there is to bet or call."""
        rivals = (*spot.all_in, *range(spot.seat + 1, self.players))
        most = max(self.all_in[seat] for seat in rivals)
        return self.posted[spot.seat] >= min(self.all_in[spot.seat], most) - NO_CHIPS

    def settled(self, all_in: Sequence[int], strengths: Sequence[int]) -> "Settlement":
        """Return how a deal ends for each seat, given the `strengths` of the seats in `all_in`."""
        most, strength = self.all_in, dict(zip(all_in, strengths, strict=True))
        bets = [most[seat] if seat in strength else it for seat, it in enumerate(self.posted)]
        chips = [can - bet for can, bet in zip(most, bets, strict=True)]
        beaten_by: dict[int, list[int]] = {}
        for pot, contenders in pots_of(bets, all_in, self.dead_ante):
            best = max(strength.get(seat, 0) for seat in contenders)
            takers = [seat for seat in contenders if strength.get(seat, 0) == best]
            beaten_by |= dict.fromkeys(contenders, takers)
            for seat in takers:
                chips[seat] += pot / len(takers)
        won = [0.0] * self.players
        for seat, takers in beaten_by.items():
            if self.bounties and chips[seat] <= NO_CHIPS:
                for taker in takers:
                    won[taker] += self.bounties[seat] / len(takers)
        return Settlement(chips, won)


class Settlement(NamedTuple):
    """What each seat has after a deal."""

    chips: list[float]
    bounties: list[float]
    """The bounties that it won. A bounty goes to the winners of its player's last pot."""
