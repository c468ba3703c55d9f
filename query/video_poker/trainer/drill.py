"""Chooses the hands of a drill."""

import random
from collections import deque
from collections.abc import Callable, Sequence

from ....schemas.cards import JOKER, RANK_COUNT, SUIT_COUNT, Card, rank_of, suit_of
from ....schemas.video_poker.model.hands import HAND_SIZE, subset_keys

_SHARE_OF_MISTAKES = 1 / 3
_DEALS_BEFORE_A_REPEAT = 6
_TRIES = 200


def class_of(hand: Sequence[Card]) -> int:
    """Return a hand's suit class, which stays the same if its cards or its suits are exchanged."""
    return subset_keys(hand)[-1]


class Drill:
    """Deals hands that are worth practising, and avoids those that it dealt lately."""

    def __init__(self, shuffler: random.Random) -> None:
        self._shuffler = shuffler
        self._recent: deque[int] = deque(maxlen=_DEALS_BEFORE_A_REPEAT)

    def hand(
        self,
        deck: list[Card],
        mistakes: Callable[[], list[list[Card]]],
        is_close: Callable[[list[Card]], bool],
        *,
        order_matters: bool,
    ) -> list[Card]:
        """Return a hand that was last played wrong, in disguise, or a new, close decision."""
        repeats = self._shuffler.random() < _SHARE_OF_MISTAKES
        if due := repeats and list(filter(self._is_fresh, mistakes())):
            hand = self._disguised(self._shuffler.choice(due), order_matters)
        else:
            for _ in range(_TRIES):
                hand = self._shuffler.sample(deck, HAND_SIZE)
                if self._is_fresh(hand) and is_close(hand):
                    break
        self._recent.append(class_of(hand))
        return hand

    def _is_fresh(self, hand: list[Card]) -> bool:
        return class_of(hand) not in self._recent

    def _disguised(self, hand: list[Card], order_matters: bool) -> list[Card]:
        """Return the hand in other suits, and in another order unless the order matters."""
        suits = self._shuffler.sample(range(SUIT_COUNT), SUIT_COUNT)
        hand = [c if c == JOKER else suits[suit_of(c)] * RANK_COUNT + rank_of(c) for c in hand]
        return hand if order_matters else self._shuffler.sample(hand, HAND_SIZE)
