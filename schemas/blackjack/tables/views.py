"""The SQL views and macros of blackjack.

Inside a macro, a caller's argument such as `decks` would bind to any column of that name. So
a macro reads its arguments before it reads a table, and its own columns have an underscore.
"""

from ... import log_macros
from ...card_macros import CARD_WORDS
from ...cards import SUITS
from ...sql import Definition, case, constant, literal, sql_file, text_list
from ...support.errors import listed
from ...tables import FRACTION, Column
from ..model.actions import RULED_OUT
from ..model.cards import CARD_PATTERN, HOW_TO_WRITE_CARDS, NEGATIVE_PATTERN, TOTAL_PATTERN
from ..model.charts import CODES, ROWS, UPCARDS
from ..model.counts import HI_LO
from ..model.levels import LEVELS
from ..model.rules import DEFAULTS
from .layout import (
    GRID,
    HANDS,
    INDICES,
    PER_BET,
    RULE_SETS,
    SPLIT_RULE_COLUMNS,
    SPLITS,
    STORED,
    rule_column,
)
from .log_sql import best_all_sql, review_sql
from .rule_sql import ARGUMENTS, RANK_LETTERS, SPLIT_RULES, arguments_sql, ranking_sql

_RULES = tuple(map(rule_column, STORED))
_DEALER = Column("dealer", "VARCHAR", "The upcard: `2` to `9`, `T` or `A`.")
_RULE_LIST = ", ".join(STORED)
_PAYOUTS = constant(STORED["blackjack_pays"])
_PAID_RULE_SETS = f"_bj_rule_sets, unnest({_PAYOUTS}::DOUBLE[]) AS _(blackjack_pays)"

_EDGES = Definition(
    "bj_edges",
    "The player's EV for a round under each of 7,680 rule sets, at 3:2 and at 6:5.",
    f"SELECT {_RULE_LIST},\n"
    "  base_ev + paid_naturals * blackjack_pays AS ev,\n"
    "  base_level_evs[-1] + paid_naturals * blackjack_pays AS chart_ev\n"
    f"FROM {_PAID_RULE_SETS}",
    needs=(RULE_SETS,),
    columns=(
        *_RULES,
        Column("ev", "DOUBLE", "With perfect play: minus the house edge.", PER_BET),
        Column("chart_ev", "DOUBLE", "Playing the chart, split hands included.", PER_BET),
    ),
    example="FROM bj_edges WHERE decks = 6 AND surrender = 'none' ORDER BY ev DESC LIMIT 5",
    key=tuple(STORED),
)

_CHARTS = Definition(
    "bj_charts",
    "Each cell of the total-dependent chart, for each row of bj_edges.",
    sql_file(
        __package__,
        "charts",
        rules=_RULE_LIST,
        rule_sets=_PAID_RULE_SETS,
        rows=constant(ROWS),
        upcards=constant(list(UPCARDS)),
        width=len(UPCARDS),
        meaning=case("action", {code: literal(words) for code, words in CODES.items()}),
    ),
    needs=(RULE_SETS,),
    columns=(
        *_RULES,
        Column("hand", "VARCHAR", "The row: `H5` to `H21`, `S13` to `S21`, `P2` to `PT`, `PA`."),
        _DEALER,
        Column("action", "VARCHAR", f"The chart's code: {listed(CODES)}."),
        Column("meaning", "VARCHAR", "The code in words, like `double, else stand`."),
    ),
    example="SELECT decks, meaning, count(*) FROM bj_charts\n"
    "WHERE hand = 'H11' AND dealer = 'A' AND double_on = 'any' GROUP BY ALL ORDER BY ALL",
    key=(*STORED, "hand", "dealer"),
)

_LEVELS = Definition(
    "bj_levels",
    "The player's EV at each of the seven levels of play, for each row of bj_edges.",
    f"SELECT {_RULE_LIST}, unnest({constant(LEVELS)}) AS level,\n"
    "  unnest(list_append(base_level_evs, base_ev)) + paid_naturals * blackjack_pays AS ev\n"
    f"FROM {_PAID_RULE_SETS}",
    needs=(RULE_SETS,),
    columns=(
        *_RULES,
        Column("level", "VARCHAR", f"{listed(LEVELS)}."),
        Column("ev", "DOUBLE", "Minus the house edge.", PER_BET),
    ),
    example="SELECT level, max(ev) FROM bj_levels WHERE decks = 6 GROUP BY level ORDER BY 2",
    key=(*STORED, "level"),
)

_INDICES = Definition(
    "bj_indices",
    f"Approximate {HI_LO.name} indices for the ten families, by DAS, surrender and peek.",
    f"SELECT * EXCLUDE (family) FROM {INDICES.name}",
    needs=(INDICES,),
    columns=INDICES.columns,
    example="SELECT hand, dealer, action, index FROM bj_indices\n"
    "WHERE decks = 6 AND NOT hit_soft_17 AND double_after_split AND surrender = 'late' AND peek\n"
    "ORDER BY worth DESC LIMIT 10",
    key=(*GRID, "hand", "dealer"),
)

_ACTION_EVS = Definition(
    "bj_action_evs",
    "What `bj_actions` gives for each hand that is neither bust nor a blackjack, for programs that "
    "cannot run macros. Whether the rules allow an action is for the reader to judge, and splits "
    "are in `bj_split_evs`. With a peek, the EVs are those after it. So take early surrender if "
    "-0.5 is more than `ev - dealer_blackjack * (ev + 1)` for the best other `ev`.",
    sql_file(__package__, "action_evs", ranks=RANK_LETTERS),
    needs=(HANDS,),
    columns=(
        *map(rule_column, ("decks", "hit_soft_17", "peek")),
        Column("cards", "VARCHAR", "The player's cards, lowest first, as in `A6T`."),
        _DEALER,
        Column("stand_ev", "DOUBLE", "The EV of standing.", PER_BET),
        Column("hit_ev", "DOUBLE", "The EV of hitting and playing on perfectly.", PER_BET),
        Column("double_ev", "DOUBLE", "The EV of doubling. NULL after a third card.", PER_BET),
        Column(
            "surrender_ev", "DOUBLE", "That of late surrender. NULL after a third card.", PER_BET
        ),
        Column("dealer_blackjack", "DOUBLE", "The chance of one, before any peek.", FRACTION),
    ),
    example="FROM bj_action_evs WHERE decks = 6 AND peek AND cards = '6T' AND dealer = 'T'",
    key=("decks", "hit_soft_17", "peek", "cards", "dealer"),
    is_unordered=True,
)

_SPLIT_EVS = Definition(
    "bj_split_evs",
    "The EV of splitting each pair, as `bj_actions` gives it. For a hand that comes from a split, "
    "lower `max_hands` by the number of the player's other hands.",
    sql_file(
        __package__,
        "split_evs",
        ranks=RANK_LETTERS,
        rules=", ".join(f"_.{it.name}" for it in SPLIT_RULE_COLUMNS),
    ),
    needs=(HANDS, SPLITS),
    columns=(
        *SPLIT_RULE_COLUMNS,
        Column("cards", "VARCHAR", "The pair, as in `88`, `TT` or `AA`."),
        _DEALER,
        Column("split_ev", "DOUBLE", "After the peek, if there is one.", PER_BET),
    ),
    example="SELECT decks, max(split_ev) FROM bj_split_evs WHERE cards = '88' AND dealer = 'T'\n"
    "GROUP BY decks ORDER BY decks",
    key=(*(each.name for each in SPLIT_RULE_COLUMNS), "cards", "dealer"),
    is_unordered=True,
)

_TYPED_CARDS = Definition(
    "_bj_typed_cards",
    "For each of some texts, its cards as ranks with any suits, and why it is not cards, if so.",
    sql_file(
        __package__,
        "typed_cards",
        ranks=RANK_LETTERS,
        card=literal(CARD_PATTERN.replace("atjqk", "ATJQK").replace(SUITS, SUITS.upper())),
        total=literal(f"(^| ){TOTAL_PATTERN}( |$)"),
        negative=literal(NEGATIVE_PATTERN),
        cards=literal(f"({CARD_PATTERN}| )*"),
        not_cards=literal(f'"{{}}" is not cards. {HOW_TO_WRITE_CARDS}'),
    ),
    needs=(CARD_WORDS,),
    parameters=("_texts",),
)

_ARGUMENTS = Definition(
    "_bj_arguments",
    "For the text of each rule, of hands and of split_aces, its value or else why SQL refuses it.",
    arguments_sql(),
    parameters=("_texts",),
)

_SPOTS = Definition(
    "_bj_spots",
    "Each hand, and each pair again for all the rules of its split, so that a lookup is one join.",
    sql_file(
        __package__,
        "spots",
        ranks=RANK_LETTERS,
        split_rules=", ".join(f"_splits.{rule}" for rule in SPLIT_RULES),
    ),
    needs=(HANDS, SPLITS),
    is_kept=True,
)

_TO_RANK = (_TYPED_CARDS, _ARGUMENTS, _SPOTS)
_ASKED = (
    "SELECT _bj_typed_cards([cards::VARCHAR, dealer::VARCHAR]) AS _typed,\n"
    f"  _bj_arguments([{', '.join(f'{name}::VARCHAR' for name in ARGUMENTS)}]) AS _values"
)
_RULE_PARAMETERS = tuple(f"{rule} := {constant(value)}" for rule, value in DEFAULTS.items())
_WHICH_PAIR = "The answer depends on which pair was split. Add split_aces := true or false."
_ACTION = Column("action", "VARCHAR", "`stand`, `hit`, `double`, `split` or `surrender`.")
_EV = Column("ev", "DOUBLE", "The EV, after the peek once there has been one.", PER_BET)


def _lookup(name: str, doc: str, shown: str, example: str) -> Definition:
    return Definition(
        name,
        f"{doc} With `hands` above 1, the hand comes from a split. `split_aces` says whether "
        "aces were split, and is needed where the answer depends on that.",
        sql_file(
            __package__,
            "lookup",
            shown=shown,
            which_pair=literal(_WHICH_PAIR),
            ranked=ranking_sql(_ASKED),
            actions=text_list(RULED_OUT),
        ),
        needs=_TO_RANK,
        # Arguments may be given by place, so `hands` keeps its own, after the stored rules.
        parameters=(
            *("cards", "dealer", *_RULE_PARAMETERS[: len(STORED)], "hands := 1"),
            *(*_RULE_PARAMETERS[len(STORED) :], "split_aces := NULL"),
        ),
        columns=(_ACTION, _EV),
        example=example,
    )


_BEST = _lookup(
    "bj_best",
    "The best action for a hand against an upcard, under any rules of bj_edges. A bust hand can "
    "only stand.",
    "_ranked[:1]",
    "FROM bj_best('10 6', 'K', decks := 2, surrender := 'none')",
)

_ACTIONS = _lookup(
    "bj_actions",
    "Every allowed action for a hand against an upcard, under any rules of bj_edges.",
    "_ranked",
    "FROM bj_actions([8, 8], 'A', hit_soft_17 := false)",
)

_BEST_OF_ALL = Definition(
    "bj_best_all",
    "A table with the columns `cards` and `dealer`, in its own order, with each row's best action "
    "added. It reads the same optional columns and arguments as `bj_review`. A bust hand gets a "
    "`problem`. If the table has an `action` of its own, the answer is in `action_1`.",
    best_all_sql(),
    needs=(*log_macros.RELATIONS, *_TO_RANK),
    parameters=("table_name", *_RULE_PARAMETERS),
    columns=(_ACTION, _EV, log_macros.PROBLEM),
    example="CREATE TEMP TABLE hands AS SELECT '10 6' AS cards, 'K' AS dealer;\n"
    "FROM bj_best_all('hands', surrender := 'none')",
    labels_frames=True,
)

_REVIEW = Definition(
    "bj_review",
    "A log with the columns `cards`, `dealer` and `action`, in its own order, with each row "
    "graded. The arguments serve rows that give neither that rule nor a `table`. If an "
    "argument differs from its default and serves no row, the rows get a `problem`. So does a row "
    "with a count, since only `oddsbook bj review` has the EVs at a count.",
    review_sql(),
    needs=(*log_macros.RELATIONS, *_TO_RANK),
    parameters=("table_name", *_RULE_PARAMETERS),
    columns=(
        Column("best_action", "VARCHAR", "The best play, or `insurance` or `noinsurance`."),
        _EV._replace(name="best_ev"),
        Column("action_ev", "DOUBLE", "The EV of the action that was taken.", PER_BET),
        Column("cost", "DOUBLE", "`best_ev` less `action_ev`.", PER_BET),
        log_macros.PROBLEM,
    ),
    example="CREATE TEMP TABLE seat AS SELECT '10 6' AS cards, 'K' AS dealer, 'stand' AS action;\n"
    "FROM bj_review('seat', decks := 2)",
)

DEFINITIONS = (
    *(_EDGES, _CHARTS, _LEVELS, _INDICES, _ACTION_EVS, _SPLIT_EVS),
    *(*_TO_RANK, _BEST, _ACTIONS, _BEST_OF_ALL, _REVIEW),
)
