"""Pieces of SQL that work out forms and suit classes by arithmetic, written out for each card.

DuckDB runs that far faster than a lambda. A card here is 4 * rank + suit, and the joker is 52, so
that cards sort as a form's do.
"""

from ...cards import JOKER, RANK_COUNT, SUIT_COUNT, rank_of, spell
from ...sql import constant
from ..model.forms import DEUCE_DIGIT, JOKER_DIGIT, SUIT_PATTERNS
from ..model.hands import HAND_SIZE, SUIT_MASK

SPELLINGS = [*map(spell, sorted(range(JOKER), key=rank_of)), spell(JOKER)]

_FIVE = range(HAND_SIZE)
_MASKS = [f"_suit_{suit}" for suit in range(SUIT_COUNT)]


def _place(card: int) -> str:
    """Return SQL for a typed card's place in the form. Of two jokers, the earlier is lower."""
    others = (other for other in _FIVE if other != card)
    return " + ".join(
        f"(_card_{it} {'<=' if it < card else '<'} _card_{card})::INT" for it in others
    )


def _first_of_its_suit(card: int) -> str:
    """Return SQL for the first place in the form that has a typed card's suit."""
    suits = [f"_card_{each} & 3 | _card_{each} // {JOKER} * 4" for each in _FIVE]
    places = (
        f"CASE WHEN ({suits[it]}) = ({suits[card]}) THEN _place_{it} END"
        for it in _FIVE
        if it != card
    )
    return f"least(_place_{card}, {', '.join(places)})"


FORM_PARTS = {
    "spellings": "".join(SPELLINGS).lower(),
    "each_card": ", ".join(f"_cards[{at + 1}] AS _card_{at}" for at in _FIVE),
    "bits": " + ".join(f"(1::BIGINT << _card_{at})" for at in _FIVE),
    "places": ",\n    ".join(f"{_place(at)} AS _place_{at}" for at in _FIVE),
    "all_places": ", ".join(f"_place_{at}" for at in _FIVE),
    "ranks": " + ".join(
        f"((_card_{at} // 4 + {DEUCE_DIGIT})::INT << 16 - 4 * _place_{at})" for at in _FIVE
    ),
    "pattern": "\n        + ".join(
        f"({_first_of_its_suit(at)} << 3 * _place_{at})" for at in _FIVE
    ),
    "patterns": constant(
        sum(first << 3 * at for at, first in enumerate(it)) for it in SUIT_PATTERNS
    ),
}
"""The steps of `_vp_look_up.sql` from a hand's `_cards` to its `_ranks` and `_pattern`."""


def _card_bit(place: int) -> str:
    """Return SQL for `1 << card`, as `hands.py` numbers cards, of one card that fits a form."""
    digit = f"((_ranks >> {4 * (HAND_SIZE - 1 - place)}) & 15)"
    suits = constant(RANK_COUNT * sorted(set(it)).index(it[place]) for it in SUIT_PATTERNS)
    natural = f"{digit} - {DEUCE_DIGIT} + {suits}[_pattern + 1]"
    return f"1::BIGINT << CASE {digit} WHEN {JOKER_DIGIT} THEN {JOKER} ELSE {natural} END"


def _key() -> str:
    """Return SQL for a class key. Its sorting network is several times as fast as a list sort."""
    a, b, c, d = _MASKS
    middle = (
        f"greatest(least({a}, {b}), least({c}, {d})), least(greatest({a}, {b}), greatest({c}, {d}))"
    )
    return (
        f"least({a}, {b}, {c}, {d})\n  + (least({middle}) << 13)\n  + (greatest({middle}) << 26)\n"
        f"  + (greatest({a}, {b}, {c}, {d}) << 39) + ((_bits >> 52) << 52)"
    )


SUBSET_PARTS = {
    "card_bits": ",\n      ".join(f"{_card_bit(at)} AS _bit_{at}" for at in _FIVE),
    "subset_bits": " + ".join(f"((_subset >> {at}) & 1) * _bit_{at}" for at in _FIVE),
    "masks": ", ".join(
        f"(_bits >> {13 * at}) & {SUIT_MASK} AS {it}" for at, it in enumerate(_MASKS)
    ),
    "key": _key(),
}
"""The steps from a form and a `_subset` of its cards, as a mask, to that subset's class `key`."""
