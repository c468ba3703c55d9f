"""The SQL views and macros of blackjack.

Inside a macro, a caller's argument such as `decks` would bind to any column of that name. So
`_bj_ranked` reads its arguments before it reads a table, and its own columns have an underscore.
"""

from ... import log_macros
from ...card_macros import CARD_WORDS
from ...sql import Definition, case, constant, literal, sql_file
from ...support.errors import listed
from ...tables import Column
from ..model.actions import ONLY_ACES_MAKE_ACES, RULED_OUT
from ..model.cards import (
    CARD_PATTERN,
    HOW_TO_WRITE_CARDS,
    LETTERS,
    NEGATIVE_PATTERN,
    TOTAL_PATTERN,
    VALUE_OF_RANK,
)
from ..model.charts import CODES, ROWS, UPCARDS
from ..model.counts import HI_LO
from ..model.levels import LEVELS
from ..model.rules import DEFAULTS, RULES
from .layout import GRID, HANDS, INDICES, RULE_SETS, SPLIT_RULE_COLUMNS, SPLITS, STORED, rule_column
from .review_sql import review_sql
from .rule_sql import is_allowed, parsed_rule, stored_values


def _refusal(rule: str) -> str:
    return f"In SQL, {rule} is {listed(map(constant, stored_values(rule)))}, not "


def _ranking_sql() -> str:
    split_rules = (rule.name for rule in SPLIT_RULE_COLUMNS if rule.name != "max_hands")
    return sql_file(
        __package__,
        "ranked",
        rule_texts=",\n    ".join(f"{rule}::VARCHAR AS _{rule}_text" for rule in RULES),
        rule_values=",\n    ".join(
            f"{parsed_rule(rule, f'_{rule}_text')} AS _{rule}" for rule in RULES
        ),
        refusals=constant(map(_refusal, RULES)),
        are_missing=", ".join(f"_{rule} IS NULL" for rule in RULES),
        texts=", ".join(f"_{rule}_text" for rule in RULES),
        arguments=len(("cards", "dealer", "hands", *RULES)),
        only_aces_make_aces=literal(ONLY_ACES_MAKE_ACES),
        parsed_rules=", ".join(f"_{rule}" for rule in RULES),
        letters=literal(LETTERS),
        aces_may_hit=is_allowed("hit", split_aces=True),
        **{f"may_{action}": is_allowed(action) for action, cases in RULED_OUT.items() if cases},
        same_split_rules="\n    AND ".join(f"_splits.{rule} = _{rule}" for rule in split_rules),
    )


_RULES = tuple(map(rule_column, STORED))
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
        Column("ev", "DOUBLE", "With perfect play, per initial bet: minus the house edge."),
        Column("chart_ev", "DOUBLE", "Playing the chart, split hands included."),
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
        Column("dealer", "VARCHAR", "The upcard: `2` to `9`, `T` or `A`."),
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
        Column("ev", "DOUBLE", "Per initial bet: minus the house edge."),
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

_MISSPELLING = Definition(
    "_bj_misspelling",
    "Why some typed cards, which are _words as _card_words, cannot be read, or NULL.",
    sql_file(
        __package__,
        "misspelling",
        total=literal(f" {TOTAL_PATTERN} "),
        negative=literal(NEGATIVE_PATTERN),
        cards=literal(f"({CARD_PATTERN}| )*"),
        how_to_write=literal(HOW_TO_WRITE_CARDS),
    ),
    parameters=("_typed", "_words"),
)

_CARDS = Definition(
    "_bj_cards",
    "Some _card_words as a list of ranks, with their suits if given.",
    "regexp_extract_all(upper(_words).replace('10', 'T').replace('1', 'A'), "
    f"{literal('(?i)' + CARD_PATTERN)})",
    parameters=("_words",),
)

_VALUE = Definition(
    "_bj_value",
    "The value of one of _bj_cards, from 1 (ace) to 10.",
    f"{constant(VALUE_OF_RANK.values())}[strpos({literal(''.join(VALUE_OF_RANK))}, _spelling[1])]",
    parameters=("_spelling",),
)

_MISDEAL = Definition(
    "_bj_misdeal",
    "Why a shoe cannot deal a hand and an upcard, or NULL.",
    sql_file(__package__, "misdeal"),
    needs=(_VALUE,),
    parameters=("_hand", "_upcards", "_decks"),
)

_FAMILY = Definition(
    "_bj_family",
    "The key of the files for some typed decks and soft 17. It is never NULL.",
    "concat(try_cast(trim(_decks::VARCHAR) AS TINYINT),\n"
    "  CASE WHEN try_cast(trim(_hits::VARCHAR) AS BOOLEAN) THEN '-h17' ELSE '-s17' END)",
    parameters=("_decks", "_hits"),
)

_RANKED = Definition(
    "_bj_ranked",
    "One row with a list of a hand's allowed actions, best first, or with a _problem.",
    _ranking_sql(),
    needs=(CARD_WORDS, _MISSPELLING, _CARDS, _MISDEAL, _FAMILY, HANDS, SPLITS),
    parameters=("cards", "dealer", "hands", "split_aces", *RULES),
    columns=(Column("_ranked", "STRUCT[]", "Each action with its EV, negated so that it sorts."),),
)

_RULE_PARAMETERS = tuple(f"{rule} := {constant(value)}" for rule, value in DEFAULTS.items())
_ACTION = Column("action", "VARCHAR", "`stand`, `hit`, `double`, `split` or `surrender`.")
_EV = Column("ev", "DOUBLE", "Per initial bet, and after the peek once there has been one.")


def _lookup(name: str, doc: str, picked: str, shown: str, example: str) -> Definition:
    return Definition(
        name,
        f"{doc} With `hands` above 1, the hand comes from a split. `split_aces` says whether "
        "aces were split, and is needed where the answer depends on that.",
        sql_file(__package__, "lookup", picked=picked, shown=shown, rules=", ".join(RULES)),
        needs=(_RANKED,),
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
    "The best action for a hand against an upcard, under any rules of bj_edges.",
    "_ranked[1]",
    "_ranked[:1]",
    "FROM bj_best('10 6', 'K', decks := 2, surrender := 'none')",
)

_ACTIONS = _lookup(
    "bj_actions",
    "Every allowed action for a hand against an upcard, under any rules of bj_edges.",
    "unnest(_ranked)",
    "_ranked",
    "FROM bj_actions([8, 8], 'A', hit_soft_17 := false)",
)

_REVIEW = Definition(
    "bj_review",
    "A log with the columns `cards`, `dealer` and `action`, in its own order, with each row "
    "graded. The arguments serve rows that give neither that rule nor a `table`. If an "
    "argument differs from its default and serves no row, the rows get a `problem`. So does a row "
    "with a count, since only `oddsbook bj review` has the EVs at a count.",
    review_sql(),
    needs=(*log_macros.RELATIONS, _RANKED),
    parameters=("table_name", *_RULE_PARAMETERS),
    columns=(
        Column("best_action", "VARCHAR", "The best play, or `insurance` or `noinsurance`."),
        _EV._replace(name="best_ev"),
        Column("action_ev", "DOUBLE", "The EV of the action that was taken."),
        Column("cost", "DOUBLE", "`best_ev` less `action_ev`."),
        log_macros.PROBLEM,
    ),
    example="CREATE TEMP TABLE seat AS SELECT '10 6' AS cards, 'K' AS dealer, 'stand' AS action;\n"
    "FROM bj_review('seat', decks := 2)",
)

DEFINITIONS = (
    *(_EDGES, _CHARTS, _LEVELS, _INDICES),
    *(_MISSPELLING, _CARDS, _VALUE, _MISDEAL, _FAMILY, _RANKED, _BEST, _ACTIONS, _REVIEW),
)
