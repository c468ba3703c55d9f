"""The solver against dealt cards. Each check allows 3.5 standard errors."""

import pytest

from .casino import Casino

pytestmark = pytest.mark.slow

ALLOWED_ERRORS = 3.5


@pytest.mark.parametrize(
    "rules",
    [
        {"decks": 1, "surrender": "early", "resplit_aces": True, "hit_split_aces": True},
        {"decks": 6, "peek": False, "double_on": "10or11", "blackjack_pays": 1.2},
    ],
)
def test_edge(book, rules):
    """The tolerance is 0.7% of a bet; these two games are about 3% apart."""
    game = book.blackjack(**rules)
    mean, error = Casino(game.rules, game.chart().rows, seed=1).average(350_000)
    assert ALLOWED_ERRORS * error < 0.007
    assert mean == pytest.approx(game.edge().chart_ev, abs=ALLOWED_ERRORS * error)


@pytest.mark.parametrize(
    ("rules", "pair", "upcard", "other_rule"),
    [
        ({}, 8, 6, {"max_hands": 2}),
        ({"decks": 2}, 3, 5, {"double_after_split": False}),
        ({"resplit_aces": True, "hit_split_aces": True}, 1, 9, {"resplit_aces": False}),
        ({"peek": False}, 1, 10, {"hit_split_aces": True}),
    ],
)
def test_split(book, rules, pair, upcard, other_rule):
    """The cards agree with the rules that they were dealt under, and refute a neighbouring rule."""
    game, other = book.blackjack(**rules), book.blackjack(**rules | other_rule)
    casino = Casino(game.rules, game.chart().rows, seed=2)
    mean, error = casino.average(100_000, [pair, pair], upcard)
    simulated = pytest.approx(mean, abs=ALLOWED_ERRORS * error)
    assert game.best_action([pair, pair], upcard).ev["split"] == simulated
    assert other.best_action([pair, pair], upcard).ev["split"] != simulated
