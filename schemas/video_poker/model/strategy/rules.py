"""A whole card as data: its lines, and the footnotes that overrule them."""

from collections.abc import Collection
from typing import Any, NamedTuple, Self

from ....cards import RANK_COUNT, RANKS
from ..lines import Kind
from ..paytable import Paytable
from .patterns import Pattern
from .shapes import Shape

FORMAT_VERSION = 1
"""The format of the card files that are written, and the newest that can be parsed."""
ANY_RANK = "any"
IN_REACH = "in reach"
"""The ranks that a hold lacks, and that fit in one straight with it."""


class Penalty(NamedTuple):
    """A condition on the natural cards that a hold would discard."""

    ranks: str
    """Letters, `ANY_RANK` or `IN_REACH`."""
    suited: bool = False
    """Whether only cards of the hold's suit count."""
    least: int = 1
    wanted: bool = True
    """If not, the hand must have fewer than `least` of them."""

    def rank_mask(self, hold: Shape) -> int:
        """A bit for each rank that counts."""
        if self.suited and not (hold.suited and hold.ranks):
            return 0
        if self.ranks != IN_REACH:
            named = RANKS if self.ranks == ANY_RANK else self.ranks
            return sum(1 << RANKS.index(rank) for rank in named)
        grown = (hold._replace(ranks=tuple(sorted((*hold.ranks, r)))) for r in range(RANK_COUNT))
        return sum(each.reaches_a_straight << at for at, each in enumerate(grown) if hold.ranks)


class Footnote(NamedTuple):
    """Where its line gives a `usual` hold, hold `better` instead. The first that applies counts."""

    line: int
    """A place on the card."""
    usual: Pattern
    if_usual: tuple[Penalty, ...]
    better: Pattern
    if_better: tuple[Penalty, ...]

    @classmethod
    def decode(cls, plain: list[Any]) -> Self:
        """From its JSON."""
        line, usual, if_usual, better, if_better = plain
        first, second = (tuple(Penalty(*one) for one in each) for each in (if_usual, if_better))
        return cls(line, Pattern.decode(usual), first, Pattern.decode(better), second)


class CardRules(NamedTuple):
    lines: tuple[Pattern, ...]
    """By section. Every hand fits one."""
    footnotes: tuple[Footnote, ...]
    """By line."""
    high: str
    """The ranks that the card calls high."""

    def without(self, places: Collection[int]) -> Self:
        """Less some lines and their footnotes."""
        kept = [at for at in range(len(self.lines)) if at not in places]
        notes = (n._replace(line=kept.index(n.line)) for n in self.footnotes if n.line in kept)
        return self._replace(lines=tuple(self.lines[at] for at in kept), footnotes=tuple(notes))


def high_cards(paytable: Paytable) -> str:
    """The ranks whose pair pays."""
    pays = any(line.hand is Kind.HIGH_PAIR and any(line.pays) for line in paytable.lines)
    return RANKS[RANKS.index(paytable.min_pair) :] if pays else ""


def most_wilds(paytable: Paytable) -> int:
    """In one hand. A card has a section for each number up to it."""
    return min(paytable.jokers + 4 * paytable.deuces_wild, 5)
