"""Plots what a player's all-ins won against what they were expected to, over time."""

from itertools import accumulate
from pathlib import Path

from matplotlib.ticker import MaxNLocator

from ...output.plots import BLUE, GREY, ORANGE, plotting
from ..lookups.review.results import HandReview
from .review import luck_words


def plot_all_ins(review: HandReview, path: Path) -> None:
    """Write the plot to `path`. Amounts are in big blinds, so that games and levels add up."""
    results = review.all_ins
    days = dict.fromkeys(each.time[:10] for each in (*results[:1], *results[-1:]) if each.time)
    subtitle = " · ".join(filter(None, ["All-ins with cards shown", " to ".join(days)]))
    with plotting(path, luck_words(review), subtitle) as axes:
        axes.axhline(0, color=GREY, linewidth=1)
        for name, colour, dashes in (("won", BLUE, "-"), ("expected", ORANGE, "--")):
            totals = accumulate((getattr(it, name) / it.big_blind for it in results), initial=0)
            axes.plot(list(totals), dashes, color=colour, lw=2, label=name.capitalize())
        axes.set_xlabel("All-ins, in order of time")
        axes.set_ylabel("Big blinds, in all")
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        axes.legend()
