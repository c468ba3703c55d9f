"""`oddsbook holdem opponent`."""

from dataclasses import asdict
from typing import Annotated

import typer

from ...cli.commands import OpenBook, PlotFile, command
from ...output.answer import Answer, Field, Grid, number
from ..lookups.results import OPPONENT_KINDS
from ..parsing.ranges import show_range

_BAR_CELLS = 30
_EIGHTHS = " ▏▎▍▌▋▊▉"


@command("holdem opponent JD 2C", "holdem opponent AKs --out odds.png")
def opponent(
    cards: Annotated[list[str], typer.Argument(help="Your two cards, like JD 2C.")],
    book: OpenBook,
    out: PlotFile,
) -> Answer:
    """What the other player was probably dealt."""
    odds = book.holdem.opponent(cards)
    headline = (
        f"Against {show_range(odds.hand)}, the opponent is ahead {odds.better:.1%} of the time"
    )
    if out:
        from ..output.opponent_plot import plot

        plot(odds, out, headline)
    fields = [
        Field("kind"),
        Field("label", "The opponent has"),
        number("hands", "Hands", ","),
        number("chance", "Chance", ".2%"),
    ]
    rows = [
        (kind, label, odds.counts[kind], getattr(odds, kind))
        for kind, label in OPPONENT_KINDS.items()
    ]
    equity = ("equity", "Your showdown equity", None, odds.equity)
    bar = Field("bar", "", _bar, style=lambda _: "cyan")
    return Answer(
        asdict(odds),
        [Grid([*fields, bar], [(*row, row[-1]) for row in (*rows, equity)])],
        headline=headline,
        context=f"of {odds.total:,} hands",
        footer="Better means ahead before the flop: a pair beats any non-pair, pairs go by rank,\n"
        "and non-pairs by their top card alone. Equity is your share of the pot, all in.",
        csv=Grid(fields, [*rows, equity]),
    )


def _bar(share: float) -> str:
    whole, part = divmod(round(share * _BAR_CELLS * len(_EIGHTHS)), len(_EIGHTHS))
    return ("█" * whole + _EIGHTHS[part]).rstrip()
