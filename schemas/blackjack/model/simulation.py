"""What a simulation of shoes is asked to do, and what it finds. Bets and wins are in units."""

from collections.abc import Mapping
from dataclasses import dataclass

from ...support.notebooks import Result
from .counts import Count

FEWEST_ROUNDS = 100
"""The fewest rounds that give a usable standard error."""


@dataclass(frozen=True)
class SimulationPlan:
    """A simulation's checked options. `SimulationOptions` says what most of them mean."""

    rounds: int
    cut: int
    count: Count
    counts: range
    """The whole counts that are tallied apart. The two ends take all counts beyond them."""
    ramp: dict[int, float]
    min_bet: float
    spread: int | None
    """The top bet of a ramp that is to be found, or None if the ramp is given."""
    leave_below: int | None
    level: str
    indices: bool
    insurance: bool
    bankroll: float | None
    unit: float
    currency: str
    pace: float
    seed: int
    jobs: int | None
    scheduler: str | None
    progress: bool


@dataclass(frozen=True)
class ResultAtCount(Result):
    """The simulated, and so approximate, results of the rounds that began at one count.

    The lowest and the highest count of a simulation take all counts beyond them.
    """

    count: int
    """The whole true count, or the running count if the counting system is unbalanced."""
    frequency: float
    """The share of all rounds that began at this count."""
    ev: float
    """The average win of a round at this count, per unit bet."""
    variance: float
    """The variance of a round at this count, for a bet of one unit."""
    standard_error: float
    """The standard error of `ev`. Under 100 rounds, it goes by the variance of all rounds."""
    bet: float
    """The bet at this count, in units. It is 0 where the player sits out."""


@dataclass(frozen=True)
class BankrollRisk(Result):
    """A chance of ruin, and the approximate bankroll in units that runs that risk."""

    risk: float
    """The chance of ever losing the whole bankroll, from 0 to 1."""
    bankroll: int


@dataclass(frozen=True)
class Simulation(Result):
    """What a card counter won in simulated shoes. The figures are approximate.

    `Blackjack.simulate` returns it. Bets and wins are in units unless they are said to be money.
    Figures per round count every round dealt, whether it was played or sat out.
    """

    rounds: int
    """The number of rounds that were dealt, including any that the player sat out."""
    seed: int
    """The seed of the shuffles."""
    cut: int
    """The place of the cut card: a round starts while fewer cards than this are dealt."""
    count: str
    """The counting system's name, or its tags if it has no name."""
    level: str
    """The level of play whose chart the player followed."""
    indices: bool
    """Whether the player left the chart where the count's indices say to."""
    insurance: bool
    """Whether the player took insurance where the count calls for it."""
    ramp: Mapping[int, float]
    """The bet from each count up. Below the lowest of these counts, the bet is `min_bet`."""
    optimised_for: str | None
    """What the ramp was chosen for, if it was found from a `spread`."""
    leave_below: int | None
    """The count below which the player sat out, or None if every round was played."""
    ev: float
    """The average win of a round, in units."""
    variance: float
    """The variance of a round's win, in units squared."""
    standard_error: float
    """The standard error of `ev`."""
    average_bet: float
    """The average initial bet, in units. A round that was sat out counts as a bet of 0."""
    share_played: float
    """The share of the rounds that the player did not sit out, from 0 to 1."""
    score: float | None
    """The SCORE: the win in 100 rounds of a bankroll of 10,000 that is bet to grow fastest.

    It is 1,000,000 / `n0`, and None without an edge.
    """
    score_standard_error: float | None
    """The standard error of `score`, or None without an edge."""
    n0: float | None
    """The rounds after which the expected win is one standard deviation. None without an edge."""
    unit: float
    """What one unit is worth in money."""
    pace: float
    """The number of rounds in an hour."""
    win_per_round: float
    """The average win of a round, in money."""
    win_per_hour: float
    """The average win of an hour, in money."""
    standard_error_per_hour: float
    """The standard error of `win_per_hour`, in money."""
    standard_deviation_per_hour: float
    """The standard deviation of one hour's win, in money."""
    bankroll: float | None
    """The bankroll that was asked about, in units, or None if none was given."""
    risk_of_ruin: float | None
    """The chance of ever losing `bankroll`, if one was given: approximate, or 1 without an edge."""
    bankrolls: tuple[BankrollRisk, ...]
    """The bankrolls for three chances of ruin. There are none without an edge."""
    by_count: tuple[ResultAtCount, ...]
    """The results at each count that came."""
    simulated: bool = True
    """Always True, to mark the figures as simulated and not exact."""
    min_bet: float = 1
    """The bet, in units, at counts below the first step of `ramp`."""
    fitted_rounds: int = 0
    """The rounds that a ramp from a `spread` was fitted to. None of them is among `rounds`."""
    in_doubt: bool = False
    """Whether the rounds are too few to tell a win from a loss, and so to trust a SCORE or risk."""
    currency: str = "$"
    """The currency sign of the figures that are in money."""
