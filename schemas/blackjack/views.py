"""The SQL views and macros of blackjack.

Inside a macro, a caller's argument such as `decks` would bind to any column of that name. So
`_bj_ranked` reads its arguments before it reads a table, and its own columns have an underscore.
"""

from collections.abc import Iterable, Mapping

from ..cards import RANK_WORDS
from ..errors import listed
from ..sql import Definition, literal, sql_file
from ..tables import Column
from .cards import LETTERS
from .charts import CODES, ROWS, UPCARDS
from .counting import HI_LO
from .layout import HANDS, INDICES, RULE_SETS, SPLIT_RULE_COLUMNS, SPLITS, STORED, rule_column
from .levels import LEVELS
from .rules import DEFAULTS, NAMED_DOUBLES, RULES, as_odds


def _constant(value: object) -> str:
    return literal(value) if isinstance(value, str) else str(value).lower()


def _case(subject: str, branches: Mapping[str, str], otherwise: str = "NULL") -> str:
    whens = " ".join(f"WHEN {literal(text)} THEN {result}" for text, result in branches.items())
    return f"CASE {subject} {whens} ELSE {otherwise} END"


def _list(values: Iterable[object]) -> str:
    return f"[{', '.join(map(_constant, values))}]"


def _checked(rule: Column) -> str:
    """The macro argument for a rule, as its column's type, or an error if the book lacks it."""
    choices = STORED.get(rule.name, [DEFAULTS[rule.name]])
    typed = f"lower(trim({rule.name}::VARCHAR))"
    if rule.name == "blackjack_pays":
        typed = _case(typed, {as_odds(pays): f"'{pays}'" for pays in choices}, typed)
    # As an integer, 6.4 decks would be rounded to 6.
    value = f"try_cast({typed} AS {'DOUBLE' if rule.type == 'INTEGER' else rule.type})"
    refusal = literal(f"In SQL, {rule.name} is {listed(map(_constant, choices))}, not ")
    error = f"error({refusal} || coalesce({rule.name}::VARCHAR, 'NULL') || '.')"
    return f"CASE WHEN {value} IN {_list(choices)} THEN {value}::{rule.type} ELSE {error} END"


def _ranking_sql() -> str:
    checked = ",\n".join(f"      '_{name}': {_checked(rule_column(name))}" for name in RULES)
    in_range = {
        name: f"_total BETWEEN {totals.start} AND {totals.stop - 1}"
        for name, totals in NAMED_DOUBLES.items()
        if totals
    }
    same_rules = (f"_splits.{rule.name} = _{rule.name}" for rule in SPLIT_RULE_COLUMNS)
    return sql_file(__package__, "ranked").format(
        checked_rules=f"{{\n{checked}\n    }} AS _rules",
        may_double=_case("_double_on", in_range, "false"),
        same_split_rules="\n    AND ".join(same_rules),
    )


_RULES = tuple(map(rule_column, STORED))
_RULE_LIST = ", ".join(STORED)
_PAYOUTS = _list(STORED["blackjack_pays"])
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
)

_CHARTS = Definition(
    "bj_charts",
    "Each cell of the total-dependent chart, for each row of bj_edges.",
    sql_file(__package__, "charts").format(
        rules=_RULE_LIST,
        rule_sets=_PAID_RULE_SETS,
        rows=_list(ROWS),
        upcards=_list(UPCARDS),
        width=len(UPCARDS),
        meaning=_case("action", {code: literal(words) for code, words in CODES.items()}),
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
)

_LEVELS = Definition(
    "bj_levels",
    "The player's EV at each of the seven levels of play, for each row of bj_edges.",
    f"SELECT {_RULE_LIST}, unnest({_list(LEVELS)}) AS level,\n"
    "  unnest(list_append(base_level_evs, base_ev)) + paid_naturals * blackjack_pays AS ev\n"
    f"FROM {_PAID_RULE_SETS}",
    needs=(RULE_SETS,),
    columns=(
        *_RULES,
        Column("level", "VARCHAR", f"{listed(LEVELS)}."),
        Column("ev", "DOUBLE", "Per initial bet: minus the house edge."),
    ),
    example="SELECT level, max(ev) FROM bj_levels WHERE decks = 6 GROUP BY level ORDER BY 2",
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
)

_RANKS_IN_LETTERS = "".join(
    rf".regexp_replace('\b{word}\b', '{rank}', 'g')" for word, rank in RANK_WORDS.items()
)
_WORDS = Definition(
    "_bj_words",
    "Typed cards in upper case, with suits as letters and a space around each word.",
    sql_file(__package__, "words").replace("RANKS_IN_LETTERS", _RANKS_IN_LETTERS),
    parameters=("_typed",),
)

_CARDS = Definition(
    "_bj_cards",
    "Typed cards as a list of ranks, with their suits if given, or an error.",
    sql_file(__package__, "cards"),
    needs=(_WORDS,),
    parameters=("_typed",),
)

_VALUE = Definition(
    "_bj_value",
    "The value of one of _bj_cards, from 1 (ace) to 10.",
    f"least(strpos('{LETTERS}JQK', _spelling[1]), 10)",
    parameters=("_spelling",),
)

_DEAL = Definition(
    "_bj_deal",
    "The sorted values of a hand and the upcard's value, or an error if the shoe lacks them.",
    sql_file(__package__, "deal"),
    needs=(_VALUE,),
    parameters=("_hand", "_upcards", "_decks"),
)

_RANKED = Definition(
    "_bj_ranked",
    "One row with a list of a hand's allowed actions, best first.",
    _ranking_sql(),
    needs=(_CARDS, _DEAL, HANDS, SPLITS),
    parameters=("cards", "dealer", *RULES),
    columns=(Column("_ranked", "STRUCT[]", "Each action with its EV, negated so that it sorts."),),
)


def _lookup(name: str, doc: str, picked: str, example: str) -> Definition:
    defaults = (f"{rule} := {_constant(value)}" for rule, value in DEFAULTS.items())
    return Definition(
        name,
        doc,
        "SELECT _choice._action AS action, 0 - _choice._loss AS ev\n"
        f"FROM (SELECT {picked} AS _choice FROM _bj_ranked(cards, dealer, {', '.join(RULES)}))",
        needs=(_RANKED,),
        parameters=("cards", "dealer", *defaults),
        columns=(
            Column("action", "VARCHAR", "`stand`, `hit`, `double`, `split` or `surrender`."),
            Column("ev", "DOUBLE", "Per initial bet, and after the peek once there has been one."),
        ),
        example=example,
    )


_BEST = _lookup(
    "bj_best",
    "The best action for a hand against an upcard, under any rules of bj_edges.",
    "_ranked[1]",
    "FROM bj_best('10 6', 'K', decks := 2, surrender := 'none')",
)

_ACTIONS = _lookup(
    "bj_actions",
    "Every allowed action for a hand against an upcard, under any rules of bj_edges.",
    "unnest(_ranked)",
    "FROM bj_actions([8, 8], 'A', hit_soft_17 := false)",
)

DEFINITIONS = (
    _EDGES,
    _CHARTS,
    _LEVELS,
    _INDICES,
    _WORDS,
    _CARDS,
    _VALUE,
    _DEAL,
    _RANKED,
    _BEST,
    _ACTIONS,
)
