"""`oddsbook holdem review`."""

from pathlib import Path
from typing import Annotated

import typer

from ....schemas.support.arguments import as_path, as_whole
from ...cli.commands import OpenBook, Writes, command, option
from ...output.answer import Answer
from ...output.files import PLOT_FORMATS, check_target, format_of
from ..output.review import ROW_FORMATS, review_answer, save_rows

_MOST_LISTED = 100_000


@command(
    "holdem review hands.txt",
    "holdem review HandHistory/ --player 'Big Slick' --out luck.png --out rows.parquet",
)
def review(
    paths: Annotated[
        list[str],
        typer.Argument(metavar="PATH...", help="Files or folders: PokerStars, GGPoker or PHH."),
    ],
    book: OpenBook,
    player: Annotated[
        str | None, option("NAME", "Whose hands. Default: the player they were dealt to.")
    ] = None,
    top: Annotated[
        int | None, option("N", "How many rows of each kind. Default: 10, and in JSON and CSV all.")
    ] = None,
    out: Annotated[
        list[Path] | None,
        Writes.A_PAGE,
        option(
            "FILE", "A plot as .png, .svg or .pdf, or the rows as .parquet or .csv. Repeatable."
        ),
    ] = None,
) -> Answer:
    """Luck in the all-ins of your hand histories, and what your short-stack play cost."""
    rule = f"--top is a whole number from 0 to {_MOST_LISTED:,}"
    shown = None if top is None else as_whole(top, 0, _MOST_LISTED, rule)
    files = [as_path(file, "--out") for file in out or ()]
    for file in files:
        check_target(file, (*PLOT_FORMATS, *ROW_FORMATS))
    result = book.holdem.review(paths, player=player)
    for file in files:
        if format_of(file, (*PLOT_FORMATS, *ROW_FORMATS)) in ROW_FORMATS:
            save_rows(result, file)
        else:
            from ..output.review_plot import plot_all_ins

            plot_all_ins(result, file)
    return review_answer(result, shown)
