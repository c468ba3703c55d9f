"""The stored tables of video poker: one file of each for every paytable."""

from ...tables import Column, Recipe, Table
from ..model.paytable import Paytable

_REVISION = 1

GAME = Column("game", "VARCHAR", "The paytable's id.")
NAME = Column("name", "VARCHAR", "The paytable's name.")
COINS = Column("coins", "TINYINT", "The bet, from 1 to 5.")
TOTAL_RETURN = Column("total_return", "DOUBLE", "The return of perfect play, per coin bet.")
VARIANCE = Column("variance", "DOUBLE", "The variance of one hand's pay, per coin bet.")
JOKERS = Column("jokers", "TINYINT", "Jokers in the deck.")
DEUCES_WILD = Column("deuces_wild", "BOOLEAN", "Whether deuces are wild.")
LINE = Column("line", "VARCHAR", "`flush`, `four_of_a_kind:A/234` (ranks/kickers) or `nothing`.")
LABEL = Column("label", "VARCHAR", "The line as the glass names it.")
PAYS = Column("pays", "DOUBLE", "Its pay per coin.")
PROBABILITY = Column("probability", "DOUBLE", "The chance that a hand ends on it.")
CONTRIBUTION = Column("contribution", "DOUBLE", "Its share of the return, per coin bet.")
WEIGHT = Column("weight", "TINYINT", "How many of the deck's deals the hand stands for.")
EV = Column("ev", "DOUBLE", "The hold's expected pay per coin.")
_KEY = Column("key", "BIGINT", "The suit class, as `hands.class_key` packs it.")

SUMMARIES = Table(
    "_vp_summaries",
    "Each paytable at each bet.",
    (
        Column("id", "VARCHAR", GAME.doc),
        NAME,
        JOKERS,
        DEUCES_WILD,
        COINS,
        TOTAL_RETURN,
        VARIANCE,
        Column("denominator", "INTEGER", "Units per coin, such that all pays are whole units."),
        Column("counts_coins", "TINYINT", "The bet whose rows of `_vp_subsets` hold here too."),
        Column("sequence_ways", "TINYINT", "In how many directions a sequence pays extra: 0 to 2."),
    ),
    partition=GAME,
)

LINES = Table(
    "_vp_lines",
    "Each line of each paytable at each bet.",
    (
        COINS,
        Column("position", "TINYINT", "Its place in the paytable, from 0. `nothing` is last."),
        LINE,
        LABEL,
        PAYS,
        Column("units", "BIGINT", "Its pay in whole units."),
        Column("combinations", "BIGINT", "Its exact frequency, out of the sum over all lines."),
        PROBABILITY,
        CONTRIBUTION,
        Column("sequence_shift", "TINYINT", "1 if royals in sequence come here, -1 if from here."),
    ),
    partition=GAME,
)

PLAYS = Table(
    "_vp_plays",
    "The best play at five coins for each suit class of five cards, by key.",
    (
        _KEY,
        WEIGHT,
        Column("dealt", "TINYINT", "The position of the line that pays these cards as they are."),
        Column("hold", "TINYINT", "The best hold, as a mask over the canonical hand."),
        Column("best", "UINTEGER", "A bit for each hold mask that has the best EV."),
        Column("ev", "DOUBLE", "The EV of perfect play, over all orders of the cards."),
    ),
    partition=GAME,
    group_rows=32_768,
    numbers_repeat=False,
)

SEQUENCES = Table(
    "_vp_sequences",
    "The classes whose play at five coins can turn on a sequential royal. Empty in other games.",
    (
        _KEY,
        Column("holds", "TINYINT[]", "Play the first whose cards lie in place, else the usual."),
        Column("evs", "DOUBLE[]", "The EV of each when it is in place."),
        Column("usual_ev", "DOUBLE", "The EV of the hold in `_vp_plays` when none is."),
        Column("reversible", "BOOLEAN", "Whether ace to ten is in place too."),
    ),
    partition=GAME,
    group_rows=32_768,
    numbers_repeat=False,
)

SUBSETS = Table(
    "_vp_subsets",
    "For each suit class of 0 to 4 cards, the final hands that contain those cards.",
    (
        Column("coins", "TINYINT", "5, or a lower bet at which some hand pays on another line."),
        _KEY,
        Column("counts", "INTEGER[]", "How many of those hands each line pays, by position."),
    ),
    partition=GAME,
    group_rows=32_768,
    numbers_repeat=False,
)

TABLES = (SUMMARIES, LINES, PLAYS, SEQUENCES, SUBSETS)


def recipe_for(paytable: Paytable) -> Recipe:
    """Return the job that solves one paytable at every bet, and fills its `TABLES`."""
    name, inputs = f"vp {paytable.id}", paytable.document
    return Recipe("video_poker.jobs", name, TABLES, _REVISION, paytable.id, inputs)
