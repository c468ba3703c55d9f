"""`oddsbook bj counts`."""

from dataclasses import asdict, astuple
from typing import Annotated

from ...cli.commands import command, option
from ...output.answer import Answer, Field, Grid, number
from ..counts import read_count
from .options import COUNT_HELP, ChosenBlackjack


@command("bj counts", "bj counts --decks 2 --count hi-lo --count -1,0,0,0,1,0,0,0,0,0")
def counts(
    game: ChosenBlackjack,
    count: Annotated[list[str] | None, option("NAME_OR_TAGS", f"{COUNT_HELP} Repeatable.")] = None,
) -> Answer:
    """Counts, with their betting and insurance correlations."""
    ratings = game.counts(*count or ())
    fields = [
        Field("count", "Count", lambda key: read_count(key).name),
        Field("tags", "Tags, ace to ten", lambda tags: " ".join(f"{tag:2g}" for tag in tags)),
        number("betting_correlation", "Betting", "z.3f"),
        number("insurance_correlation", "Insurance", "z.3f"),
        Field("balanced", "Balanced", lambda balanced: "yes" if balanced else "no"),
    ]
    best = max(ratings, key=lambda each: each.betting_correlation)
    name = read_count(best.count).name
    return Answer(
        list(map(asdict, ratings)),
        [Grid(fields, map(astuple, ratings))],
        headline=f"{name} is the best for betting" if len(ratings) > 1 else f"{name} count",
        context="correlations with the exact effects of removal",
        footer=f"{game.rules}\nNo count has a side count of aces here.",
    )
