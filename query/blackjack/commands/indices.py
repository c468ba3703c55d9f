"""`oddsbook bj indices`."""

from typing import Annotated

from ...cli.commands import command, option
from ...output.answer import Answer
from ..output.counts import indices_answer
from .options import ChosenBlackjack, CountName


@command("bj indices --s17 --top 25", "bj indices --count zen --decks 2 --surrender none")
def indices(
    game: ChosenBlackjack,
    count: CountName = None,
    top: Annotated[int | None, option("N", "Show only the N that are worth most.", min=1)] = None,
) -> Answer:
    """A count's indices, computed for these rules."""
    return indices_answer(game.indices(count), game.rules, top)
