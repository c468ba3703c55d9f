"""`oddsbook holdem pushfold`."""

from functools import partial
from typing import Annotated, Any, TypeAlias

import typer

from ....schemas.holdem.model.push_fold import SMALL_BLIND
from ....schemas.support.errors import InputError
from ...cli.commands import OpenBook, command, option
from ...cli.providers import Shared
from ...cli.sheet_options import SheetOptions, SheetRequest
from ...cli.typed_words import Takes
from ...output.answer import Answer
from ..game import Holdem
from ..output.push_fold import heads_up_answer, heads_up_hand_answer
from ..output.table_play import table_answer, table_hand_answer
from ..parsing.amounts import parse_amounts, parse_prizes, parse_stacks
from ..parsing.spots import parse_any_spot
from ..parsing.stakes import parse_players
from .options import PAYOUTS_HELP
from .table_options import Facing, Position, Posting, PostingOptions


def _amounts(meaning: str) -> Any:
    return option("AMOUNTS", meaning)


def _seats(
    posting: PostingOptions,
    players: Annotated[int | None, option("2..9", "The players dealt in. Default: 2.")] = None,
    stack: Annotated[
        str | None, option("BB", "What everyone has before posting. 2-20 gives a chart.")
    ] = None,
    stacks: Annotated[
        str | None, Takes.AMOUNTS, _amounts("Each seat's stack, from the first to act.")
    ] = None,
) -> tuple[list[float], float | None]:
    """Return each seat's stack, and the deepest of a chart of stacks if one is asked for."""
    if stack is not None and stacks is None:
        each, deepest = posting.stacks_in(stack)
        return [each] * parse_players(2 if players is None else players), deepest
    if stacks is None or stack is not None:
        raise InputError("Give --stack 10 for equal stacks, or --stacks 10,8,15 for each seat's.")
    seats = parse_stacks(stacks, "--stacks", posting.blinds)
    if players not in (None, len(seats)):
        raise InputError(f"--players is {players}, but --stacks has {len(seats)} stacks.")
    return seats, None


_Seats: TypeAlias = Annotated[tuple[list[float], float | None], Shared(_seats)]


def _prizes(
    seats: _Seats,
    posting: PostingOptions,
    payouts: Annotated[
        str | None, Takes.AMOUNTS, _amounts(f"{PAYOUTS_HELP} Default: chips.")
    ] = None,
    bounties: Annotated[
        str | None, Takes.AMOUNTS, _amounts("What knocking out each seat pays, or one for all.")
    ] = None,
    other_stacks: Annotated[
        str | None, Takes.AMOUNTS, _amounts("The stacks at other tables, for the prizes.")
    ] = None,
) -> dict[str, Any]:
    """Return those of the keywords of `Holdem.push_fold_table` about prizes that were given."""
    given: dict[str, Any] = {}
    if other_stacks is not None:
        given["other_stacks"] = parse_stacks(other_stacks, "--other-stacks", posting.blinds)
    if payouts is not None:
        places = len(seats[0]) + len(given.get("other_stacks", ()))
        given["payouts"] = parse_amounts(payouts, "--payouts", places)
    if bounties is not None:
        in_chips = partial(parse_stacks, blinds=posting.blinds)
        given["bounties"] = (in_chips if payouts is None else parse_prizes)(bounties, "--bounties")
    return given


@command(
    "holdem pushfold --players 9 --stack 10 --bb-ante 1 --out chart.pdf",
    "holdem pushfold A5o --players 6 --stack 8 --ante 12.5% --position BB --facing CO",
    "holdem pushfold --stacks 9600,4000,16000 --blinds 400/800 --payouts 50,30,20",
    "holdem pushfold --stack 2-20",
)
def push_fold(
    book: OpenBook,
    seats: _Seats,
    posting: PostingOptions,
    prizes: Annotated[dict[str, Any], Shared(_prizes)],
    sheet: SheetOptions,
    hand: Annotated[
        list[str] | None, typer.Argument(metavar="HAND", help="One hand or class. Default: all.")
    ] = None,
    position: Position = None,
    facing: Facing = None,
) -> Answer:
    """Which hands to push and to call with, short-stacked, for two to nine players."""
    (stacks, deepest), holdem = seats, book.holdem
    if posting.blinds and max(stacks) < SMALL_BLIND:
        raise InputError("With --blinds, stacks are in chips. For big blinds, write them as 10bb.")
    if hand and sheet.out:
        raise InputError("A sheet shows every hand. Leave out the hand, or --out.")
    sheet.check()
    name = holdem.class_of(" ".join(hand)) if hand else ""
    where: dict[str, Any] = {"position": position, "facing": facing or ()}
    spot = parse_any_spot(len(stacks), **where)
    if deepest is not None:
        from ..output.stack_chart import stack_chart_answer

        if prizes:
            raise InputError("A chart of many stacks is for chips. For prizes, give one stack.")
        chart = holdem.push_fold_chart(len(stacks), stacks[0], deepest, **posting.keywords | where)
        sheet.write(chart.sheet)
        return stack_chart_answer(chart, name)
    is_usual = posting.keywords["small_blind"] == SMALL_BLIND
    if len(stacks) == 2 and stacks[0] == stacks[1] and not (prizes or spot) and is_usual:
        return _heads_up(holdem, name, stacks[0], posting, sheet)
    play = holdem.push_fold_table(stacks, **posting.keywords, **prizes)
    sheet.write(partial(play.sheet, **where))
    return table_hand_answer(play, spot, name) if name else table_answer(play, spot)


def _heads_up(
    holdem: Holdem, hand: str, stack: float, posting: Posting, sheet: SheetRequest
) -> Answer:
    """Answer for two equal stacks, where one hand also gets the stacks at which it is played."""
    antes = {"ante": posting.ante, "bb_ante": posting.bb_ante}
    play = holdem.push_fold(stack, **antes)
    if hand:
        return heads_up_hand_answer(holdem.push_fold_hand(hand, stack, **antes), play)
    sheet.write(play.sheet)
    return heads_up_answer(play)
