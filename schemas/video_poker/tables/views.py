"""The SQL views and macros of video poker.

Inside a macro, a caller's argument such as `game` would bind to any column of that name. So
the macros give every column of their own a leading underscore before they use an argument.
"""

from ... import log_macros
from ...card_macros import PLAIN_CARDS
from ...log_columns import LogColumn
from ...sql import Definition, Relation, literal, sql_file
from ...tables import Column
from ..model.hands import HAND_SIZE
from ..model.lines import MAX_COINS
from ..model.log_columns import (
    DEALT_COLUMNS,
    MACHINE_COLUMNS,
    MINOR_PERCENT,
    MODERATE_PERCENT,
    NO_MULTIPLIERS,
    PLAYED_COLUMNS,
)
from ..model.paytable import DEFAULT_GAME
from . import scalar_macros as helpers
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
_ONE_HAND_PARAMETERS = ("hand", "game", f"coins := {MAX_COINS}")
_LOG_PARAMETERS = ("table_name", f"game := {literal(DEFAULT_GAME)}", f"coins := {MAX_COINS}")
_GAMES_READ = ("_any_game := true", "_only_game := NULL")
_STORED_PLAY = "_vp_held(_cards, _positions, _stored_hold) AS hold, _stored_ev AS ev"
_SUPERSETS = (
    "(list_transform(range(32), lambda _mask:\n"
    "      list_filter(range(32), lambda _more: _more & _mask = _mask))::TINYINT[][])"
)
"""SQL for a list that has, for each of the 32 hold masks, the masks that contain it."""
_SUBSET_PARTS = {
    **helpers.KEY_PARTS,
    "each_card": ", ".join(f"_each[{at + 1}] AS _card_{at}" for at in range(HAND_SIZE)),
    "subset_bits": " + ".join(f"((_subset >> {at}) & 1) * _card_{at}" for at in range(HAND_SIZE)),
}


def _view(name: str, doc: str, source: str, table: Relation, *columns: Column) -> Definition:
    """Return a view that selects some columns of one stored table."""
    key = tuple(column.name for column in columns if column in (GAME, COINS, LINE))
    sql = f"SELECT {', '.join(column.name for column in columns)} FROM {source}"
    return Definition(name, doc, sql, (table,), columns=columns, key=key)


def _one_hand(columns: str, look_up: Definition, hand: str, game: str, coins: object) -> str:
    """Return a query of one hand through the macro `look_up`, which raises if it is a bad one."""
    asked = {"hand": hand, "game": game, "coins": coins}
    return sql_file(__package__, "_vp_one_hand", columns=columns, look_up=look_up.name, **asked)


def _log_rows(macro: str, columns: tuple[LogColumn, ...]) -> str:
    """Return a query of a macro's log, with the columns that `_vp_at_bet` takes."""
    rows = log_macros.log_rows(macro, columns, "game", "coins")
    return sql_file(__package__, "_vp_log_rows", rows=rows, no_multipliers=literal(NO_MULTIPLIERS))


_BETS = Definition(
    "_vp_bets",
    "Each paytable at each bet, and how its pays compare with those at five coins.",
    sql_file(__package__, "_vp_bets"),
    (SUMMARIES, LINES),
)
_LOOK_UP = Definition(
    "_vp_look_up",
    "Rows with a hand in _text and a game in _named and _game, with their plays at five coins.",
    sql_file(__package__, "_vp_look_up", spellings=helpers.CARDS_TEXT, **helpers.KEY_PARTS),
    (
        *(PLAYS, SEQUENCES, PLAIN_CARDS, helpers.GAME_OR_NONE),
        *(helpers.JOKERS, helpers.BITS, helpers.IN_PLACE),
    ),
    ("_table_name",),
    (Column("_positions", "TINYINT[]", "Where each typed card lies in the canonical hand."),),
)
_AT_BET = Definition(
    "_vp_at_bet",
    "_vp_look_up for rows that also have a _bet, with its row of _vp_bets.",
    sql_file(__package__, "_vp_at_bet"),
    (_LOOK_UP, _BETS, helpers.COINS),
    ("_rows_name",),
    _LOOK_UP.columns,
)
_ONE_HAND = Definition(
    "_vp_one_hand",
    "_vp_at_bet for one hand: its row, an error, or no row if an argument is NULL.",
    _one_hand("*", _AT_BET, "_hand", "_name", "_stake"),
    (_AT_BET,),
    ("_hand", "_name", "_stake"),
    _LOOK_UP.columns,
)
_PRICED = Definition(
    "_vp_priced",
    "Rows of _vp_at_bet, with the best hold at their bet and the value of the mask in _held.",
    sql_file(__package__, "_vp_priced", supersets=_SUPERSETS, **_SUBSET_PARTS),
    (
        *(SUBSETS, _BETS, helpers.CARD_BITS, helpers.SEQUENCE_HOLDS),
        *(helpers.SIGN, helpers.LESS_DISCARDS, helpers.VALUE),
    ),
    ("_table_name", "_may_be_needed := true", *_GAMES_READ),
    (Column("_hold", "TINYINT", "The best hold. _held is -1 where none was played."),),
)
_BEST_AT_FIVE_COINS = Definition(
    "vp_best",
    "The stored play, which needs no pricing.",
    _one_hand(_STORED_PLAY, _LOOK_UP, "hand", "game", MAX_COINS),
    (_LOOK_UP, helpers.HELD),
    ("hand", "game"),
    (_HOLD, EV),
)

DEFINITIONS = (
    *helpers.DEFINITIONS,
    *(_BETS, _LOOK_UP, _AT_BET, _ONE_HAND, _PRICED),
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
        (PLAYS, helpers.CANONICAL, helpers.HELD),
        columns=(
            GAME,
            Column("hand", "VARCHAR", "The class's canonical hand."),
            Column("weight", "INTEGER", WEIGHT.doc),
            _HOLD,
            EV,
            Column("ties", "VARCHAR[]", "The other holds that have the same EV."),
        ),
        example="FROM vp_strategy WHERE game = 'jacks-or-better-9-6' AND len(ties) > 0 LIMIT 5",
        key=("game", "hand"),
    ),
    Definition(
        "vp_best",
        "The best hold for any five cards, in the caller's own suits and order.",
        sql_file(__package__, "vp_best"),
        (_ONE_HAND, _PRICED, helpers.HELD),
        _ONE_HAND_PARAMETERS,
        (_HOLD, EV),
        example="FROM vp_best('2s 3h Ts Js Qs', 'jacks-or-better-9-6')",
        reads_one_partition=True,
        by_default=_BEST_AT_FIVE_COINS,
    ),
    Definition(
        "vp_best_all",
        "A table that has a column `hand`, in its own order, with each row's best hold added. The "
        "arguments serve rows that have no `game` or `coins` of their own. If the table has a "
        "`hold` or an `ev` of its own, the answer is in `hold_1` or `ev_1`.",
        sql_file(
            __package__,
            "vp_best_all",
            rows=_log_rows("vp_best_all", DEALT_COLUMNS),
            has_machines=log_macros.log_has_any("vp_best_all", MACHINE_COLUMNS),
        ),
        (*log_macros.RELATIONS, _AT_BET, _PRICED, helpers.HELD),
        _LOG_PARAMETERS,
        (_HOLD, EV),
        example="CREATE TEMP TABLE dealt AS SELECT '2c 2d 9h Ts Js' AS hand;\n"
        "FROM vp_best_all('dealt', 'deuces-wild-full-pay')",
    ),
    Definition(
        "vp_holds",
        "All 32 holds of a hand, best first.",
        sql_file(__package__, "vp_holds", **_SUBSET_PARTS),
        (_ONE_HAND, helpers.HELD, *_PRICED.needs),
        _ONE_HAND_PARAMETERS,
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
    Definition(
        "vp_review",
        "A log with the columns `hand` and `held`, in its own order, with each row graded. The "
        "arguments serve rows that have no `game` or `coins` of their own.",
        sql_file(
            __package__,
            "vp_review",
            rows=_log_rows("vp_review", PLAYED_COLUMNS),
            minor=MINOR_PERCENT,
            moderate=MODERATE_PERCENT,
        ),
        (*log_macros.RELATIONS, _AT_BET, _PRICED, helpers.HELD, helpers.HELD_MASK),
        _LOG_PARAMETERS,
        (
            _HOLD._replace(name="best_hold"),
            Column("best_ev", "DOUBLE", "Its expected pay per coin."),
            Column("held_ev", "DOUBLE", "That of the hold that was played."),
            Column("cost", "DOUBLE", "The difference, per coin. Exactly 0 for a hold that ties."),
            Column("cost_coins", "DOUBLE", "The cost at the row's bet."),
            Column("grade", "VARCHAR", "`right`, `minor`, `moderate` or `serious`."),
            log_macros.PROBLEM,
        ),
        example="CREATE TEMP TABLE played AS SELECT '4s 4d 7c 8c 9c' AS hand, '7c 8c 9c' AS held;\n"
        "FROM vp_review('played', game := 'DDB 9/6')",
    ),
)
