"""The options `--denomination` and `--meter`, which several commands share."""

from typing import Annotated, TypeAlias

from ....schemas.support.errors import InputError
from ...cli.commands import option
from ...cli.providers import Shared
from ...parsing.money import parse_money
from ..game import VideoPoker, paytable_of
from ..parsing.money import Denomination
from ..parsing.progressive import Meters
from .options import ChosenVideoPoker


def _meters(
    meter: Annotated[
        list[str] | None,
        option("LINE=AMOUNT", "A jackpot; the royal's without LINE=. Repeatable.", "Game"),
    ] = None,
    denomination: Annotated[
        str | None, option("MONEY", "A coin's value, like 0.25. Amounts are then money.", "Game")
    ] = None,
) -> Meters:
    return Meters.parse(meter or (), Denomination.parse(denomination))


TypedMeters: TypeAlias = Annotated[Meters, Shared(_meters)]


def with_meters(game: VideoPoker, meters: Meters) -> VideoPoker:
    """Return the game while its lines pay the jackpots of the `--meter` options."""
    jackpots = meters.by_line(paytable_of(game), game.coins)
    return game.with_meters(jackpots) if jackpots else game


def _metered_game(game: ChosenVideoPoker, meters: TypedMeters) -> VideoPoker:
    amounts = (parse_money(amount, "--meter") for _, amount in meters.typed)
    if meters.coin.value and all(each and each.in_coins for each in amounts):
        raise InputError("Here --denomination is only for a --meter in money. Leave it out.")
    return with_meters(game, meters)


MeteredVideoPoker: TypeAlias = Annotated[VideoPoker, Shared(_metered_game)]
