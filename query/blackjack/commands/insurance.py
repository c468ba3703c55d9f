"""`oddsbook bj insurance`."""

from ...cli.commands import command
from ...output.answer import Answer
from ..output.counts import insurance_answer
from .options import ALL_ARE_SEEN, ChosenBlackjack, SeenCards


@command(
    "bj insurance --decks 1", 'bj insurance --decks 1 --seen "5 3 2"', loose_cards=ALL_ARE_SEEN
)
def insurance(game: ChosenBlackjack, seen: SeenCards) -> Answer:
    """The hands for which insurance is right without a count."""
    game = game.after_seeing(seen)
    return insurance_answer(game.insured_hands(), game.rules, game.cards_left if seen else None)
