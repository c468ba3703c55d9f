"""A plain simulation: shuffle, hold what the API says, draw, and look the hand up."""

import random
from functools import cache
from math import sqrt
from statistics import fmean, stdev

from oddsbook.query.video_poker.game import paytable_of
from oddsbook.query.video_poker.verify.brute_force import deck_of, line_finder

FLAT = """lines = [
  { hand = "flush", pays = 4 }, { hand = "straight", pays = 4 },
  { hand = "three_of_a_kind", pays = 3 }, { hand = "two_pair", pays = 2 },
  { hand = "high_pair", pays = 1 },
]"""
"""With no jackpot, a few thousand deals tell a right figure from a wrong one."""


class Dealer:
    def __init__(self, game):
        paytable = paytable_of(game)
        self.shuffler, self.deck = random.Random(15), deck_of(paytable)
        self.line_of = cache(line_finder(paytable, 5))
        self.pays = dict(zip(paytable.line_names, map(float, paytable.pays(5)), strict=True))

    def deal(self):
        return self.shuffler.sample(self.deck, 5)

    def draw(self, hand, held):
        """The name of the final hand's line."""
        stub = [card for card in self.deck if card not in hand]
        return self.line_of((*held, *self.shuffler.sample(stub, 5 - len(held))))


def agrees(results, expected, batches=40):
    """Within four standard errors, taken from batches since neighbours may depend on each other."""
    size = len(results) // batches
    means = [fmean(results[at * size : (at + 1) * size]) for at in range(batches)]
    return abs(fmean(means) - expected) < 4 * stdev(means) / sqrt(batches) < 0.2 * expected
