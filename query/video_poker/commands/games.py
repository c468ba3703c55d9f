"""`oddsbook vp games`."""

from collections.abc import Callable
from dataclasses import asdict, astuple
from enum import StrEnum
from typing import Annotated, Any

import typer

from ....schemas.video_poker.model.lines import MAX_COINS
from ...cli.commands import OpenBook, command, option, switch
from ...output.answer import Answer, Field, Grid, counted, number
from ...parsing.amounts import parse_share
from ..lookups.results import GameSummary
from .options import Changes, Coins


class Order(StrEnum):
    GAME = "game"
    NAME = "name"
    RETURN = "return"
    VARIANCE = "variance"


class Wilds(StrEnum):
    NONE = "none"
    DEUCES = "deuces"
    JOKERS = "jokers"


_GENERATED = "* Generated from its family, and no sign that a casino offers it."
_SORT_KEYS: dict[Order, Callable[[GameSummary], Any]] = {
    Order.GAME: lambda game: game.game,
    Order.NAME: lambda game: game.name.casefold(),
    Order.RETURN: lambda game: -game.total_return,
    Order.VARIANCE: lambda game: game.variance,
}
_HAS_WILDS: dict[Wilds, Callable[[GameSummary], bool]] = {
    Wilds.NONE: lambda game: not game.deuces_wild and not game.jokers,
    Wilds.DEUCES: lambda game: game.deuces_wild,
    Wilds.JOKERS: lambda game: game.jokers > 0,
}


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
        Order, typer.Option(case_sensitive=False, help="The best return or lowest variance first.")
    ] = Order.GAME,
    reverse: Annotated[bool, switch("--reverse", "Turn the order round.")] = False,
) -> Answer:
    """Every paytable with its total return and variance."""
    least_return = parse_share(min_return, "--min-return", largest_fraction=2)
    summaries = [
        summary
        for summary in book.video_poker_games(game, coins=coins, schedules=schedules, **changes)
        if summary.total_return >= least_return
        and (max_variance is None or summary.variance <= max_variance)
        and (wilds is None or _HAS_WILDS[wilds](summary))
    ]
    summaries.sort(key=_SORT_KEYS[sort], reverse=reverse)
    fields = [
        Field("game", "Game"),
        Field("name", "Name"),
        number("total_return", "Return", ".4%"),
        number("variance", "Variance", ".2f"),
        Field("jokers"),
        Field("deuces_wild"),
    ]
    footer = "--schedules adds those that are not stored." * (game is not None and not schedules)
    if any(summary.generated for summary in summaries):
        fields += [Field("pays", "Pays"), Field("generated", "", lambda generated: "*" * generated)]
        footer = _GENERATED
    return Answer(
        [asdict(summary) for summary in summaries],
        [Grid(fields, (astuple(each)[: len(fields)] for each in summaries))],
        headline=counted(len(summaries), "game"),
        context=f"perfect play, {counted(coins, 'coin')}",
        footer=footer,
    )
