"""Tells the simulator how a player plays at each count, and shows its progress."""

from typing import Any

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


def simulate(player: Player, rules: Rules, plan: SimulationPlan) -> Simulation:
    """Simulate a plan, with the charts and the insurance decisions of a player."""
    from ....generator.blackjack.shoes import dealing, simulation  # These load numba.

    charts = [player.chart(plan.level)]
    if plan.indices:
        indexed = plan.count.indexed(rules.decks)  # The player knows no play beyond the indices.
        values = (min(max(value, indexed[0]), indexed[-1]) for value in plan.counts)
        charts = [player.chart_at(plan.level, CountNow(plan.count, value)) for value in values]
    insures = [plan.insurance and player.counter(plan.count).insures(n) for n in plan.counts]

    def deal(label: str, seed: int) -> Any:
        tally: Any = 0
        with progress_bars(shown=plan.progress and plan.rounds > dealing.BLOCK_ROUNDS) as bars:
            bar = bars.add_task(label, total=plan.rounds)
            for block in dealing.tallies(rules, plan, charts, insures, seed):
                bars.advance(bar, int(block.sum()))
                tally += block
        return tally

    return simulation.simulate(rules, plan, deal)
