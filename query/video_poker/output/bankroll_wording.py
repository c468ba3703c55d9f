"""How the text and the plot write an outlook's figures."""

from ...output.answer import counted
from ..lookups.bankroll.results import Outlook
from ..parsing.money import Denomination


def show_result(coins: float, coin: Denomination) -> str:
    return f"{'+' if coins > 0 else ''}{coin.show(coins)}"


def show_length(outlook: Outlook) -> str:
    if outlook.plays == 1:
        return counted(outlook.hands, "hand")
    return f"{counted(outlook.hands, 'deal')} of {outlook.plays}-play"
