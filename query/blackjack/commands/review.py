"""`oddsbook bj review`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from ...cli.commands import command, option
from ...output.answer import Answer, Field, Grid, counted, number
from .options import ChosenBlackjack, show_cards


@command("bj review hands.csv", "bj review hands.csv --decks 2 --s17 --top 25")
def review(
    file: Annotated[
        str,
        typer.Argument(help="CSV with the columns cards, dealer, action and perhaps hands."),
    ],
    game: ChosenBlackjack,
    top: Annotated[int, option("N", "How many mistakes to list.")] = 10,
) -> Answer:
    """Grade a log of decisions."""
    result = game.review(Path(file), top=top)
    fields = [
        number("line", "Line", "d"),
        Field("cards", "Cards", show_cards),
        Field("dealer", "Dealer", lambda card: show_cards([card])),
        Field("action", "Played", str.capitalize),
        Field("best_action", "Best", str.capitalize),
        Field("ev"),
        Field("best_ev"),
        number("cost", "Costs", ".4f"),
    ]
    rows = [[getattr(mistake, field.key) for field in fields] for mistake in result.mistakes]
    grid = Grid(fields, rows, "The costliest mistakes, in initial bets")
    return Answer(
        {**asdict(result), "rules": asdict(game.rules)},
        [grid] if rows else [],
        headline=f"{result.right:,} of {counted(result.decisions, 'decision')} right",
        context=f"{result.accuracy:.2%} · the mistakes cost {result.cost:,.4f} bets",
        footer=f"Unless a row says otherwise: {game.rules}\n"
        "Graded against perfect play from a full shoe, with no count.",
        csv=grid,
    )
