"""`holdem_equity_all`, which prices a table of all-ins, and the ranking of hands that it needs.

A set of cards is an integer with 13 bits for each suit, and a set of ranks is one such part of it.
"""

from ... import log_macros
from ...cards import RANKS, SUITS
from ...log_columns import LogColumn
from ...log_macros import PROBLEM, log_has_any, log_rows
from ...sql import Definition, Relation, sql_file
from ...tables import Column
from .matchups import CLASSES, EQUITY, MATCHUPS, TERMS
from .spellings import CARDS, CLASS

_BOARD_COLUMNS = (
    LogColumn("board", ("board_cards", "community", "community_cards")),
    LogColumn("flop", ("flop_cards",)),
    *map(LogColumn, ("flop1", "flop2", "flop3", "turn", "river")),
    LogColumn("street", ("all_in_street",)),
    LogColumn("dead", ("dead_cards",)),
)
COLUMNS = (
    LogColumn("hero", is_required=True),
    LogColumn("villain", is_required=True),
    *_BOARD_COLUMNS,
    *map(LogColumn, ("villain2", "villain3", "player3")),
)

_CARD_SET = Definition(
    "_holdem_card_set",
    "A list of cards like [Ah, Tc] as a set.",
    f"""coalesce(list_bit_or(list_transform(_cards, lambda _card: 1::BIGINT
  << (13 * strpos('{SUITS}', _card[2]) + strpos('{RANKS}', _card[1]) - 14))), 0)""",
    parameters=("_cards",),
)

_STRAIGHTS = Definition(
    "_holdem_straights",
    "A bit for each straight in a set of ranks, from the wheel up.",
    "((_ranks << 1) | (_ranks >> 12)) & _ranks & (_ranks >> 1) & (_ranks >> 2) & (_ranks >> 3)",
    parameters=("_ranks",),
)

_LESS_TWO = Definition(
    "_holdem_less_two",
    "A set of ranks without its lowest two.",
    "_ranks & (_ranks - 1) & ((_ranks & (_ranks - 1)) - 1)",
    parameters=("_ranks",),
)

_STRENGTHS = Definition(
    "_holdem_strengths",
    "The strength of each set of seven cards in a table's _seven, beside its _row and _carried.",
    sql_file(__package__, "strengths"),
    needs=(_STRAIGHTS, _LESS_TWO),
    parameters=("_table_name",),
    columns=(Column("_strength", "DOUBLE", "The better hand has the greater one."),),
)

_EQUITY_OF_ALL = Definition(
    "holdem_equity_all",
    "A table with the columns `hero` and `villain`, each a hand or a class, in its own order, with "
    "each row's exact equity added. It also reads `board` (or `flop`, `turn` and `river`), "
    "`street` and `dead`. A third player, or dead cards before the flop, get a `problem`.",
    sql_file(
        __package__,
        "equity_all",
        rows=log_rows("holdem_equity_all", COLUMNS),
        has_boards=log_has_any("holdem_equity_all", _BOARD_COLUMNS),
    ),
    needs=(*log_macros.RELATIONS, CARDS, CLASS, CLASSES, TERMS, MATCHUPS, _CARD_SET, _STRENGTHS),
    parameters=("table_name",),
    columns=(EQUITY, PROBLEM),
    example="CREATE TEMP TABLE all_ins AS\n"
    "  SELECT 'Kh Ah' AS hero, 'QQ' AS villain, 'Kc7d2s' AS board;\n"
    "FROM holdem_equity_all('all_ins')",
)

RELATIONS: tuple[Relation, ...] = (_CARD_SET, _STRAIGHTS, _LESS_TWO, _STRENGTHS, _EQUITY_OF_ALL)
