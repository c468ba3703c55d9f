"""`oddsbook vp sweep` solves a game at every combination of some lines' pays."""

from pathlib import Path
from typing import Annotated

from ...cli.commands import Jobs, Scheduler, command, option
from ...output.answer import Answer
from ...output.files import check_target
from ..game import at_bet, paytable_of
from ..output.sweep import save_sweep, sweep_answer
from ..parsing.sweep import parse_vary
from .options import Changes, ChosenVideoPoker


@command(
    "vp sweep --vary full_house=6..10 --vary flush=5,6,7",
    'vp sweep --game "8/5 jacks" --vary royal=800..2000:200 --out royals.parquet',
)
def sweep(
    game: ChosenVideoPoker,
    changes: Changes,
    vary: Annotated[
        list[str] | None,
        option(
            "LINE=PAYS",
            "A line's pays per coin, like flush=5,6,7 or royal=800..2000:200. Repeatable.",
        ),
    ] = None,
    out: Annotated[Path | None, option("FILE", "Write the table as .parquet instead.")] = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
) -> Answer:
    """The return and variance at every combination of some pays."""
    if out:
        check_target(out, ["parquet"])
    pays = parse_vary(vary or (), changes.get("pays") or (), paytable_of(game))
    points = game.sweep(pays, jobs=jobs, scheduler=scheduler)
    if out:
        return save_sweep(points, out, at_bet(game))
    return sweep_answer(points, at_bet(game))
