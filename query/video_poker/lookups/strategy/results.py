"""A card as users get it, and how it is laid out in a file and on a sheet."""

import os
from collections.abc import Mapping
from dataclasses import dataclass

from .....schemas.support.arguments import as_path, as_switch
from ....output.files import format_of, save_file
from .printed import PrintedCard


@dataclass(frozen=True)
class StrategyCard(PrintedCard):
    def to_text(self) -> str:
        from ...output.sheets import card_file_text

        return card_file_text(self)

    def save(self, path: str | os.PathLike[str], *, replace: bool = False) -> None:
        """Write it as a `.txt` file. Another file of that name stays unless replaced."""
        format_of(file := as_path(path, "A card file"), ["txt"])
        save_file(file, self.to_text().encode(), replace=as_switch(replace, "replace"))

    def _repr_html_(self) -> str:
        from ....output.sheets.sheet import notebook_html
        from ...output.sheets import card_content

        return notebook_html(card_content(self))


@dataclass(frozen=True)
class CardDifference:
    """Hands that another game's card plays worse than this game's."""

    section: str
    text: str
    """What to hold here."""
    other_text: str
    """What the other card holds."""
    example: tuple[str, ...]
    hold: tuple[str, ...]
    other_hold: tuple[str, ...]
    probability: float
    cost: float
    """What playing these hands by the other card takes off the return."""
    line: int
    """The number of this card's line."""
    footnote: int | None
    """That of its footnote, if the hold is a footnote's. `text` then has the whole footnote."""
    unless: tuple[int, ...]
    """Higher lines of this card that take some hands in which both holds are there."""


@dataclass(frozen=True)
class CardComparison:
    """What changes for a player who comes to this game from another."""

    card: StrategyCard
    compared_with: str
    """The other game's name."""
    differences: tuple[CardDifference, ...]
    """The costliest first."""
    other_return: float
    """Of playing the other game's card here."""
    cost: float
    """How much less that is than the return of `card`."""
    legend: Mapping[str, str]
