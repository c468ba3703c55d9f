"""Tells the simulator how a player plays at each count, and shows its progress."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from ....schemas.blackjack.model.counts import CountNow
from ....schemas.blackjack.model.rules import Rules
from ....schemas.blackjack.model.simulation import (
    BankrollRisk as BankrollRisk,
    ResultAtCount as ResultAtCount,
    Simulation as Simulation,
    SimulationPlan,
)
from ...output.progress_bars import progress_bars
from .player import Player

if TYPE_CHECKING:
    from ....generator.kernels import Int64Array


def simulate(player: Player, rules: Rules, plan: SimulationPlan) -> Simulation:
    """Simulate a plan, with the charts and the insurance decisions of a player."""
    from ....generator.blackjack.shoes import simulation  # This loads numba.
    from ....generator.blackjack.shoes.dealing import BLOCK_ROUNDS, Seat

    def with_progress(label: str, blocks: Iterator["Int64Array"]) -> Iterator["Int64Array"]:
        with progress_bars(shown=plan.progress and plan.rounds > BLOCK_ROUNDS) as bars:
            bar = bars.add_task(label, total=plan.rounds)
            for block in blocks:
                bars.advance(bar, int(block.sum()))
                yield block

    indexed = plan.count.indexed(rules.decks)  # The player knows no play beyond the indices.
    values = (min(max(value, indexed[0]), indexed[-1]) for value in plan.counts)
    nows: Sequence[CountNow | None] = (
        [CountNow(plan.count, value) for value in values] if plan.indices else [None]
    )
    insures = [plan.insurance and player.counter(plan.count).insures(n) for n in plan.counts]
    charts = [player.chart_at(plan.level, now) for now in nows]
    seat = Seat(rules, plan.cut, plan.count, plan.counts, charts, insures)
    return simulation.simulate(seat, plan, with_progress)
