"""What a simulation found. Bets and wins are in units."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class ResultAtCount:
    """The rounds that began at one count. The lowest and the highest take all beyond them."""

    count: int
    frequency: float
    ev: float
    """Per unit bet, as are the next two."""
    variance: float
    standard_error: float
    """For a count that came under 100 times, this goes by the variance of all rounds."""
    bet: float
    """0 where the player sits out."""


@dataclass(frozen=True)
class BankrollRisk:
    """The bankroll, in units, that is ever lost with this chance. It is approximate."""

    risk: float
    bankroll: int


@dataclass(frozen=True)
class Simulation:
    """Figures per round count every round dealt, whether it was played or sat out."""

    rounds: int
    seed: int
    cut: int
    """A round starts while fewer cards than this are dealt."""
    count: str
    level: str
    indices: bool
    insurance: bool
    ramp: Mapping[int, float]
    """The bet from each count up. Below them all it is `min_bet`."""
    optimised_for: str | None
    """What the ramp was chosen for, if it was found from a `spread`."""
    leave_below: int | None
    ev: float
    variance: float
    standard_error: float
    """Of `ev`."""
    average_bet: float
    share_played: float
    score: float | None
    """1,000,000 / `n0`: the win in 100 rounds, with a bankroll of 10,000 bet to grow fastest."""
    score_standard_error: float | None
    n0: float | None
    """The rounds after which the expected win is one standard deviation. None without an edge."""
    unit: float
    """In money."""
    pace: float
    """Rounds an hour."""
    win_per_round: float
    """In money, as are the next three."""
    win_per_hour: float
    standard_error_per_hour: float
    standard_deviation_per_hour: float
    bankroll: float | None
    risk_of_ruin: float | None
    """The chance of ever losing `bankroll`, if one was given: approximate, or 1 without an edge."""
    bankrolls: tuple[BankrollRisk, ...]
    """Empty without an edge."""
    by_count: tuple[ResultAtCount, ...]
    """Every count that came."""
    simulated: bool = True
    min_bet: float = 1
    fitted_rounds: int = 0
    """The rounds that a ramp from a `spread` was fitted to. None of them is among `rounds`."""
    in_doubt: bool = False
    """Whether the rounds are too few to tell a win from a loss, and so to trust a SCORE or risk."""
