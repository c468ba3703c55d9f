"""`oddsbook vp games` lists paytables with their returns."""

from typing import Annotated

import typer

from ....schemas.video_poker.model.lines import MAX_COINS
from ...cli.commands import OpenBook, command, option, switch
from ...output.answer import Answer
from ...parsing.amounts import parse_share
from ..lookups.listing import GameOrder, Wilds, select_games
from ..output.answers import games_answer
from .options import Changes, Coins


@command(
    "vp games --game deuces",
    'vp games --game "7/5 bonus"',
    "vp games --schedules --game DDB",
    "vp games --min-return 100% --sort variance",
)
def games(
    book: OpenBook,
    changes: Changes,
    game: Annotated[
        str | None, option("NAME", "Only the games that fit this name or glass.")
    ] = None,
    schedules: Annotated[
        bool, switch("--schedules", "Add every family's generated schedules.")
    ] = False,
    coins: Coins = MAX_COINS,
    min_return: Annotated[
        str, option("SHARE", "Only games that return this much, like 99.5%.")
    ] = "0%",
    max_variance: Annotated[
        float | None, option("X", "Only games with at most this variance.")
    ] = None,
    wilds: Annotated[
        Wilds | None, typer.Option(case_sensitive=False, help="Only games with these wild cards.")
    ] = None,
    sort: Annotated[
        GameOrder,
        typer.Option(case_sensitive=False, help="The best return or lowest variance first."),
    ] = GameOrder.GAME,
    reverse: Annotated[bool, switch("--reverse", "Turn the order round.")] = False,
) -> Answer:
    """Every paytable with its total return and variance."""
    least_return = parse_share(min_return, "--min-return", largest_fraction=2)
    found = book.video_poker_games(game, coins=coins, schedules=schedules, **changes)
    summaries = select_games(found, least_return, max_variance, wilds, sort, reverse)
    return games_answer(summaries, coins, omits_schedules=game is not None and not schedules)
