"""The return of a game over a grid of pays."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product

from ....schemas.video_poker.model.paytable import Paytable


@dataclass(frozen=True)
class SweepPoint:
    """One result of `VideoPoker.sweep`: perfect play's return and variance at one set of pays."""

    pays: Mapping[str, float]
    """The pay per coin of each line that varies, by the line's name."""
    total_return: float
    variance: float


def sweep(
    paytable: Paytable,
    coins: int,
    grid: Mapping[str, Sequence[Fraction]],
    jobs: int | None,
    scheduler: str | None,
) -> list[SweepPoint]:
    """Return a point for every combination of the grid's pays. The last line changes fastest."""
    from ....generator.video_poker.sweep import sweep_returns

    names = [paytable.line_called(line).name for line in grid]
    results = sweep_returns(paytable, coins, grid, jobs, scheduler)
    return [
        SweepPoint(dict(zip(names, map(float, point), strict=True)), *result)
        for point, result in zip(product(*grid.values()), results, strict=True)
    ]
