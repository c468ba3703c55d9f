"""Plays a card's lines, and nothing else, over every deal."""

from math import fsum
from typing import NamedTuple

import numpy as np

from ....schemas.video_poker.strategy.patterns import height
from ...kernels import Float64Array, Int64Array
from .deals import Deals
from .kernels import replay
from .vocabulary import Vocabulary


class CardReplay(NamedTuple):
    """By deal."""

    lines: Int64Array
    """The place on the card of the first line that fits, or the card's length if none does."""
    allowed: Int64Array
    """A bit for each hold mask that the line leaves open."""
    holds: Int64Array
    """The worst of those."""
    evs: Float64Array


def play(deals: Deals, vocabulary: Vocabulary, card: list[int]) -> CardReplay:
    fits = vocabulary.fits[card]
    lines, allowed, holds = replay(
        deals.shape_ids,
        deals.evs,
        np.array(list(map(height, deals.shapes))),
        np.where(fits.any(axis=0), fits.argmax(axis=0), len(card)),
        np.array([vocabulary.patterns[line].prefer for line in card]),
    )
    return CardReplay(lines, allowed, holds, deals.evs[np.arange(len(holds)), holds])


def total_return(deals: Deals, evs: Float64Array) -> float:
    return fsum((deals.chances * evs).tolist())
