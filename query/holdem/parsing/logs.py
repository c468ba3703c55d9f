"""The layout of a log of all-ins. It is used to tidy a file for `holdem_equity_all`."""

import re

from ....schemas.holdem.model.range_notation import CARD, CLASS
from ....schemas.holdem.tables.all_ins import COLUMNS
from ...parsing.cards import card_words
from ...parsing.log_layouts import LogLayout

_HOLDING = re.compile(f"{CARD}{CARD}|{CLASS}")


def _is_an_all_in(cells: list[str]) -> bool:
    """Say whether a row holds two hands or classes, and so is no title or remark."""
    return sum(bool(_HOLDING.fullmatch("".join(card_words(cell)))) for cell in cells) > 1


LAYOUTS = {"holdem_equity_all": LogLayout(COLUMNS, _is_an_all_in)}
