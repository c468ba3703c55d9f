"""`oddsbook holdem pushfold`."""

from typing import Annotated

import typer

from ....schemas.holdem.model.push_fold import SEAT_NAMES
from ....schemas.support.errors import InputError
from ...cli.commands import OpenBook, command, option
from ...cli.sheet_options import SheetOptions
from ...cli.typed_words import Takes
from ...output.answer import Answer
from ..output.push_fold import heads_up_answer, heads_up_hand_answer
from ..parsing.amounts import parse_amounts, parse_big_blinds, parse_stacks
from .options import PAYOUTS_HELP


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
        from ..output.three_handed import three_handed_answer, three_handed_hand_answer

        name = holdem.class_of(cards) if hand else ""
        prizes = None if payouts is None else parse_amounts(payouts, "--payouts", len(SEAT_NAMES))
        play = holdem.push_fold_three_handed(parse_stacks(stacks), payouts=prizes, **antes)
        sheet.write(play.sheet)
        return three_handed_hand_answer(play, name) if hand else three_handed_answer(play)
    if stack is None or stacks is not None:
        raise InputError("Give --stack 10 for two players, or --stacks 10,8,15 for three.")
    if payouts is not None:
        raise InputError("Prizes do not change the play of the last two players. See --stacks.")
    big_blinds = parse_big_blinds(stack, "--stack")
    if hand:
        return heads_up_hand_answer(holdem.push_fold_hand(cards, big_blinds, **antes))
    result = holdem.push_fold(big_blinds, **antes)
    sheet.write(result.sheet)
    return heads_up_answer(result)
