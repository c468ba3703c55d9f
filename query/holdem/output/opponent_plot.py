"""The opponent's odds as bars."""

from pathlib import Path

from matplotlib.ticker import PercentFormatter

from ...output.plots import BLUE, ORANGE, plotting
from ..lookups.results import OPPONENT_KINDS, Opponent

_SUBTITLE = (
    "Better means ahead before the flop: a pair beats any non-pair, pairs go by rank, and "
    "non-pairs by their top card alone. That is not showdown equity."
)


def plot(odds: Opponent, path: Path, title: str) -> None:
    chances = [getattr(odds, kind) for kind in OPPONENT_KINDS]
    counts = [f"{odds.counts[kind]} of {odds.total:,}" for kind in OPPONENT_KINDS]
    with plotting(path, title, _SUBTITLE) as axes:
        theirs = axes.bar(list(OPPONENT_KINDS.values()), chances, color=BLUE)
        axes.bar_label(theirs, [f"{p:.1%}\n{n}" for p, n in zip(chances, counts, strict=True)])
        yours = axes.bar("Your showdown\nequity", odds.equity, color=ORANGE, hatch="/", ec="white")
        axes.bar_label(yours, [f"{odds.equity:.1%}"])
        axes.grid(axis="x", visible=False)
        axes.margins(y=0.15)
        axes.yaxis.set_major_formatter(PercentFormatter(xmax=1, decimals=0))
