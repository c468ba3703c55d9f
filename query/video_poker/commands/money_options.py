"""The options by which amounts become money, and by which lines pay jackpots."""

from fractions import Fraction
from typing import Annotated, NamedTuple, TypeAlias

from ....schemas.support.errors import InputError
from ...cli.commands import option
from ...cli.providers import Shared
from ...parsing.money import parse_money
from ..game import VideoPoker, paytable_of
from ..parsing.money import Denomination
from .options import ChosenVideoPoker


def _denomination(
    denomination: Annotated[
        str | None, option("MONEY", "A coin's value, like 0.25. Amounts are then money.", "Game")
    ] = None,
) -> Denomination:
    return Denomination.parse(denomination)


CoinValue: TypeAlias = Annotated[Denomination, Shared(_denomination)]


def jackpot_line(game: VideoPoker, text: str | None) -> str:
    from ..lookups.progressive import jackpot_position

    paytable = paytable_of(game)
    return paytable.line_names[jackpot_position(text, paytable, game.coins)]


class Meters(NamedTuple):
    coin: Denomination
    typed: list[tuple[str | None, str]]
    """Each line as it was named, if it was, with its jackpot as it was typed."""

    def by_line(self, game: VideoPoker, usual: str | None = None) -> dict[str, Fraction]:
        """Return each line's jackpot in coins. One with no line is the `usual` or the royal's."""
        jackpots: dict[str, Fraction] = {}
        for text, amount in self.typed:
            line = jackpot_line(game, text or usual)
            coins = self._coins(amount, line, game)
            if jackpots.setdefault(line, coins) != coins:
                raise InputError(
                    f"--meter gives {line} twice. Name each jackpot's line, as in "
                    f"--meter straight_flush={amount}."
                )
        return jackpots

    def _coins(self, amount: str, line: str, game: VideoPoker) -> Fraction:
        """A jackpot starts at the paytable's pay, so a bare number below it has another unit."""
        coins, paytable = self.coin.coins_in(amount, "--meter"), paytable_of(game)
        start = paytable.pays(game.coins)[paytable.position_of(line)] * game.coins
        typed = parse_money(amount, "--meter")
        if 0 < coins < start and typed and not (typed.is_money or typed.in_coins):
            money = f"'{self.coin.symbol}{amount}'" + " with --denomination" * (not self.coin.value)
            raise InputError(
                f"--meter {amount} is below the {self.coin.show(float(start))} that {line} pays "
                f"already. Write '{amount} coins' or {money}, or --pay {line}={amount} for a pay "
                "per coin."
            )
        return coins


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
    return Meters(coin, [(line or None, amount) for line, amount in typed])


TypedMeters: TypeAlias = Annotated[Meters, Shared(_meters)]


def _metered_game(game: ChosenVideoPoker, meters: TypedMeters) -> VideoPoker:
    amounts = (parse_money(amount, "--meter") for _, amount in meters.typed)
    if meters.coin.value and all(each and each.in_coins for each in amounts):
        raise InputError("Here --denomination is only for a --meter in money. Leave it out.")
    return game.with_meters(meters.by_line(game)) if meters.typed else game


MeteredVideoPoker: TypeAlias = Annotated[VideoPoker, Shared(_metered_game)]
