"""`VideoPoker.bankroll` and `oddsbook vp bankroll`."""

import math
import subprocess
import sys

import numpy as np
import pytest

from oddsbook.query import InputError


@pytest.fixture(scope="module")
def jacks(book):
    return book.video_poker("jacks-or-better-9-6")


def test_a_royal_in_1500_hands(jacks):
    royal = jacks.bankroll(1500).lines[0]
    assert (royal.line, round(royal.at_least_once, 4)) == ("royal_flush", 0.0365)


@pytest.mark.parametrize(("risk", "bets"), [(0.5, 1092), (0.01, 7256)])
def test_published_lifetime_bankrolls(jacks, risk, bets):
    """With 1% cashback, from "Video Poker: Bankroll Size vs. Risk of Ruin", frixo.com, 2013."""
    outlook = jacks.bankroll(1, bankroll=5 * bets, cashback=0.01, risk=risk)
    assert outlook.bankrolls[0].lifetime / 5 - bets in (0, 1)  # Ours are rounded up.
    assert outlook.lifetime_risk == pytest.approx(risk, rel=1e-3)
    assert outlook.approximate == ("lifetime",)


def test_a_simulation_agrees(jacks):
    sessions, hands, lines = 20_000, 300, jacks.returns().lines
    gains = np.random.default_rng(1).choice(
        [5 * (line.pays - 1) for line in lines],
        (sessions, hands),
        p=[line.probability for line in lines],
    )
    balances = gains.cumsum(axis=1)
    results = balances[:, -1] + 15
    outlook = jacks.bankroll(hands, bankroll=152, cashback=0.01)
    median = next(each.result for each in outlook.percentiles if each.share == 0.5)
    assert abs(np.median(results) - median) <= 5
    for chance, happened in [
        (outlook.chance_ahead, results > 0),
        (outlook.chance_even, results == 0),
        (outlook.chance_behind, results < 0),
        (outlook.session_risk, 152 + balances.min(axis=1) < 5),
        (outlook.lines[2].at_least_once, (gains == 5 * 24).any(axis=1)),
    ]:
        assert abs(happened.mean() - chance) < 4 * math.sqrt(chance * (1 - chance) / sessions)


@pytest.mark.parametrize("hands", [1, 1500, 10**6])
def test_the_distribution_has_the_exact_mean_and_variance(jacks, hands):
    outlook = jacks.bankroll(hands, cashback=0.0025)
    results, chances = map(np.asarray, vars(outlook.distribution).values())
    spread = math.sqrt((results - outlook.expected_result) ** 2 @ chances)
    assert chances.sum() == pytest.approx(1, abs=1e-12)
    assert results @ chances == pytest.approx(outlook.expected_result, rel=1e-9)
    assert spread == pytest.approx(outlook.standard_deviation, rel=1e-9)


def test_a_long_session_reaches_the_lifetime_risk(book):
    outlook = book.video_poker("deuces-wild-full-pay").bankroll(10**7, bankroll=20_003)
    assert outlook.approximate == ()
    assert outlook.session_risk == pytest.approx(outlook.lifetime_risk, abs=1e-7)
    assert all(need.session == need.lifetime for need in outlook.bankrolls)


def test_rounding_is_not_given_as_a_chance(jacks, cli):
    assert jacks.bankroll(100, bankroll=450).session_risk == 0
    assert "within 100 hands: under 0.0001%" in cli("vp bankroll --hands 100 --bankroll 450").out


@pytest.mark.parametrize(
    "question",
    [
        {"hands": 1.5},
        {"hands": True},
        {"hands": "100"},
        {"hands": math.inf},
        {"bankroll": math.nan},
        {"bankroll": 10**400},
        {"cashback": -0.01},
        {"cashback": math.nan},
        {"risk": 1},
    ],
)
def test_bad_questions_in_python(jacks, question):
    with pytest.raises(InputError, match=f"(?i){next(iter(question))}"):
        jacks.bankroll(**{"hands": 10, **question})


def test_the_results_can_be_imported_without_numpy():
    script = "import sys, oddsbook.query.video_poker.game; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
