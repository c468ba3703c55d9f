"""What `VideoPoker.bankroll` returns. Amounts are in coins, chances are fractions."""

from collections.abc import Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Percentile:
    share: float
    result: float
    """The lowest result that at least this share of sessions do not exceed."""


@dataclass(frozen=True)
class LineChance:
    """How often one line comes in a session."""

    line: str
    label: str
    expected_hits: float
    at_least_once: float


@dataclass(frozen=True)
class BankrollNeed:
    """The least bankrolls, in whole bets, whose chance of going broke is at most `risk`."""

    risk: float
    session: int
    lifetime: int | None
    """None unless the game returns over 100% with cashback."""


@dataclass(frozen=True)
class ResultDistribution:
    """Every result of a session, lowest first, but for those too unlikely to tell from rounding."""

    results: Sequence[float] = field(repr=False, hash=False)
    probabilities: Sequence[float] = field(repr=False, hash=False)


@dataclass(frozen=True)
class Outlook:
    """A session of perfect play.

    A result is pays less bets plus cashback, with every hand played whatever the bankroll.
    Session chances carry floating-point error, so one within 1e-9 of 0 or 1 is given as 0 or 1.
    """

    hands: int
    """With several plays, deals."""
    total_bet: float
    cashback: float
    """As a share of all bets."""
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

    Cashback comes after the session, too late to help. None without a bankroll.
    """
    lifetime_risk: float | None
    """The same for endless play, with cashback paid hand by hand."""
    bankrolls: tuple[BankrollNeed, ...]
    approximate: tuple[str, ...]
    """Which figures are approximate, if any.

    `distribution` covers the percentiles and the chances ahead, even and behind too. `session`
    and `lifetime` each cover that risk and those bankrolls.
    """
    distribution: ResultDistribution = field(repr=False)
    plays: int = 1
    pace: float | None = None
    """Deals an hour."""
    result_per_hour: float | None = None
    """The expected result at that pace, with cashback."""
