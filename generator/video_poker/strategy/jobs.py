"""Lays a derived card out as its tables."""

from collections.abc import Iterator
from itertools import permutations
from typing import Any

import numpy as np

from ....schemas.cards import JOKER, rank_of, spell
from ....schemas.tables import Recipe
from ....schemas.video_poker.paytable import Paytable
from ....schemas.video_poker.strategy.layout import CARDS, EXCEPTIONS
from ....schemas.video_poker.strategy.patterns import Family, Pattern
from ....schemas.video_poker.strategy.reading import CardPlayer
from ....schemas.video_poker.strategy.words import exception_words, line_words, section_title
from ...solvers import Solution
from ..bets import solve_bet
from .deals import deals_of
from .exceptions import Exceptions
from .play import play, total_return
from .search import best_card
from .vocabulary import vocabulary_for


def solve(recipe: Recipe) -> Solution:
    paytable = Paytable.from_document(recipe.key, recipe.inputs["paytable"])
    card = _DerivedCard(paytable, recipe.inputs["coins"], recipe.inputs["max_lines"])
    return {
        CARDS: list(card.lines()),
        EXCEPTIONS: list(card.exceptions(recipe.inputs["exceptions"])),
    }


class _DerivedCard:
    def __init__(self, paytable: Paytable, coins: int, max_lines: int | None) -> None:
        self._game = paytable, coins
        self._deals = deals_of(paytable, coins)
        self._vocabulary = vocabulary = vocabulary_for(self._deals, paytable, coins)
        found = best_card(self._deals, vocabulary, max_lines)
        # Other lines may leave a last resort nothing to play.
        used = [found[place] for place in np.unique(play(self._deals, vocabulary, found).lines)]
        self._lines = sorted(used, key=lambda line: vocabulary.patterns[line].wilds)
        self._patterns: list[Pattern] = [vocabulary.patterns[line] for line in self._lines]
        self._player = CardPlayer(self._patterns, paytable, coins)
        self._played = play(self._deals, vocabulary, self._lines)

    def lines(self) -> Iterator[dict[str, Any]]:
        (paytable, coins), deals, played = self._game, self._deals, self._played
        perfect, _ = paytable.values(coins).mean_and_variance(solve_bet(*self._game).combinations())
        returns = {
            "total_return": total_return(deals, played.evs),
            "perfect_return": float(perfect),
        }
        is_clear = (played.evs == deals.evs.max(axis=1)) & (np.bitwise_count(played.allowed) == 1)
        for place, pattern in enumerate(self._patterns):
            its_deals = np.flatnonzero(played.lines == place)
            # A common hand, in which the line is right and leaves no choice.
            merit = deals.chances[its_deals] + is_clear[its_deals]
            if pattern.family is Family.WINNER:  # Show the very hand that the line names.
                shapes = deals.shape_ids[its_deals, played.holds[its_deals]]
                pays = np.array([float(shape.pays) for shape in deals.shapes])[shapes]
                merit += 2 * (pays == pays.min())
            typical = its_deals[merit == merit.max()]
            deal = typical[len(typical) // 2]
            yield {
                "number": place + 1,
                "section": section_title(pattern.wilds, paytable),
                "text": line_words(pattern, paytable, coins),
                **self._example(deal, place, played.holds[deal]),
                "probability": float(deals.chances[its_deals].sum()),
                "pattern": pattern.encode(),
                **returns,
            }

    def exceptions(self, count: int) -> Iterator[dict[str, Any]]:
        if not count:
            return
        wild = self._game[0].deuces_wild
        finder = Exceptions(self._deals, self._vocabulary, self._lines, self._played, wild)
        for rule in finder.costliest(count):
            holds = self._patterns[rule.line], self._vocabulary.patterns[rule.pattern]
            yield {
                "line": rule.line + 1,
                "text": exception_words(*holds, rule.conditions, *self._game),
                **self._example(rule.deal, rule.line, rule.hold),
                "gain": rule.gain,
            }

    def _example(self, deal: int, place: int, hold: int) -> dict[str, str]:
        """The held cards come first, unless a sequence calls for another order."""
        dealt = enumerate(self._deals.cards[deal].tolist())
        cards = sorted(
            (not hold >> at & 1, card != JOKER, rank_of(card), card) for at, card in dealt
        )
        for order in permutations(cards):
            hand = [card for *_, card in order]
            if self._player.first_line(hand)[0] == place:
                held = (card for is_discard, *_, card in order if not is_discard)
                return {"example": " ".join(map(spell, hand)), "hold": " ".join(map(spell, held))}
        raise AssertionError("The replay and the reader of a card disagree.")
