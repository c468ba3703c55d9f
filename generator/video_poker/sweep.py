"""Solves the return of perfect play at every point of a grid of pays, and keeps no strategy."""

from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import partial
from itertools import islice, product

from ...schemas.video_poker.model.paytable import Paytable
from ..workers import run_jobs
from .bets import solve_bet
from .solver import FinalHandCounts

_POINTS_PER_JOB = 16
_COUNTS_KEPT = 4
"""A job keeps this many counts. Points share them until one line overtakes another."""


def sweep_returns(
    paytable: Paytable,
    coins: int,
    pays: Mapping[str, Sequence[Fraction]],
    jobs: int | None,
    scheduler: str | None,
) -> list[tuple[float, float]]:
    """Return the return and variance of each combination of pays. The last line changes fastest."""
    batches = enumerate(_batches(pays))
    work = (partial(_solve, number, paytable, coins, batch) for number, batch in batches)
    return [point for _, points in sorted(run_jobs(work, jobs, scheduler)) for point in points]


def _batches(pays: Mapping[str, Sequence[Fraction]]) -> Iterator[list[dict[str, Fraction]]]:
    points = (dict(zip(pays, point, strict=True)) for point in product(*pays.values()))
    while batch := list(islice(points, _POINTS_PER_JOB)):
        yield batch


def _solve(
    number: int, paytable: Paytable, coins: int, batch: list[dict[str, Fraction]]
) -> tuple[int, list[tuple[float, float]]]:
    """Solve a batch of points.

    The batch's `number` is returned too, as jobs finish in any order.
    """
    games = [paytable] * len(batch)
    for at, point in enumerate(batch):
        for line, pay in point.items():
            games[at] = games[at].with_pay(line, pay)
    return number, list(returns_of(games, coins))


def returns_of(games: Iterable[Paytable], coins: int) -> Iterator[tuple[float, float]]:
    """Yield the return and the variance of each of some games that differ only in their pays."""
    known: deque[FinalHandCounts] = deque(maxlen=_COUNTS_KEPT)
    for game in games:
        bet = solve_bet(game, coins, known)
        if all(bet.counts is not counts for counts in known):
            known.appendleft(bet.counts)
        total_return, variance = game.values(coins).mean_and_variance(bet.combinations())
        yield float(total_return), float(variance)
