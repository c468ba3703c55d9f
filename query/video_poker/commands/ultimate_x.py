"""`oddsbook vp ultimate-x`."""

from typing import Annotated

import typer

from ....schemas.support.errors import InputError
from ...cli.commands import command, option
from ...output.answer import Answer
from ..game import at_bet
from ..output.variants import ultimate_x_answer, ultimate_x_card_answer, ultimate_x_holds_answer
from ..parsing.variants import parse_multipliers
from .options import ChosenVideoPoker
from .strategy_options import AskedCard, EveryHold, HandCards, writes


@command(
    'vp ultimate-x --game "8/6 jacks" --plays 10',
    'vp ultimate-x 4s 4d 7c 8c 9c --game "8/6 jacks" --plays 10 --sum 34',
    'vp ultimate-x --game "9/6 DDB" --plays 10 --multiplier flush=11 --strategy',
)
def ultimate_x(
    game: ChosenVideoPoker,
    card: AskedCard,
    cards: HandCards = None,
    plays: Annotated[int | None, option("1..10", "The hands of each deal.")] = None,
    multiplier: Annotated[
        list[str] | None, option("LINE=N", "A line's multiplier, like flush=11. Repeatable.")
    ] = None,
    total: Annotated[
        int | None,
        typer.Option("--sum", metavar="N", help="Of the multipliers in play. Default: each is 1."),
    ] = None,
    every_hold: EveryHold = False,
) -> Answer:
    """Ultimate X: its return, a hand's best hold, or the best single strategy."""
    card.check(cards, {"--sum": total, "--all": every_hold})
    if writes(card.sheet, ".toml"):
        card.sheet.refuse_layout("a paytable file")
        if card.is_wanted:
            raise InputError("A .toml file holds the game, and not its card. Ask for them apart.")
    variant = game.ultimate_x(plays, multipliers=parse_multipliers(multiplier or []))
    if card.is_wanted:
        return ultimate_x_card_answer(variant, card.answer(game, variant.strategy, variant.sheet))
    if cards:
        holds = variant.holds(cards, sum=total)
        answer = ultimate_x_holds_answer(variant, at_bet(game), holds, total, every_hold)
    else:
        answer = ultimate_x_answer(variant, at_bet(game))
    if card.sheet.out:
        variant.save(card.sheet.out, replace=card.force)
    return answer
