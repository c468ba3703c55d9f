"""`oddsbook vp train`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from ....schemas.errors import InputError
from ....schemas.video_poker.paytable import check_coins
from ...cli.commands import OpenStore, command
from ..finder import MachineFinder, names_a_file
from .options import Changes

app = typer.Typer(add_completion=False)


@command(app, "train", "vp train", "vp train --game NSUD --mode drill")
def train(
    store: OpenStore,
    changes: Changes,
    game: Annotated[
        str | None, typer.Option(metavar="ID_OR_FILE", help="Default: the last one played.")
    ] = None,
    coins: Annotated[int | None, typer.Option(metavar="1..5", help="The first bet.")] = None,
    mode: Annotated[
        str | None,
        typer.Option(
            metavar="NAME", help="warn, coach, no-draw, drill, slow-autoplay or fast-autoplay."
        ),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(metavar="S", help="Deal the same cards again.")
    ] = None,
    history: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Default: trainer.sqlite in your data folder."),
    ] = None,
) -> None:
    """Practise in the terminal, with every hold graded."""
    from ..trainer.app import Trainer
    from ..trainer.history import opened
    from ..trainer.session import resume
    from ..trainer.settings import parse_mode

    finder = MachineFinder(store)
    asked: dict[str, object] = {} if mode is None else {"mode": parse_mode(mode)}
    if coins is not None:
        asked["coins"] = check_coins(coins)
    if game is not None:
        is_file = names_a_file(game)
        asked["game"] = (
            str(Path(game).expanduser().absolute()) if is_file else finder.paytable(game).id
        )
    if game is not None or any(changes.values()):
        asked |= changes
    if not (sys.stdin.isatty() and sys.stderr.isatty()):
        raise InputError("The trainer needs a terminal. Without one, try `oddsbook vp autoplay`.")
    with opened(history and history.expanduser()) as saved:
        trainer = Trainer(*resume(finder, saved, asked, seed))
        trainer.run()
    raise typer.Exit(trainer.return_code or 0)
