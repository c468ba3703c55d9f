"""Divides the chips that players have put in into a main pot and side pots."""

from collections.abc import Collection, Iterator, Sequence
from decimal import Decimal
from typing import TypeVar

_Chips = TypeVar("_Chips", float, Decimal)


def pots_of(
    bets: Sequence[_Chips], live: Collection[int], dead: _Chips
) -> Iterator[tuple[_Chips, list[int]]]:
    """Yield the main pot and then each side pot, with the seats that can win it.

    `bets` has all that each seat put in, and `live` the seats that have not folded. `dead` is money
    that nobody has to match, such as a big-blind ante. What no live seat matched goes back.
    """
    nothing = low = dead - dead
    for high in sorted({bet for seat, bet in enumerate(bets) if bet or seat in live}):
        payers = [seat for seat, bet in enumerate(bets) if bet >= high]
        yield (high - low) * len(payers) + dead, [s for s in payers if s in live] or payers
        low, dead = high, nothing
