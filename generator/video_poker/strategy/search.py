"""Chooses a card's lines and their order."""

import numpy as np

from ....schemas.video_poker.strategy.patterns import Family, height
from ...kernels import Int64Array
from .deals import Deals
from .kernels import Ragged, group_deals, mean_evs, played_by, reassign, removal_losses, transposed
from .vocabulary import Vocabulary

_WHOLE_RETURN = 10**13
"""Losses are whole numbers out of this, so that running sums never drift."""
_LINE_PRICE = _WHOLE_RETURN // 200_000
"""What a line must gain to be on a default card."""
_LETTERS_PER_LINE = 100
"""So many more letters cost as much as another line."""
_GOOD_ENOUGH = _WHOLE_RETURN // 4000
_DISCOUNTS = (1, 3, 10, 100)
"""Lines get this much cheaper in turn: until the card is good enough, or all the way if asked."""
_PIECES = 3
_DEFAULT_LINES = 80
_OFF_THE_CARD = np.iinfo(np.int64).max


def best_card(deals: Deals, vocabulary: Vocabulary, max_lines: int | None) -> list[int]:
    """Indices into the vocabulary, in the order in which they are tried."""
    card, most = _DraftCard(deals, vocabulary), max_lines or _DEFAULT_LINES
    draft = list(card.lines)
    for discount in _DISCOUNTS[-1:] if max_lines else _DISCOUNTS:
        card.restart(draft, discount)
        card.improve(len(draft))
        while len(card.lines) > most:
            card.drop_the_cheapest(1 + (len(card.lines) - most) // 4)
            card.improve(len(card.lines))
        card.improve(most)
        card.break_up_lines(most)
        if card.loss <= _GOOD_ENOUGH or len(card.lines) == most:
            break
    return card.lines


class _DraftCard:
    """A card in the making, with what adding any line at any place would gain."""

    def __init__(self, deals: Deals, vocabulary: Vocabulary) -> None:
        patterns = vocabulary.patterns
        self._groups, self._losses = _grouped(deals, vocabulary)
        self._groups_of = transposed(self._groups, len(patterns))
        self._list_prices = _LINE_PRICE + _LINE_PRICE * vocabulary.wordiness // _LETTERS_PER_LINE
        self._prices = self._list_prices
        self._played = np.full(len(self._groups.starts) - 1, -1)
        self._gains = np.zeros((len(patterns), len(patterns)), np.int64)
        self._places = np.full(len(patterns), _OFF_THE_CARD)
        last_resorts = [at for at, each in enumerate(patterns) if each.family is Family.NOTHING]
        self._last_resorts = len(last_resorts)
        self.lines = _first_draft(deals, vocabulary) + last_resorts
        self.loss = 0
        """Against perfect play."""

    def restart(self, lines: list[int], discount: int) -> None:
        self.lines, self._prices = list(lines), self._list_prices // discount
        self._reassign(np.arange(len(self._played)))

    @property
    def _cost(self) -> int:
        return self.loss + int(self._prices[self.lines].sum())

    def improve(self, most_lines: int) -> None:
        """Add lines while they pay, and exchange each for the best there is, until none changes."""
        before = None
        while self._cost != before:
            before = self._cost
            while len(self.lines) < most_lines and self._add_the_best():
                pass
            for line in self.lines[: -self._last_resorts]:
                self._remove(line)
                self._add_the_best()

    def break_up_lines(self, most_lines: int) -> None:
        """Try a few lines in place of each one. Some gain only once another has been added."""
        for line in self.lines[: -self._last_resorts]:
            if line not in self.lines:
                continue
            kept, cost = list(self.lines), self._cost
            self._remove(line)
            for _ in range(_PIECES):
                self._add_the_best(but=line)
            if self._cost < cost:
                self.drop_the_cheapest(max(len(self.lines) - most_lines, 0))
            if self._cost >= cost:
                self._return_to(kept)
        self.improve(most_lines)

    def drop_the_cheapest(self, count: int) -> None:
        for _ in range(count):
            self._number_lines()
            state = self._places, self._played, len(self.lines) - self._last_resorts
            costs = removal_losses(self._groups, self._losses, *state)
            self._remove(self.lines[(costs - self._prices[self.lines[: len(costs)]]).argmin()])

    def _add_the_best(self, but: int | None = None) -> bool:
        # [place, line]: a line takes over from all that come after its place.
        gains = np.cumsum(self._gains[self.lines[::-1]], axis=0)[self._last_resorts - 1 :]
        gains -= self._prices
        gains[:, self.lines if but is None else [but, *self.lines]] = 0
        from_the_end, line = np.unravel_index(gains.argmax(), gains.shape)
        if gains[from_the_end, line] <= 0:
            return False
        self._insert(int(line), len(self.lines) - self._last_resorts - int(from_the_end))
        return True

    def _return_to(self, lines: list[int]) -> None:
        for line in set(self.lines).difference(lines):
            self._remove(line)
        for place, line in enumerate(lines):
            if self.lines[place] != line:
                if line in self.lines:
                    self._remove(line)
                self._insert(line, place)

    def _insert(self, line: int, place: int) -> None:
        later = np.zeros(len(self._places), np.bool_)
        later[self.lines[place:]] = True
        self.lines.insert(place, line)
        self._reassign(played_by(later, line, self._groups_of, self._groups, self._played))

    def _remove(self, line: int) -> None:
        self.lines.remove(line)
        only = np.arange(len(self._places)) == line
        self._reassign(played_by(only, line, self._groups_of, self._groups, self._played))

    def _number_lines(self) -> None:
        self._places[:] = _OFF_THE_CARD
        self._places[self.lines] = range(len(self.lines))

    def _reassign(self, moving: Int64Array) -> None:
        self._number_lines()
        state = self._places, self._played, self._gains
        self.loss += reassign(moving, self._groups, self._losses, *state)


def _grouped(deals: Deals, vocabulary: Vocabulary) -> tuple[Ragged, Int64Array]:
    best = deals.evs.max(axis=1)
    scale = _WHOLE_RETURN * deals.chances / ((best * deals.chances).sum() or 1)
    lines_per_shape = vocabulary.fits.sum(axis=0)
    lines = np.nonzero(vocabulary.fits.T)[1].astype(np.int32)
    patterns = vocabulary.patterns
    return group_deals(
        deals.shape_ids,
        deals.evs,
        best,
        scale,
        np.array(list(map(height, deals.shapes))),
        Ragged(np.cumsum([0, *lines_per_shape]), lines),
        np.array([each.prefer for each in patterns]),
        np.random.default_rng(0).integers(_OFF_THE_CARD, size=len(patterns)),
        room=len(best) * int(np.bincount([each.wilds for each in patterns]).max()),
    )


def _first_draft(deals: Deals, vocabulary: Vocabulary) -> list[int]:
    """A long card that ranks shapes by their mean EV: each line stands where its worst belongs."""
    means = mean_evs(deals.shape_ids, deals.evs, len(deals.shapes))
    floors = np.where(vocabulary.fits, means, np.inf).min(axis=1)
    by_floor = np.lexsort((-vocabulary.fits.sum(axis=1), -floors))
    ranking = [line for line in by_floor if vocabulary.patterns[line].family is not Family.NOTHING]
    firsts = np.unique(vocabulary.fits[ranking][:, vocabulary.worthwhile].argmax(axis=0))
    return [int(ranking[at]) for at in firsts]
