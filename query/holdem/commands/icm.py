"""`oddsbook holdem icm`."""

from typing import Annotated

import typer

from ...cli.commands import OpenBook, command, option
from ...cli.typed_words import Takes
from ...output.answer import Answer
from ..output.icm import icm_answer
from ..parsing.amounts import parse_amounts
from .options import PAYOUTS_HELP


@command(
    "holdem icm 5000 3000 2000 --payouts 50,30,20", "holdem icm 42k 18k 9.5k --payouts 700,300"
)
def icm(
    stacks: Annotated[list[str], typer.Argument(metavar="STACK...", help="Each player's chips.")],
    payouts: Annotated[str, Takes.AMOUNTS, option("AMOUNTS", PAYOUTS_HELP)],
    book: OpenBook,
) -> Answer:
    """What each stack is worth in prizes."""
    players = parse_amounts(" ".join(stacks), "the stacks")
    return icm_answer(book.holdem.icm(players, parse_amounts(payouts, "--payouts", len(players))))
