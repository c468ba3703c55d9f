"""Scores the hands of a log, each at its own bet."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import chain

import numpy as np

from .....schemas.cards import spell
from .....schemas.video_poker.model.hands import HAND_SIZE
from .....schemas.video_poker.tables.layout import SUMMARIES
from ...parsing.logs import PlayedHands
from ..grading import Tally, grade
from ..hold_values import Integers
from ..machine import Machine
from .results import ErrorCounts, GameScore, Mistake, Review


def score(played: PlayedHands, machines: Sequence[Machine], top: int) -> Review:
    """Return the review of a parsed log. `machines` has one for each of `played.paytables`."""
    tally, cost_coins, perfect_return = Tally(), Fraction(0), 0.0
    games: list[GameScore] = []
    mistakes: list[Mistake] = []
    for number, machine in enumerate(machines):
        own, own_cost = Tally(), Fraction(0)
        for coins, scorer, rows in _by_bet(played, number, machine):
            part, costliest = scorer.score(played, rows, top)
            own += part
            own_cost += part.cost * machine.paytable.stake(coins)
            perfect_return += scorer.perfect_return * (part.hands / len(played.lines))
            mistakes += costliest
        tally, cost_coins, game = tally + own, cost_coins + own_cost, machine.paytable
        games.append(
            GameScore(game.id, game.name, own.hands, own.right, own.accuracy, float(own_cost))
        )
    mistakes.sort(key=lambda mistake: (-mistake.cost_coins, mistake.line))
    return Review(
        hands=tally.hands,
        right=tally.right,
        errors=ErrorCounts(tally.minor, tally.moderate, tally.serious),
        accuracy=tally.accuracy,
        ev_possible=float(tally.ev_possible),
        ev_achieved=float(tally.ev_achieved),
        ev_ratio=tally.ev_ratio,
        cost_coins=float(cost_coins),
        bets=tuple(sorted(set(played.coins))),
        perfect_return=perfect_return,
        expected_return=perfect_return - tally.mean_cost,
        standard_error=tally.standard_error,
        mistakes=tuple(mistakes[:top]),
        games=tuple(sorted(games, key=lambda game: -game.hands)),
    )


def _by_bet(
    played: PlayedHands, number: int, machine: Machine
) -> Iterator[tuple[int, "_BetScorer", Integers]]:
    """Yield each bet of one game with its scorer and its rows. Bets that pay alike share one."""
    scorers: dict[tuple[Fraction, ...], _BetScorer] = {}
    rows = np.flatnonzero(np.asarray(played.games) == number)
    bets = np.asarray(played.coins)[rows]
    for coins in np.unique(bets).tolist():
        if (pays := machine.paytable.pays(coins)) not in scorers:
            scorers[pays] = _BetScorer(machine, coins)
        yield coins, scorers[pays], rows[bets == coins]


class _BetScorer:
    """Scores rows of a log that have the same paytable and the same pays per coin."""

    def __init__(self, machine: Machine, coins: int) -> None:
        tables = machine.tables(coins)
        self._game, self._stake = machine.paytable.id, machine.paytable.stake
        self._valuer = machine.valuer(coins)
        self._ranker = machine.ranker(coins)
        [(total_return,)] = tables.select(SUMMARIES, "total_return", "WHERE coins = ?", [coins])
        self.perfect_return: float = total_return

    def score(self, played: PlayedHands, rows: Integers, top: int) -> tuple[Tally, list[Mistake]]:
        """Return the tally of some rows, and their `top` costliest mistakes."""
        hands = np.asarray(played.cards).reshape(-1, HAND_SIZE)
        best, chosen = self._valuer.best_and_chosen(hands[rows], np.asarray(played.holds)[rows])
        costs = best - chosen
        # Inverting unsigned costs sorts the highest first, and leaves equal ones in their order.
        costliest = np.argsort(~costs, kind="stable")[: min(top, np.count_nonzero(costs))]
        tally = Tally.of(best.tolist(), chosen.tolist(), self._valuer.denominator)
        return tally, list(self._mistakes(played, hands, rows[costliest]))

    def _mistakes(self, played: PlayedHands, hands: Integers, rows: Integers) -> Iterator[Mistake]:
        denominator = self._valuer.denominator
        all_values = chain.from_iterable(part.tolist() for part in self._valuer.values(hands[rows]))
        for row, hand, values in zip(rows.tolist(), hands[rows].tolist(), all_values, strict=True):
            best, chosen, cards = max(values), values[played.holds[row]], tuple(map(spell, hand))
            if values.count(best) == 1:
                best_hold = _kept(cards, values.index(best))
            else:  # Of holds that tie, name the one that `vp hand` puts first.
                best_hold = next(self._ranker.ranked(hand)).hold
            yield Mistake(
                line=played.lines[row],
                hand=cards,
                held=_kept(cards, played.holds[row]),
                best_hold=best_hold,
                coins=played.coins[row],
                ev=chosen / denominator,
                best_ev=best / denominator,
                cost_coins=float((best - chosen) * self._stake(played.coins[row]) / denominator),
                grade=grade(best, chosen).value,
                game=self._game,
            )


def _kept(cards: tuple[str, ...], mask: int) -> tuple[str, ...]:
    """Return the cards that a hold mask keeps."""
    return tuple(card for place, card in enumerate(cards) if mask >> place & 1)
