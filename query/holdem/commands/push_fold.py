"""`oddsbook holdem pushfold`."""

from dataclasses import asdict
from typing import Annotated

from ....schemas.amounts import read_number
from ....schemas.errors import InputError, quoted
from ....schemas.holdem.hands import GRID_LEGEND
from ...cli.commands import OpenBook, command, option
from ...cli.sheet_options import SheetOptions
from ...output.answer import Answer, Field, Grid
from ..push_fold import PushFold
from ..shades import frequency_words
from .grids import class_grid

_FOLD = "·"
_ROUNDING = 1e-12
"""Below this, the digits of an exploitability are floating-point noise."""


@command("holdem pushfold --stack 10", "holdem pushfold --stack 7.5 --ante 0.125")
def push_fold(
    book: OpenBook,
    sheet: SheetOptions,
    stack: Annotated[str, option("BB", "The shorter stack in big blinds, before posting.")],
    ante: Annotated[
        str, option("BB", "What each player antes out of the stack, in big blinds.")
    ] = "0",
) -> Answer:
    """Which hands to push and to call with, heads-up and short-stacked."""
    result = book.holdem.push_fold(_big_blinds(stack, "--stack"), ante=_big_blinds(ante, "--ante"))
    antes = f"ante {result.ante:g} bb each" if result.ante else "no ante"
    return Answer(
        asdict(result),
        [
            class_grid(result.push, _cell, "Small blind: push these"),
            class_grid(result.call, _cell, "Big blind: call with these"),
        ],
        headline=f"Push {result.push_share:.2%}, call {result.call_share:.2%}",
        context=f"Heads-up equilibrium, stack {result.stack:g} bb, {antes}",
        footer=_footer(result),
        csv=_rows(result),
        notes=[*result.notes, *sheet.write(result.sheet)],
    )


def _big_blinds(text: str, option: str) -> float:
    amount = read_number(text.strip().lower().removesuffix("bb"))
    if amount is None:
        raise InputError(
            f"{option} takes a number of big blinds, like 10, 7.5 or 1/8, not {quoted(text)}."
        )
    return float(amount)


def _cell(hand: str, frequency: float) -> str:
    if frequency in (0, 1):
        return hand if frequency else _FOLD
    return frequency_words(frequency)


def _footer(result: PushFold) -> str:
    gain = result.exploitability
    exploitable = f"less than {_ROUNDING:g}" if gain < _ROUNDING else f"{gain:.2g}"
    lines = [
        f"A name means always, a percentage that often, and {_FOLD} means fold.",
        GRID_LEGEND,
        f"The small blind's EV is {result.sb_ev:+z.4f} bb a hand. Exploitable by {exploitable} bb.",
        "",
        # With spaces, a long range wraps between its terms and can still be pasted.
        f"Push: {result.push_range.replace(',', ', ')}",
        f"Call: {result.call_range.replace(',', ', ')}",
    ]
    return "\n".join(lines)


def _rows(result: PushFold) -> Grid:
    keys = ("push", "call", "push_gain", "call_gain")
    rows = [(hand, *(getattr(result, key)[hand] for key in keys)) for hand in result.push]
    return Grid([Field("hand"), *map(Field, keys)], rows)
