"""The macros that parse ranges. Their grammar comes from `model/range_notation.py`."""

from ...cards import RANKS, SUITS
from ...sql import Definition, constant, sql_file, text_list
from ...tables import FRACTION, Column
from ..model import range_notation
from .matchups import EQUITY, MATCHUPS, STARTING_HANDS, TERMS, board_counts
from .spellings import INVISIBLE_REWRITES, PLAIN_SYMBOLS, replacement_for_re2

_NOTATION = {
    name: constant(value)
    for name, value in vars(range_notation).items()
    if name.isupper() and isinstance(value, str | int)
}

_PATTERNS, _REPLACEMENTS = zip(*INVISIBLE_REWRITES, *range_notation.REWRITES, strict=True)
_REWRITES = {
    "plain_symbols": PLAIN_SYMBOLS,
    "patterns": text_list(_PATTERNS),
    "replacements": text_list(map(replacement_for_re2, _REPLACEMENTS)),
}

_WORDS = Definition(
    "_holdem_words",
    "A typed range as a list of the words of range_notation.py, each with the weight of its group.",
    sql_file(__package__, "words", **_REWRITES, **_NOTATION),
    parameters=("_typed",),
)

_RANGES = Definition(
    "_holdem_ranges",
    "Each _hand of the distinct ranges in a table's _text. Planning it is most of a query's time.",
    sql_file(__package__, "ranges", **_NOTATION),
    needs=(_WORDS, TERMS, STARTING_HANDS),
    parameters=("_table_name",),
    columns=(Column("_held", "DOUBLE", "The hand's weight."),),
)

_RANGE = Definition(
    "holdem_range",
    "The hands of a range, in any notation that the command line takes.",
    "WITH _typed AS (SELECT range_text::VARCHAR AS _text)\n"
    "SELECT _hand AS hand, _held AS weight FROM _holdem_ranges('_typed')",
    needs=(_RANGES,),
    parameters=("range_text",),
    columns=(
        Column("hand", "VARCHAR", "As `holdem_matchups` spells it."),
        Column("weight", "DOUBLE", "How often it is held, above 0 and up to 1.", FRACTION),
    ),
    example="SELECT count(*), sum(weight) FROM holdem_range('QQ+, A5s-A2s, [25]KQs[/25]')",
)

_IS_A_DEAL = Definition(
    "_holdem_is_a_deal",
    "Whether two texts are plainly two cards each, like `Ah Kh`, and all four are different.",
    """list_transform([lower(concat(_one, '/', _other))], lambda _both:
  regexp_full_match(_both, '(\\w[cdhs] ?\\w[cdhs])/(\\w[cdhs] ?\\w[cdhs])')
  AND list_unique(regexp_extract_all(_both, '[2-9tjqka][cdhs]')) = 4)[1]""",
    parameters=("_one", "_other"),
)

_FROM_THE_TOP = "".join(rank + suit for rank in reversed(RANKS) for suit in reversed(SUITS))
_IN_ORDER = Definition(
    "_holdem_in_order",
    "The two hands of _holdem_is_a_deal as `holdem_matchups` spells them.",
    f"""list_transform(
  list_transform(_texts, lambda _text: translate(lower(_text), 'tjqka ', 'TJQKA')),
  lambda _two: CASE WHEN contains(split_part('{_FROM_THE_TOP}', _two[:2], 2), _two[3:])
    THEN _two ELSE _two[3:] || _two[:2] END)""",
    parameters=("_texts",),
)

_EQUITY_OF = Definition(
    "holdem_equity",
    "The odds of two players all in before the flop. Each has a hand or a range, and a board "
    "counts for the product of the two hands' weights.",
    sql_file(__package__, "equity"),
    needs=(_RANGES, _IS_A_DEAL, _IN_ORDER, MATCHUPS),
    parameters=("hero", "villain"),
    columns=(
        Column("hero", "VARCHAR", "The first player, as given."),
        Column("villain", "VARCHAR", "The second player."),
        *board_counts("DOUBLE"),
        EQUITY,
    ),
    example="FROM holdem_equity('QQ+', 'TT+')",
)

RELATIONS = (_WORDS, _RANGES, _RANGE, _IS_A_DEAL, _IN_ORDER, _EQUITY_OF)
