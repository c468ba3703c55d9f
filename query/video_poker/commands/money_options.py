"""The options by which amounts become money, and by which lines pay jackpots."""

from fractions import Fraction
from typing import Annotated, NamedTuple, TypeAlias

from ....schemas.errors import warn
from ...cli.commands import option
from ...cli.providers import Shared
from ..game import VideoPoker, paytable_of
from ..reading.money import Denomination
from .options import ChosenVideoPoker


def _denomination(
    denomination: Annotated[
        str | None, option("MONEY", "A coin's value, like 0.25. Amounts are then money.", "Game")
    ] = None,
) -> Denomination:
    return Denomination.parse(denomination)


CoinValue: TypeAlias = Annotated[Denomination, Shared(_denomination)]


def jackpot_line(game: VideoPoker, text: str | None) -> str:
    from ..progressive import jackpot_position

    paytable = paytable_of(game)
    return paytable.line_names[jackpot_position(text, paytable, game.coins)]


class Meters(NamedTuple):
    coin: Denomination
    typed: list[tuple[str | None, Fraction]]
    """Each line as it was named, if it was, with its jackpot in coins."""

    def by_line(self, game: VideoPoker, usual: str | None = None) -> dict[str, Fraction]:
        """A meter that names no line is on the `usual` one, or else on the royal."""
        jackpots: dict[str, Fraction] = {}
        for text, coins in self.typed:
            line = jackpot_line(game, text or usual)
            if jackpots.get(line, coins) != coins:
                warn(f"{line} has two meters. The last one counts; LINE= names others.")
            jackpots[line] = coins
        return jackpots


def _meters(
    coin: CoinValue,
    meter: Annotated[
        list[str] | None,
        option("LINE=AMOUNT", "A jackpot; the royal's without LINE=. Repeatable.", "Game"),
    ] = None,
) -> Meters:
    typed = [(line.strip(), amount) for line, _, amount in (m.rpartition("=") for m in meter or ())]
    for _, amount in typed:
        coin = coin.in_currency_of(amount, "--meter")
    jackpots = [(line or None, coin.coins_in(amount, "--meter")) for line, amount in typed]
    return Meters(coin, jackpots)


TypedMeters: TypeAlias = Annotated[Meters, Shared(_meters)]


def _metered_game(game: ChosenVideoPoker, meters: TypedMeters) -> VideoPoker:
    if meters.coin.value and not meters.typed:
        warn("--denomination is for --meter. Without one, it changes nothing here.")
    return game.with_meters(meters.by_line(game)) if meters.typed else game


MeteredVideoPoker: TypeAlias = Annotated[VideoPoker, Shared(_metered_game)]
