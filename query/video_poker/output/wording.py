"""Phrases that answers and sheets share."""

from ....schemas.video_poker.model.paytable import Paytable
from ...output.answer import counted


def bet_words(paytable: Paytable, coins: int) -> str:
    extra = f" + {float(paytable.stake(coins) - coins):g}" if paytable.extra_coins else ""
    return counted(coins, "coin") + extra
