"""What the endings of push or fold pay."""

import pytest
from hypothesis import given, strategies as st

from oddsbook.generator.holdem.push_fold.payoffs import worths
from oddsbook.schemas.holdem.model.push_fold import Stakes

PRIZES = 50, 30, 20


@pytest.mark.parametrize(
    ("stakes", "strengths", "worth"),
    [
        (Stakes((10, 5, 20)), {0: 1, 1: 2, 2: 0}, [0, 10, -10]),
        (Stakes((10, 5, 20)), {0: 1, 1: 1, 2: 0}, [7.5, 2.5, -10]),
        (Stakes((10, 5, 20), 0.1), {0: 0}, [1.7, -0.6, -1.1]),
        (Stakes((0.6, 5, 20)), {0: 0}, [1.1, -0.5, -0.6]),
        (Stakes((20, 20, 10), 0, 1), {1: 0, 2: 1}, [0, -9, 9]),
        (Stakes((20, 20, 10), 0, 1), {1: 1, 2: 0}, [0, 10, -10]),
        (Stakes((10, 5, 20), payouts=PRIZES), {0: 0, 1: 1, 2: 2}, [30, 20, 50]),
        (Stakes((5, 5, 20), payouts=PRIZES), {0: 0, 1: 1, 2: 2}, [25, 25, 50]),
        (Stakes((5, 5, 10), payouts=PRIZES), {0: 1, 1: 0}, [41, 20, 39]),
        (Stakes((8, 4, 9, 9, 9), small_blind=0.6), {0: 1, 1: 2, 2: 0}, [0, 9.6, -8, -0.6, -1]),
        # The short stack's bounty goes with the main pot, and the middle one's with the side pot.
        (Stakes((4, 8, 20), bounties=(3, 5, 7)), {0: 0, 1: 1, 2: 2}, [-4, -8, 20]),
        (Stakes((4, 8, 20), bounties=(3, 5, 7)), {0: 2, 1: 0, 2: 1}, [8, -8, 5]),
        (Stakes((4, 8, 8), bounties=(3, 5, 7)), {0: 0, 1: 1, 2: 1}, [-4, 3.5, 3.5]),
        (Stakes((5, 5), payouts=PRIZES, other_stacks=(30,)), {0: 1, 1: 0}, [35, 20]),
    ],
)
def test_pots_prizes_and_bounties(stakes, strengths, worth):
    assert worths(stakes, [(list(strengths), strengths.values())])[0] == pytest.approx(worth)


@given(
    st.lists(st.floats(0.01, 50), min_size=2, max_size=9),
    st.floats(0, 1),
    st.floats(0, 2),
    st.data(),
)
def test_no_chip_or_prize_is_lost(stacks, ante, bb_ante, data):
    seats, stakes = st.integers(0, len(stacks) - 1), Stakes(tuple(stacks), ante, bb_ante)
    strengths = data.draw(st.dictionaries(seats, st.integers(0, 2), min_size=1, max_size=3))
    endings, prizes = [(list(strengths), strengths.values())], range(len(stacks), 0, -1)
    assert worths(stakes, endings).sum() == pytest.approx(0, abs=1e-8)
    assert worths(stakes._replace(payouts=prizes), endings).sum() == pytest.approx(sum(prizes))
