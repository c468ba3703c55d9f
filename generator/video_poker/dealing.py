"""Shuffles, deals and draws many hands at a time. It needs numpy, and no compiled kernel."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from ...schemas.cards import JOKER
from ...schemas.video_poker.model.hands import HAND_SIZE

Integers = NDArray[np.integer]


def shuffled_deals(
    deck_size: int, hands: int, seed: int, batch: int
) -> Iterator[tuple[Integers, Integers]]:
    """Yield the dealt cards and the next five of each deck, both [hand, card], a batch at a time.

    The cards depend on the seed and on the size of a batch.
    """
    shuffler, rows = np.random.default_rng(seed), np.arange(batch)
    for start in range(0, hands, batch):
        decks = np.tile(np.arange(deck_size, dtype=np.int8), (batch, 1))
        for top in range(2 * HAND_SIZE):
            picks = shuffler.integers(top, deck_size, batch)
            decks[rows, top], decks[rows, picks] = decks[rows, picks], decks[rows, top]
        cards = np.minimum(decks[: hands - start, : 2 * HAND_SIZE], JOKER).astype(np.int64)
        yield cards[:, :HAND_SIZE], cards[:, HAND_SIZE:]


def after_the_draw(dealt: Integers, holds: Integers, stub: Integers) -> Integers:
    """Return the final hands, in which the stub's cards replace the discards from left to right."""
    gaps = (holds[:, None] >> np.arange(HAND_SIZE) & 1) == 0
    return np.where(gaps, np.take_along_axis(stub, gaps.cumsum(axis=1) - 1, axis=1), dealt)
