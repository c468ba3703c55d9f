"""`oddsbook holdem equity`."""

from typing import Annotated

import typer

from ...cli.commands import OpenBook, command, option
from ...cli.typed_words import LooseCards, Takes
from ...output.answer import Answer
from ..output.showdown import showdown_answer
from ..parsing.players import has_two_players, is_one_card, split_players, text_or_file
from ..parsing.showdown import DEFAULT_SAMPLES
from .options import Board


@command(
    "holdem equity AhKh QsQd --board 7h4h2c",
    'holdem equity "QQ+, AKs" "22+, A2s+, [50]KQo[/50]"',
    "holdem equity AA KK 15% random",
    loose_cards=LooseCards(has_two_players, is_one_card),
    reads_lines=True,
)
def equity(
    hands: Annotated[
        list[str],
        typer.Argument(
            metavar="HAND_OR_RANGE...", help='2 to 9 players, like AhKh, "TT+, AQs+", 15% or @FILE.'
        ),
    ],
    book: OpenBook,
    board: Board = None,
    dead: Annotated[
        list[str] | None, Takes.CARDS, option("CARDS", "Cards that are out of play.")
    ] = None,
    samples: Annotated[
        int, option("N", "Deals to sample, if exact is too much work.")
    ] = DEFAULT_SAMPLES,
    seed: Annotated[int, option("N", "The seed of that sample.")] = 0,
) -> Answer:
    """How often each player wins at the showdown."""
    players = map(text_or_file, split_players(hands))
    return showdown_answer(
        book.holdem.equity(*players, board=board or (), dead=dead or (), samples=samples, seed=seed)
    )
