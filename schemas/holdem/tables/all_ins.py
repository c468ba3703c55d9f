"""`holdem_equity_all`, which prices a table of all-ins, and the ranking of hands that it needs.

A set of cards is an integer with 13 bits for each suit, and a set of ranks is one such part of it.
"""

from ... import log_macros
from ...cards import RANKS, SUIT_SYMBOLS, SUITS
from ...log_columns import LogColumn
from ...log_macros import PROBLEM, log_has_any, log_rows
from ...sql import Definition, Relation, constant, literal, sql_file
from ...tables import Column
from .matchups import CLASSES, EQUITY, MATCHUPS, TERMS
from .spellings import CARDS, CLASS

_BOARD_NAMES = ("board_cards", "board_runout", "final_board", "full_board", "runout")
_BOARD_COLUMNS = (
    LogColumn("board", (*_BOARD_NAMES, "community", "community_cards", "table_cards")),
    LogColumn("flop", ("flop_cards",)),
    *map(LogColumn, ("flop1", "flop2", "flop3")),
    LogColumn("turn", ("turn_card",)),
    LogColumn("river", ("river_card",)),
    LogColumn("street", ("all_in_street",)),
    LogColumn("dead", ("dead_cards", "dead_card")),
)
COLUMNS = (
    *(
        LogColumn(seat, (f"{seat}_cards", f"{seat}_hand", f"{seat}_hole_cards"), is_required=True)
        for seat in ("hero", "villain")
    ),
    *_BOARD_COLUMNS,
    *map(LogColumn, ("villain2", "villain3", "player3")),
)

_CARD = r"(?:10|[2-9tjqka])[cdhs♠-♧]\W*"
_UNREAD_CARDS = {
    "others": "COLUMNS(lambda _name: _name <> '_row' AND "
    f"NOT list_contains({constant(each.meaning for each in COLUMNS)}, _bare_name(_name)))",
    "some_cards": literal(rf"(?i)^\W*{_CARD}$|\b(?:{_CARD}){{2,}}(?:$|\b)"),
    "a_board": literal(rf"(?i)^\W*(?:{_CARD}){{3,5}}$"),
    "board_or_dead": "'board|runout|communit|flop|turn|river|dead|burn|muck|expos|discard|fold'",
    "player": "'hero|villain|opp|player[3-9]'",
}
"""The parts of `equity_all.sql` that find cards in the columns which it does not read."""

_LETTERS = Definition(
    "_holdem_letters",
    "A cell with only its letters and digits left, so that two spellings of some cards compare.",
    f"lower(_cell).translate('{SUIT_SYMBOLS}', '{SUITS}').regexp_replace('\\W', '', 'g')",
    parameters=("_cell",),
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

_HELPERS = (_LETTERS, _CARD_SET, _STRAIGHTS, _LESS_TWO, _STRENGTHS)

_EQUITY_OF_ALL = Definition(
    "holdem_equity_all",
    "A table with the columns `hero` and `villain`, each a hand or a class, in its own order, with "
    "each row's exact equity added. It also reads `board` (or `flop`, `turn` and `river`), "
    "`street` and `dead`. A row gets a `problem` for a third player, for dead cards before the "
    "flop, or for a board or dead cards in a column that is not read.",
    sql_file(
        __package__,
        "equity_all",
        rows=log_rows("holdem_equity_all", COLUMNS),
        has_boards=log_has_any("holdem_equity_all", _BOARD_COLUMNS),
        **_UNREAD_CARDS,
    ),
    needs=(*log_macros.RELATIONS, CARDS, CLASS, CLASSES, TERMS, MATCHUPS, *_HELPERS),
    parameters=("table_name",),
    columns=(EQUITY, PROBLEM),
    example="CREATE TEMP TABLE all_ins AS\n"
    "  SELECT 'Kh Ah' AS hero, 'QQ' AS villain, 'Kc7d2s' AS board;\n"
    "FROM holdem_equity_all('all_ins')",
    labels_frames=True,
)

RELATIONS: tuple[Relation, ...] = (*_HELPERS, _EQUITY_OF_ALL)
