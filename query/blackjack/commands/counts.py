"""`oddsbook bj counts`."""

from dataclasses import asdict, astuple
from typing import Annotated

from ....schemas.blackjack.model.counts import COUNTS
from ....schemas.blackjack.model.rules import RuleArguments
from ...cli.commands import OpenBook, command, option
from ...output.answer import Answer, Field, Grid, number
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
    hint = "" if rules else "That is the game of published figures. Give any rule for your own.\n"
    ratings = game.counts(*count or ())
    fields = [
        Field("count", "Count", _name),
        Field("tags", "Tags, ace to ten", lambda tags: " ".join(f"{tag:2g}" for tag in tags)),
        number("betting_correlation", "Betting", "z.3f"),
        number("insurance_correlation", "Insurance", "z.3f"),
        Field("balanced", "Balanced", lambda balanced: "yes" if balanced else "no"),
    ]
    best = max(ratings, key=lambda each: each.betting_correlation)
    name = _name(best.count)
    return Answer(
        list(map(asdict, ratings)),
        [Grid(fields, map(astuple, ratings))],
        headline=f"{name} is the best for betting" if len(ratings) > 1 else f"{name} count",
        context="correlations with the exact effects of removal",
        footer=f"{game.rules}\n{hint}No count has a side count of aces here.",
    )


def _name(key: str) -> str:
    return COUNTS[key].name if key in COUNTS else key
