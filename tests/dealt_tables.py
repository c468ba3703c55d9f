"""A second method for push or fold at a full table: it deals real cards to every seat.

Nothing is left out: folded hands are off the board, and a fourth player may go all in, by the range
for calling the first two. `python -m tests.dealt_tables` prints the figures of the manual.
"""

import numpy as np

from oddsbook.generator.holdem.push_fold.payoffs import worths
from oddsbook.generator.holdem.runouts.ranking import Ranker
from oddsbook.generator.holdem.strength import HAND_MASKS
from oddsbook.query import open_book
from oddsbook.query.holdem.lookups.table_play import stakes_of
from oddsbook.schemas.holdem.model.hands import all_hands, hand_classes, share_of

NAMES = list(hand_classes())
CLASS_OF_HAND = np.array([NAMES.index(hand.class_name) for hand in all_hands()])
HAND_OF_CARDS = np.zeros((52, 52), int)
HAND_OF_CARDS[tuple(np.transpose(all_hands()))] = range(len(all_hands()))
HAND_OF_CARDS += HAND_OF_CARDS.T


class Deals:
    """Some shuffled decks, dealt to a table that plays by a `TablePushFold`."""

    def __init__(self, play, count, seed):
        self.play, shuffler, players = play, np.random.default_rng(seed), len(play.stacks)
        cards = shuffler.permuted(np.tile(np.arange(52, dtype=np.int8), (count, 1)), axis=1).T
        hands = HAND_OF_CARDS[cards[:players], cards[players : 2 * players]]
        boards = (1 << cards[-5:].astype(int)).sum(axis=0)
        self.classes, self.places = (
            CLASS_OF_HAND[hands],
            Ranker(HAND_MASKS).dealt_hands(hands, boards),
        )
        self.dice = shuffler.random(hands.shape)

    def all_in(self, told=None):
        """Return (seat, deal): who is all in. `told` gives some seats an action to take."""
        players, count = self.classes.shape
        first_two, is_in = np.zeros(count, int), np.zeros((players, count), bool)
        for seat in range(players):
            often = np.ones((1 << players, len(NAMES)))  # If all fold, the big blind is in.
            for spot in self.play.spots:
                if spot.seat == seat:
                    often[sum(1 << each for each in spot.all_in)] = list(spot.frequencies.values())
            is_in[seat] = (told or {}).get(
                seat, self.dice[seat] < often[first_two, self.classes[seat]]
            )
            first_two |= (is_in[seat] & (np.bitwise_count(first_two) < 2)) << seat
        return is_in

    def worths(self, told=None):
        """Return (deal, seat): what each deal is worth."""
        is_in = self.all_in(told)
        places = np.where(is_in, self.places, -1)
        ranks = sum(places > other for other in places) * is_in
        keys, of_deal = np.unique(
            10 ** np.arange(len(ranks)) @ (ranks + is_in), return_inverse=True
        )
        by_seat = keys[:, None] // 10 ** np.arange(len(ranks)) % 10
        endings = ((np.flatnonzero(each).tolist(), each[each > 0]) for each in by_seat)
        return worths(stakes_of(self.play), endings)[of_deal]

    def surplus(self, spot, *, blindly=False, within=np.inf):
        """Return what going all in gains beyond the model's figure, in each deal of a spot.

        If the seats before the first push fold `blindly`, their cards are unknown, as the model has
        it. Only hands count whose gain is `within` so much of nothing.
        """
        told = dict.fromkeys(range(min([*spot.all_in, spot.seat]) * blindly), False)
        before = self.all_in(told)[: spot.seat].T
        comes = np.equal(before, [at in spot.all_in for at in range(spot.seat)]).all(axis=1)
        acts, folds = (self.worths(told | {spot.seat: act})[:, spot.seat] for act in (True, False))
        modelled = np.array(list(spot.gains.values()), float)[self.classes[spot.seat]]
        return (acts - folds - modelled)[comes & (abs(modelled) <= within)]


def mean_and_error(samples):
    return samples.mean(axis=0), samples.std(axis=0) / len(samples) ** 0.5


if __name__ == "__main__":
    with open_book() as book:
        for players in 6, 9:
            play = book.holdem.push_fold_table([10] * players, ante=0.125)
            runs = [Deals(play, 500_000, seed) for seed in range(6)]
            means, errors = mean_and_error(np.concatenate([run.worths() for run in runs]))
            print(players, f"EVs {abs(means - play.evs).max():.3f} ± {errors.max():.3f}")
            for where in ("UTG",), ("BTN",), ("SB",), ("BB", "SB"):
                spot = play.spot(*where)
                found = np.concatenate([run.surplus(spot, within=0.5) for run in runs])
                surplus, error = mean_and_error(found)
                kept = share_of({hand: gain + surplus > 0 for hand, gain in spot.gains.items()})
                print(f"  {where} {surplus:+.2f} ± {error:.2f}, {spot.share:.0%} to {kept:.0%}")
