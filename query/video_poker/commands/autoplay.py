"""`oddsbook vp autoplay`."""

from typing import Annotated

from ...cli.commands import command, option
from ...output.answer import Answer
from ..game import at_bet
from ..output.autoplay import autoplay_answer
from .options import ChosenVideoPoker


@command("vp autoplay --hands 1e6 --seed 7 --game NSUD")
def autoplay(
    game: ChosenVideoPoker,
    hands: Annotated[int, option("N", "How many, like 10k or 1e6.")] = 100_000,
    seed: Annotated[int, option("S", "The same seed deals the same cards.")] = 0,
) -> Answer:
    """Play perfectly with no screen, and set the results beside the theory."""
    return autoplay_answer(game.autoplay(hands, seed=seed), at_bet(game))
