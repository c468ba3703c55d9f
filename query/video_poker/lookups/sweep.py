"""The return of a game over a grid of pays."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction

from ....schemas.support.notebooks import Result
from ....schemas.video_poker.model.paytable import Paytable


@dataclass(frozen=True)
class SweepPoint(Result):
    """One result of `VideoPoker.sweep`: perfect play's return and variance at one set of pays."""

    pays: Mapping[str, float]
    """The pay per coin of each line that varies, by the line's name."""
    total_return: float
    """The expected pay per coin bet, at these pays."""
    variance: float
    """The variance of one hand's pay per coin bet, at these pays."""


def sweep(
    paytable: Paytable,
    coins: int,
    points: Sequence[Mapping[str, Fraction]],
    jobs: int | None,
    scheduler: str | None,
) -> list[SweepPoint]:
    """Return the game's return and variance at each of the `points`, which are pays by line."""
    from ....generator.video_poker.sweep import sweep_returns

    names = {line: paytable.line_called(line).name for line in points[0]}
    results = sweep_returns(paytable, coins, points, jobs, scheduler)
    return [
        SweepPoint({names[line]: float(pay) for line, pay in point.items()}, *result)
        for point, result in zip(points, results, strict=True)
    ]
