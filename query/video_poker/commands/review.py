"""`oddsbook vp review`."""

from pathlib import Path
from typing import Annotated

import typer

from ...cli.commands import command
from ...cli.log_options import LogColumns, TopMistakes, show_unused
from ...output.answer import Answer
from ..game import at_bet
from ..output.review import review_answer
from .options import ChosenVideoPoker


@command(
    "vp review hands.csv",
    "vp review hands.csv --game NSUD --top 25",
    "vp review hands.csv --column held=Mine",
)
def review(
    file: Annotated[
        str,
        typer.Argument(
            help="CSV with the columns hand, held and perhaps coins and game. - is stdin."
        ),
    ],
    game: ChosenVideoPoker,
    columns: LogColumns,
    top: TopMistakes = 10,
) -> Answer:
    """Grade a log of played hands."""
    result = game.review(Path(file), top=top, columns=columns)
    return review_answer(at_bet(game), result, show_unused(result.unused_columns))
