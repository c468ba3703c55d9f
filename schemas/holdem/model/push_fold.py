"""The rules of push or fold for two or three players: who decides what, and what it pays.

Amounts are in big blinds. Three players' seats are in the order button, small blind, big blind.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from statistics import fmean
from typing import NamedTuple, TypeAlias

from .icm import prize_equities

SMALL_BLIND = 0.5
BIG_BLIND = 1.0
SEAT_NAMES = ("button", "small blind", "big blind")
_ROUNDING = 1e-9


class HeadsUpStakes(NamedTuple):
    """The stack and antes of a heads-up deal."""

    stack: float
    """The shorter stack, before anything is posted."""
    ante: float = 0
    """What each player posts before the blinds."""
    bb_ante: float = 0
    """What the big blind alone posts, out of what the blind leaves."""

    @property
    def posted(self) -> tuple[float, float, float]:
        """What the small blind and the big blind post with their antes, then the big-blind ante."""
        small, big = (min(self.ante + blind, self.stack) for blind in (SMALL_BLIND, BIG_BLIND))
        return small, big, min(self.bb_ante, self.stack - big)


Actions: TypeAlias = tuple[bool, ...]
"""Whether each seat went all in, for the seats that have acted so far."""


class Spot(NamedTuple):
    """A three-handed choice between going all in and folding. A player has at most one a deal."""

    name: str
    after: Actions
    """What the earlier seats did."""
    verb: str
    title: str

    @property
    def seat(self) -> int:
        return len(self.after)


SPOTS = (
    Spot("button_push", (), "push", "Button pushes"),
    Spot("sb_push", (False,), "push", "Small blind pushes"),
    Spot("sb_call", (True,), "call", "Small blind calls the button"),
    Spot("bb_call_sb", (False, True), "call", "Big blind calls the small blind"),
    Spot("bb_call_button", (True, False), "call", "Big blind calls the button"),
    Spot("bb_overcall", (True, True), "call", "Big blind calls both"),
)


def endings() -> Iterator[Actions]:
    """Yield each way in which three seats can act. If two fold, the big blind counts as all in."""
    return (each for each in product((True, False), repeat=3) if any(each))


class Stakes(NamedTuple):
    """The stacks, antes and prizes of a three-handed deal."""

    stacks: tuple[float, ...]
    """Each seat's stack, before anything is posted."""
    ante: float = 0
    """What each player posts before the blinds."""
    bb_ante: float = 0
    """What the big blind alone posts, out of what the blind leaves. Nobody has to match it."""
    payouts: tuple[float, ...] | None = None
    """The prizes for all three places, or None if the players play for chips."""

    @property
    def posted(self) -> list[float]:
        """What each seat must post as its ante and its blind."""
        blinds = zip(self.stacks, (0, SMALL_BLIND, BIG_BLIND), strict=True)
        return [min(stack, self.ante + blind) for stack, blind in blinds]

    @property
    def dead_ante(self) -> float:
        """The part of the big-blind ante that the big blind can afford."""
        return min(self.bb_ante, self.stacks[-1] - self.posted[-1])

    @property
    def all_in(self) -> list[float]:
        """The most that each seat can bet, its blind and its own ante included."""
        return [*self.stacks[:-1], self.stacks[-1] - self.dead_ante]

    @property
    def big_blind_worth(self) -> float:
        """What one big blind is worth on average, in chips or in prizes."""
        return (self.payouts[0] - self.payouts[-1]) / sum(self.stacks) if self.payouts else 1

    def is_forced(self, spot: Spot) -> bool:
        """Say whether the player in a spot has already posted all that there is to bet or call."""
        still_in = (*spot.after, False, True, True)
        rivals = max(chips for chips, is_in in zip(self.all_in, still_in, strict=False) if is_in)
        return self.posted[spot.seat] >= min(self.all_in[spot.seat], rivals) - _ROUNDING

    def worth(self, ending: Actions, strengths: Sequence[int]) -> list[float]:
        """Return what an ending gives each seat: the big blinds won, or the equity in prizes.

        `strengths` ranks the seats' hands, and the higher one wins.
        """
        after = self._chips_after(ending, strengths)
        if self.payouts is None:
            return [now - before for now, before in zip(after, self.stacks, strict=True)]
        left = [chips for chips in after if chips > _ROUNDING]
        equities = iter(prize_equities(left, self.payouts[: len(left)]))
        # Of two who go out together, the one who began with more chips has the better place.
        out = [stack for stack, now in zip(self.stacks, after, strict=True) if now <= _ROUNDING]
        prizes = list(zip(sorted(out, reverse=True), self.payouts[len(left) :], strict=True))
        return [
            next(equities) if now > _ROUNDING else fmean(p for began, p in prizes if began == stack)
            for stack, now in zip(self.stacks, after, strict=True)
        ]

    def _chips_after(self, ending: Actions, strengths: Sequence[int]) -> list[float]:
        """Return each seat's stack once the pots are paid."""
        bets = [(self.all_in if is_in else self.posted)[seat] for seat, is_in in enumerate(ending)]
        chips = [most - bet for most, bet in zip(self.all_in, bets, strict=True)]
        for low, high in pairwise(sorted({0, *bets})):  # The main pot, and then each side pot.
            payers = [seat for seat, bet in enumerate(bets) if bet >= high]
            pot = (high - low) * len(payers) + (self.dead_ante if low == 0 else 0)
            live = [seat for seat in payers if ending[seat]]
            best = max((strengths[seat] for seat in live), default=None)
            takers = [seat for seat in live if strengths[seat] == best] or payers
            for seat in takers:
                chips[seat] += pot / len(takers)
        return chips
