"""The answer and the plot of `oddsbook holdem opponent`."""

from dataclasses import asdict
from pathlib import Path

from ...output.answer import Answer, Field, Grid, number
from ..lookups.starting_hands import Opponent
from .wording import show_range

_KINDS = {
    "pair": "A pair",
    "ace_high": "Ace-high",
    "suited": "Two suited cards",
    "better": "A better hand",
}
_BAR_CELLS = 30
_EIGHTHS = " ▏▎▍▌▋▊▉"
_BETTER_MEANS = (
    "Better means ahead before the flop: a pair beats any non-pair, pairs go by rank,\n"
    "and non-pairs by their top card alone."
)


def opponent_answer(odds: Opponent) -> Answer:
    """Return the chance of each kind of hand that the opponent may hold, with bars."""
    fields = [
        Field("kind"),
        Field("label", "The opponent has"),
        number("hands", "Hands", ","),
        number("chance", "Chance", ".2%"),
    ]
    kinds = [(key, label, odds.counts[key], getattr(odds, key)) for key, label in _KINDS.items()]
    rows = [*kinds, ("equity", "Your showdown equity", None, odds.equity)]
    bar = Field("bar", "", _bar, style=lambda _: "cyan")
    return Answer(
        asdict(odds),
        [Grid([*fields, bar], [(*row, row[-1]) for row in rows])],
        headline=_headline(odds),
        context=f"of {odds.total:,} hands",
        footer=f"{_BETTER_MEANS} Equity is your share of the pot, all in.",
        csv=Grid(fields, rows),
    )


def _bar(share: float) -> str:
    whole, part = divmod(round(share * _BAR_CELLS * len(_EIGHTHS)), len(_EIGHTHS))
    return ("█" * whole + _EIGHTHS[part]).rstrip()


def plot_opponent(odds: Opponent, path: Path) -> None:
    """Draw the opponent's chances and the player's equity as bars, in an image file."""
    from ...output.plots import BLUE, ORANGE, plotting

    chances = [getattr(odds, kind) for kind in _KINDS]
    counts = [f"{odds.counts[kind]} of {odds.total:,}" for kind in _KINDS]
    with plotting(path, _headline(odds), f"{_BETTER_MEANS} That is not showdown equity.") as axes:
        theirs = axes.bar(list(_KINDS.values()), chances, color=BLUE)
        axes.bar_label(theirs, [f"{p:.1%}\n{n}" for p, n in zip(chances, counts, strict=True)])
        yours = axes.bar("Your showdown\nequity", odds.equity, color=ORANGE, hatch="/", ec="white")
        axes.bar_label(yours, [f"{odds.equity:.1%}"])
        axes.grid(axis="x", visible=False)
        axes.margins(y=0.15)
        axes.yaxis.set_major_formatter("{x:.0%}")


def _headline(odds: Opponent) -> str:
    return f"Against {show_range(odds.hand)}, the opponent is ahead {odds.better:.1%} of the time"
