"""The layout of a log of all-ins. It is used to tidy a file for `holdem_equity_all`."""

import re

from ....schemas.holdem.tables.all_ins import COLUMNS
from ...parsing.cards import card_words
from ...parsing.log_layouts import LogLayout

_HOLDING = re.compile(r"((10|[2-9tjqka])[cdhs]){2}|(10|[2-9tjqka]){2}[so]?")


def _is_an_all_in(cells: list[str]) -> bool:
    """Say whether a row holds two hands or classes, and so is no title or remark."""
    return sum(bool(_HOLDING.fullmatch("".join(card_words(cell)))) for cell in cells) > 1


LAYOUTS = {"holdem_equity_all": LogLayout(COLUMNS, _is_an_all_in)}
