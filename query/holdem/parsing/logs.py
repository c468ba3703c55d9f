"""The layout of a log of all-ins, by which a file is tidied for `holdem_equity_all`."""

import re

from ....schemas.holdem.tables.all_ins import COLUMNS
from ...parsing.cards import card_words
from ...parsing.log_layouts import LogLayout

_HOLDING = re.compile(r"((10|[2-9tjqka])[cdhs]){2}|(10|[2-9tjqka]){2}[so]?")


def _is_an_all_in(cells: list[str]) -> bool:
    return sum(bool(_HOLDING.fullmatch("".join(card_words(cell)))) for cell in cells) > 1


LAYOUTS = {"holdem_equity_all": LogLayout(COLUMNS, _is_an_all_in)}
