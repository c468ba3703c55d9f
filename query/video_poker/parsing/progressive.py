"""Parses progressive meters: the line that each pays, and its jackpot in coins for a whole bet."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple, Self

from ....schemas.support.errors import InputError, listed
from ....schemas.video_poker.model.lines import MAX_PAY, Kind, Pay, parse_pay
from ....schemas.video_poker.model.paytable import Paytable
from ...parsing.amounts import POINT_OR_THOUSANDS, unclear_point
from ...parsing.money import parse_money
from .money import Denomination


class Meters(NamedTuple):
    """The `--meter` options of a command, with the value of a coin."""

    coin: Denomination
    typed: list[tuple[str | None, str]]
    """Each meter's line, or None if it names no line, and its jackpot as it was typed."""

    @classmethod
    def parse(cls, options: Iterable[str], coin: Denomination) -> Self:
        """Split each `LINE=AMOUNT`, and refuse amounts in two currencies."""
        parts = (option.rpartition("=") for option in options)
        typed = [(line.strip() or None, amount) for line, _, amount in parts]
        for _, amount in typed:
            coin = coin.in_currency_of(amount, "--meter")
        return cls(coin, typed)

    def by_line(
        self, paytable: Paytable, coins: int, usual: str | None = None
    ) -> dict[str, Fraction]:
        """Return each line's jackpot in coins. An unnamed meter is for `usual`, or the royal."""
        jackpots: dict[str, Fraction] = {}
        for text, amount in self.typed:
            position = jackpot_position(text or usual, paytable, coins)
            line, start = paytable.line_names[position], paytable.pays(coins)[position] * coins
            jackpot = self._jackpot(amount, line, start)
            if jackpots.setdefault(line, jackpot) != jackpot:
                raise InputError(
                    f"--meter gives {line} twice. Name each jackpot's line, as in "
                    f"--meter straight_flush={amount}."
                )
        return jackpots

    def _jackpot(self, amount: str, line: str, start: Fraction) -> Fraction:
        """Return an amount in coins. Refuse a bare number below `start`, the line's usual pay."""
        coins, typed = self.coin.coins_in(amount, "--meter"), parse_money(amount, "--meter")
        if 0 < coins < start and typed and not (typed.is_money or typed.in_coins):
            money = f"'{self.coin.symbol}{amount}'" + " with --denomination" * (not self.coin.value)
            raise InputError(
                f"--meter {amount} is below the {self.coin.show(float(start))} that {line} pays "
                f"already. Write '{amount} coins' or {money}, or --pay {line}={amount} for a pay "
                "per coin."
            )
        return coins


def followed_line(
    line: str | None, jackpots: Mapping[str, Fraction], paytable: Paytable, coins: int
) -> str:
    """Return the line whose jackpot is varied: the named one, the only metered one or the royal."""
    followed = paytable.line_names[jackpot_position(line, paytable, coins)]
    if line is not None or not jackpots or followed in jackpots:
        return followed
    if len(jackpots) > 1:
        choices = listed(f"--line {name}" for name in jackpots)
        raise InputError(f"Say which of the meters to follow: {choices}.")
    return next(iter(jackpots))


def with_meters(paytable: Paytable, coins: int, meters: Mapping[str, Pay]) -> Paytable:
    """Return the paytable with some lines paying jackpots at this bet, and named after them."""
    if not isinstance(meters, Mapping):
        raise InputError('meters maps lines to jackpots in coins, as in {"royal": 5600}.')
    lines, shown = list(paytable.lines), {}
    for line, amount in meters.items():
        position, jackpot = paytable.position_of(line), checked_meter(amount, coins)
        label, pays = paytable.line_labels[position], list(lines[position].pays)
        label = label[0].lower() + label[1:]
        if position in shown:
            raise InputError(f"The meter for {label} is given twice.")
        shown[position] = f"{label} at {round(float(jackpot), 2):,.12g}"
        pays[coins - 1] = jackpot / coins
        lines[position] = replace(lines[position], pays=tuple(pays))
    name = f"{paytable.name} with {'; '.join(shown.values())}"
    return replace(paytable, name=name, lines=tuple(lines)) if shown else paytable


def checked_meter(meter: Pay, coins: int) -> Fraction:
    """Return a jackpot in coins, and refuse one that is unclear or beyond the limit."""
    if isinstance(meter, str) and POINT_OR_THOUSANDS.fullmatch(meter.strip()):
        raise unclear_point(meter.strip(), "a meter")
    if not 0 <= (jackpot := parse_pay(meter)) <= MAX_PAY * coins:
        raise InputError(f"A meter is 0 to {MAX_PAY * coins:,} coins at this bet.")
    return jackpot


def jackpot_position(line: str | None, paytable: Paytable, coins: int) -> int:
    """Return the position of the named line, or else of the royal, or else of the top pay."""
    names, pays = paytable.line_names, paytable.pays(coins)
    if line is None:
        return names.index(Kind.ROYAL_FLUSH) if Kind.ROYAL_FLUSH in names else pays.index(max(pays))
    return paytable.position_of(line)
