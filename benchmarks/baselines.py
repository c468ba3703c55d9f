"""Baselines for the Hold'em tables, each scaled up from a sample.

pokyr, a C enumerator, is GPL and so no dependency of Oddsbook. To benchmark: `pip install pokyr`.
"""

import random
import time

from oddsbook.generator.holdem.runouts.showdown import count_or_sample
from oddsbook.schemas.holdem.model.hands import Hand, all_hands
from oddsbook.schemas.holdem.model.ranges import Range

DISTINCT_MATCHUPS = 47_008
CLASS_TRIPLES = 818_480
FLOP_ROWS = 1755 * 1176
_SAMPLE = 200


def pokyr_seconds(players: int, matchups: int) -> float:
    """The CPU seconds that pokyr needs for so many preflop matchups.

    `full_enumeration` is its only exact preflop routine; it deals every board in C. Importing
    pokyr, which builds its tables, is not counted. Raises `ImportError` if it is not installed.
    """
    from poker.cpoker import full_enumeration

    shuffler = random.Random(0)
    deals = [shuffler.sample(range(52), 2 * players) for _ in range(_SAMPLE)]
    start = time.process_time()
    for cards in deals:
        full_enumeration([cards[at : at + 2] for at in range(0, len(cards), 2)])
    return (time.process_time() - start) / _SAMPLE * matchups


def one_flop_seconds() -> float:
    """What our own on-the-spot solver needs for one hand against a random one on one flop."""
    shuffler, anything = random.Random(0), Range("random", dict.fromkeys(all_hands(), 1))
    costs = []
    for _ in range(10):
        first, second, *flop = shuffler.sample(range(52), 5)
        start = time.process_time()
        count_or_sample(
            [Range("", {Hand.of(first, second): 1}), anything], flop, (), samples=1, seed=0
        )
        costs.append(time.process_time() - start)
    return min(costs)
