"""The stored equilibria of heads-up push or fold. Amounts are in big blinds."""

from collections.abc import Sequence

from ...sql import Definition, Relation, sql_file
from ...tables import FRACTION, Column, Recipe, Table
from ..model.push_fold import Stakes
from .matchups import HEADS_UP

STORED_STACKS = tuple(tenths / 10 for tenths in range(10, 251))
BIG_BLINDS = "big blinds"

_STACK = Column(
    "stack", "DOUBLE", "The shorter stack in big blinds, before the blinds are posted.", BIG_BLINDS
)

PUSH_FOLD = Table(
    "holdem_push_fold",
    "The heads-up push or fold equilibrium with no ante: each of the 169 classes at each stack "
    "from 1 to 25 big blinds, in steps of 0.1.",
    (
        _STACK,
        Column("hand", "VARCHAR", "A class: AKs (suited), AKo (offsuit) or QQ."),
        Column("combos", "INTEGER", "Hands in the class: 4, 6 or 12."),
        Column(
            "push",
            "DOUBLE",
            "How often the small blind goes all in with it, from 0 to 1.",
            FRACTION,
        ),
        Column(
            "call", "DOUBLE", "How often the big blind calls a push with it, from 0 to 1.", FRACTION
        ),
        Column(
            "push_gain", "DOUBLE", "Big blinds that pushing it wins over folding it.", BIG_BLINDS
        ),
        Column(
            "call_gain",
            "DOUBLE",
            "Big blinds that calling a push wins over folding to it.",
            BIG_BLINDS,
        ),
    ),
    key=("stack", "hand"),
)

PUSH_FOLD_SUMMARY = Table(
    "holdem_push_fold_summary",
    "A row for each stack of `holdem_push_fold`.",
    (
        _STACK,
        Column(
            "push_share",
            "DOUBLE",
            "The share of the 1,326 hands that the small blind pushes.",
            FRACTION,
        ),
        Column(
            "call_share", "DOUBLE", "The share of them with which the big blind calls.", FRACTION
        ),
        Column(
            "sb_ev",
            "DOUBLE",
            "Big blinds that the small blind wins per hand, net of posting.",
            BIG_BLINDS,
        ),
        Column(
            "exploitability",
            "DOUBLE",
            "Big blinds per hand that a best response would gain, added over both players.",
            BIG_BLINDS,
        ),
        Column("push_range", "VARCHAR", "The pushes as a range, with weights to four decimals."),
        Column("call_range", "VARCHAR", "The calls, written the same way."),
    ),
    key=("stack",),
)

_LEAST, _MOST = (f"{stack:g}" for stack in (STORED_STACKS[0], STORED_STACKS[-1]))
_AT_STACK = Definition(
    "holdem_push_fold_at",
    "`holdem_push_fold` at a computed stack such as `i * 0.1`, which is a stored one but for "
    "rounding. Any other stack is an error: `oddsbook holdem pushfold` solves it.",
    sql_file(__package__, "push_fold_at", least=_LEAST, most=_MOST),
    needs=(PUSH_FOLD,),
    parameters=("stack",),
    columns=PUSH_FOLD.columns,
    example="SELECT stack, push FROM holdem_push_fold_at(round(22 / 3, 1)) WHERE hand = 'K5o'",
)


def _recipe(name: str, **inputs: object) -> Recipe:
    return Recipe(
        "holdem.push_fold.heads_up",
        name,
        (PUSH_FOLD, PUSH_FOLD_SUMMARY),
        revision=1,
        inputs=inputs,
        seconds=1,
        groundwork=HEADS_UP,
    )


def what_if_recipe(stakes: Sequence[Stakes]) -> Recipe:
    """Return a recipe that solves stacks or antes which the book does not store."""
    return _recipe("holdem_push_fold what-if", stakes=stakes)


PUSH_FOLD_RECIPE = _recipe("holdem_push_fold", stacks=STORED_STACKS, ante=0)

RELATIONS: tuple[Relation, ...] = (PUSH_FOLD, PUSH_FOLD_SUMMARY, _AT_STACK)
