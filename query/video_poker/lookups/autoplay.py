"""Plays dealt hands by the book's best holds, and counts what they pay."""

from fractions import Fraction

import numpy as np

from ....generator.video_poker.dealing import after_the_draw, shuffled_deals
from ....schemas.cards import RANK_COUNT, Card
from ....schemas.support.arguments import as_whole, check_seed
from ....schemas.video_poker.model.hands import canonical_order, class_key
from ....schemas.video_poker.model.sequences import ROYAL_RANKS, sequence_bonus
from .grading import Tally
from .hold_values import CHUNK, Integers
from .machine import Machine
from .play_results import Autoplay, play_results
from .review.results import ErrorCounts

MOST_HANDS = 10**10


def autoplay(machine: Machine, coins: int, hands: int, seed: int) -> Autoplay:
    """Play so many hands perfectly, with cards that follow from `seed`."""
    hands = as_whole(hands, 1, MOST_HANDS, f"A run is 1 to {MOST_HANDS:,} hands")
    seed = check_seed(seed)
    player = _PerfectPlayer(machine, coins)
    counts, tally = np.zeros(len(machine.paytable.line_names), np.int64), Tally()
    for dealt, stub in shuffled_deals(machine.paytable.deck_size, hands, seed, CHUNK):
        holds, its_tally = player.holds(dealt)
        lines = player.lines(after_the_draw(dealt, holds, stub))
        counts += np.bincount(lines, minlength=len(counts))
        tally += its_tally
    return Autoplay(
        **vars(play_results(machine, {(coins, at): n for at, n in enumerate(counts.tolist())})),
        seed=seed,
        errors=ErrorCounts(tally.minor, tally.moderate, tally.serious),
        ev_possible=float(tally.ev_possible),
        ev_achieved=float(tally.ev_achieved),
    )


class _PerfectPlayer:
    """Chooses the best holds of many hands at once, and finds the lines of final hands."""

    def __init__(self, machine: Machine, coins: int) -> None:
        self._valuer = machine.valuer(coins)
        self._ranker = machine.ranker(coins)
        self._bonus = sequence_bonus(machine.paytable, coins)
        self._tie_breaks: dict[int, list[int]] = {}

    def holds(self, hands: Integers) -> tuple[Integers, Tally]:
        """Return the best hold mask of each of [hand, place], and the grades of those holds."""
        [values] = self._valuer.values(hands)
        best, holds = values.max(axis=1), values.argmax(axis=1)
        tied = np.flatnonzero((values == best[:, None]).sum(axis=1) > 1)
        holds[tied] = list(map(self._steadiest, hands[tied].tolist()))
        chosen = values[np.arange(len(hands)), holds]
        right, denominator = chosen == best, self._valuer.denominator
        total = Fraction(sum(best[right].tolist()), denominator)
        wrong = Tally.of(best[~right].tolist(), chosen[~right].tolist(), denominator)
        return holds, wrong + Tally(int(right.sum()), ev_possible=total, ev_achieved=total)

    def lines(self, hands: Integers) -> Integers:
        """Return the position of the line that pays each final hand, sequential royals included."""
        lines = self._valuer.lines(hands)
        if self._bonus:
            suits, ranks = np.divmod(hands, RANK_COUNT)
            in_sequence = (ranks == ROYAL_RANKS).all(axis=1)
            in_sequence |= (ranks == ROYAL_RANKS[::-1]).all(axis=1) & self._bonus.reversible
            lines[in_sequence & (suits == suits[:, :1]).all(axis=1)] = self._bonus.line
        return lines

    def _steadiest(self, hand: list[Card]) -> int:
        """Return the hold that the solver plays among those that tie.

        Holds that tie end on different lines, so another choice would not give the expected
        frequencies.
        """
        if self._bonus:
            return self._ranker.best_mask(hand)
        key, order = class_key(sum(1 << card for card in hand)), canonical_order(hand)
        if key not in self._tie_breaks:
            mask = self._ranker.best_mask(hand)
            self._tie_breaks[key] = [bit for bit, at in enumerate(order) if mask >> at & 1]
        return sum(1 << order[bit] for bit in self._tie_breaks[key])
