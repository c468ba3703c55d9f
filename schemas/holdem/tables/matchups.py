"""The tables of two players who are all in before the flop, and the recipes that make them."""

from ...sql import Definition, sql_file
from ...tables import FRACTION, Column, Groundwork, Recipe, Table
from ..model.hands import BOARDS_PER_MATCHUP

EQUITY = Column(
    "equity", "DOUBLE", "The hero's share of the pot: wins and half of the ties.", FRACTION
)


def board_counts(sql_type: str) -> tuple[Column, ...]:
    """Return the columns `wins`, `ties` and `losses`, in an SQL type."""
    return (
        Column("wins", sql_type, "Boards on which the hero wins."),
        Column("ties", sql_type, "Boards on which the pot is split."),
        Column("losses", sql_type, "Boards on which the hero loses."),
    )


SUMMED_OUTCOMES = (*board_counts("BIGINT"), EQUITY)

MATCHUP_COUNTS = Table(
    "_holdem_matchup_counts",
    "What holdem_matchups cannot derive, sorted by both hands.",
    (
        Column("hero_hand", "VARCHAR", "A hand."),
        Column("villain_hand", "VARCHAR", "A hand that shares no card with it."),
        Column("wins", "INTEGER", "Boards on which the hero wins."),
        Column("ties", "INTEGER", "Boards on which the pot is split."),
    ),
    group_rows=32_768,
)

EXEMPLARS = Table(
    "_holdem_exemplars",
    "One hand of each class against all 1,326 hands in name order, with 0 where they overlap.",
    (Column("hero", "VARCHAR", "The class."), *board_counts("INTEGER[]")),
    group_rows=13,
)

CLASSES = Table(
    "holdem_classes",
    "Each of the 169 x 169 pairs of classes, summed over the matchups that can be dealt.",
    (
        Column("hero", "VARCHAR", "A class: AKs (suited), AKo (offsuit) or QQ."),
        Column("villain", "VARCHAR", "The other class."),
        Column("matchups", "INTEGER", "Pairs of hands from these classes that share no card."),
        *SUMMED_OUTCOMES,
    ),
    key=("hero", "villain"),
)

STARTING_HANDS = Table(
    "holdem_starting_hands",
    "Each of the 169 classes against a random hand, best first.",
    (
        Column("hand", "VARCHAR", "The hero's class: AKs (suited), AKo (offsuit) or QQ."),
        Column("combos", "INTEGER", "Hands in the class: 4, 6 or 12. The counts cover them all."),
        *SUMMED_OUTCOMES,
        Column("pair", "DOUBLE", "The chance that the opponent holds a pair.", FRACTION),
        Column(
            "ace_high",
            "DOUBLE",
            "The chance that the opponent holds an ace and a non-ace.",
            FRACTION,
        ),
        Column(
            "suited",
            "DOUBLE",
            "The chance that the opponent holds two cards of one suit.",
            FRACTION,
        ),
        Column(
            "better",
            "DOUBLE",
            "The chance that the opponent is ahead before the flop: a pair beats a non-pair, "
            "pairs go by rank, and non-pairs by their top card alone.",
            FRACTION,
        ),
        Column(
            "sklansky_chubukov",
            "DOUBLE",
            "The largest stack at which the small blind would rather go all in, face up, than "
            "fold: in small blinds, after posting 1 against a big blind of 2. For AA it is "
            "infinite, which JSON shows as null.",
            "small blinds",
        ),
    ),
    key=("hand",),
)

TERMS = Table(
    "_holdem_terms",
    "The hands that each term of a range stands for.",
    (
        Column("term", "VARCHAR", "In lower case, with t for ten."),
        Column("hands", "VARCHAR[]", "As `holdem_matchups` spells them."),
    ),
)

MATCHUPS = Definition(
    "holdem_matchups",
    "Each of the 1,624,350 ordered pairs of hands, all in before the flop, on 1,712,304 boards.",
    sql_file(__package__, "matchups", boards=BOARDS_PER_MATCHUP),
    needs=(MATCHUP_COUNTS,),
    columns=(
        Column("hero", "VARCHAR", "A hand: the higher rank first (AhKh), a pair in shdc order."),
        Column("villain", "VARCHAR", "The other hand, spelled the same way."),
        *board_counts("INTEGER"),
        EQUITY,
    ),
    example="FROM holdem_matchups WHERE hero = 'AhKh' AND villain = 'QsQd'",
    key=("hero", "villain"),
)


TABLES = (MATCHUP_COUNTS, EXEMPLARS, CLASSES, STARTING_HANDS, TERMS)

HEADS_UP = Groundwork("counting every two hands", seconds=0.5)
MATCHUPS_RECIPE = Recipe(
    "holdem.matchups",
    "holdem_matchups",
    (MATCHUP_COUNTS, EXEMPLARS),
    revision=1,
    seconds=0.3,
    groundwork=HEADS_UP,
)
CLASSES_RECIPE = Recipe(
    "holdem.classes",
    "holdem_classes",
    (CLASSES, STARTING_HANDS, TERMS),
    revision=2,
    seconds=0.5,
    groundwork=HEADS_UP,
)
