"""The results of `VideoPoker.strategy` and `VideoPoker.compare`."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from .....schemas.support.arguments import as_path, as_switch
from .....schemas.support.notebooks import Result
from ....output.files import format_of, save_file
from .printed_card import CardDifference, PrintedCard

if TYPE_CHECKING:
    from ....output.sheets.sheet import Sheet


@dataclass(frozen=True)
class StrategyCard(PrintedCard):
    """A ranked list of holds, of which the first that fits a hand is played.

    `rules` has the lines and `exceptions` the footnotes. `total_return` is the exact return of
    playing by the card, and `perfect_return` that of perfect play.
    """

    def to_text(self) -> str:
        """Return the text of the card's file, which `VideoPoker.strategy(card=...)` can price."""
        from ...output.sheets import card_file_text

        return card_file_text(self)

    def save(self, path: str | os.PathLike[str], *, replace: bool = False) -> None:
        """Write the card to `path`, a `.txt` file. Refuse to overwrite a file unless `replace`."""
        format_of(file := as_path(path, "A card file"), ["txt"])
        save_file(file, self.to_text().encode(), replace=as_switch(replace, "replace"))

    def _repr_html_(self) -> str:
        from ....output.sheets.sheet import notebook_html
        from ...output.sheets import card_content

        return notebook_html(card_content(self))


@dataclass(frozen=True)
class CardComparison(Result):
    """What changes for a player who comes to this game from another."""

    card: StrategyCard
    """This game's own strategy card."""
    compared_with: str
    """The other game's name."""
    differences: tuple[CardDifference, ...]
    """The groups of hands that the other card plays worse, the costliest first."""
    other_return: float
    """The return of playing the other game's card on this game."""
    cost: float
    """The return of `card`, less `other_return`."""
    legend: Mapping[str, str]
    """The meaning of each term that the comparison uses."""

    def sheet(self, *, title: str | None = None) -> "Sheet":
        """Return the differences as a sheet to print, under an optional `title`."""
        from ....output.sheets.sheet import titled
        from ...output.sheets import differences_content

        other = self.compared_with, self.other_return
        return titled(differences_content(self.card, other, self.differences, self.legend), title)
