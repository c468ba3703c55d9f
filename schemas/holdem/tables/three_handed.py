"""Push or fold for three players: who decides what, what it pays, and the stored equilibria.

Amounts are in big blinds, and everything by seat is in the order button, small blind, big blind.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from statistics import fmean
from typing import NamedTuple, TypeAlias

from ...sql import Relation
from ...tables import Column, Recipe, Table
from ..model.icm import prize_equities
from .push_fold import BIG_BLIND, SMALL_BLIND

SEAT_NAMES = ("button", "small blind", "big blind")
STORED_STACKS = tuple(halves / 2 for halves in range(4, 51))

Actions: TypeAlias = tuple[bool, ...]
"""By seat, as far as they have acted: whether each went all in."""


class Spot(NamedTuple):
    """A choice between going all in and folding. Every player has one at most."""

    name: str
    after: Actions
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
    """A big blind to whom all fold has won without a choice."""
    return (each for each in product((True, False), repeat=3) if any(each))


class Stakes(NamedTuple):
    stacks: tuple[float, ...]
    """Before anything is posted."""
    ante: float = 0
    """From each player, before the blinds."""
    bb_ante: float = 0
    """From the big blind, out of what is left after the blind. Nobody has to match it."""
    payouts: tuple[float, ...] | None = None
    """For all three places. None where chips are what counts."""

    @property
    def posted(self) -> list[float]:
        blinds = zip(self.stacks, (0, SMALL_BLIND, BIG_BLIND), strict=True)
        return [min(stack, self.ante + blind) for stack, blind in blinds]

    @property
    def dead_ante(self) -> float:
        return min(self.bb_ante, self.stacks[-1] - self.posted[-1])

    @property
    def all_in(self) -> list[float]:
        """What each can bet, blinds and their own ante included."""
        return [*self.stacks[:-1], self.stacks[-1] - self.dead_ante]

    @property
    def big_blind_worth(self) -> float:
        """On average, in what the players play for."""
        return (
            1 if self.payouts is None else (self.payouts[0] - self.payouts[-1]) / sum(self.stacks)
        )

    def is_forced(self, spot: Spot) -> bool:
        """Whether what the player has posted is already all that there is to bet or to call."""
        still_in = (*spot.after, False, True, True)
        rivals = max(chips for chips, is_in in zip(self.all_in, still_in, strict=False) if is_in)
        return self.posted[spot.seat] >= min(self.all_in[spot.seat], rivals) - _ROUNDING

    def worth(self, ending: Actions, strengths: Sequence[int]) -> list[float]:
        """By seat: the big blinds won, or the equity in prizes. The higher strength wins."""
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


_ROUNDING = 1e-9

_STACK = Column("stack", "DOUBLE", "Each player's big blinds, before the blinds are posted.")
_SPOT = Column("spot", "VARCHAR", f"One of {', '.join(spot.name for spot in SPOTS)}.")

THREE_HANDED = Table(
    "holdem_push_fold_three_handed",
    "Three-handed push or fold for chips with no ante: each of the 169 classes in each of six "
    "spots, at equal stacks from 2 to 25 big blinds in steps of 0.5. It is approximate: see the "
    "summary's `exploitability`. It is built at its first use, or by `oddsbook build --all`.",
    (
        _STACK,
        _SPOT,
        Column("hand", "VARCHAR", "A class: AKs (suited), AKo (offsuit) or QQ."),
        Column("combos", "INTEGER", "Hands in the class: 4, 6 or 12."),
        Column("frequency", "DOUBLE", "How often the player goes all in with it, from 0 to 1."),
        Column("gain", "DOUBLE", "Big blinds that doing so wins over folding."),
    ),
    key=("stack", "spot", "hand"),
)

THREE_HANDED_SUMMARY = Table(
    "holdem_push_fold_three_handed_summary",
    "A row for each stack and spot of `holdem_push_fold_three_handed`.",
    (
        _STACK,
        _SPOT,
        Column("share", "DOUBLE", "The share of the 1,326 hands that go all in."),
        Column("range", "VARCHAR", "Those hands as a range."),
        Column("ev", "DOUBLE", "Big blinds that the spot's seat wins per deal, net of posting."),
        Column(
            "exploitability",
            "DOUBLE",
            "Big blinds per deal that a best response would gain, added over the three players.",
        ),
    ),
    key=("stack", "spot"),
)

THREE_HANDED_RECIPE = Recipe(
    "holdem.three_handed",
    "holdem_push_fold_three_handed",
    (THREE_HANDED, THREE_HANDED_SUMMARY),
    revision=1,
    inputs={"stacks": STORED_STACKS},
    seconds=60,
    on_demand=True,
)

RELATIONS: tuple[Relation, ...] = (THREE_HANDED, THREE_HANDED_SUMMARY)
