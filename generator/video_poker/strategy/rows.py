"""Lays a played card out as its tables, with an example for each line and footnote."""

import json
from collections.abc import Iterator, Sequence
from itertools import permutations
from typing import Any, TypeAlias

import numpy as np

from ....schemas.cards import JOKER, rank_of, spell
from ....schemas.video_poker.model.hands import HAND_SIZE, WHOLE_HAND
from ....schemas.video_poker.model.sequences import ROYAL_RANKS, sequence_bonus
from ....schemas.video_poker.model.strategy.card_player import CardPlayer
from ....schemas.video_poker.model.strategy.patterns import Family
from ....schemas.video_poker.model.strategy.rules import CardRules
from ...kernels import Float64Array, Int64Array
from .play import NO_FOOTNOTE, PlayedCard, exact_sum

CardRow: TypeAlias = dict[str, Any]

_NO_EXAMPLE = dict.fromkeys(("example", "hold", "worse_hold"), "")
_SHORTLIST = 64
"""About this many hands are compared when an example is chosen."""


class CardRows:
    """Makes the rows of a played card's tables."""

    def __init__(self, played: PlayedCard) -> None:
        self._played, self._deals = played, played.deals
        self._game = played.deals.paytable, played.deals.coins
        card = CardRules(played.lines, tuple(played.footnotes), played.high)
        self._player = CardPlayer(card, *self._game)
        self._is_best = played.ev == played.deals.best[played.deal]
        self._made_counts = np.array([len(each.made) for each in played.deals.table.shapes])

    def lines(self) -> Iterator[CardRow]:
        """Yield a row for each line, with its words, an example and how often it is played."""
        played, deals, perfect = self._played, self._deals, float(self._deals.perfect_return)
        returns = {"total_return": perfect - exact_sum(played.losses), "perfect_return": perfect}
        chances = np.bincount(played.line_of_deal, deals.chances, len(played.lines))
        sound = np.flatnonzero(self._is_best & (played.footnote == NO_FOOTNOTE))
        lines = played.line_of_choice[sound]
        for place, pattern in enumerate(played.lines):
            yield {
                "number": place + 1,
                "section": played.wording.section(pattern.wilds),
                "text": played.wording.line(pattern),
                **self._typical(sound[lines == place], pattern.family is Family.MADE),
                "probability": float(chances[place]),
                "pattern": json.dumps(pattern),
                **returns,
            }

    def footnotes(self) -> Iterator[CardRow]:
        """Yield a row for each footnote, in the order of their lines."""
        played = self._played
        for at, note in sorted(enumerate(played.footnotes), key=lambda each: each[1].line):
            example = self._typical(np.flatnonzero(self._is_best & (played.footnote == at)))
            yield {"footnote": json.dumps(note), **example, "gain": played.gains[at]}

    def costs(self) -> Iterator[CardRow]:
        """Yield what each line loses, with its costliest deal and that deal's best hold."""
        played, losses, worst = self._played, self._played.losses, self._played.worst
        for place in range(len(played.lines)):
            own = np.where(played.line_of_deal == place, losses, 0)
            deal = own.argmax()
            example = self.example(worst[deal], self._deals.best_holds[deal]) if own.any() else None
            yield {"cost": exact_sum(own), **(example or _NO_EXAMPLE)}

    def example(self, choice: int, better: int | None = None) -> CardRow:
        """Return the columns that show a choice's hand, its hold and any `better` hold.

        The cards of the shown hold come first, unless the game pays for their order.
        """
        deal, own = self._played.deal[choice], int(self._played.hold[choice])
        cards, hold = self._deals.cards[deal].tolist(), own if better is None else better
        order = sorted(
            range(HAND_SIZE),
            key=lambda at: (not hold >> at & 1, cards[at] != JOKER, rank_of(cards[at]), cards[at]),
        )
        if sequence_bonus(*self._game):
            order = self._order_that_plays(cards, order, self._played.line_of_deal[deal], own)
        return {
            column: " ".join(spell(cards[at]) for at in order if mask >> at & 1)
            for column, mask in (("example", WHOLE_HAND), ("hold", hold), ("worse_hold", own))
        }

    def _order_that_plays(
        self, cards: list[int], order: list[int], line: int, hold: int
    ) -> list[int]:
        """Return an order in which the line gives the hold, with the fewest cards in sequence."""

        def in_sequence(order: Sequence[int]) -> int:
            ranks = enumerate(rank_of(cards[at]) for at in order)
            return sum(rank in (ROYAL_RANKS[place], ROYAL_RANKS[~place]) for place, rank in ranks)

        def is_played_so(order: Sequence[int]) -> bool:
            play = self._player.play([cards[at] for at in order])
            mask = sum((hold >> at & 1) << place for place, at in enumerate(order))
            return play.line == line and mask in play.holds

        orders = sorted(permutations(order), key=in_sequence)
        return next(list(each) for each in orders if is_played_so(each))

    def _typical(self, choices: Int64Array, is_made: bool = False) -> CardRow:
        """Return an example of some choices: a common hand, with one hold and a usual margin."""
        if not len(choices):
            return _NO_EXAMPLE
        played = self._played
        merit = self._deals.chances[played.deal[choices]] + played.is_alone[choices]
        if is_made:  # Prefer plain hands: a royal is a poor example of a straight flush.
            merit -= self._made_counts[played.shape[choices]] / 10
        typical = choices[merit == merit.max()]
        typical = typical[len(typical) // 3 :][:: len(typical) // _SHORTLIST + 1]
        evs: Float64Array = np.sort(self._deals.evs[played.deal[typical]], axis=1)
        margins = evs[:, -1] - evs[:, -2]
        return self.example(typical[np.argsort(margins, kind="stable")[len(typical) // 2]])
