"""What a review of hand histories finds."""

from dataclasses import dataclass

from .....schemas.support.notebooks import Result


@dataclass(frozen=True, kw_only=True, slots=True)
class AllInResult(Result):
    """A showdown of the player's in which someone was all in, and every hand was shown."""

    hand_id: str
    time: str
    """When the hand was dealt, as its record says, like `2026-03-01 01:33:54`. It may be empty."""
    player: str
    cards: tuple[str, ...]
    street: str
    """Where the last chips went in or the last player folded: preflop, flop, turn or river."""
    equity: float
    """The player's exact share of the main pot on that street, from 0 to 1."""
    won: float
    """The player's net chips in the hand."""
    expected: float
    """The net chips on average over the cards to come, with side pots, and at the same rake."""
    big_blind: float
    """The hand's big blind, in the same chips."""
    currency: str
    """The chips' currency, or empty in a tournament."""


@dataclass(frozen=True, kw_only=True, slots=True)
class GradedDecision(Result):
    """A short-stack choice before the flop, graded approximately by the nearest stored chart."""

    hand_id: str
    time: str
    player: str
    position: str
    facing: tuple[str, ...]
    """The positions that were already all in."""
    hand: str
    """The player's class of hand, such as `A5o`."""
    played: str
    """`push`, `call` or `fold`."""
    best: str
    """The chart's play, or the one that was played if the chart mixes both."""
    cost: float
    """The big blinds that the choice gave up in the chart's game. It is 0 for a right one."""
    stack: float
    """The effective stack, in big blinds."""
    players: int
    chart_stack: float
    """The stack of the chart that graded it. Its antes are the next two fields."""
    chart_ante: float
    chart_bb_ante: float


@dataclass(frozen=True, kw_only=True, slots=True)
class SkippedHand(Result):
    """A hand, or a whole file, of which nothing was used."""

    hand_id: str
    """The hand's number, or the name of the file."""
    reason: str
    file: str


@dataclass(frozen=True, kw_only=True, slots=True)
class HandReview(Result):
    """One player's all-ins, which are exact, and short-stack decisions, which are approximate."""

    hands: int
    """The hands that were read whole."""
    played: int
    """How many of those the player was dealt into."""
    won_bb: float
    """What the all-ins won together, each in its own big blinds."""
    expected_bb: float
    """What the all-ins were expected to win together, each in its own big blinds."""
    cost: float
    """The big blinds that all the decisions gave up."""
    all_ins: tuple[AllInResult, ...]
    """The all-ins, from the earliest."""
    decisions: tuple[GradedDecision, ...]
    """The decisions, the costliest first."""
    skipped: tuple[SkippedHand, ...]
