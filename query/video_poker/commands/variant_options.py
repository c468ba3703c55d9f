"""The options by which `vp ultimate-x` and `vp multi-strike` give a hand's holds or a card."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any, NamedTuple, TypeAlias

import typer

from ....schemas.support.errors import InputError
from ...cli.commands import switch
from ...cli.providers import Shared
from ...cli.sheet_options import SheetOptions, SheetRequest
from ...output.answer import Answer
from ..game import VideoPoker, at_bet
from ..lookups.strategy.results import StrategyCard
from ..output.strategy import card_answer
from .strategy_options import Force, MaxLines, Notation, save_card, writes

if TYPE_CHECKING:
    from ...output.sheets.sheet import Sheet

HandCards: TypeAlias = Annotated[
    list[str] | None, typer.Argument(help="Five cards, for their best hold.")
]
EveryHold: TypeAlias = Annotated[bool, switch("--all", "Show all 32 holds of the cards.")]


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
