"""Plots a simulation's edge at each count, over bars of how often the count comes."""

from pathlib import Path

from matplotlib.ticker import MaxNLocator, PercentFormatter

from ....schemas.blackjack.model.rules import Rules
from ....schemas.blackjack.model.simulation import Simulation
from ...output.answer import counted
from ...output.plots import BLUE, GREY, ORANGE, plotting
from ..parsing.counts import parse_counting_system
from .simulation import setting

_WIDEST_ERROR = 0.02


def plot(run: Simulation, rules: Rules, path: Path) -> None:
    """Draw a simulation's edge and share of rounds at each count into a file."""
    subtitle = setting(run, rules).replace("\n", ". ") + f" {counted(run.rounds, 'round')}."
    count = parse_counting_system(run.count)
    known = [each for each in run.by_count if each.standard_error < _WIDEST_ERROR]
    with plotting(path, f"Simulated edge by {count.name} {count.kind}", subtitle) as axes:
        edges = axes.twinx()
        counts, frequencies = zip(*((c.count, c.frequency) for c in run.by_count), strict=True)
        bars = axes.bar(
            counts, frequencies, color=ORANGE, alpha=0.6, label="Share of rounds (left)"
        )
        edges.axhline(0, color=GREY, linestyle="--", linewidth=1)
        line = edges.errorbar(
            [each.count for each in known],
            [each.ev for each in known],
            [2 * each.standard_error for each in known],
            color=BLUE,
            marker="o",
            markersize=4,
            label="Your edge, ± 2 standard errors (right)",
        )
        edges.grid(visible=False)
        edges.spines.right.set_visible(True)
        edges.set_ylabel("Edge per unit bet")
        axes.set_ylabel("Share of rounds")
        axes.set_ylim(0, 1.25 * max(frequencies))
        axes.set_xlabel(
            f"{count.kind.capitalize()} before the round. The ends take all beyond them."
        )
        axes.xaxis.set_major_locator(MaxNLocator(11, integer=True, min_n_ticks=1))
        for each in axes, edges:
            each.yaxis.set_major_formatter(PercentFormatter(xmax=1))
        edges.legend(handles=[bars, line], loc="upper left")
