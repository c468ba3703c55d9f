"""Strategy cards: ranked lines in players' words, with their exact return."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ...schemas.arguments import as_whole
from ...schemas.cards import Card, spell
from ...schemas.video_poker.paytable import Paytable
from ...schemas.video_poker.strategy.layout import CARDS, EXCEPTIONS
from ...schemas.video_poker.strategy.patterns import Pattern
from ...schemas.video_poker.strategy.reading import CardPlayer
from ...schemas.video_poker.strategy.words import instruction, legend
from ..storage.store import Tables

MOST_EXCEPTIONS = 50
_DEUCES = 4


@dataclass(frozen=True)
class CardLine:
    """One printed line."""

    number: int
    section: str
    """The wild cards that the hand has, such as "2 deuces". Empty in a game without any."""
    text: str
    example: tuple[str, ...]
    hold: tuple[str, ...]
    """What the line holds of the example."""
    probability: float
    """The chance that a deal is played by this line."""


@dataclass(frozen=True)
class CardDeparture:
    """A rule that overrules a line in some hands."""

    line: int
    text: str
    example: tuple[str, ...]
    hold: tuple[str, ...]
    gain: float
    """What it adds to the return, after the exceptions before it."""


@dataclass(frozen=True)
class StrategyCard:
    """Play the first line that fits the hand."""

    rules: tuple[CardLine, ...]
    exceptions: tuple[CardDeparture, ...]
    total_return: float
    """Of playing just what is printed. Where that leaves a choice, the worse one counts."""
    perfect_return: float
    instruction: str
    legend: Mapping[str, str]


class CardReader:
    def __init__(
        self, tables: Tables, paytable: Paytable, coins: int, has_exceptions: bool
    ) -> None:
        self._game = paytable, coins
        columns = "number, section, text, example, hold, probability"
        rows = tables.select(
            CARDS, f"{columns}, pattern, total_return, perfect_return", "ORDER BY number"
        )
        self._player = CardPlayer([Pattern.decode(row[-3]) for row in rows], paytable, coins)
        lines = [
            CardLine(number, section, text, _cards(example), _cards(hold), chance)
            for number, section, text, example, hold, chance, *_ in rows
        ]
        found = tables.select(EXCEPTIONS, "*") if has_exceptions else []
        exceptions = [
            CardDeparture(line, text, _cards(example), _cards(hold), gain)
            for line, text, example, hold, gain in found
        ]
        *_, lines_return, perfect_return = rows[0]
        self.card = StrategyCard(
            rules=tuple(lines),
            exceptions=tuple(exceptions),
            total_return=lines_return + sum(each.gain for each in exceptions),
            perfect_return=perfect_return,
            instruction=instruction(paytable),
            legend=legend(
                [*(e.text for e in exceptions), *(each.text for each in lines)], *self._game
            ),
        )

    def play(self, hand: Sequence[Card]) -> tuple[CardLine, list[tuple[str, ...]]]:
        place, holds = self._player.first_line(hand)
        return self.card.rules[place], [tuple(spell(hand[at]) for at in held) for held in holds]


def checked_length(
    paytable: Paytable, max_lines: int | None, exceptions: int
) -> tuple[int | None, int]:
    sections = 1 + min(paytable.jokers + _DEUCES * paytable.deuces_wild, 5)
    if max_lines is not None:
        rule = f"A card for this game needs {sections} or more lines"
        max_lines = as_whole(max_lines, sections, float("inf"), rule)
    rule = f"A card has 0 to {MOST_EXCEPTIONS} exceptions"
    return max_lines, as_whole(exceptions, 0, MOST_EXCEPTIONS, rule)


def _cards(text: str) -> tuple[str, ...]:
    return tuple(text.split())
