"""The stored default card of each paytable, and the tables of cards that are made on the spot."""

from collections.abc import Sequence
from dataclasses import replace

from ...sql import Definition
from ...tables import FRACTION, Column, Recipe, Table
from ..model.line_values import LineValues
from ..model.lines import MAX_COINS
from ..model.paytable import Paytable
from ..model.strategy.patterns import Pattern
from ..model.strategy.rules import CardRules
from .layout import GAME, PER_COIN, groundwork_of

_REVISION = 3
SITE_FOOTNOTES = 5
"""The most footnotes that a card has on the site."""

_EXAMPLE = (
    Column("example", "VARCHAR", "A hand in which it is the best play. Empty if there is none."),
    Column("hold", "VARCHAR", "The cards that it holds of that hand."),
)
_MISPLAYED = (*_EXAMPLE, Column("worse_hold", "VARCHAR", "What is held instead."))
_PUBLIC = (
    Column("number", "INTEGER", "The line's place on the card, from 1. Play the first that fits."),
    Column("section", "VARCHAR", "The hand's wild cards, like `2 deuces`. Empty without wilds."),
    Column("text", "VARCHAR", "The line in players' words."),
    *_EXAMPLE,
    Column("probability", "DOUBLE", "The chance that a deal is played by this line.", FRACTION),
    Column("total_return", "DOUBLE", "The exact return of the whole card.", PER_COIN),
    Column("perfect_return", "DOUBLE", "The return of perfect play.", PER_COIN),
)

CARDS = Table(
    "_vp_cards",
    "The lines of a strategy card.",
    (*_PUBLIC, Column("pattern", "VARCHAR", "The line's `Pattern`, as JSON.")),
    partition=GAME,
)

FOOTNOTES = Table(
    "_vp_footnotes",
    "A card's footnotes, in the order in which they are tried.",
    (
        Column("footnote", "VARCHAR", "The `Footnote`, as JSON."),
        *_EXAMPLE,
        Column("gain", "DOUBLE", "What it adds to the return."),
    ),
)

FINAL_HANDS = Table(
    "_vp_card_outcomes",
    "Each line of the paytable, under a card's play.",
    (Column("combinations", "BIGINT", "Its exact frequency, out of the sum over all lines."),),
)

COSTS = Table(
    "_vp_line_costs",
    "For each line of a card, the hands that it plays wrong.",
    (Column("cost", "DOUBLE", "What they take off the return."), *_MISPLAYED),
)

DIFFERENCES = Table(
    "_vp_differences",
    "Groups of hands that another card plays for another EV.",
    (
        Column("line", "INTEGER", "The place of the line by which this card plays them."),
        Column("footnote", "INTEGER", "That of the footnote, or -1."),
        Column("other", "VARCHAR", "The `Pattern` that the other card holds, as JSON."),
        Column("unless", "INTEGER[]", "The earlier lines that take hands which fit both."),
        *_MISPLAYED,
        Column("probability", "DOUBLE", "The chance of such a deal."),
        Column("cost", "DOUBLE", "What playing them by the other card takes off the return."),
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
    paytable: Paytable,
    coins: int = MAX_COINS,
    max_lines: int | None = None,
    exceptions: int | None = 0,
) -> Recipe:
    """Return the recipe that derives a card. `exceptions=None` asks for perfect play."""
    inputs = {"coins": coins, "max_lines": max_lines, "exceptions": exceptions}
    return Recipe(
        "video_poker.strategy.jobs",
        f"card {paytable.id}",
        (CARDS,) if exceptions == 0 else (CARDS, FOOTNOTES),
        _REVISION,
        paytable.id,
        {"paytable": paytable.document, **inputs},
        seconds=0.2,
        groundwork=groundwork_of(paytable),
    )


def footnoting_recipe(paytable: Paytable, lines: Sequence[Pattern]) -> Recipe:
    """Return the recipe that adds a few footnotes to the default card. Its return omits them."""
    recipe = card_recipe(paytable)
    return replace(recipe, tables=(CARDS, FOOTNOTES), inputs={**recipe.inputs, "lines": lines})


def valued_recipe(
    paytable: Paytable, coins: int, max_lines: int | None, values: LineValues
) -> Recipe:
    """Return the recipe of the card that makes the most of `values`, in place of the pays."""
    recipe = card_recipe(paytable, coins, max_lines)
    return replace(recipe, tables=(CARDS, FINAL_HANDS), inputs={**recipe.inputs, "values": values})


def pricing_recipe(
    paytable: Paytable, coins: int, card: CardRules, optional: Sequence[int]
) -> Recipe:
    """Return the recipe that plays a given card, less any `optional` lines that play no hand."""
    return _playing(paytable, (CARDS, FOOTNOTES, COSTS), coins=coins, card=card, optional=optional)


def comparing_recipe(paytable: Paytable, coins: int, card: CardRules, other: CardRules) -> Recipe:
    """Return the recipe that finds the deals that two cards play for different EVs."""
    return _playing(paytable, (DIFFERENCES,), coins=coins, card=card, other=other)


def _playing(paytable: Paytable, tables: tuple[Table, ...], **inputs: object) -> Recipe:
    name, inputs["paytable"] = f"pricing {paytable.id}", paytable.document
    return Recipe("video_poker.strategy.pricing", name, tables, _REVISION, paytable.id, inputs)
