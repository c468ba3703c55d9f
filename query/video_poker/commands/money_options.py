"""The option by which amounts become money."""

from typing import Annotated, TypeAlias

from ...cli.commands import option
from ...cli.providers import Shared
from ..reading.money import Denomination


def _denomination(
    denomination: Annotated[
        str | None, option("MONEY", "A coin's value, like 0.25. Amounts are then money.", "Game")
    ] = None,
) -> Denomination:
    return Denomination.parse(denomination)


CoinValue: TypeAlias = Annotated[Denomination, Shared(_denomination)]
