"""Amounts on a machine, typed and shown as coins or as money."""

from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import NamedTuple, Self

from ....schemas.support.errors import InputError, listed, quoted
from ...output.answer import show_money
from ...parsing.money import parse_money

_NAMED_COINS = {"penny": "1c", "nickel": "5c", "dime": "10c", "quarter": "25c", "dollar": "$1"}


class Denomination(NamedTuple):
    """What a coin is worth. If `value` is None, all amounts stay in coins."""

    value: Fraction | None = None
    currency: str = ""
    """The currency's sign, if one was typed."""

    @property
    def symbol(self) -> str:
        return self.currency or "$"

    @classmethod
    def parse(cls, text: str | None) -> Self:
        """Parse `0.25`, `$1`, `25c` or `quarters`. None gives coins that have no value."""
        if text is None:
            return cls()
        typed = parse_money(
            _NAMED_COINS.get(text.strip().lower().removesuffix("s"), text), "--denomination"
        )
        if typed is None or typed.in_coins or not typed.number:
            raise InputError(f"A denomination is money, like 0.25, 25c or $1, not {quoted(text)}.")
        return cls(typed.number, typed.symbol)

    def in_currency_of(self, text: str | None, what: str) -> Self:
        """Return the denomination in the currency of an amount, and refuse two currencies."""
        typed = parse_money(text or "", what)
        sign = typed.symbol if typed else ""
        if sign and self.currency and sign != self.currency:
            raise InputError(
                f"{what} is in {sign}, and --denomination in {self.currency}. Use one currency."
            )
        return self._replace(currency=self.currency or sign)

    def coins_in(self, text: str, what: str) -> Fraction:
        """Return a typed amount in coins. `what` names the option in messages.

        A bare number is money if a coin has a value. `8665 coins` is always coins.
        """
        typed = parse_money(text, what)
        if typed is None:
            raise InputError(
                f"{what} takes coins or money, like 4000 or '$1,000.25', not {quoted(text)}. "
                "In a shell, put single quotes around a $."
            )
        if "unit" in text.lower():
            raise InputError(f"In {what}, a unit could be a coin or a bet. Write coins or money.")
        if typed.in_coins or (self.value is None and not typed.is_money):
            return typed.number
        if self.value is None:
            raise InputError(f"{what} {text} is money. Add the coin's value: --denomination 0.25")
        return typed.number / self.value

    def money(self, coins: float) -> float | None:
        """Return what some coins are worth, or None if a coin has no value."""
        return None if self.value is None else float(Fraction(coins) * self.value)

    def show(self, coins: float) -> str:
        """Return an amount as `8,666 coins`, or as `$2,166.50` if a coin has a value."""
        money = self.money(coins)
        if money is None:
            return f"{round(coins, 2):,.12g} coin{'' if coins == 1 else 's'}"
        return show_money(money, self.symbol)

    def show_both(self, coins: float) -> str:
        """Return an amount as `$2,166.50 (8,666 coins)`, which shows how it was understood."""
        in_coins = Denomination().show(coins)
        return in_coins if self.value is None else f"{self.show(coins)} ({in_coins})"


def parse_money_options(
    texts: Mapping[str, str | None], coins: Iterable[Denomination]
) -> tuple[str, dict[str, float | None]]:
    """Return the one currency of some machines, and the money of each option that was typed."""
    signs, amounts = {coin.currency for coin in coins}, dict[str, float | None].fromkeys(texts)
    for flag, text in texts.items():
        if text is not None:
            if (typed := parse_money(text, flag)) is None or typed.in_coins:
                raise InputError(f"{flag} takes money, like 500 or '$500', not {quoted(text)}.")
            signs.add(typed.symbol)
            amounts[flag] = float(typed.number)
    if len(signs := signs - {""}) > 1:
        raise InputError(f"The amounts are in {listed(sorted(signs), 'and')}. Use one currency.")
    return next(iter(signs), "$"), amounts
