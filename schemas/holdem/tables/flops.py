"""The tables of flops: every hand's odds against a random hand, and what every class makes."""

from math import comb

from ...cards import DECK_SIZE
from ...sql import Definition, Relation, sql_file
from ...tables import Column, Recipe, Table
from ..model.flops import DEALS_PER_FLOP
from ..model.hands import FLOP_SIZE, HOLE_SIZE
from .matchups import EQUITY
from .spellings import CARDS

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

FLOP_HITS = Table(
    "_holdem_flop_hits",
    "What one hand of each class makes on the 19,600 flops.",
    (
        Column("hand", "VARCHAR", "The class."),
        Column("kind", "VARCHAR", "A made hand, a kind of pair or a draw."),
        Column("flops", "INTEGER", "The flops on which the hand has it."),
    ),
)

FLOP_HITS_RECIPE = Recipe(
    "holdem.flop_hits", "holdem_flop_hits", (FLOP_HITS,), revision=1, seconds=2
)

RELATIONS: tuple[Relation, ...] = (FLOP_COUNTS, _VIEW, _SUITS, _NAME, _EQUITY_OF)
