"""The lines, footnotes and figures of a strategy card, as they are printed."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class CardLine:
    """One printed line."""

    number: int
    section: str
    """The wild cards that the hand has, such as "2 deuces". Empty in a game without any."""
    text: str
    example: tuple[str, ...]
    """A hand in which the line gives a best hold. Empty if there is none."""
    hold: tuple[str, ...]
    """What the line holds of the example."""
    probability: float
    """The chance that a deal is played by this line."""
    footnotes: tuple[int, ...] = field(default=(), compare=False)
    """The numbers of the exceptions to it."""


@dataclass(frozen=True)
class CardDeparture:
    """A footnote: a rule that overrules a line in some hands."""

    line: int
    text: str
    example: tuple[str, ...]
    hold: tuple[str, ...]
    gain: float
    """What it adds to the return, after the exceptions before it."""
    number: int = 0


@dataclass(frozen=True)
class LineCost:
    """What the hands that a line plays wrong take off the return."""

    line: int
    text: str
    cost: float
    example: tuple[str, ...]
    """The costliest of them."""
    hold: tuple[str, ...]
    """What the card holds of it."""
    best_hold: tuple[str, ...]


@dataclass(frozen=True)
class PrintedCard:
    """Play the first line that fits the hand."""

    rules: tuple[CardLine, ...]
    exceptions: tuple[CardDeparture, ...]
    total_return: float
    """Of playing just what is printed. Where that leaves a choice, the worse one counts."""
    perfect_return: float
    instruction: str
    legend: Mapping[str, str]
    name: str = ""
    """That of the game."""
    high_cards: str = ""
    """The ranks that it calls high, as in `JQKA`."""
    notation: str = "words"
    warning: str = ""
    """Says so if it is further from perfect play than a card of its kind should be."""
    costliest: tuple[LineCost, ...] = ()
    """For a card of your own: the lines that lose anything, the costliest first."""


def with_note_numbers(line: CardLine) -> str:
    """Its text, and the numbers of its footnotes."""
    numbers = line.footnotes
    marks = ", ".join(map(str, numbers))
    if len(numbers) > 2:
        marks = f"{numbers[0]}\N{EN DASH}{numbers[-1]}"
    return f"{line.text} [note{'s' * (len(numbers) > 1)} {marks}]" if marks else line.text
