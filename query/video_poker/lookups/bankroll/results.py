"""The results of `VideoPoker.bankroll`. Amounts are in coins, and chances are fractions."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from .....schemas.support.notebooks import Result


@dataclass(frozen=True)
class Percentile(Result):
    """One point of the distribution of a session's result."""

    share: float
    result: float
    """The lowest result, in coins, that at least `share` of sessions do not exceed."""


@dataclass(frozen=True)
class LineChance(Result):
    """How often one line comes in a session: its mean count, and its chance of coming at all."""

    line: str
    label: str
    expected_hits: float
    at_least_once: float


@dataclass(frozen=True)
class BankrollNeed(Result):
    """The least bankrolls whose chance of going broke is at most `risk`.

    They are given in coins, and are whole numbers of bets.
    """

    risk: float
    session: int
    """The bankroll for the session."""
    lifetime: int | None
    """The bankroll for endless play, or None unless the game returns over 100% with cashback."""


@dataclass(frozen=True)
class ResultDistribution(Result):
    """A session's possible results in coins, lowest first, and the chance of each.

    Results that are too unlikely to tell from rounding error are left out.
    """

    results: Sequence[float] = field(repr=False, hash=False)
    probabilities: Sequence[float] = field(repr=False, hash=False)


@dataclass(frozen=True)
class Outlook(Result):
    """The result of `VideoPoker.bankroll`: what a session of perfect play may bring, in coins.

    A result is pays less bets plus cashback, with every hand played whatever the bankroll. Session
    chances carry floating-point error, so one within 1e-9 of 0 or 1 is given as 0 or 1.
    """

    hands: int
    """The session's length. With several `plays`, it counts deals."""
    total_bet: float
    cashback: float
    """The share of all bets that is paid back."""
    return_with_cashback: float
    expected_result: float
    standard_deviation: float
    chance_ahead: float
    chance_even: float
    chance_behind: float
    percentiles: tuple[Percentile, ...]
    lines: tuple[LineChance, ...]
    bankroll: float | None
    session_risk: float | None
    """The chance that some hand, the last included, leaves `bankroll` short of a bet.

    Cashback comes after the session, too late to help. The risk is None without a bankroll.
    """
    lifetime_risk: float | None
    """The chance that endless play ever loses `bankroll`, with cashback paid hand by hand."""
    bankrolls: tuple[BankrollNeed, ...]
    approximate: tuple[str, ...]
    """The figures that are approximate: any of `distribution`, `session` and `lifetime`.

    `distribution` also covers the percentiles and the chances of being ahead, even and behind.
    `session` and `lifetime` each cover that risk and those bankrolls.
    """
    distribution: ResultDistribution = field(repr=False)
    plays: int = 1
    pace: float | None = None
    """The number of deals in an hour, if it was given."""
    result_per_hour: float | None = None
    """The expected result of an hour at `pace`, with cashback."""
