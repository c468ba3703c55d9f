"""`oddsbook bj counts`."""

from typing import Annotated

from ....schemas.blackjack.model.rules import RuleArguments
from ...cli.commands import OpenBook, command, option
from ...output.answer import Answer
from ..output.counts import counts_answer
from .options import COUNT_HELP, GivenRules

_PUBLISHED: RuleArguments = {
    "decks": 1,
    "hit_soft_17": False,
    "double_after_split": False,
    "surrender": "none",
}


@command("bj counts", "bj counts --decks 2 --count hi-lo --count -1,0,0,0,1,0,0,0,0,0")
def counts(
    book: OpenBook,
    rules: GivenRules,
    count: Annotated[list[str] | None, option("NAME_OR_TAGS", f"{COUNT_HELP} Repeatable.")] = None,
) -> Answer:
    """Counts, with their betting and insurance correlations.

    With no rule given, they are for the game that books use: one deck, S17, no DAS, no surrender.
    """
    game = book.blackjack(**rules or _PUBLISHED)
    return counts_answer(game.counts(*count or ()), game.rules, is_published_game=not rules)
