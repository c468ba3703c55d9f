"""What the endings of push or fold pay."""

from itertools import product

import pytest
from hypothesis import given, strategies as st

from oddsbook.generator.holdem.three_handed.game import ORDERS
from oddsbook.schemas.holdem.model.push_fold import Stakes, endings


@pytest.mark.parametrize(
    ("stakes", "ending", "strengths", "worth"),
    [
        (Stakes((10, 5, 20)), (True, True, True), (1, 2, 0), [0, 10, -10]),
        (Stakes((10, 5, 20)), (True, True, True), (1, 1, 0), [7.5, 2.5, -10]),
        (Stakes((10, 5, 20), 0.1), (True, False, False), (0, 2, 1), [1.7, -0.6, -1.1]),
        (Stakes((0.6, 5, 20)), (True, False, False), (0, 0, 0), [1.1, -0.5, -0.6]),
        (Stakes((20, 20, 10), 0, 1), (False, True, True), (0, 0, 1), [0, -9, 9]),
        (Stakes((20, 20, 10), 0, 1), (False, True, True), (0, 1, 0), [0, 10, -10]),
        (Stakes((10, 5, 20), payouts=(50, 30, 20)), (True,) * 3, (0, 1, 2), [30, 20, 50]),
        (Stakes((5, 5, 20), payouts=(50, 30, 20)), (True,) * 3, (0, 1, 2), [25, 25, 50]),
        (Stakes((5, 5, 10), payouts=(50, 30, 20)), (True, True, False), (1, 0, 2), [41, 20, 39]),
    ],
)
def test_pots_and_prizes(stakes, ending, strengths, worth):
    assert stakes.worth(ending, strengths) == pytest.approx(worth)


@given(st.tuples(*[st.floats(0.01, 50)] * 3), st.floats(0, 1), st.floats(0, 2))
def test_no_chip_or_prize_is_lost(stacks, ante, bb_ante):
    for ending, order in product(endings(), ORDERS):
        assert sum(Stakes(stacks, ante, bb_ante).worth(ending, order)) == pytest.approx(0, abs=1e-9)
        assert sum(Stakes(stacks, ante, bb_ante, (5, 3, 1)).worth(ending, order)) == pytest.approx(
            9
        )
