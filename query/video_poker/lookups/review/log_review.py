"""Reviews a log of played hands, and scores each hand in its own game and at its own bet."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import chain
from math import inf

import numpy as np

from .....schemas.cards import spell
from .....schemas.support.arguments import as_whole
from .....schemas.support.errors import InputError
from .....schemas.video_poker.model.hands import HAND_SIZE, held_cards
from .....schemas.video_poker.model.lines import BETS, MAX_COINS
from .....schemas.video_poker.model.paytable import DEFAULT_GAME, Paytable
from .....schemas.video_poker.model.stock_games import stock_paytable
from ....parsing.logs import read_log
from ...parsing.logs import LAYOUTS, PlayedHands
from ..finder import MachineFinder
from ..grading import Tally, grade
from ..hold_values import Integers
from ..machine import Machine, without_multipliers
from ..returns import game_return
from .results import ErrorCounts, GameScore, Log, Mistake, Review


def review_log(
    log: Log,
    columns: Mapping[str, str | None] | None,
    usual: Machine,
    coins: int,
    top: int,
    finder: MachineFinder,
) -> Review:
    """Return the review of a log. `usual` and `coins` serve rows that name no game or bet."""

    def paytable_of(name: str) -> Paytable:
        """Return a row's game. A usual game from a file or a what-if stands in for its id."""
        own = usual.paytable
        if name.lower() in ("", own.id.lower(), own.name.lower()):
            return own
        named = without_multipliers(finder.named(name))
        return own if named.id == own.id else named

    top = as_whole(top, 0, inf, "The number of mistakes to list is 0 or more")
    played = PlayedHands(paytable_of, coins)
    unused = read_log(log, LAYOUTS["vp_review"].choosing(columns), played.add)
    machines = [usual if g == usual.paytable else finder.machine_for(g) for g in played.paytables]
    review = _score(played, machines, top, unused)
    chosen = None if usual.paytable == stock_paytable(DEFAULT_GAME) else usual.paytable
    refuse_unused(review, chosen, None if coins == MAX_COINS else coins)
    return review


def refuse_unused(review: Review, game: Paytable | None, coins: int | None) -> None:
    """Refuse a game or a bet that the user chose, if no row of the log was graded with it."""
    if game and game.id not in (each.game for each in review.games):
        raise InputError(
            f"Every row of the log names another game than {game.name}. "
            "Leave the game out, or grade all the rows in it with --column game=."
        )
    if coins and coins not in review.bets:
        raise InputError(
            f"Every row of the log has another bet than {coins}. "
            "Leave the coins out, or grade all the rows at that bet with --column coins=."
        )


def _score(
    played: PlayedHands, machines: list[Machine], top: int, unused_columns: tuple[str, ...]
) -> Review:
    """Return the review of a parsed log. `machines` has one for each of `played.paytables`."""
    tally, cost_coins, perfect_return = Tally(), Fraction(0), 0.0
    games: list[GameScore] = []
    mistakes: list[Mistake] = []
    for number, machine in enumerate(machines):
        game, own, own_cost = machine.paytable, Tally(), Fraction(0)
        rows = np.flatnonzero(np.asarray(played.games) == number)
        bets = np.asarray(played.coins)[rows]
        for coins in np.unique(bets).tolist():
            part, costliest = _score_bet(played, rows[bets == coins], machine, coins, top)
            own += part
            own_cost += part.cost * game.stake(coins)
            returns = game_return(game, coins, machine.combinations(coins))
            perfect_return += returns.total_return * (part.hands / len(played.lines))
            mistakes += costliest
        tally, cost_coins = tally + own, cost_coins + own_cost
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
        unused_columns=unused_columns,
    )


def _score_bet(
    played: PlayedHands, rows: Integers, machine: Machine, coins: int, top: int
) -> tuple[Tally, list[Mistake]]:
    """Return the tally of some rows of one game and bet, and their `top` costliest mistakes."""
    game, hands = machine.paytable, np.asarray(played.cards).reshape(-1, HAND_SIZE)
    # A valuer is slow to make, so bets that pay alike share that of the highest of them.
    valuer = machine.valuer(max(bet for bet in BETS if game.pays(bet) == game.pays(coins)))
    best_values, held_values = valuer.best_and_chosen(hands[rows], np.asarray(played.holds)[rows])
    costs = best_values - held_values
    # Inverting unsigned costs sorts the highest first, and leaves equal ones in their order.
    worst = rows[np.argsort(~costs, kind="stable")[: min(top, np.count_nonzero(costs))]]

    def mistake(row: int, hand: list[int], values: list[int]) -> Mistake:
        best, chosen, cards = max(values), values[played.holds[row]], tuple(map(spell, hand))
        # Of holds that tie, name the one that `vp hand` puts first.
        best_mask = values.index(best) if values.count(best) == 1 else valuer.best_mask(hand)
        return Mistake(
            line=played.lines[row],
            hand=cards,
            held=held_cards(cards, played.holds[row]),
            best_hold=held_cards(cards, best_mask),
            coins=coins,
            ev=chosen / valuer.denominator,
            best_ev=best / valuer.denominator,
            cost_coins=float((best - chosen) * game.stake(coins) / valuer.denominator),
            grade=grade(best, chosen).value,
            game=game.id,
        )

    all_values = chain.from_iterable(chunk.tolist() for chunk in valuer.values(hands[worst]))
    mistakes = list(map(mistake, worst.tolist(), hands[worst].tolist(), all_values))
    return Tally.of(best_values.tolist(), held_values.tolist(), valuer.denominator), mistakes
