"""`oddsbook holdem pushfold`."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Annotated

import typer

from ....schemas.holdem.model.hands import GRID_LEGEND
from ....schemas.holdem.tables.push_fold import STORED_STACKS
from ....schemas.holdem.tables.three_way import SEATS
from ....schemas.support.errors import InputError
from ...cli.commands import OpenBook, command, option
from ...cli.sheet_options import SheetOptions
from ...cli.typed_words import Takes
from ...output.answer import Answer, Field, Grid, number
from ..lookups.push_fold import PushFold, PushFoldHand
from ..output.wording import ante_words
from .grids import FREQUENCY_LEGEND, advice, frequency_grid, to_paste
from .options import PAYOUTS_HELP, amounts, big_blind_stacks, parse_big_blinds

_ROUNDING = 1e-12
"""Below this, the digits of an exploitability are floating-point noise."""


@command(
    "holdem pushfold --stack 10",
    "holdem pushfold A5o --stack 7.5 --bb-ante 1",
    "holdem pushfold --stacks 12,5,20 --payouts 50,30,20",
)
def push_fold(
    book: OpenBook,
    sheet: SheetOptions,
    hand: Annotated[
        list[str] | None, typer.Argument(metavar="HAND", help="One hand or class. Default: all.")
    ] = None,
    stack: Annotated[
        str | None, option("BB", "Heads-up: the shorter stack in big blinds, before posting.")
    ] = None,
    stacks: Annotated[
        str | None,
        Takes.AMOUNTS,
        option("AMOUNTS", "Three-handed: the button's, small blind's and big blind's."),
    ] = None,
    ante: Annotated[
        str, option("BB", "What each player antes out of the stack, in big blinds.")
    ] = "0",
    bb_ante: Annotated[str, option("BB", "What the big blind alone antes.")] = "0",
    payouts: Annotated[
        str | None, Takes.AMOUNTS, option("AMOUNTS", f"{PAYOUTS_HELP} Default: chips.")
    ] = None,
) -> Answer:
    """Which hands to push and to call with, short-stacked, heads-up or three-handed."""
    antes = {
        "ante": parse_big_blinds(ante, "--ante"),
        "bb_ante": parse_big_blinds(bb_ante, "--bb-ante"),
    }
    cards, holdem = " ".join(hand or ()), book.holdem
    if hand and sheet.out:
        raise InputError("A sheet shows every hand. Leave out the hand, or --out.")
    if stacks is not None and stack is None:
        from .three_handed import all_spots, one_hand

        name = holdem.class_of(cards) if hand else ""
        prizes = None if payouts is None else amounts(payouts, "--payouts", SEATS)
        play = holdem.push_fold_three_handed(big_blind_stacks(stacks), payouts=prizes, **antes)
        sheet.write(play.sheet)
        return one_hand(play, name) if hand else all_spots(play)
    if stack is None or stacks is not None:
        raise InputError("Give --stack 10 for two players, or --stacks 10,8,15 for three.")
    if payouts is not None:
        raise InputError("Prizes do not change the play of the last two players. See --stacks.")
    if hand:
        return _one_hand(holdem.push_fold_hand(cards, parse_big_blinds(stack, "--stack"), **antes))
    result = holdem.push_fold(parse_big_blinds(stack, "--stack"), **antes)
    sheet.write(result.sheet)
    return Answer(
        asdict(result),
        [
            frequency_grid(result.push, "Small blind: push these"),
            frequency_grid(result.call, "Big blind: call with these"),
        ],
        headline=f"Push {result.push_share:.2%}, call {result.call_share:.2%}",
        context=_terms(result),
        footer=_footer(result),
        csv=_rows(result),
    )


def _terms(result: PushFold | PushFoldHand) -> str:
    antes = ante_words(result.ante, result.bb_ante)
    return f"Heads-up equilibrium, stack {result.stack:g} bb, {antes}"


def _one_hand(play: PushFoldHand) -> Answer:
    push, call = advice("push", play.push), advice("call", play.call)
    fields = [
        Field("seat", "Seat"),
        Field("action", "Play", str.capitalize),
        Field("frequency"),
        number("all_in_ev", "All in", "+z.4f"),
        number("fold_ev", "Fold", "+z.4f"),
        Field("stacks", "All in at stacks of", wraps=True),
    ]
    rows = [
        ("Small blind", push, play.push, play.push_ev, play.sb_fold_ev, _spans(play.push_stacks)),
        ("Big blind", call, play.call, play.call_ev, play.bb_fold_ev, _spans(play.call_stacks)),
    ]
    return Answer(
        asdict(play),
        [Grid(fields, rows)],
        headline=f"{play.hand}: {push} as the small blind, {call} as the big blind",
        context=_terms(play),
        footer="EVs are in big blinds, net of posting. The big blind's are against a push.\n"
        f"Stacks are tried from {STORED_STACKS[0]:g} to {STORED_STACKS[-1]:g}, in steps of 0.1.",
    )


def _spans(spans: Sequence[tuple[float, float]]) -> str:
    words = (f"{low:g}" if low == high else f"{low:g} to {high:g}" for low, high in spans)
    return ", ".join(words) or "none"


def _footer(result: PushFold) -> str:
    gain = result.exploitability
    exploitable = f"less than {_ROUNDING:g}" if gain < _ROUNDING else f"{gain:.2g}"
    lines = [
        FREQUENCY_LEGEND,
        GRID_LEGEND,
        f"The small blind's EV is {result.sb_ev:+z.4f} bb a hand. Exploitable by {exploitable} bb.",
        "",
        f"Push: {to_paste(result.push_range)}",
        f"Call: {to_paste(result.call_range)}",
    ]
    return "\n".join(lines)


def _rows(result: PushFold) -> Grid:
    keys = ("push", "call", "push_gain", "call_gain")
    rows = [(hand, *(getattr(result, key)[hand] for key in keys)) for hand in result.push]
    return Grid([Field("hand"), *map(Field, keys)], rows)
