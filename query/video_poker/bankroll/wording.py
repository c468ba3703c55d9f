"""How the text and the plot write an outlook's figures."""

from ...output.answer import counted
from ..reading.money import Denomination
from .results import Outlook

_SMALLEST_SHOWN = 1e-6


def show_chance(chance: float) -> str:
    """`3.65%` or `0.0012%`. Never 0% or 100%, which rounding error could not vouch for."""
    if chance < _SMALLEST_SHOWN:
        return f"under {_SMALLEST_SHOWN:.4%}"
    if chance > 0.9999:
        return "over 99.99%"
    return f"{chance:.4%}" if chance < 0.001 else f"{chance:.2%}"


def show_share(share: float) -> str:
    """A percentage as it was typed: `1%`, `0.25%`."""
    return f"{share * 100:g}%"


def show_result(coins: float, coin: Denomination) -> str:
    return f"{'+' if coins > 0 else ''}{coin.show(coins)}"


def show_length(outlook: Outlook) -> str:
    if outlook.plays == 1:
        return counted(outlook.hands, "hand")
    return f"{counted(outlook.hands, 'deal')} of {outlook.plays}-play"
