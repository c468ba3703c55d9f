"""The results of `VideoPoker.strategy` and `VideoPoker.compare`."""

import os
from collections.abc import Mapping
from dataclasses import dataclass

from .....schemas.support.arguments import as_path, as_switch
from .....schemas.support.notebooks import Result
from ....output.files import format_of, save_file
from .printed_card import PrintedCard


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
class CardDifference(Result):
    """A group of hands that another game's card plays worse than this game's."""

    section: str
    """The hands' wild cards, such as "2 deuces". It is empty in a game without any."""
    text: str
    """What this game's card says to hold."""
    other_text: str
    """What the other card says to hold."""
    example: tuple[str, ...]
    """One hand of the group."""
    hold: tuple[str, ...]
    """The cards of the example that this game's card holds."""
    other_hold: tuple[str, ...]
    """The cards of the example that the other card holds."""
    probability: float
    """The chance of being dealt one of these hands."""
    cost: float
    """What playing these hands by the other card takes off the return."""
    line: int
    """The number of this card's line for these hands."""
    footnote: int | None
    """The number of the footnote that gives the hold, if one does. `text` is then its text."""
    unless: tuple[int, ...]
    """The numbers of earlier lines of this card that take some hands with both holds."""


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
