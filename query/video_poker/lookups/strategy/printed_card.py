"""The lines, footnotes and figures of a strategy card, as they are printed."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from .....schemas.support.notebooks import Result


@dataclass(frozen=True)
class CardLine(Result):
    """One line of a strategy card. Its `number` counts from 1."""

    number: int
    section: str
    """The hand's wild cards, such as "2 deuces". It is empty in a game without any."""
    text: str
    """What the line says to hold, as the card prints it."""
    example: tuple[str, ...]
    """A hand in which the line gives a best hold. It is empty if there is no such hand."""
    hold: tuple[str, ...]
    """The cards of the example that the line holds."""
    probability: float
    """The chance that a deal is played by this line."""
    footnotes: tuple[int, ...] = field(default=(), compare=False)
    """The numbers of the line's footnotes."""
    group: str = field(default="other", compare=False)
    """The kind of hold, such as `pair` or `flush draw`, by which a sheet colours the line."""


@dataclass(frozen=True)
class CardDeparture(Result):
    """A footnote of a strategy card: a rule that overrules a line in some hands."""

    line: int
    """The number of the line that the footnote overrules."""
    text: str
    """The footnote as the card prints it."""
    example: tuple[str, ...]
    """A hand in which the footnote applies."""
    hold: tuple[str, ...]
    """The cards of the example that the footnote holds."""
    gain: float
    """What the footnote adds to the return, once the footnotes before it are followed."""
    number: int = 0
    """The footnote's own number, from 1."""


@dataclass(frozen=True)
class LineCost(Result):
    """What one line of a card takes off the return, in the hands that it plays wrong."""

    line: int
    """The line's number on the card, from 1."""
    text: str
    """What the line says to hold, as the card prints it."""
    cost: float
    """What the line's wrong holds take off the return, per coin bet."""
    example: tuple[str, ...]
    """The hand in which the line loses most."""
    hold: tuple[str, ...]
    """The cards of the example that the card holds."""
    best_hold: tuple[str, ...]
    """The cards of the example that perfect play holds."""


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
class PrintedCard:
    """The fields of a `StrategyCard`, which are all that a sheet or a card file needs."""

    rules: tuple[CardLine, ...]
    """The lines, of which the first that fits a hand is played."""
    exceptions: tuple[CardDeparture, ...]
    """The footnotes, in the order of their lines."""
    total_return: float
    """The return of playing just what is printed. Where that leaves a choice, the worse counts."""
    perfect_return: float
    """The return of perfect play, per coin bet."""
    instruction: str
    """The text that tells a player how to read the card."""
    legend: Mapping[str, str]
    """The meaning of each term that the card uses."""
    name: str = ""
    """The name of the card's game."""
    high_cards: str = ""
    """The ranks that the card calls high, such as `JQKA`."""
    notation: str = "words"
    """How the lines are written: `words` or `short`."""
    warning: str = ""
    """A sentence that warns if the card is unusually far from perfect play, or else ""."""
    costliest: tuple[LineCost, ...] = ()
    """The lines of a user's own card that lose anything, the costliest first."""


def with_note_numbers(line: CardLine) -> str:
    """Return a line's text with the numbers of its footnotes, as in "Suited J-10 [note 6]"."""
    numbers = line.footnotes
    marks = ", ".join(map(str, numbers))
    if len(numbers) > 2:
        marks = f"{numbers[0]}\N{EN DASH}{numbers[-1]}"
    return f"{line.text} [note{'s' * (len(numbers) > 1)} {marks}]" if marks else line.text
