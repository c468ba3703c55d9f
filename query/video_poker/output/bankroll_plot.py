"""Plots a session's results: a histogram, and under it the long tail that the jackpots make."""

from math import ceil, inf
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import FuncFormatter, NullLocator

from ....generator.video_poker.bankroll.walk import Floats
from ...output.answer import show_chance, show_share
from ...output.plots import BLUE, GREY, ORANGE, plotting
from ..lookups.bankroll.results import Outlook
from ..lookups.results import GameAtBet
from ..parsing.money import Denomination
from .bankroll import show_length, show_result, show_setting

_RAREST = 1e-4
"""The share of sessions that may fall off each side of the plot."""
_BARS = 160
_ROUND_WIDTHS = (1, 2, 3, 4, 5, 6, 8, 10)


def plot_outlook(path: Path, outlook: Outlook, coin: Denomination, game: GameAtBet) -> None:
    """Write the plot of a session's results to `path`."""
    setting = show_setting(outlook, game)
    results = np.asarray(outlook.distribution.results)
    chances = np.asarray(outlook.distribution.probabilities)
    ends = results[np.searchsorted(np.cumsum(chances), [_RAREST, 1 - _RAREST])]
    width = _bar_width(ends[1] - ends[0], int(outlook.total_bet // outlook.hands))
    # A bar holds its right edge, so that those right of zero are just the winning sessions.
    edges = np.arange(ceil(ends[0] / width) - 1, ceil(ends[1] / width) + 1) * float(width)
    title = f"The result of {show_length(outlook)}"
    if "distribution" in outlook.approximate:
        title += " (approximate)"
    with plotting(path, title, f"{setting}, perfect play. {_rarest_line(outlook)}") as bars:
        rows = bars.figure.add_gridspec(2, 1, height_ratios=[3, 2])
        bars.set_subplotspec(rows[0])
        tail = bars.figure.add_subplot(rows[1], sharex=bars)
        at_least = np.append(np.cumsum(chances[::-1])[::-1], 0)
        above = at_least[np.searchsorted(results, edges, side="right")]
        _draw_bars(bars, outlook, coin, edges, -np.diff(above))
        amounts = np.linspace(edges[0], edges[-1], 10 * _BARS)
        _draw_tail(tail, amounts, at_least[np.searchsorted(results, amounts)])
        tail.xaxis.set_major_formatter(FuncFormatter(lambda coins, _: _tick(coins, coin)))
        tail.set_xlabel("Result in coins" if coin.value is None else "Result")
        tail.locator_params(axis="x", nbins=7)
        bars.figure.align_ylabels()


def _rarest_line(outlook: Outlook) -> str:
    line = min(outlook.lines, key=lambda line: line.expected_hits or inf)
    return f"{line.label} at least once: {show_chance(line.at_least_once)}."


def _bar_width(span: float, bet: int) -> int:
    """Return a width of a round number of bets, so that each bar covers equally many results."""
    least = max(1, ceil(span / bet / _BARS))
    scale: int = 10 ** (len(str(least)) - 1)
    return bet * scale * next(each for each in _ROUND_WIDTHS if each * scale >= least)


def _draw_bars(
    axes: Axes, outlook: Outlook, coin: Denomination, edges: Floats, heights: Floats
) -> None:
    ahead = edges[1:] > 0
    for side, colour, label in [
        (~ahead, ORANGE, f"Behind or even: {show_chance(1 - outlook.chance_ahead)}"),
        (ahead, BLUE, f"Ahead: {show_chance(outlook.chance_ahead)}"),
    ]:
        axes.stairs(heights * side, edges, fill=True, color=colour, label=label)
    expected = f"Expected: {show_result(outlook.expected_result, coin)}"
    if edges[0] <= outlook.expected_result <= edges[-1]:
        axes.axvline(outlook.expected_result, color="black", lw=1, ls="--", label=expected)
    width = coin.show(edges[1] - edges[0]).removesuffix(".00")
    axes.set_ylabel(f"Share of sessions\n(bars of {width})")
    axes.yaxis.set_major_formatter(FuncFormatter(lambda share, _: show_share(share)))
    axes.tick_params(labelbottom=False)
    axes.figure.legend(loc="outside lower center", ncols=3)


def _draw_tail(axes: Axes, amounts: Floats, chances: Floats) -> None:
    axes.plot(amounts, np.maximum(chances, _RAREST / 10), color=GREY)
    axes.set(yscale="log", ylim=(_RAREST, 1.5), ylabel="This result\nor better")
    odds = [10, 100, 1_000, 10_000]
    axes.set_yticks([1, *(1 / n for n in odds)], ["always", *(f"1 in {n:,}" for n in odds)])
    axes.yaxis.set_minor_locator(NullLocator())


def _tick(coins: float, coin: Denomination) -> str:
    shown = show_result(coins, coin).removesuffix(".00")
    return shown.partition(" ")[0].replace("-", "−")
