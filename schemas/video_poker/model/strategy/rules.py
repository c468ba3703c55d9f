"""A whole card as data: its lines, and the footnotes that overrule them."""

from collections.abc import Collection
from typing import Any, NamedTuple, Self

from ....cards import RANK_COUNT, RANKS
from ..lines import Kind
from ..paytable import Paytable
from .patterns import Pattern
from .shapes import Shape

FORMAT_VERSION = 2
"""The format of the card files that are written, and the newest that can be parsed.

Format 2 adds spellings to the shorthand, so every file of format 1 is one of format 2.
"""
ANY_RANK = "any"
"""The value of `Penalty.ranks` that counts a discard of any rank, as a flush penalty does."""
IN_REACH = "in reach"
"""The value of `Penalty.ranks` for a straight penalty.

A discard counts if the hold lacks its rank, and that rank fits in one straight with the hold.
"""


class Penalty(NamedTuple):
    """A condition on the natural cards that a hold would discard."""

    ranks: str
    """The ranks that count: their letters, `ANY_RANK` or `IN_REACH`."""
    suited: bool = False
    """Whether only cards of the hold's suit count."""
    least: int = 1
    """The number of counted discards that the condition turns on."""
    wanted: bool = True
    """True if the condition needs at least `least` counted discards, False if it needs fewer."""

    def rank_mask(self, hold: Shape) -> int:
        """Return a bit for each rank that counts as this penalty for a hold."""
        if self.suited and not (hold.suited and hold.ranks):
            return 0
        if self.ranks != IN_REACH:
            named = RANKS if self.ranks == ANY_RANK else self.ranks
            return sum(1 << RANKS.index(rank) for rank in named)
        grown = (hold._replace(ranks=tuple(sorted((*hold.ranks, r)))) for r in range(RANK_COUNT))
        return sum(each.reaches_a_straight << at for at, each in enumerate(grown) if hold.ranks)


class Footnote(NamedTuple):
    """A rule that overrules a line: where the line gives a `usual` hold, hold `better` instead.

    `if_usual` and `if_better` are conditions on the discards of the two holds. Of a line's
    footnotes, the first that applies is followed.
    """

    line: int
    """The place on the card, from 0, of the line that the footnote belongs to."""
    usual: Pattern
    if_usual: tuple[Penalty, ...]
    better: Pattern
    if_better: tuple[Penalty, ...]

    @classmethod
    def decode(cls, plain: list[Any]) -> Self:
        """Return the footnote that was stored as this JSON list."""
        line, usual, if_usual, better, if_better = plain
        first, second = (tuple(Penalty(*one) for one in each) for each in (if_usual, if_better))
        return cls(line, Pattern.decode(usual), first, Pattern.decode(better), second)


class CardRules(NamedTuple):
    """All that decides how a card plays a hand."""

    lines: tuple[Pattern, ...]
    """The lines in order, section by section. Every hand fits one of them."""
    footnotes: tuple[Footnote, ...]
    """The footnotes, in the order of their lines."""
    high: str
    """The ranks that the card calls high."""

    def without(self, places: Collection[int]) -> Self:
        """Return the card without the lines at these places, and without their footnotes."""
        kept = [at for at in range(len(self.lines)) if at not in places]
        notes = (n._replace(line=kept.index(n.line)) for n in self.footnotes if n.line in kept)
        return self._replace(lines=tuple(self.lines[at] for at in kept), footnotes=tuple(notes))


def high_cards(paytable: Paytable) -> str:
    """Return the ranks whose pair pays in a game, such as `JQKA`. It is empty if no pair pays."""
    pays = any(line.hand is Kind.HIGH_PAIR and any(line.pays) for line in paytable.lines)
    return RANKS[RANKS.index(paytable.min_pair) :] if pays else ""


def most_wilds(paytable: Paytable) -> int:
    """Return the most wild cards that one hand can have. A card has a section for each number."""
    return min(paytable.jokers + 4 * paytable.deuces_wild, 5)
