"""The options of `vp strategy` and the variants that ask for a strategy card, and its saving."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple, TypeAlias

import typer

from ....schemas.support.errors import InputError
from ...cli.commands import option, switch
from ...cli.providers import Shared
from ...cli.sheet_options import SheetOptions, SheetRequest
from ...output.answer import Answer
from ..game import VideoPoker, at_bet
from ..lookups.strategy.results import StrategyCard
from ..output.strategy import card_answer

if TYPE_CHECKING:
    from ...output.sheets.sheet import Sheet

MaxLines: TypeAlias = Annotated[
    int | None, option("N", "The best card found of at most this length.")
]
Notation: TypeAlias = Annotated[
    str | None, option("words|short", "words (the default), or short, like RF3 and KQs.")
]
Force: TypeAlias = Annotated[bool, switch("--force", "Let --out replace a file that you may edit.")]
HandCards: TypeAlias = Annotated[
    list[str] | None, typer.Argument(help="Five cards, for their best hold.")
]
EveryHold: TypeAlias = Annotated[bool, switch("--all", "Show all 32 holds of the cards.")]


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


class CardRequest(NamedTuple):
    """The options that ask for a variant's strategy card."""

    is_wanted: bool
    options: dict[str, Any]
    sheet: SheetRequest
    force: bool

    def check(self, cards: list[str] | None, hand_options: dict[str, object]) -> None:
        """Refuse a hand together with a card, and the `hand_options` without a hand."""
        if cards and self.is_wanted:
            raise InputError("Ask for a hand's holds or for the strategy card, not both.")
        for flag, value in hand_options.items():
            if not cards and value is not None and value is not False:
                raise InputError(f"{flag} is for a hand. Add its five cards.")

    def answer(
        self,
        game: VideoPoker,
        make_card: Callable[..., StrategyCard],
        make_sheet: Callable[..., "Sheet"],
    ) -> Answer:
        """Derive the card, save it if `--out` asks for that, and return it as an answer."""
        card = make_card(**self.options)
        save_card(card, self.sheet, partial(make_sheet, **self.options), self.force)
        return card_answer(card, at_bet(game), card.name)


def _card_request(
    sheet: SheetOptions,
    strategy: Annotated[bool, switch("--strategy", "Show the strategy card.")] = False,
    max_lines: MaxLines = None,
    notation: Notation = None,
    force: Force = False,
) -> CardRequest:
    if force and not (writes(sheet, ".txt") or writes(sheet, ".toml")):
        raise InputError("--force is for --out FILE.txt or FILE.toml.")
    is_printed = sheet.out is not None and not writes(sheet, ".toml")
    is_wanted = strategy or is_printed or max_lines is not None or notation is not None
    options = {"max_lines": max_lines, "notation": "words" if notation is None else notation}
    return CardRequest(is_wanted, options, sheet, force)


AskedCard: TypeAlias = Annotated[CardRequest, Shared(_card_request)]
