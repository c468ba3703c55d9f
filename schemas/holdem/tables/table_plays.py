"""The equilibria of push or fold at tables of two to nine. Amounts are in big blinds."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ...sql import Definition, Relation, text_list
from ...tables import FRACTION, Column, Recipe, Table
from ..model.hands import hand_classes
from ..model.push_fold import MOST_SEATS, Stakes
from .matchups import HEADS_UP
from .push_fold import BIG_BLINDS
from .three_way import ORDERING, ORDERS_RECIPE, SEATS

CHART_STACKS = range(2, 21)
_SECONDS_A_STACK = {2: 0.01, SEATS: 1.2}
_SECONDS_A_SEAT = 0.3

_SPOT = (
    Column("players", "TINYINT", "The players who are dealt in, from 2 to 9."),
    Column("stack", "DOUBLE", "What each has before anything is posted.", BIG_BLINDS),
    Column("ante", "DOUBLE", "What each antes.", BIG_BLINDS),
    Column("bb_ante", "DOUBLE", "What the big blind alone antes.", BIG_BLINDS),
    Column("position", "VARCHAR", "Who decides: UTG, UTG+1, UTG+2, LJ, HJ, CO, BTN, SB or BB."),
    Column("facing", "VARCHAR", "Who is all in, like `CO` or `CO SB`. Empty for the first in."),
)

TABLE_PLAYS = Table(
    "_holdem_table_plays",
    "A row for each spot of a table, in the order of `spots_of`.",
    (
        *_SPOT,
        Column("frequencies", "DOUBLE[]", "How often each class goes all in."),
        Column("gains", "DOUBLE[]", "What that wins over folding."),
        Column("evs", "DOUBLE[]", "What each seat of the table wins a deal."),
        Column("exploitability", "DOUBLE", "What best responses would gain, over all its seats."),
    ),
    partition=Column("chart", "VARCHAR", "The tables and antes that were solved together."),
    group_rows=1024,
)

_VIEW = Definition(
    "holdem_push_fold_tables",
    "Push or fold for chips at equal stacks of 2 to 20 whole big blinds: for 2 to 9 players with "
    "no ante and with a big-blind ante of 1, and for 6 and 9 with an ante of 0.125. It is "
    "approximate for more than two. Its first use builds all of it, as `oddsbook build --all` "
    "does, which takes minutes. Until then a plain client sees only the charts that were built.",
    f"""SELECT {", ".join(column.name for column in _SPOT)},
  unnest({text_list(hand_classes())}) AS hand,
  unnest(frequencies) AS frequency, unnest(gains) AS gain
FROM {TABLE_PLAYS.name}""",
    (TABLE_PLAYS,),
    columns=(
        *_SPOT,
        Column("hand", "VARCHAR", "A class: AKs (suited), AKo (offsuit) or QQ."),
        Column("frequency", "DOUBLE", "How often the player goes all in with it.", FRACTION),
        Column(
            "gain", "DOUBLE", "What that wins over folding. NULL if no choice comes.", BIG_BLINDS
        ),
    ),
    key=("players", "stack", "ante", "bb_ante", "position", "facing", "hand"),
    is_exported_by_default=False,
)

RELATIONS: tuple[Relation, ...] = (TABLE_PLAYS, _VIEW)


class StoredChart(NamedTuple):
    """Some sizes of table whose equal stacks are solved together, and are built at first use.

    Unless everyone antes, a table of four or more is just the later seats of a larger one.
    """

    sizes: range
    ante: float = 0
    bb_ante: float = 0

    def stakes(self, stack: float, players: int) -> Stakes:
        return Stakes((stack,) * players, self.ante, self.bb_ante)

    def recipe(self, stacks: Sequence[float] = CHART_STACKS) -> Recipe:
        """Return the job that solves this chart. The book stores the one for all its stacks."""
        fewest, most = self.sizes[0], self.sizes[-1]
        players = f"{fewest} to {most}" if fewest < most else most
        antes = "a big-blind ante" if self.bb_ante else "antes" if self.ante else "no ante"
        job = plays_recipe([self.stakes(float(stack), most) for stack in stacks], fewest)
        key = f"{most}-{self.ante:g}-{self.bb_ante:g}"
        return replace(job, name=f"push or fold for {players} players with {antes}", key=key)


STORED_CHARTS = (
    *(
        StoredChart(sizes, bb_ante=bb_ante)
        for sizes in (range(2, 3), range(3, 4), range(4, MOST_SEATS + 1))
        for bb_ante in (0, 1)
    ),
    *(StoredChart(range(players, players + 1), ante=0.125) for players in (6, MOST_SEATS)),
)


def chart_with(stakes: Stakes) -> StoredChart | None:
    """Return the stored chart that has these stakes, if there is one."""
    stack, players = stakes.stacks[0], stakes.players
    charts = (each for each in STORED_CHARTS if stack in CHART_STACKS and players in each.sizes)
    return next((each for each in charts if each.stakes(stack, players) == stakes), None)


def plays_recipe(stakes: Sequence[Stakes], fewest: int) -> Recipe:
    """Return the job that solves tables of one size, and their later seats down to the `fewest`."""
    players, is_exact = stakes[0].players, stakes[0].is_heads_up_for_chips
    return Recipe(
        "holdem.push_fold.table_plays",
        "push or fold what-if",
        (TABLE_PLAYS,),
        revision=1,
        inputs={"stakes": stakes, "fewest": fewest},
        seconds=len(stakes) * _SECONDS_A_STACK.get(players, _SECONDS_A_SEAT * (players - 1)),
        groundwork=HEADS_UP if is_exact else ORDERING,
        reads=None if is_exact else ORDERS_RECIPE,
        on_demand=True,
    )
