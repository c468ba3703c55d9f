"""Every hand against a random hand on every flop.

Renaming the suits changes no result, so 1,755 canonical flops stand for all 22,100. A flop's
suits are ordered by their highest card, then by their next, and named s, h, d and c in turn.
"""

from collections.abc import Iterable, Sequence
from math import comb

from ...cards import DECK_SIZE, RANK_COUNT, SUIT_COUNT, Card, rank_of, spell, suit_of
from ...sql import Definition, Relation, sql_file
from ...tables import Column, Recipe, Table
from ..model.hands import BOARD_SIZE, FLOP_SIZE, HOLE_SIZE
from .layout import EQUITY
from .spellings import CARDS

_UNSEEN = DECK_SIZE - FLOP_SIZE - HOLE_SIZE
DEALS_PER_FLOP = comb(_UNSEEN, HOLE_SIZE) * comb(_UNSEEN - HOLE_SIZE, BOARD_SIZE - FLOP_SIZE)
"""The opponent's hands times the turns and rivers, once the hero's hand and the flop are out."""


def canonical_suits(flop: Iterable[Card]) -> tuple[int, ...]:
    """The new suit of each suit that makes the flop canonical."""
    masks = [0] * SUIT_COUNT
    for card in flop:
        masks[suit_of(card)] |= 1 << rank_of(card)
    order = sorted(range(SUIT_COUNT), key=masks.__getitem__)
    return tuple(map(order.index, range(SUIT_COUNT)))


def with_suits(cards: Iterable[Card], suits: Sequence[int]) -> list[Card]:
    """The cards with each suit replaced by its entry in `suits`."""
    return [RANK_COUNT * suits[suit_of(card)] + rank_of(card) for card in cards]


def flop_name(flop: Iterable[Card]) -> str:
    """As in `KsKh7s`: the highest rank first, and a pair in the suit order s, h, d, c."""
    return "".join(map(spell, sorted(flop, key=lambda card: (rank_of(card), card), reverse=True)))


_FLOP = Column(
    "flop",
    "VARCHAR",
    "A canonical flop, like 7s4s2h. The highest rank is first. The suits are s, h and d in "
    "order of their highest card, then of their next.",
)
_HAND = Column("hand", "VARCHAR", "The hero's hand in the same suits, like AsKs.")
_FLOPS = Column("flops", "INTEGER", "Real flops that the canonical one stands for: 4, 12 or 24.")
_WINS = Column("wins", "INTEGER", "Deals in which the hero wins.")
_TIES = Column("ties", "INTEGER", "Deals in which the pot is split.")
_OUTCOMES = (_WINS, _TIES, Column("losses", "INTEGER", "Deals in which the hero loses."), EQUITY)

FLOP_COUNTS = Table(
    "_holdem_flop_counts",
    "What holdem_flops cannot derive, sorted by flop and hand.",
    # DuckDB refuses a macro whose parameter is named like a column that one of its views reads.
    (_FLOP._replace(name="flop_name"), _HAND._replace(name="hand_name"), _FLOPS, _WINS, _TIES),
    group_rows=32 * comb(DECK_SIZE - FLOP_SIZE, HOLE_SIZE),
)

_VIEW = Definition(
    "holdem_flops",
    "Each of 1,176 hands against a random hand on each of the 1,755 canonical flops. A row "
    f"counts {DEALS_PER_FLOP:,} deals of the opponent's hand, the turn and the river.",
    sql_file(__package__, "flops", deals=DEALS_PER_FLOP),
    needs=(FLOP_COUNTS,),
    columns=(_FLOP, _HAND, _FLOPS, *_OUTCOMES),
    example="FROM holdem_flops WHERE flop = '7s4s2h' ORDER BY equity DESC, hand LIMIT 5",
    key=("flop", "hand"),
)

_SUITS = Definition(
    "_holdem_flop_suits",
    "The suits that become s, h, d and c when a list of cards is made a canonical flop.",
    sql_file(__package__, "flop_suits"),
    parameters=("_cards",),
)

_NAME = Definition(
    "_holdem_flop_name",
    "A list of cards as holdem_flops spells them, once the given suits become s, h, d and c.",
    sql_file(__package__, "flop_name"),
    parameters=("_cards", "_suits"),
)

_EQUITY_OF = Definition(
    "holdem_flop_equity",
    "The odds of a hand against a random hand on any flop. Cards may be in any order.",
    sql_file(__package__, "flop_equity"),
    needs=(CARDS, _SUITS, _NAME, _VIEW),
    parameters=("hand", "flop"),
    columns=(
        Column("hand", "VARCHAR", "The hero's two cards, as given."),
        Column("flop", "VARCHAR", "The flop's three cards, as given."),
        *_OUTCOMES,
    ),
    example="FROM holdem_flop_equity('Ah Kh', '7h 4h 2c')",
)

FLOPS_RECIPE = Recipe("holdem.flops", "holdem_flops", (FLOP_COUNTS,), revision=1, seconds=5)

RELATIONS: tuple[Relation, ...] = (FLOP_COUNTS, _VIEW, _SUITS, _NAME, _EQUITY_OF)
