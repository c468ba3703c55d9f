"""The two solvers of push or fold, on toy games with known values."""

import numpy as np
import pytest

from oddsbook.generator.holdem.push_fold import regret
from oddsbook.generator.holdem.push_fold.linear_program import PushFoldGame, assess, equilibrium

# Queen, king, ace: one card each, both post 1 out of 2, and the higher card wins.
THREE_CARDS = PushFoldGame(
    deals=(1 - np.eye(3)) / 6,
    showdown=2.0 * np.sign(np.subtract.outer(range(3), range(3))),
    small_blind=1,
    big_blind=1,
)


def test_a_toy_game_has_its_known_solution():
    # A third of queens bluff, and a third of kings call: each leaves the other indifferent.
    play = equilibrium(THREE_CARDS)
    assert play.push == pytest.approx([1 / 3, 1, 1])
    assert play.call == pytest.approx([0, 1 / 3, 1])
    assert play.value == pytest.approx(-1 / 9)


def test_bad_play_is_measured_as_exploitable():
    # Each player's queen puts in a second chip that is always lost, in a third of the deals.
    always = np.ones(3)
    assert assess(THREE_CARDS, always, always).exploitability == pytest.approx(2 / 3)


def test_the_solver_finds_the_value_of_the_ace_king_queen_game():
    """Both ante 1. One may bet 1 or show, and the other call or fold. It is worth 1/18."""
    wins = np.sign(np.subtract.outer(range(3), range(3)))
    deals = abs(wins) / 6

    def betting(calls):
        return deals * (calls * 2 * wins + 1 - calls)

    def gains(spot, frequencies):
        bets, calls = frequencies
        gained = bets @ (deals * (1 - 2 * wins)) if spot else (betting(calls) - deals * wins).sum(1)
        return gained[None]

    found = regret.equilibrium(gains, [slice(1), slice(1, 2)], np.zeros(2, bool), 3, 1e-4)
    bets, calls = found.frequencies
    assert found.frequencies.ravel() == pytest.approx([1 / 3, 0, 1, 0, 1 / 3, 1], abs=0.003)
    assert bets @ betting(calls).sum(1) + (1 - bets) @ (deals * wins).sum(1) == pytest.approx(
        1 / 18, abs=1e-4
    )
