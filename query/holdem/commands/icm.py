"""`oddsbook holdem icm`."""

from dataclasses import asdict
from typing import Annotated

import typer

from ...cli.commands import OpenBook, command, option
from ...cli.typed_words import Takes
from ...output.answer import Answer, Grid, number
from .options import PAYOUTS_HELP, amounts


@command(
    "holdem icm 5000 3000 2000 --payouts 50,30,20", "holdem icm 42k 18k 9.5k --payouts 700,300"
)
def icm(
    stacks: Annotated[list[str], typer.Argument(metavar="STACK...", help="Each player's chips.")],
    payouts: Annotated[str, Takes.AMOUNTS, option("AMOUNTS", PAYOUTS_HELP)],
    book: OpenBook,
) -> Answer:
    """What each stack is worth in prizes."""
    players = amounts(" ".join(stacks), "the stacks")
    result = book.holdem.icm(players, amounts(payouts, "--payouts", len(players)))
    chips, prizes = sum(result.stacks), sum(result.payouts)
    spec = ",.2f" if prizes >= 100 else ".4f"
    fields = [
        number("player", "Player", "d"),
        number("stack", "Stack", ",.15g"),
        number("chip_share", "Of the chips", ".2%"),
        number("equity", "Equity", spec),
        number("prize_share", "Of the prizes", ".2%"),
    ]
    rows = [
        (player, stack, stack / chips, equity, equity / prizes)
        for player, (stack, equity) in enumerate(
            zip(result.stacks, result.equities, strict=True), 1
        )
    ]
    paid = " / ".join(f"{prize:,.15g}" for prize in result.payouts if prize)
    return Answer(
        asdict(result),
        [Grid(fields, rows)],
        headline=f"The biggest stack is worth {max(result.equities):{spec}}",
        context=f"the {len(players)} players who are left play for {paid}",
        footer="Exact for the Malmuth-Harville model, which knows nothing of blinds or skill.",
    )
