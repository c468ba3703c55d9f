"""`oddsbook bj levels`."""

from ...cli.commands import command
from ...output.answer import Answer
from ..output.edges import levels_answer
from .options import ChosenBlackjack


@command("bj levels", "bj levels --decks 2 --s17 --surrender none")
def levels(game: ChosenBlackjack) -> Answer:
    """The exact house edge at each of the seven levels of play."""
    return levels_answer(game.level_evs(), game.rules)
