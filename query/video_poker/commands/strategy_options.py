"""The options of every command that gives a strategy card, and the saving of that card."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, TypeAlias

from ...cli.commands import option, switch
from ...cli.sheet_options import SheetRequest
from ..lookups.strategy.results import StrategyCard

if TYPE_CHECKING:
    from ...output.sheets.sheet import Sheet

MaxLines: TypeAlias = Annotated[
    int | None, option("N", "The best card found of at most this length.")
]
Notation: TypeAlias = Annotated[
    str | None, option("words|short", "words (the default), or short, like RF3 and KQs.")
]
Force: TypeAlias = Annotated[bool, switch("--force", "Let --out replace a file that you may edit.")]


def writes(sheet: SheetRequest, ending: str) -> bool:
    """Return whether `--out` names a file with this ending, such as `.txt`."""
    return sheet.out is not None and sheet.out.suffix.lower() == ending


def save_card(
    card: StrategyCard, sheet: SheetRequest, make_sheet: Callable[..., "Sheet"], force: bool
) -> None:
    """Write a card as a card file or a sheet, if `--out` asks for one."""
    if sheet.out and writes(sheet, ".txt"):
        sheet.refuse_layout("a card file")
        card.save(sheet.out, replace=force)
    else:
        sheet.write(make_sheet, "txt")
