"""`oddsbook vp multi-strike`."""

from functools import partial
from typing import Annotated

from ....schemas.support.errors import InputError
from ...cli.commands import command, option, switch
from ...output.answer import Answer
from ..game import at_bet
from ..output.answers import context, holds_answer
from ..output.variants import extended, multi_strike_answer, multi_strike_figures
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
    figures = multi_strike_figures(variant)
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
    return multi_strike_answer(variant, at_bet(game), setting)
