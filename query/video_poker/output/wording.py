"""Phrases that answers and sheets share."""

from ....schemas.video_poker.model.paytable import Paytable
from ...output.answer import counted


def bet_words(paytable: Paytable, coins: int) -> str:
    """Return a bet in words, such as "5 coins", or "5 coins + 1" with an extra coin."""
    extra = f" + {float(paytable.stake(coins) - coins):g}" if paytable.extra_coins else ""
    return counted(coins, "coin") + extra
