"""`oddsbook bj edge`."""

from typing import Annotated

from ...cli.commands import command, switch
from ...output.answer import Answer
from ..output.edges import edge_answer
from .options import ALL_ARE_SEEN, ChosenBlackjack, SeenCards


@command(
    "bj edge --decks 1 --no-das --blackjack-pays 6:5",
    'bj edge --decks 2 --seen "5 5 4 6 K 2"',
    "bj edge --table australian --charlie 5",
    "bj edge --decks 1 --removal",
    loose_cards=ALL_ARE_SEEN,
)
def edge(
    game: ChosenBlackjack,
    seen: SeenCards,
    removal: Annotated[
        bool, switch("--removal", "Show what removing one card of each value does.")
    ] = False,
) -> Answer:
    """The house edge, and what each rule is worth."""
    game = game.after_seeing(seen)
    return edge_answer(
        game.edge(),
        game.rules,
        cards_left=game.cards_left if seen else None,
        removal=game.effects_of_removal() if removal else None,
        changes=None if removal or seen else game.rule_changes(),
    )
