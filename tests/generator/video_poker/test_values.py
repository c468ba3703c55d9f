"""The solver takes any value for each line, and not only the pays."""

from fractions import Fraction

import pytest

from oddsbook.generator.video_poker.bets import solve_bet
from oddsbook.schemas.video_poker.model.line_values import LineValues
from oddsbook.schemas.video_poker.model.stock_games import stock_paytable

JACKS = stock_paytable("jacks-or-better-9-6")


def test_another_paytable_s_values_give_its_published_return():
    values = stock_paytable("jacks-or-better-8-5").values(5)
    mean, _ = values.mean_and_variance(solve_bet(JACKS, 5, values=values).combinations())
    assert round(float(mean), 6) == 0.972984


def test_the_pays_decide_which_line_a_hand_is_read_as():
    """A full house also reads as two pair, and stays a full house however little that is worth."""
    worth = [Fraction(name == "two_pair") for name in JACKS.line_names]
    bet = solve_bet(JACKS, 5, values=LineValues.of(worth))
    dealt_a_full_house = bet.counts.dealt == JACKS.line_names.index("full_house")
    assert bet.strategy.evs[dealt_a_full_house].max() == pytest.approx(44 / 47, abs=1e-12)


@pytest.mark.parametrize("value", [-1, 2**36, Fraction(1, 2**36)])
def test_a_value_that_the_kernels_cannot_hold_is_refused(value):
    with pytest.raises(OverflowError):
        LineValues.of([Fraction(value), Fraction(1)])
