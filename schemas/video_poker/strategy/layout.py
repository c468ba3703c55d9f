"""The stored default card of each paytable."""

from ...sql import Definition
from ...tables import Column, Recipe, Table
from .. import MAX_COINS
from ..layout import GAME
from ..paytable import Paytable

_REVISION = 2

_EXAMPLE = (
    Column("example", "VARCHAR", "A hand that is played so."),
    Column("hold", "VARCHAR", "The cards that it holds of that hand."),
)
_PUBLIC = (
    Column("number", "INTEGER", "The line's place on the card, from 1. Play the first that fits."),
    Column("section", "VARCHAR", "The hand's wild cards, like `2 deuces`. Empty without wilds."),
    Column("text", "VARCHAR", "The line in players' words."),
    *_EXAMPLE,
    Column("probability", "DOUBLE", "The chance that a deal is played by this line."),
    Column("total_return", "DOUBLE", "The exact return of the whole card."),
    Column("perfect_return", "DOUBLE", "The return of perfect play."),
)

CARDS = Table(
    "_vp_cards",
    "The lines of a strategy card.",
    (*_PUBLIC, Column("pattern", "VARCHAR", "The line, as `Pattern.encode` writes it.")),
    partition=GAME,
)

EXCEPTIONS = Table(
    "_vp_exceptions",
    "A card's exceptions, in the order in which they are tried. They are never stored.",
    (
        Column("line", "INTEGER", "The number of the line that it overrules."),
        Column("text", "VARCHAR", "The rule in players' words."),
        *_EXAMPLE,
        Column("gain", "DOUBLE", "What it adds to the return."),
    ),
)

RELATIONS = (
    CARDS,
    Definition(
        "vp_cards",
        "The default strategy card of every paytable at five coins, line by line.",
        f"SELECT * EXCLUDE (pattern) FROM {CARDS.name}",
        (CARDS,),
        columns=(GAME, *_PUBLIC),
        example="SELECT number, text, example FROM vp_cards WHERE game = 'bonus-poker-8-5' LIMIT 8",
        key=("game", "number"),
    ),
)


def card_recipe(
    paytable: Paytable, coins: int = MAX_COINS, max_lines: int | None = None, exceptions: int = 0
) -> Recipe:
    """With the defaults, it is the one that the book stores."""
    inputs = {"coins": coins, "max_lines": max_lines, "exceptions": exceptions}
    return Recipe(
        "video_poker.strategy.jobs",
        f"card {paytable.id}",
        (CARDS, EXCEPTIONS) if exceptions else (CARDS,),
        _REVISION,
        paytable.id,
        {"paytable": paytable.document, **inputs},
    )
