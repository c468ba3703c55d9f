"""Amounts on a machine, typed and shown as coins or as money."""

import re
from fractions import Fraction
from typing import NamedTuple, Self

from ....schemas.errors import InputError, quoted
from ...reading.amounts import read_amount

_AMOUNT = re.compile(r"([$€£]?)\s*([-\d.,]+(?:[km]|e\d+)?)\s*([$€£¢c]|cents?|coins?|credits?|)")
_NAMED_COINS = {"penny": "1c", "nickel": "5c", "dime": "10c", "quarter": "25c", "dollar": "$1"}


class _Typed(NamedTuple):
    number: Fraction
    symbol: str
    """Its currency sign, if it has one. Cents have none, as dollars and euros both have them."""
    is_money: bool
    in_coins: bool
    """Whether it says that it counts coins."""


class Denomination(NamedTuple):
    """What a coin is worth. With no `value`, everything stays in coins."""

    value: Fraction | None = None
    currency: str = ""
    """Its sign, if one was typed."""

    @property
    def symbol(self) -> str:
        return self.currency or "$"

    @classmethod
    def parse(cls, text: str | None) -> Self:
        """Read `0.25`, `$1`, `25c` or `quarters`."""
        if text is None:
            return cls()
        typed = _read(
            _NAMED_COINS.get(text.strip().lower().removesuffix("s"), text), "--denomination"
        )
        if typed is None or typed.in_coins or not typed.number:
            raise InputError(f"A denomination is money, like 0.25, 25c or $1, not {quoted(text)}.")
        return cls(typed.number, typed.symbol)

    def in_currency_of(self, text: str | None, what: str) -> Self:
        """With the sign of an amount, if it has none of its own. Two currencies are refused."""
        typed = _read(text or "", what)
        sign = typed.symbol if typed else ""
        if sign and self.currency and sign != self.currency:
            raise InputError(
                f"{what} is in {sign}, and --denomination in {self.currency}. Use one currency."
            )
        return self._replace(currency=self.currency or sign)

    def coins_in(self, text: str, what: str) -> Fraction:
        """A bare number is money where there is a denomination. `8665 coins` is always coins."""
        typed = _read(text, what)
        if typed is None:
            raise InputError(
                f"{what} takes coins or money, like 4000 or '$1,000.25', not {quoted(text)}. "
                "In a shell, put single quotes around a $."
            )
        if typed.in_coins or (self.value is None and not typed.is_money):
            return typed.number
        if self.value is None:
            raise InputError(f"{what} {text} is money. Add the coin's value: --denomination 0.25")
        return typed.number / self.value

    def money(self, coins: float) -> float | None:
        return None if self.value is None else float(Fraction(coins) * self.value)

    def show(self, coins: float) -> str:
        """`8,666 coins`, or `$2,166.50` where a coin has a value."""
        money = self.money(coins)
        if money is None:
            return f"{round(coins, 2):,.12g} coin{'' if coins == 1 else 's'}"
        return f"{'-' if money < 0 else ''}{self.symbol}{abs(money):,.2f}"

    def show_both(self, coins: float) -> str:
        """`$2,166.50 (8,666 coins)`, so that a reader sees how an amount was understood."""
        in_coins = Denomination().show(coins)
        return in_coins if self.value is None else f"{self.show(coins)} ({in_coins})"


def _read(text: str, what: str) -> _Typed | None:
    parts = _AMOUNT.fullmatch(text.strip().lower())
    number = read_amount(parts[2], what) if parts else None
    if parts is None or number is None or number < 0 or (parts[1] and parts[3]):
        return None
    unit = parts[1] or parts[3]
    if unit in ("¢", "c", "cent", "cents"):
        return _Typed(number / 100, "", is_money=True, in_coins=False)
    is_a_sign = len(unit) == 1
    return _Typed(number, unit if is_a_sign else "", is_money=is_a_sign, in_coins=len(unit) > 1)
