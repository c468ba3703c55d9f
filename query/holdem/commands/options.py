"""The options that `oddsbook holdem` commands share."""

from typing import Annotated, TypeAlias

from ...cli.commands import option
from ...cli.typed_words import Takes

Board: TypeAlias = Annotated[
    list[str] | None, Takes.CARDS, option("CARDS", "3, 4 or 5 cards, like 7h4h2c.")
]
PAYOUTS_HELP = "The prizes from first place down, like 50,30,20."
