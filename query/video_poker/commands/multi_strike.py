"""`oddsbook vp multi-strike`."""

import re
from dataclasses import asdict, astuple
from functools import partial
from typing import Annotated

from ....schemas.support.errors import InputError
from ...cli.commands import command, option, switch
from ...output.answer import Answer, Field, Grid, number
from ...parsing.amounts import parse_share
from ..game import at_bet
from ..output.answers import about, context, holds_answer
from .card_answers import writes
from .options import ChosenVideoPoker
from .variant_options import AskedCard, EveryHold, HandCards, extended

_RIDES = "--game FPDW --free-rides 8.25%,7.8%,7.8%"
_LARGEST_BARE_CHANCE = 0.5


@command(
    f"vp multi-strike {_RIDES}",
    f"vp multi-strike 2c 7h 8h Kd Ks {_RIDES} --level 2",
    f"vp multi-strike {_RIDES} --level 1 --strategy",
)
def multi_strike(
    game: ChosenVideoPoker,
    card: AskedCard,
    free_rides: Annotated[str, option("A,B,C", "The chances of a Free Ride on levels 1 to 3.")],
    cards: HandCards = None,
    level: Annotated[
        int | None, option("1..4", "The hand's level, 1 by default. Without cards, its card.")
    ] = None,
    free_ride: Annotated[bool, switch("--free-ride", "This deal has a Free Ride.")] = False,
    every_hold: EveryHold = False,
) -> Answer:
    """Multi-Strike: its return, a hand's best hold, or a level's card."""
    card.check(cards, {"--free-ride": free_ride, "--all": every_hold})
    if writes(card.sheet, ".toml"):
        raise InputError("--out writes a level's card. `vp return --out` saves the paytable.")
    typed = filter(None, re.split(r"[,;/\s]+", re.sub(r"\s+%", "%", free_rides)))
    variant = game.multi_strike(
        [parse_share(each, "--free-rides", _LARGEST_BARE_CHANCE) for each in typed]
    )
    figures = {"total_return": variant.total_return, "levels": list(map(asdict, variant.levels))}
    setting, at = f"Multi-Strike {context(at_bet(game))}", 1 if level is None else level
    if cards:
        holds = variant.holds(cards, level=at, free_ride=free_ride)
        setting += f", level {at}{', Free Ride' * free_ride}"
        answer = holds_answer(at_bet(game), holds, every_hold, setting)
        remark = "An EV counts this level and those above it, per coin of all four bets."
        return extended(answer, figures | {"level": at, "free_ride": free_ride}, remark)
    if card.is_wanted or level is not None:
        makers = partial(variant.strategy, level=at), partial(variant.sheet, level=at)
        answer = card.answer(game, *makers)
        remark = "With a Free Ride, play the usual card. The return has the other levels perfect."
        return extended(answer, figures | {"level": at}, remark)
    fields = [
        number("level", "Level", "d"),
        Field("multiplier", "Pays", "×{}".format, "right"),
        number("free_ride", "Free Ride", ".2%"),
        number("bonus", "A win adds", ".4f"),
        number("probability", "Reached", ".2%"),
        number("contribution", "Return", ".4%"),
    ]
    return Answer(
        about(at_bet(game)) | figures,
        [Grid(fields, map(astuple, variant.levels))],
        headline=f"Returns {variant.total_return:.4%}",
        context=f"{setting} a level",
        footer="Play each level as if every win paid so much more a coin. --level shows its card.",
    )
