"""Sets what some hands paid beside what perfect play expects, for autoplay and the trainer."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from math import sqrt

from ....schemas.support.exact_numbers import whole_or_float
from ....schemas.support.notebooks import Result
from .machine import Machine
from .review.results import ErrorCounts


@dataclass(frozen=True)
class LineCount(Result):
    """How often a line came, beside its mean count and standard error under perfect play."""

    line: str
    """The paytable line's name, such as `flush`."""
    label: str
    """The line's name as the machine's glass shows it."""
    count: int
    """How many hands ended on the line."""
    expected: float
    """The mean of `count` under perfect play, over as many hands."""
    standard_error: float
    """The standard deviation of `count` under perfect play, in hands."""


@dataclass(frozen=True)
class PlayResults(Result):
    """What some hands paid. Amounts are in coins, and returns are None if no hand was played."""

    hands: int
    bet: float
    """The coins that were bet on all the hands."""
    won: float
    """The coins that all the hands paid, before the bets are taken off."""
    actual_return: float | None
    """What the hands paid per coin bet: `won` divided by `bet`."""
    expected_return: float | None
    """The return of perfect play at the same bets."""
    standard_error: float | None
    """The standard error of `actual_return`, from the game's own variance."""
    lines: tuple[LineCount, ...]
    """How often each line of the paytable came, beside how often it was expected."""


@dataclass(frozen=True)
class Autoplay(PlayResults):
    """What a simulated run of perfect play paid, as `VideoPoker.autoplay` returns it.

    `bet` and `won` are in coins, and `actual_return` is `won` divided by `bet`. `lines` has each
    line's count beside the expected one. The holds are graded as `Review` grades those of a log.
    """

    seed: int
    """The seed of the shuffles. The same seed gives the same run."""
    errors: ErrorCounts
    """How many holds were wrong, by grade. Perfect play has none."""
    ev_possible: float
    """The sum, over the hands, of the best hold's EV per coin."""
    ev_achieved: float
    """The sum, over the hands, of the played hold's EV per coin."""


def play_results(machine: Machine, counts: Mapping[tuple[int, int], int]) -> PlayResults:
    """Return what some hands paid.

    `counts` has their number by bet and by their line's position.
    """
    paytable, hands_at = machine.paytable, Counter[int]()
    for (coins, _), count in counts.items():
        hands_at[coins] += count
    bet = sum(paytable.stake(coins) * hands for coins, hands in hands_at.items())
    won = sum(paytable.pays(coins)[line] * coins * n for (coins, line), n in counts.items())
    mean = variance = 0.0
    chances = {}
    for coins, hands in hands_at.items():
        combinations, stake = machine.combinations(coins), paytable.stake(coins)
        its_mean, its_variance = paytable.values(coins).mean_and_variance(combinations)
        mean += float(its_mean * stake) * hands
        variance += float(its_variance * stake**2) * hands
        chances[coins] = [count / sum(combinations) for count in combinations]

    def line_count(position: int) -> LineCount:
        trials = [(hands, chances[coins][position]) for coins, hands in hands_at.items()]
        return LineCount(
            paytable.line_names[position],
            paytable.line_labels[position],
            count=sum(counts.get((coins, position), 0) for coins in hands_at),
            expected=sum(hands * chance for hands, chance in trials),
            standard_error=sqrt(sum(hands * chance * (1 - chance) for hands, chance in trials)),
        )

    return PlayResults(
        hands=hands_at.total(),
        bet=whole_or_float(bet),
        won=float(won),
        actual_return=float(won / bet) if bet else None,
        expected_return=mean / bet if bet else None,
        standard_error=sqrt(variance) / bet if bet else None,
        lines=tuple(map(line_count, range(len(paytable.line_names)))),
    )
