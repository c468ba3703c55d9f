"""Deals, holds perfectly and draws, a batch of hands at a time."""

from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from ....schemas.cards import JOKER, RANK_COUNT, Card
from ....schemas.support.arguments import as_whole, check_seed
from ....schemas.video_poker.model.hands import HAND_SIZE, canonical_order, class_key
from ....schemas.video_poker.model.sequences import ROYAL_RANKS, sequence_bonus
from .grading import Tally
from .hold_values import CHUNK, Integers
from .machine import Machine
from .play_results import PlayResults, play_results
from .review.results import ErrorCounts

MOST_HANDS = 10**10


@dataclass(frozen=True)
class Autoplay(PlayResults):
    """A run of perfect play, graded as `Review` grades a log."""

    seed: int
    errors: ErrorCounts
    ev_possible: float
    ev_achieved: float


def autoplay(machine: Machine, coins: int, hands: int, seed: int) -> Autoplay:
    hands = as_whole(hands, 1, MOST_HANDS, f"A run is 1 to {MOST_HANDS:,} hands")
    seed = check_seed(seed)
    player, shuffler = _PerfectPlayer(machine, coins), np.random.default_rng(seed)
    counts, tally = np.zeros(len(machine.paytable.line_names), np.int64), Tally()
    for start in range(0, hands, CHUNK):
        cards = _shuffled(shuffler, machine.paytable.deck_size)[: hands - start]
        dealt, stub = cards[:, :HAND_SIZE], cards[:, HAND_SIZE:]
        holds, its_tally = player.holds(dealt)
        counts += np.bincount(player.lines(_drawn(dealt, holds, stub)), minlength=len(counts))
        tally += its_tally
    return Autoplay(
        **vars(play_results(machine, {(coins, at): n for at, n in enumerate(counts.tolist())})),
        seed=seed,
        errors=ErrorCounts(tally.minor, tally.moderate, tally.serious),
        ev_possible=float(tally.ev_possible),
        ev_achieved=float(tally.ev_achieved),
    )


def _shuffled(shuffler: np.random.Generator, deck_size: int) -> Integers:
    """[hand, card]: the top ten cards of `CHUNK` shuffled decks."""
    decks, rows = np.tile(np.arange(deck_size, dtype=np.int8), (CHUNK, 1)), np.arange(CHUNK)
    for top in range(2 * HAND_SIZE):
        picks = shuffler.integers(top, deck_size, CHUNK)
        decks[rows, top], decks[rows, picks] = decks[rows, picks], decks[rows, top]
    return np.minimum(decks[:, : 2 * HAND_SIZE], JOKER).astype(np.int64)


def _drawn(dealt: Integers, holds: Integers, stub: Integers) -> Integers:
    """Drawn cards fill the gaps from left to right."""
    gaps = (holds[:, None] >> np.arange(HAND_SIZE) & 1) == 0
    return np.where(gaps, np.take_along_axis(stub, gaps.cumsum(axis=1) - 1, axis=1), dealt)


class _PerfectPlayer:
    def __init__(self, machine: Machine, coins: int) -> None:
        self._valuer = machine.valuer(coins)
        self._ranker = machine.ranker(coins)
        self._bonus = sequence_bonus(machine.paytable, coins)
        self._tie_breaks: dict[int, list[int]] = {}

    def holds(self, hands: Integers) -> tuple[Integers, Tally]:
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
        lines = self._valuer.lines(hands)
        if self._bonus:
            suits, ranks = np.divmod(hands, RANK_COUNT)
            in_sequence = (ranks == ROYAL_RANKS).all(axis=1)
            in_sequence |= (ranks == ROYAL_RANKS[::-1]).all(axis=1) & self._bonus.reversible
            lines[in_sequence & (suits == suits[:, :1]).all(axis=1)] = self._bonus.line
        return lines

    def _steadiest(self, hand: list[Card]) -> int:
        """Ties move the frequencies, so break them as the theory does."""
        if self._bonus:
            return self._ranker.best_mask(hand)
        key, order = class_key(sum(1 << card for card in hand)), canonical_order(hand)
        if key not in self._tie_breaks:
            mask = self._ranker.best_mask(hand)
            self._tie_breaks[key] = [bit for bit, at in enumerate(order) if mask >> at & 1]
        return sum(1 << order[bit] for bit in self._tie_breaks[key])
