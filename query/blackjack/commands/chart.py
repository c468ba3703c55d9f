"""`oddsbook bj chart`."""

from functools import partial
from typing import Annotated

from ....schemas.blackjack.model.levels import ADVANCED, PERFECT
from ....schemas.support.errors import InputError
from ...cli.commands import command, option, switch
from ...cli.sheet_options import SheetOptions
from ...output.answer import Answer
from ..output.chart import chart_answer
from ..parsing.rules import parse_level
from .options import LEVEL_HELP, ChosenBlackjack, GivenCount


@command(
    "bj chart --decks 2 --s17 --surrender none",
    "bj chart --table european --true-count 3",
    "bj chart --level bjc-great",
    "bj chart --decks 1 --exceptions --top 12 --out chart.pdf",
)
def chart(
    game: ChosenBlackjack,
    sheet: SheetOptions,
    typed_count: GivenCount,
    level: Annotated[str, option("NAME", LEVEL_HELP)] = ADVANCED,
    exceptions: Annotated[
        bool, switch("--exceptions", "List the hands where perfect play differs.")
    ] = False,
    top: Annotated[
        int | None, option("N", "Only the N exceptions, or indices, that are worth most.", min=1)
    ] = None,
    indices: Annotated[
        bool, switch("--indices", "Put count indices on the sheet of --out.")
    ] = False,
) -> Answer:
    """The basic strategy chart."""
    if indices and sheet.out is None:
        raise InputError("--indices is for a sheet: add --out FILE, or see `oddsbook bj indices`.")
    level = parse_level(level)
    if level == PERFECT:  # That is the computed chart together with its exceptions.
        level, exceptions = ADVANCED, True
    if top and not (exceptions or indices):
        raise InputError(
            "--top is the length of a list. Add --exceptions, or --indices on a sheet."
        )
    now = typed_count.now(game, has_another_use=indices)
    if now and exceptions:
        raise InputError("Exceptions are those of a full shoe. Ask for them without a count.")
    at_count = now.keywords if now else {}
    shown, chart_ev = game.chart(level, **at_count), game.level_evs()[level]
    found = game.exceptions(level) if exceptions else None
    sheet_count = at_count or {"count": typed_count.count}
    sheet.write(
        partial(game.sheet, level, indices=indices, exceptions=exceptions, top=top, **sheet_count)
    )
    return chart_answer(shown, game.rules, level, chart_ev, now, found, top)
