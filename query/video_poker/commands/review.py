"""`oddsbook vp review` grades a log of played hands."""

from pathlib import Path
from typing import Annotated

import typer

from ....schemas.video_poker.model.lines import MAX_COINS
from ....schemas.video_poker.model.paytable import DEFAULT_GAME
from ...cli.commands import OpenBook, command, option
from ...cli.log_options import LogColumns, TopMistakes, show_unused
from ...output.answer import Answer
from ..game import at_bet, paytable_of
from ..output.review import review_answer
from .options import GAME_HELP, Changes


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
    book: OpenBook,
    columns: LogColumns,
    changes: Changes,
    top: TopMistakes = 10,
    game: Annotated[
        str | None, option("ID_OR_FILE", GAME_HELP, "Game", show_default=DEFAULT_GAME)
    ] = None,
    coins: Annotated[
        int | None, option("1..5", "The bet.", "Game", show_default=str(MAX_COINS))
    ] = None,
) -> Answer:
    """Grade a log of played hands."""
    from ..lookups.review.log_review import refuse_unused  # Help should not wait for numpy.

    name, bet = DEFAULT_GAME if game is None else game, MAX_COINS if coins is None else coins
    usual = book.video_poker(name, coins=bet, **changes)
    result = usual.review(Path(file), top=top, columns=columns)
    # Only here is it known whether a default was typed, and so must serve some row too.
    refuse_unused(result, None if game is None else paytable_of(usual), coins)
    return review_answer(at_bet(usual), result, show_unused(result.unused_columns))
