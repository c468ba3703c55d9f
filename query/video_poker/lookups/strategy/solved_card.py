"""Reads a derived or priced card from its tables, and puts it into words."""

import json
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from .....schemas.cards import Card, spell
from .....schemas.video_poker.model.paytable import Paytable
from .....schemas.video_poker.model.sequences import sequence_bonus
from .....schemas.video_poker.model.strategy.card_player import PLACES, CardPlayer
from .....schemas.video_poker.model.strategy.groups import group_of
from .....schemas.video_poker.model.strategy.patterns import Pattern
from .....schemas.video_poker.model.strategy.rules import CardRules, Footnote, high_cards
from .....schemas.video_poker.model.strategy.words import Wording
from .....schemas.video_poker.tables.strategy import CARDS, COSTS, FOOTNOTES
from ....storage.store import Tables
from .printed_card import CardDeparture, CardLine, LineCost
from .results import StrategyCard

_CLOSE_ENOUGH, _PERFECT_ENOUGH = 3e-4, 2e-6
"""The most return that an ordinary card, and a perfect one, may give up without a warning."""


class SolvedCard:
    """A card that the generator has derived or priced, for one game at one bet."""

    def __init__(
        self,
        tables: Tables,
        paytable: Paytable,
        coins: int,
        exceptions: int | None = 0,
        own: CardRules | None = None,
    ) -> None:
        """Read a card's tables. `own` has the rules of a card that was priced and not derived."""
        self.paytable, self._coins, self._is_perfect = paytable, coins, exceptions is None
        columns = "pattern, example, hold, probability, total_return, perfect_return"
        self._lines = tables.select(CARDS, columns, "ORDER BY number")
        self._notes = tables.select(FOOTNOTES, "*") if own or exceptions != 0 else []
        self._costs = tables.select(COSTS, "*") if own else []
        self.rules = CardRules(
            tuple(Pattern.decode(json.loads(row[0])) for row in self._lines),
            tuple(Footnote.decode(json.loads(row[0])) for row in self._notes),
            own.high if own else high_cards(paytable),
        )
        self.returns: tuple[float, float] = self._lines[0][-2:]
        """The return of the card, and that of perfect play."""
        self.player = CardPlayer(self.rules, paytable, coins)

    def wording(self, notation: str = "words") -> Wording:
        """Return the writer of the card's lines in a notation, `words` or `short`."""
        if notation == "words":
            return Wording.of(self.paytable, self.rules.high)
        from .....schemas.video_poker.model.strategy.shorthand import Shorthand

        return Shorthand.of(self.paytable, self.rules.high)

    def play(self, hand: Sequence[Card]) -> tuple[CardLine, list[tuple[str, ...]]]:
        """Return the line that plays a hand, and each hold that the card allows."""
        place, holds = self.player.play(hand)
        spelled = [tuple(spell(hand[at]) for at in PLACES[hold]) for hold in holds]
        return self.lines_in_words[place], spelled

    def printed(self, notation: str) -> StrategyCard:
        """Return the card as users get it, in a notation."""
        from .....schemas.video_poker.model.strategy.legend import instruction

        wording = self.wording(notation)
        lines = tuple(self._printed_lines(wording))
        notes = tuple(self._printed_notes(wording))
        costs = (
            LineCost(line.number, line.text, cost, cards_in(hand), cards_in(hold), cards_in(best))
            for line, (cost, hand, best, hold) in zip(lines, self._costs, strict=False)
            if cost > 0
        )
        total_return, perfect_return = self.returns
        texts = [*(each.text for each in lines), *(each.text for each in notes)]
        return StrategyCard(
            rules=lines,
            exceptions=notes,
            total_return=total_return,
            perfect_return=perfect_return,
            instruction=instruction(wording, self.rules),
            legend=self.legend(texts, wording),
            name=self.paytable.name,
            high_cards=self.rules.high,
            notation=notation,
            warning=self._warning(perfect_return - total_return),
            costliest=tuple(sorted(costs, key=lambda each: -each.cost)),
        )

    def legend(self, texts: Iterable[str], wording: Wording) -> dict[str, str]:
        """Return the meaning of each term that occurs in some of the card's `texts`."""
        from .....schemas.video_poker.model.strategy.legend import legend

        return legend(texts, wording, sequence_bonus(self.paytable, self._coins))

    @cached_property
    def lines_in_words(self) -> tuple[CardLine, ...]:
        """The card's lines, as they are printed in the notation `words`."""
        return tuple(self._printed_lines(self.wording()))

    def _printed_lines(self, wording: Wording) -> Iterator[CardLine]:
        notes = list(enumerate(self.rules.footnotes, 1))
        for place, line in enumerate(self.rules.lines):
            _, hand, hold, chance, *_ = self._lines[place]
            section, text = wording.section(line.wilds), wording.line(line)
            marks = tuple(number for number, note in notes if note.line == place)
            example, group = (cards_in(hand), cards_in(hold)), group_of(line, self.rules.high)
            yield CardLine(place + 1, section, text, *example, chance, marks, group.value)

    def _printed_notes(self, wording: Wording) -> Iterator[CardDeparture]:
        for place, note in enumerate(self.rules.footnotes):
            _, hand, hold, gain = self._notes[place]
            example = cards_in(hand), cards_in(hold)
            yield CardDeparture(note.line + 1, wording.footnote(note), *example, gain, place + 1)

    def _warning(self, loss: float) -> str:
        if loss <= (_PERFECT_ENOUGH if self._is_perfect else _CLOSE_ENOUGH):
            return ""
        return f"This card falls {100 * loss:.4f} points short of perfect play."


def cards_in(text: str) -> tuple[str, ...]:
    """Return the cards of a table's cell, such as `As Kd`."""
    return tuple(text.split())
