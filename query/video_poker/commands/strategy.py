"""`oddsbook vp strategy`."""

from functools import partial
from pathlib import Path
from typing import Annotated, Any

from ....schemas.support.arguments import as_path
from ....schemas.support.errors import InputError
from ...cli.commands import command, option, switch
from ...cli.sheet_options import SheetOptions
from ...output.answer import Answer
from ..game import at_bet, sheet_of
from ..output.answers import context
from ..output.strategy import card_answer, comparison_answer
from .money_options import VideoPokerToPlay
from .strategy_options import Force, MaxLines, Notation, save_card, writes


@command(
    "vp strategy --max-lines 16",
    "vp strategy --game NSUD --exceptions 5 --out nsud.pdf",
    "vp strategy --perfect --notation short",
    "vp strategy --out mine.txt",
    'vp strategy --game "9/6 DDB" --compare "9/6 jacks" --out relearn.pdf',
)
def strategy(
    game: VideoPokerToPlay,
    sheet: SheetOptions,
    max_lines: MaxLines = None,
    exceptions: Annotated[int, option("N", "Add up to N footnotes about penalty cards.")] = 0,
    perfect: Annotated[bool, switch("--perfect", "Add footnotes until play is perfect.")] = False,
    notation: Notation = None,
    card: Annotated[
        Path | None, option("FILE.txt", "Price your own card. --out FILE.txt writes one to edit.")
    ] = None,
    compare: Annotated[
        str | None, option("GAME", "The hands that GAME's card would play worse here.")
    ] = None,
    force: Force = False,
) -> Answer:
    """A ranked strategy card, with its exact return."""
    asked: dict[str, Any] = {"max_lines": max_lines, "exceptions": exceptions, "perfect": perfect}
    notation = "words" if notation is None else notation
    if force and not writes(sheet, ".txt"):
        raise InputError("--force is for --out FILE.txt. A sheet is replaced without it.")
    if compare is not None:
        if card:
            raise InputError("--compare takes no --card. Ask for those apart.")
        sheet.check()
        comparison = game.compare(compare, **asked, notation=notation)
        sheet.write(comparison.sheet)
        return comparison_answer(comparison, at_bet(game))
    if card and sheet.out and as_path(card, "--card").resolve() == sheet.out.resolve():
        raise InputError("--out would overwrite --card, and lose its comments. Use another name.")
    printed = game.strategy(**asked, notation=notation, card=card)
    save_card(printed, sheet, partial(sheet_of, game, printed), force)
    return card_answer(printed, at_bet(game), context(at_bet(game)))
