"""Names the made hands on a card's lines as the paytable names them."""

from collections.abc import Iterable

import numpy as np

from ....schemas.video_poker.model.lines import Kind
from ....schemas.video_poker.model.paytable import Paytable
from ....schemas.video_poker.model.strategy.patterns import Family, Pattern, made_line
from ....schemas.video_poker.model.strategy.shapes import CARDS_OF, Shape
from .play import PlayedCard


def paid_as(shapes: Iterable[Shape], paytable: Paytable, coins: int) -> list[Kind]:
    """Return the names under which a game pays some made hands, the best paid first."""
    pays = dict.fromkeys(CARDS_OF, 0.0)
    for line, pay in zip(paytable.lines, paytable.pays(coins), strict=False):
        if line.hand in pays:
            pays[line.hand] = min(float(pay), pays[line.hand] or np.inf)
    by_pay = sorted(pays, key=lambda kind: -pays[kind])
    names = {min(made, key=by_pay.index) for made in {shape.made for shape in shapes}}
    return sorted(names, key=by_pay.index)


def with_made_hands_renamed(played: PlayedCard) -> Iterable[Pattern]:
    """Yield the lines that play some deal, each naming just the made hands that it plays.

    For example, a "Flush" line that also takes straight flushes becomes "Straight flush or flush".
    """
    deals, lines = played.deals, played.line_of_deal[played.deal]
    for place in np.unique(lines).tolist():
        if (line := played.lines[place]).family is Family.MADE:
            shapes = (deals.table.shapes[at] for at in np.unique(played.shape[lines == place]))
            line = made_line(line.wilds, paid_as(shapes, deals.paytable, deals.coins))
        yield line
