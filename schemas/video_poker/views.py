"""The SQL views and macros of video poker.

Inside a macro, a caller's argument such as `game` would bind to any column of that name. So
the macros give every column of their own a leading underscore before they use an argument.

As in `cards` and `hands`, a card is 13 * suit + rank, 52 is the joker, and 8191 masks one suit.
"""

from ..cards import DECK_SIZE, spell
from ..sql import Definition, Relation, sql_file
from ..tables import Column
from .layout import (
    COINS,
    CONTRIBUTION,
    DEUCES_WILD,
    EV,
    GAME,
    JOKERS,
    LABEL,
    LINE,
    LINES,
    NAME,
    PAYS,
    PLAYS,
    PROBABILITY,
    SEQUENCES,
    SUBSETS,
    SUMMARIES,
    TOTAL_RETURN,
    VARIANCE,
    WEIGHT,
)

_HOLD = Column("hold", "VARCHAR", "The cards to hold, like `Ts Js Qs`. Empty to draw five.")
_SPELLINGS = "".join(map(spell, range(DECK_SIZE + 1)))


def _helper(name: str, parameters: str, doc: str, sql: str = "", *needs: Relation) -> Definition:
    body = sql or sql_file(__package__, name)
    return Definition(name, doc, body, needs, tuple(parameters.split(", ")))


def _view(name: str, doc: str, source: str, table: Relation, *columns: Column) -> Definition:
    sql = f"SELECT {', '.join(column.name for column in columns)} FROM {source}"
    return Definition(name, doc, sql, (table,), columns=columns)


_SPELL = _helper(
    "_vp_spell",
    "_cards",
    "A list of cards, each 13 * suit + rank or 52 for a joker, as text.",
    # DuckDB 1.4 joins an empty list into NULL.
    "coalesce(array_to_string(list_transform(_cards, lambda _card:\n"
    f"  substr('{_SPELLINGS}', 2 * _card + 1, 2)), ' '), '')",
)
_HELD = _helper(
    "_vp_held",
    "_cards, _positions, _hold",
    "The text of those cards whose positions in the canonical hand are in a hold mask.",
    "_vp_spell(list_filter(_cards, lambda _, _at: (_hold >> _positions[_at]) & 1 = 1))",
    _SPELL,
)
_PARSE = _helper("_vp_parse", "_text", "Typed cards as a list of five, or an error.")
_BITS = _helper(
    "_vp_bits",
    "_cards",
    "The sum of 1 << card: four 13-bit suit masks, then the number of jokers.",
    "coalesce(list_sum(list_transform(_cards, lambda _card: 1::BIGINT << _card)), 0)::BIGINT",
)
_SUITS = _helper(
    "_vp_suits",
    "_bits",
    "Each suit as 4 * mask + suit, in canonical order.",
    "list_sort(list_transform([0, 1, 2, 3], lambda _suit:\n"
    "  4 * ((_bits >> (13 * _suit)) & 8191) + _suit))",
)
_KEY = _helper(
    "_vp_key",
    "_bits, _suits",
    "The key of the cards' suit class.",
    "(_suits[1] >> 2) + ((_suits[2] >> 2) << 13) + ((_suits[3] >> 2) << 26)\n"
    "  + ((_suits[4] >> 2) << 39) + ((_bits >> 52) << 52)",
)
_CANONICAL = _helper("_vp_canonical", "_key", "The cards of a key's canonical hand, in order.")
_IN_PLACE = _helper(
    "_vp_in_place",
    "_cards, _positions, _direction",
    "The hold mask of the cards that lie as in a royal from ten to ace (1) or ace to ten (-1).",
    "list_sum(list_transform(_cards, lambda _card, _at:\n"
    "  (_card % 13 = 10 + _direction * (_at - 3))::INT << _positions[_at]))::INT",
)
_LOOK_UP = Definition(
    "_vp_look_up",
    "A table that has cards in _text, with each hand's row of _vp_plays and its way back.",
    sql_file(__package__, "_vp_look_up"),
    (PLAYS, SEQUENCES, SUMMARIES, _PARSE, _BITS, _SUITS, _KEY, _IN_PLACE),
    ("_table_name", "_game_id"),
    (Column("_positions", "INTEGER[]", "Where each typed card lies in the canonical hand."),),
)

DEFINITIONS = (
    *(_SPELL, _HELD, _PARSE, _BITS, _SUITS, _KEY, _CANONICAL, _IN_PLACE, _LOOK_UP),
    _view(
        "vp_returns",
        "Every paytable at five coins.",
        f"{SUMMARIES.name} WHERE coins = 5",
        SUMMARIES,
        *(GAME, NAME, TOTAL_RETURN, VARIANCE, JOKERS, DEUCES_WILD),
    ),
    _view(
        "vp_returns_by_coins",
        "Every paytable at every bet.",
        SUMMARIES.name,
        SUMMARIES,
        *(GAME, COINS, TOTAL_RETURN, VARIANCE),
    ),
    _view(
        "vp_frequencies",
        "Every line of every paytable under perfect play at five coins.",
        f"{LINES.name} WHERE coins = 5",
        LINES,
        *(GAME, LINE, LABEL, PAYS, PROBABILITY, CONTRIBUTION),
    ),
    Definition(
        "vp_strategy",
        "The best hold at five coins, for one hand of each suit class of each paytable. With a "
        "sequential royal, it is the hold when no card lies in place, and the EV is the mean over "
        "all orders; `vp_best` follows the order.",
        sql_file(__package__, "vp_strategy"),
        (PLAYS, _CANONICAL, _HELD),
        columns=(
            GAME,
            Column("hand", "VARCHAR", "The class's canonical hand."),
            Column("weight", "INTEGER", WEIGHT.doc),
            _HOLD,
            EV,
            Column("ties", "VARCHAR[]", "The other holds that have the same EV."),
        ),
        example="FROM vp_strategy WHERE game = 'jacks-or-better-9-6' AND len(ties) > 0 LIMIT 5",
    ),
    Definition(
        "vp_best",
        "The best hold at five coins for any five cards, in the caller's own suits and order.",
        sql_file(__package__, "vp_best"),
        (_LOOK_UP, _HELD),
        ("hand", "game"),
        (_HOLD, EV),
        example="FROM vp_best('2s 3h Ts Js Qs', 'jacks-or-better-9-6')",
        reads_one_partition=True,
    ),
    Definition(
        "vp_best_all",
        "A table that has a column `hand`, in its own order, with each row's best hold added.",
        sql_file(__package__, "vp_best_all"),
        (_LOOK_UP, _HELD),
        ("table_name", "game"),
        (_HOLD, EV),
        example="CREATE TEMP TABLE dealt AS SELECT '2c 2d 9h Ts Js' AS hand;\n"
        "FROM vp_best_all('dealt', 'deuces-wild-full-pay')",
        reads_one_partition=True,
    ),
    Definition(
        "vp_holds",
        "All 32 holds of a hand at five coins, best first.",
        sql_file(__package__, "vp_holds"),
        (_LOOK_UP, _HELD, _IN_PLACE, SUBSETS, LINES, SUMMARIES),
        ("hand", "game"),
        (
            _HOLD,
            EV,
            Column("best", "BOOLEAN", "Whether no hold has a higher EV."),
            Column("draws", "BIGINT", "How many draws there are; in order, if order matters."),
            Column("outcomes", "MAP(VARCHAR, BIGINT)", "How many of them end on each line."),
        ),
        example="SELECT hold, ev, outcomes['flush'] AS flushes\n"
        "FROM vp_holds('4s 4d 7c 8c 9c', 'jacks-or-better-9-6') LIMIT 3",
        reads_one_partition=True,
    ),
)
