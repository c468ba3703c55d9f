"""`oddsbook vp multi-strike`."""

from functools import partial
from typing import Annotated

from ....schemas.support.errors import InputError
from ...cli.commands import command, option, switch
from ...output.answer import Answer
from ..game import at_bet
from ..output.variants import (
    multi_strike_answer,
    multi_strike_card_answer,
    multi_strike_holds_answer,
)
from ..parsing.variants import parse_free_rides
from .options import ChosenVideoPoker
from .strategy_options import AskedCard, EveryHold, HandCards, writes

_RIDES = "--game FPDW --free-rides 8.25%,7.8%,7.8%"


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
    variant = game.multi_strike(parse_free_rides(free_rides))
    at = 1 if level is None else level
    if cards:
        holds = variant.holds(cards, level=at, free_ride=free_ride)
        return multi_strike_holds_answer(variant, at_bet(game), holds, at, free_ride, every_hold)
    if card.is_wanted or level is not None:
        makers = partial(variant.strategy, level=at), partial(variant.sheet, level=at)
        return multi_strike_card_answer(variant, card.answer(game, *makers), at)
    return multi_strike_answer(variant, at_bet(game))
