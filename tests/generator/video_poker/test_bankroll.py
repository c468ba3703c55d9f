"""The FFT methods against exact fractions, on toy games and on real ones."""

from collections import defaultdict
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given, strategies as st

from oddsbook.generator.video_poker.bankroll import ruin, totals
from oddsbook.generator.video_poker.bankroll.walk import Walk
from oddsbook.query import InputError


def game(weights):
    """From {pay: weight} to the chance of each gain."""
    total = sum(weights.values())
    return {Fraction(pay) - 1: Fraction(weight, total) for pay, weight in weights.items()}


def lifetime_of(gains):
    edge = sum(gain * chance for gain, chance in gains.items())
    return Walk.of(gains).lifetime_ruin(edge, Fraction(0))


def games(pays):
    wins = st.dictionaries(pays, st.integers(1, 40), min_size=1, max_size=3)
    return st.builds(lambda wins, losses: game({**wins, 0: losses}), wins, st.integers(1, 200))


WHOLE_GAMES = games(st.integers(1, 12) | st.sampled_from([50, 800]))
GAMES = WHOLE_GAMES | games(st.fractions(Fraction(1, 5), 12, max_denominator=5))
JACKS_LIKE = {0: 54543, 1: 21459, 2: 12928, 3: 7445, 4: 1123, 6: 1101, 9: 1151, 25: 247, 800: 3}


def play(gains, hands, start=0, least=None):
    """The exact chance of each final balance. A balance that falls below `least` is left out."""
    balances = {start: Fraction(1)}
    for _ in range(hands):
        after = defaultdict(Fraction)
        for balance, chance in balances.items():
            for gain, its_chance in gains.items():
                if least is None or balance + gain >= least:
                    after[balance + gain] += chance * its_chance
        balances = after
    return balances


@pytest.mark.slow
@given(GAMES, st.integers(1, 7))
def test_totals_are_the_exact_convolution(gains, hands):
    exact, ends = play(gains, hands), totals.totals(Walk.of(gains), hands)
    results = [point * ends.walk.spacing for point in ends.points.tolist()]
    found = dict(zip(results, ends.probabilities, strict=True))
    assert set(found) <= set(exact), "rounding was taken for a result"
    assert [found.get(at, 0) for at in exact] == pytest.approx(list(exact.values()), abs=1e-13)
    sides = [sum(p for at, p in exact.items() if np.sign(at) == side) for side in (-1, 0, 1)]
    assert ends.around(Fraction(0)) == pytest.approx(sides, abs=1e-12)


@pytest.mark.slow
@given(GAMES, st.integers(1, 8), st.fractions(1, 8, max_denominator=5))
def test_ruin_is_the_exact_recursion(gains, hands, bets):
    exact = 1 - sum(play(gains, hands, bets, least=1).values())
    found = ruin.session_ruin(Walk.of(gains), hands)
    assert found.walk.exact
    assert found.chance(bets) == pytest.approx(exact, abs=1e-12)


@given(WHOLE_GAMES, st.integers(1, 400))
def test_hitting_times_agree_with_recursion_for_every_bankroll(gains, hands):
    walk = Walk.of(gains)
    fast, slow = ruin._by_hitting_times(walk, hands), ruin._by_recursion(walk, hands)
    assert np.abs(fast - slow[: len(fast)]).max() < 1e-11


@given(GAMES, st.integers(1, 300), st.floats(1e-6, 0.99))
def test_the_bankroll_for_a_risk_is_the_least(gains, hands, risk):
    found = ruin.session_ruin(Walk.of(gains), hands)
    bets = found.bets_for(risk)
    assert found.chance(Fraction(bets)) <= risk < found.chance(Fraction(bets - 1))


def test_a_million_fair_coin_tosses_obey_the_reflection_principle():
    gains = game({0: 1, 2: 1})
    ends, found = totals.totals(Walk.of(gains), 10**6), ruin.session_ruin(Walk.of(gains), 10**6)
    assert ends.around(Fraction(0))[1] == pytest.approx(0.000797884361331750, abs=1e-15)
    for bets in (2, 500, 3000):
        below, at, _ = ends.around(Fraction(-bets))
        assert found.chance(Fraction(bets)) == pytest.approx(2 * below + at, abs=1e-11)


def test_lifetime_risk_of_even_money_bets_is_the_gamblers_ruin():
    lifetime = lifetime_of(game({0: 49, 2: 51}))
    assert lifetime.exact
    assert lifetime.chance(Fraction(201, 2)) == pytest.approx((49 / 51) ** 100, rel=1e-12)
    assert lifetime_of(game({0: 1, 2: 1})) is None


def test_a_fractional_lifetime_risk_is_within_one_bet():
    gains = game({0: 4, Fraction(5, 2): 6})
    lifetime, long_run = lifetime_of(gains), ruin.session_ruin(Walk.of(gains), 2000)
    assert not lifetime.exact
    for bets in map(Fraction, (2, 3.5, 9)):
        assert lifetime.chance(bets) < long_run.chance(bets) < lifetime.chance(bets - 1)


def test_coarser_lattices_keep_the_mean_and_say_what_they_are(monkeypatch):
    gains = game({**JACKS_LIKE, Fraction(17, 2): 500, Fraction(1000, 3): 5})
    fine, fine_ruin = totals.totals(Walk.of(gains), 800), ruin.session_ruin(Walk.of(gains), 800)
    monkeypatch.setattr(totals, "MAX_POINTS", 12_000)
    monkeypatch.setattr(ruin, "MAX_RECURSION_WORK", 0)
    coarse, coarse_ruin = totals.totals(Walk.of(gains), 800), ruin.session_ruin(Walk.of(gains), 800)
    walks = [each.walk for each in (fine, fine_ruin, coarse, coarse_ruin)]
    assert [walk.exact for walk in walks] == [True, True, False, False]
    mean = coarse.points @ coarse.probabilities * coarse.walk.spacing
    assert mean == pytest.approx(800 * sum(gain * p for gain, p in gains.items()), abs=1e-8)
    assert abs(coarse.percentile(0.5) - fine.percentile(0.5)) <= 1
    bets = Fraction(60)
    assert fine_ruin.chance(bets + 1) < coarse_ruin.chance(bets) < fine_ruin.chance(bets - 1)


def test_a_loss_too_deep_to_tabulate_is_refused():
    with pytest.raises(InputError, match="limit of 1,500,000 bets"):
        ruin.session_ruin(Walk.of(game({0: 9, 2: 1})), 10**7)
