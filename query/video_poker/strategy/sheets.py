"""A strategy card as a sheet, with its game's pays."""

from ....schemas.video_poker.paytable import Paytable
from ....schemas.video_poker.strategy.words import wild_terms
from ...output.answer import counted
from ...output.sheets.model import Content, Listing
from .results import StrategyCard, card_content


def sheet_content(card: StrategyCard, paytable: Paytable, coins: int) -> Content:
    content = card_content(card)
    pays = zip(paytable.line_labels[:-1], paytable.pays(coins), strict=False)
    rows = tuple((label, f"{float(pay):,.10g}") for label, pay in pays)
    return content._replace(
        terms=f"{wild_terms(paytable)} · bet {counted(coins, 'coin')}",
        blocks=(*content.blocks, Listing("Paytable", ("Hand", "Per coin"), rows)),
    )
