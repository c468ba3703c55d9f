"""The scalar macros of video poker, for holds and their values.

`_cards` are a hand's cards as they were typed, numbered as in `form_sql.py`. `_positions` has the
place of each in the hand's form, and a hold is a mask over those places.
"""

from math import comb, perm

from ...card_macros import PLAIN_CARDS
from ...cards import DECK_SIZE
from ...sql import Definition, Relation, constant, literal, sql_file, text_list
from ..model.hands import HAND_SIZE
from ..model.log_columns import ALL_HELD, HOLD_MASK, KEPT_MARKS, NOTHING_HELD
from .form_sql import SPELLINGS

_LEFT_IN_THE_DECK = [DECK_SIZE + jokers - HAND_SIZE for jokers in range(3)]
_WEIGHTS = [
    perm(left, HAND_SIZE) // comb(left, HAND_SIZE - held)
    for left in _LEFT_IN_THE_DECK
    for held in range(HAND_SIZE + 1)
]


def _helper(name: str, parameters: str, doc: str, sql: str = "", *needs: Relation) -> Definition:
    """Return an internal macro. Without `sql`, its body is the file of its name in `sql/`."""
    body = sql or sql_file(__package__, name)
    return Definition(name, doc, body, needs, tuple(parameters.split(", ")))


def _for_each_card(between: str, template: str) -> str:
    """Return SQL written out for each of five cards, which DuckDB runs faster than a lambda."""
    return between.join(template.format(at=at + 1) for at in range(HAND_SIZE))


COINS = _helper(
    "_vp_coins",
    "_typed",
    "A bet's text as 1 to 5 coins, or NULL if it is no bet.",
    r"try_cast(regexp_extract(_typed, '^ *([1-5])([.,]0*)? *$', 1) AS TINYINT)",
)
SPELL = _helper("_vp_spell", "_card", "A card as text.", f"{text_list(SPELLINGS)}[_card + 1]")
HELD = _helper(
    "_vp_held",
    "_cards, _positions, _hold",
    "The text of the cards that a hold keeps, in the order in which they were typed.",
    "CASE WHEN _hold IS NOT NULL THEN concat_ws(' ',\n  "
    + _for_each_card(
        ",\n  ", "CASE WHEN (_hold >> _positions[{at}]) & 1 = 1 THEN _vp_spell(_cards[{at}]) END"
    )
    + ") END",
    SPELL,
)
CANONICAL_MASK = _helper(
    "_vp_canonical_mask",
    "_hold, _places",
    "A mask over a form's cards as one over the canonical hand. _places is the form's.",
    "("
    + _for_each_card("\n  + ", "(((_hold::INT >> (ascii(_places[{at}]) - 49)) & 1) << {at})")
    + ") // 2",
)
HELD_OF_CLASS = _helper(
    "_vp_held_of_class",
    "_hand, _hold",
    "The text of the cards that a mask keeps, out of the text of a canonical hand.",
    "concat_ws(' ',\n  "
    + _for_each_card(
        ",\n  ", "CASE WHEN (2 * _hold >> {at}) & 1 = 1 THEN _hand[3 * {at} - 2:3 * {at} - 1] END"
    )
    + ")",
)
DEALS = _helper(
    "_vp_deals",
    "_suitings, _key, _jokers",
    "How many of a deck's deals a class stands for. One joker of two may be either.",
    "_suitings::INT * CASE WHEN _jokers = 2 AND _key >> 52 = 1 THEN 2 ELSE 1 END",
)
HELD_MASK = _helper(
    "_vp_held_mask",
    "_typed, _kept, _plain, _cards, _positions",
    "The mask of a typed hold, or NULL. _kept and _plain are the hold and hand as _plain_cards.",
    sql_file(
        __package__,
        "_vp_held_mask",
        each_kept=_for_each_card(
            "\n      + ",
            "((CASE WHEN _cards[{at}] = 52 AND list_position(_cards, 52) < {at}\n"
            "        THEN _kept LIKE '%jk%jk%'\n"
            "        ELSE contains(_kept, lower(_vp_spell(_cards[{at}])))\n"
            "      END)::INT << _positions[{at}])",
        ),
        nothing=constant(NOTHING_HELD),
        all=constant(ALL_HELD),
        mask=literal(HOLD_MASK),
        kept_marks=literal(KEPT_MARKS),
    ),
    PLAIN_CARDS,
    SPELL,
)
SEQUENCE_HOLDS = _helper(
    "_vp_sequence_holds",
    "_cards, _positions, _ways",
    "The holds that can draw a royal in sequence, each once for every draw that does. Such a hold "
    "is all of one suit's cards from ten up, and each lies where a royal in order has its rank.",
)
LESS_DISCARDS = _helper(
    "_vp_less_discards",
    "_by_subset",
    "The sums over each hold's draws, from those over the hands that contain each subset.",
    "CASE WHEN _by_subset IS NOT NULL THEN\n"
    "  list_reduce([_by_subset, [1], [2], [4], [8], [16]], lambda _so_far, _bit:\n"
    "    list_transform(_so_far, lambda _sum, _place: CASE WHEN (_place - 1) & _bit[1] = 0\n"
    "      THEN _sum - _so_far[_place + _bit[1]::INT] ELSE _sum END)) END",
)
WEIGHT = _helper(
    "_vp_weight",
    "_hold, _jokers",
    "The weight of one draw to a hold, which gives all 32 holds the same denominator.",
    f"({constant(_WEIGHTS)}::BIGINT[])[{HAND_SIZE + 1} * _jokers + bit_count(_hold) + 1]",
)
VALUE = _helper(
    "_vp_value",
    "_paid, _hold, _jokers, _extra, _sequence_holds",
    "A hold's EV as an integer, from what its draws pay and what a sequence pays on top.",
    "CASE WHEN _hold >= 0 THEN _paid::HUGEINT * _vp_weight(_hold, _jokers)\n"
    "  + CASE WHEN list_contains(_sequence_holds, _hold) THEN\n"
    "    _extra::HUGEINT * len(list_filter(_sequence_holds, lambda _try: _try = _hold))\n"
    "    * _vp_weight(_hold, _jokers) // factorial(5 - bit_count(_hold)) ELSE 0 END END",
    WEIGHT,
)

DEFINITIONS = (
    *(COINS, SPELL, HELD, CANONICAL_MASK, HELD_OF_CLASS, DEALS, HELD_MASK),
    *(SEQUENCE_HOLDS, LESS_DISCARDS, WEIGHT, VALUE),
)
