"""`oddsbook vp return`."""

from pathlib import Path
from typing import Annotated

import typer

from ...cli.commands import OpenBook, command
from ...output.answer import Answer
from ..answers import return_answer
from .options import ChosenVideoPoker

app = typer.Typer(add_completion=False)


@command(
    app,
    "return",
    'vp return --game "DDB 9/6" --coins 1',
    "vp return --game NSUD --strategy-of FPDW",
    'vp return --game "8/5 bonus" --out my.toml',
)
def total_return(
    book: OpenBook,
    game: ChosenVideoPoker,
    strategy_of: Annotated[
        str | None, typer.Option(metavar="OTHER", help="Play with the holds of this other game.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also save the paytable as a .toml file.")
    ] = None,
    force: Annotated[bool, typer.Option("--force", help="Let --out replace a file.")] = False,
) -> Answer:
    """The total return, line by line."""
    other = None if strategy_of is None else book.video_poker(strategy_of, coins=game.coins)
    answer = return_answer(game, other)
    if out:
        game.save(out, replace=force)
    return answer._replace(notes=[f"Wrote {out}."] if out else [])
