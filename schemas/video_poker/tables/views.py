"""The SQL views and macros of video poker.

Inside a macro, a caller's argument such as `game` would bind to any column of that name. So
the macros give every column of their own a leading underscore before they use an argument.
"""

from ... import log_macros
from ...card_grammar import SEPARATORS
from ...card_macros import PLAIN_CARDS, for_re2, plain_letters
from ...log_columns import LogColumn
from ...manifest import Manifest
from ...sql import Definition, Relation, constant, literal, sql_file
from ...tables import Column
from ..model.forms import SUIT_PATTERNS
from ..model.lines import MAX_COINS
from ..model.log_columns import (
    DEALT_COLUMNS,
    MINOR_PERCENT,
    MODERATE_PERCENT,
    NO_MULTIPLIERS,
    PLAYED_COLUMNS,
)
from ..model.paytable import DEFAULT_GAME
from . import book_paytables, game_names, scalar_macros as helpers
from .form_sql import FORM_PARTS, SUBSET_PARTS
from .layout import (
    ANSWERS,
    BET_TERMS,
    COINS,
    CONTRIBUTION,
    DEUCES_WILD,
    EV,
    FORMS,
    GAME,
    JOKERS,
    LABEL,
    LINE,
    LINES,
    NAME,
    PAYS,
    PER_COIN,
    PROBABILITY,
    SUBSETS,
    SUMMARIES,
    TOTAL_RETURN,
    VARIANCE,
)

_HOLD = Column("hold", "VARCHAR", "The cards to hold, like `Ts Js Qs`. Empty to draw five.")
_ONE_HAND_PARAMETERS = ("hand", "game", f"coins := {MAX_COINS}")
_LOG_PARAMETERS = ("table_name", f"game := {literal(DEFAULT_GAME)}", f"coins := {MAX_COINS}")
_PROBLEMS = {
    "not_five_cards": '"{0}" is not five cards, like "2s 3h Ts Js Qs".',
    "twice": 'A card appears twice in "{0}".',
    "no_such_game": 'The book has no game "{1}", or the name fits several. vp_returns lists them. '
    "To add one of vp_schedules, run `oddsbook build --paytable NAME`. For the hands of Ultimate "
    "X, use `oddsbook vp ultimate-x`.",
    "too_many_jokers": '"{0}" has more jokers than the deck of "{1}".',
    "no_bet": 'A bet is 1 to 5 coins, not "{2}".',
}
"""What may be wrong with a hand, a game and a bet, as formats for SQL to fill with those three."""
_PROBLEM_PARTS = {name: literal(text) for name, text in _PROBLEMS.items()}
_HAND = Column("hand", "VARCHAR", "The class's canonical hand.")
_WEIGHT = Column("weight", "INTEGER", "How many of the deck's deals the hand stands for.")
_TIES = Column("ties", "VARCHAR[]", "The other holds that have the same EV.")
_SUPERSETS = (
    "(list_transform(range(32), lambda _mask:\n"
    "      list_filter(range(32), lambda _more: _more & _mask = _mask))::TINYINT[][])"
)
"""SQL for a list that has, for each of the 32 hold masks, the masks that contain it."""


def _view(name: str, doc: str, source: str, table: Relation, *columns: Column) -> Definition:
    """Return a view that selects some columns of one stored table."""
    key = tuple(column.name for column in columns if column in (GAME, COINS, LINE))
    sql = f"SELECT {', '.join(column.name for column in columns)} FROM {source}"
    return Definition(name, doc, sql, (table,), columns=columns, key=key)


def _best_sql(manifest: Manifest) -> str:
    return sql_file(
        __package__,
        "vp_best",
        patterns=" ".join("".join(f"_{first}" for first in each) for each in SUIT_PATTERNS),
        name_key=game_names.NAME_KEY.pasted("game", manifest),
        coins=helpers.COINS.pasted("coins::VARCHAR", manifest),
        plain_letters=plain_letters("_lower"),
        card_or_stray_letter=for_re2(f"FY|[2-9A-E][cdhs]|[^{SEPARATORS[1:-1]}"),
        **_PROBLEM_PARTS,
    )


def _log_macro(macro: str, columns: tuple[LogColumn, ...], **parts: object) -> str:
    """Return the body of a macro that looks up every row of a log."""
    log = log_macros.log_rows(macro, columns, "game", "coins")
    rows = sql_file(__package__, "_vp_log_rows", rows=log, no_multipliers=literal(NO_MULTIPLIERS))
    return sql_file(__package__, macro, rows=rows, **parts)


def _bets_sql(manifest: Manifest) -> str:
    ids = constant(book_paytables.ultimate_x_ids(manifest))
    return sql_file(__package__, "_vp_bets", ultimate_x=f"{ids}::VARCHAR[]")


def _names_sql(manifest: Manifest) -> str:
    keys, ids = game_names.keys_and_ids(manifest)
    return sql_file(__package__, "_vp_names", keys=keys, ids=ids)


_BETS = Definition(
    "_vp_bets",
    "Each paytable at each bet, with the files that have its answers. Games of Ultimate X are left "
    "out, since the answers ignore their multipliers.",
    _bets_sql,
    (BET_TERMS, ANSWERS, SUBSETS),
    is_kept=True,
)
_NAMES = Definition(
    "_vp_names",
    "The key of each name of a built game, with the game's file of answers.",
    _names_sql,
    (_BETS,),
    is_kept=True,
)
_PLAYS = Definition(
    "_vp_class_plays",
    "The usual hold of each suit class of each paytable at each bet.",
    sql_file(__package__, "_vp_class_plays"),
    (_BETS, ANSWERS, FORMS, helpers.DEALS),
)
_LOOK_UP = Definition(
    "_vp_look_up",
    "Rows with a hand in _text, a game in _named and a _bet, each with its play or its _problem.",
    sql_file(__package__, "_vp_look_up", **FORM_PARTS, **_PROBLEM_PARTS),
    (_NAMES, ANSWERS, PLAIN_CARDS, game_names.NAME_KEY, *helpers.DEFINITIONS),
    ("_table_name",),
    (Column("_positions", "TINYINT[]", "Where each typed card lies in the hand's form."),),
)
_TO_LIST = (_PLAYS, helpers.CANONICAL_MASK, helpers.HELD_OF_CLASS)

DEFINITIONS = (
    *(
        game_names.NAME_KEY,
        game_names.GAME_ID,
        *helpers.DEFINITIONS,
        _BETS,
        _NAMES,
        _PLAYS,
        _LOOK_UP,
    ),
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
        sql_file(__package__, "vp_strategy", coins="", which=f"_coins = {MAX_COINS}"),
        _TO_LIST,
        columns=(GAME, _HAND, _WEIGHT, _HOLD, EV, _TIES),
        example="FROM vp_strategy WHERE game = 'jacks-or-better-9-6' AND len(ties) > 0\n"
        "ORDER BY hand LIMIT 5",
        key=("game", "hand"),
        is_unordered=True,
    ),
    Definition(
        "vp_strategy_by_coins",
        "`vp_strategy` at every bet. An export has it only if it is named, since it is so large.",
        sql_file(__package__, "vp_strategy", coins="_coins AS coins,", which="true"),
        _TO_LIST,
        columns=(GAME, COINS, _HAND, _WEIGHT, _HOLD, EV, _TIES),
        example="SELECT coins, hold, ev FROM vp_strategy_by_coins\n"
        "WHERE game = 'jacks-or-better-9-6' AND hand = '3h 2s Ts Js Qs' ORDER BY coins",
        key=("game", "coins", "hand"),
        is_unordered=True,
        is_exported_by_default=False,
    ),
    Definition(
        "vp_short_coin_holds",
        "The hands in which the hold of `vp_strategy` is not the best at a bet of 1 to 4 coins. In "
        "every other hand it still is.",
        sql_file(__package__, "vp_short_coin_holds"),
        _TO_LIST,
        columns=(
            GAME,
            COINS._replace(doc="The bet, from 1 to 4."),
            *(_HAND, _WEIGHT, _HOLD, EV),
            Column("five_coin_hold", "VARCHAR", "The hold of `vp_strategy`."),
        ),
        example="FROM vp_short_coin_holds WHERE game = 'jacks-or-better-9-6' AND coins = 1\n"
        "ORDER BY ev DESC, hand LIMIT 5",
        key=("game", "coins", "hand"),
        is_unordered=True,
    ),
    Definition(
        "vp_best",
        "The best hold for any five cards, in the caller's own suits and order.",
        _best_sql,
        (_NAMES, ANSWERS),
        _ONE_HAND_PARAMETERS,
        (_HOLD, EV),
        example="FROM vp_best('2s 3h Ts Js Qs', 'jacks-or-better-9-6')",
    ),
    Definition(
        "vp_best_all",
        "A table that has a column `hand`, in its own order, with each row's best hold added. The "
        "arguments serve rows that have no `game` or `coins` of their own. If the table has a "
        "`hold` or an `ev` of its own, the answer is in `hold_1` or `ev_1`.",
        _log_macro("vp_best_all", DEALT_COLUMNS),
        (*log_macros.RELATIONS, _LOOK_UP),
        _LOG_PARAMETERS,
        (_HOLD, EV),
        example="CREATE TEMP TABLE dealt AS SELECT '2c 2d 9h Ts Js' AS hand;\n"
        "FROM vp_best_all('dealt', 'deuces-wild-full-pay')",
        labels_frames=True,
    ),
    Definition(
        "vp_holds",
        "All 32 holds of a hand, best first.",
        sql_file(__package__, "vp_holds", **SUBSET_PARTS),
        (_LOOK_UP, FORMS, SUBSETS),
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
    ),
    Definition(
        "vp_review",
        "A log with the columns `hand` and `held`, in its own order, with each row graded. The "
        "arguments serve rows that have no `game` or `coins` of their own.",
        _log_macro(
            "vp_review",
            PLAYED_COLUMNS,
            minor=MINOR_PERCENT,
            moderate=MODERATE_PERCENT,
            supersets=_SUPERSETS,
            **SUBSET_PARTS,
        ),
        (*log_macros.RELATIONS, _LOOK_UP, SUBSETS),
        _LOG_PARAMETERS,
        (
            _HOLD._replace(name="best_hold"),
            Column("best_ev", "DOUBLE", "Its expected pay.", PER_COIN),
            Column("held_ev", "DOUBLE", "That of the hold that was played.", PER_COIN),
            Column("cost", "DOUBLE", "The difference. Exactly 0 for a hold that ties.", PER_COIN),
            Column("cost_coins", "DOUBLE", "The cost at the row's bet.", "coins"),
            Column("grade", "VARCHAR", "`right`, `minor`, `moderate` or `serious`."),
            log_macros.PROBLEM,
        ),
        example="CREATE TEMP TABLE played AS SELECT '4s 4d 7c 8c 9c' AS hand, '7c 8c 9c' AS held;\n"
        "FROM vp_review('played', game := 'DDB 9/6')",
    ),
)
