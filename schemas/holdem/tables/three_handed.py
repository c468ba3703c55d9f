"""The stored equilibria of three-handed push or fold. Amounts are in big blinds."""

from ...sql import Relation
from ...tables import FRACTION, Column, Recipe, Table
from ..model.push_fold import THREE_HANDED_NAMES
from .push_fold import BIG_BLINDS
from .three_way import ORDERING, ORDERS_RECIPE

STORED_STACKS = tuple(halves / 2 for halves in range(4, 51))

_STACK = Column(
    "stack", "DOUBLE", "Each player's big blinds, before the blinds are posted.", BIG_BLINDS
)
_SPOT = Column("spot", "VARCHAR", f"One of {', '.join(THREE_HANDED_NAMES.values())}.")

THREE_HANDED = Table(
    "holdem_push_fold_three_handed",
    "Three-handed push or fold for chips with no ante: each of the 169 classes in each of six "
    "spots, at equal stacks from 2 to 25 big blinds in steps of 0.5. It is approximate: see the "
    "summary's `exploitability`. It is built at its first use, or by `oddsbook build --all`.",
    (
        _STACK,
        _SPOT,
        Column("hand", "VARCHAR", "A class: AKs (suited), AKo (offsuit) or QQ."),
        Column("combos", "INTEGER", "Hands in the class: 4, 6 or 12."),
        Column(
            "frequency",
            "DOUBLE",
            "How often the player goes all in with it, from 0 to 1.",
            FRACTION,
        ),
        Column("gain", "DOUBLE", "Big blinds that doing so wins over folding.", BIG_BLINDS),
    ),
    key=("stack", "spot", "hand"),
)

THREE_HANDED_SUMMARY = Table(
    "holdem_push_fold_three_handed_summary",
    "A row for each stack and spot of `holdem_push_fold_three_handed`.",
    (
        _STACK,
        _SPOT,
        Column("share", "DOUBLE", "The share of the 1,326 hands that go all in.", FRACTION),
        Column("range", "VARCHAR", "Those hands as a range."),
        Column(
            "ev",
            "DOUBLE",
            "Big blinds that the spot's seat wins per deal, net of posting.",
            BIG_BLINDS,
        ),
        Column(
            "exploitability",
            "DOUBLE",
            "Big blinds per deal that a best response would gain, added over the three players.",
            BIG_BLINDS,
        ),
    ),
    key=("stack", "spot"),
)

THREE_HANDED_RECIPE = Recipe(
    "holdem.push_fold.three_handed_tables",
    "holdem_push_fold_three_handed",
    (THREE_HANDED, THREE_HANDED_SUMMARY),
    revision=1,
    inputs={"stacks": STORED_STACKS},
    seconds=50,
    groundwork=ORDERING,
    reads=ORDERS_RECIPE,
    on_demand=True,
)

RELATIONS: tuple[Relation, ...] = (THREE_HANDED, THREE_HANDED_SUMMARY)
