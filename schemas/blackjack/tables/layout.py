"""The stored blackjack tables, and the recipes that make them.

Hitting, standing and doubling depend only on the decks and on soft 17. Those two rules make a
family, and each family is one recipe. What a natural pays changes no decision, so it is applied
when an EV is read.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import product
from typing import Any, TypeAlias

from ...support.errors import listed
from ...tables import Column, Recipe, Table
from ..model.cards import Shoe, full_shoe
from ..model.counts import HI_LO, Count
from ..model.rules import DEFAULTS, RULES, Rules

_REVISION = 1
SQL_TYPES = {bool: "BOOLEAN", int: "INTEGER", float: "DOUBLE", str: "VARCHAR"}
PER_BET = "initial bets"
"""The unit of a blackjack EV."""

RuleValues: TypeAlias = tuple[tuple[str, Any], ...]

STORED = {name: rule.stored for name, rule in RULES.items() if rule.stored}
"""The values of each rule that the book answers for, in every combination."""
GRID = {name: values for name, values in STORED.items() if name != "blackjack_pays"}
"""The values of each rule that the book has rows for. The payout is applied when a row is read."""

_INDEX_GRID = {name: (DEFAULTS[name],) for name in GRID} | {
    name: GRID[name] for name in ("decks", "hit_soft_17", "double_after_split", "surrender", "peek")
}
"""The rules that indices are stored for: those that move them most, with the rest at defaults."""


def rule_column(name: str) -> Column:
    """Return the column that holds a rule, with its SQL type and its description."""
    rule = RULES[name]
    said = (
        f"`{value}`" + f" ({rule.words(value)})" * (type(value) is float) for value in rule.stored
    )
    values = f": {listed(said)}" if rule.read and rule.stored else ""
    return Column(name, SQL_TYPES[type(DEFAULTS[name])], f"{rule.meaning}{values}.")


RULE_COLUMNS = tuple(map(rule_column, GRID))
SPLIT_RULE_COLUMNS = tuple(column for column in RULE_COLUMNS if column.name != "surrender")

_FAMILY = Column("family", "VARCHAR", "The decks and soft 17, as in `6-h17`.")
_UPCARD = Column("upcard", "TINYINT", "The dealer's card, 1 (ace) to 10.")

HANDS = Table(
    "_bj_hands",
    "Every hand that the shoe holds. EVs are given that the dealer has no blackjack.",
    (
        _UPCARD,
        Column("composition", "VARCHAR", "The player's cards, lowest first, as in `A6T`."),
        Column("dealer_blackjack", "DOUBLE", "The chance of one, with these cards out."),
        Column("stand_ev", "DOUBLE", "The EV of standing; a natural counts as a plain 21."),
        Column("hit_ev", "DOUBLE", "The EV of hitting and playing on perfectly."),
        Column("double_ev", "DOUBLE", "The EV of doubling; NULL for too many cards."),
    ),
    partition=_FAMILY,
    group_rows=3072,
)

SPLITS = Table(
    "_bj_splits",
    "Every pair under every rule set that allows splitting.",
    (
        *SPLIT_RULE_COLUMNS,
        _UPCARD,
        Column("pair", "TINYINT", "The card that is split, 1 (ace) to 10."),
        Column(
            "split_ev", "DOUBLE", "The EV of splitting, given that the dealer has no blackjack."
        ),
        Column("split_stake", "DOUBLE", "The bets that a dealer blackjack takes, on average."),
    ),
    partition=_FAMILY,
    group_rows=32768,
)

RULE_SETS = Table(
    "_bj_rule_sets",
    "Every rule set's chart and edges.",
    (
        *RULE_COLUMNS,
        Column("paid_naturals", "DOUBLE", "The chance that the player alone has a blackjack."),
        Column("base_ev", "DOUBLE", "The EV of perfect play, if a natural paid nothing."),
        Column("base_level_evs", "DOUBLE[]", "The same for each of `levels.CHART_LEVELS`."),
        Column("chart", "VARCHAR", "The chart's codes for `charts.ALL_ROWS`, row after row."),
    ),
    partition=_FAMILY,
)

PLAY_COLUMNS = (
    Column("hand", "VARCHAR", "A chart row such as `H16`, `S18` or `PT`; `any` for insurance."),
    Column("dealer", "VARCHAR", "The upcard: `2` to `9`, `T` or `A`."),
    Column("action", "VARCHAR", "`stand`, `double`, `split`, `surrender` or `insurance`."),
    Column("index", "INTEGER", "The floored true count at which the answer changes."),
    Column("direction", "VARCHAR", "The action gains `at_or_above` the index, or `below` it."),
    Column("worth", "DOUBLE", "About what following it gains per round, at a flat bet.", PER_BET),
    Column("known_as", "VARCHAR", "`Illustrious 18`, `Fab 4` or NULL."),
)

INDICES = Table(
    "_bj_indices",
    f"{HI_LO.name} indices, for each rule set the most worth first.",
    (*RULE_COLUMNS, *PLAY_COLUMNS),
    partition=_FAMILY,
)

GAIN_COLUMNS = (
    *PLAY_COLUMNS[:3],
    Column("gains", "DOUBLE[]", "Its gain per round and unit bet, at each of `Count.indexed`."),
)

INDEX_GAINS = Table(
    "_bj_index_gains",
    "What each play that has an index gains, so that any index can be priced at any bets.",
    (*RULE_COLUMNS, *GAIN_COLUMNS),
    partition=_FAMILY,
    numbers_repeat=False,
)

_SHOE_TABLES = (HANDS, SPLITS, RULE_SETS)
TABLES = (*_SHOE_TABLES, INDICES, INDEX_GAINS)


def off_the_grid(rules: Rules) -> RuleValues:
    """Return the name and value of each rule that the book has no rows for."""
    solved = ((name, value) for name, value in vars(rules).items() if name != "blackjack_pays")
    return tuple((name, v) for name, v in solved if v not in GRID.get(name, [DEFAULTS[name]]))


@cache
def family_recipe(decks: int, hit_soft_17: bool, odd: RuleValues = ()) -> Recipe:
    """Return the recipe of a family's whole grid, with any `odd` rules that are off the grid."""
    return _recipe(decks, hit_soft_17, GRID | {name: (value,) for name, value in odd})


def is_solved_alone(rules: Rules) -> bool:
    """Return whether the rules include one that the grid lacks, and so belong to no family."""
    return any(name not in GRID for name, _ in off_the_grid(rules))


def depleted_recipe(rules: Rules, shoe: Shoe, chart: str) -> Recipe:
    """Return the recipe of one rule set with some cards gone, played by an unchanged chart."""
    recipe = recipe_of(rules)
    return replace(recipe, inputs={**recipe.inputs, "shoe": shoe, "chart": chart})


def stored_index_recipe(decks: int, hit_soft_17: bool, also_by: Sequence[str] = ()) -> Recipe:
    """Return the recipe of the Hi-Lo indices that the book holds for a family.

    `also_by` widens it, to every stored value of some more rules.
    """
    choices = _INDEX_GRID | {name: GRID[name] for name in also_by}
    return _as_indices(_recipe(decks, hit_soft_17, choices), HI_LO)


def what_if_index_recipe(rules: Rules, count: Count = HI_LO) -> Recipe:
    """Return the recipe of any count's indices under one rule set."""
    return _as_indices(recipe_of(rules), count)


def has_stored_indices(rules: Rules, count: Count) -> bool:
    on_the_grid = all(getattr(rules, name) in choices for name, choices in _INDEX_GRID.items())
    return on_the_grid and not off_the_grid(rules) and count is HI_LO


def rule_sets_in(recipe: Recipe) -> list[Rules]:
    """Return every combination of the rules that a recipe lists."""
    choices = recipe.inputs["rules"]
    return [Rules(**dict(zip(choices, each, strict=True))) for each in product(*choices.values())]


def count_in(recipe: Recipe) -> Count:
    return Count(**recipe.inputs["count"])


def _as_indices(recipe: Recipe, count: Count) -> Recipe:
    fields = {name: value for name, value in count._asdict().items() if value is not None}
    inputs = {**recipe.inputs, "count": fields}
    name = f"{recipe.name} indices"
    return Recipe(
        "blackjack.indices",
        name,
        (INDICES, INDEX_GAINS),
        _REVISION,
        recipe.key,
        inputs,
        seconds=0.3,
    )


def recipe_of(rules: Rules) -> Recipe:
    """Return the recipe of one rule set alone."""
    names = (*GRID, *dict(off_the_grid(rules)))
    return _recipe(rules.decks, rules.hit_soft_17, {name: [vars(rules)[name]] for name in names})


def _recipe(decks: int, hit_soft_17: bool, choices: Mapping[str, Sequence[Any]]) -> Recipe:
    """Return a recipe that solves every combination of `choices` for a full shoe."""
    family = f"{decks}-{'h17' if hit_soft_17 else 's17'}"
    rules = {**choices, "decks": [decks], "hit_soft_17": [hit_soft_17]}
    inputs = {"shoe": full_shoe(decks), "rules": rules}
    return Recipe(
        "blackjack.jobs", f"bj {family}", _SHOE_TABLES, _REVISION, family, inputs, seconds=0.35
    )
