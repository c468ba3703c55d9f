from fractions import Fraction
from itertools import permutations
from math import prod

import pytest
from hypothesis import given, strategies as st

from oddsbook.query import InputError


@pytest.mark.parametrize(
    ("line", "equities"),
    [
        ("300 12300 900 --payouts 50,30,20", [22.96031746, 48.19119769, 28.84848485]),
        ("50 30 20 --payouts 70,30", [45.17857143, 32.25, 22.57142857]),
    ],
)
def test_published_equities(cli, line, equities):
    assert cli(f"holdem icm {line} --format json").json["equities"] == pytest.approx(equities)


@given(
    st.lists(st.integers(1, 9999), min_size=2, max_size=5),
    st.lists(st.integers(1, 99), min_size=1, max_size=5),
)
def test_equities_are_those_of_every_finishing_order(book, stacks, prizes):
    prizes, expected = sorted(prizes, reverse=True), [0] * len(stacks)
    for order in permutations(range(len(stacks))):
        chips = [stacks[player] for player in order]
        chance = prod(Fraction(each, sum(chips[place:])) for place, each in enumerate(chips))
        for player, prize in zip(order, prizes, strict=False):
            expected[player] += chance * prize
    assert book.holdem.icm(stacks, prizes).equities == pytest.approx(expected, rel=1e-12)


def test_players_without_chips_share_the_last_places(book):
    assert book.holdem.icm([0, 5, 0], [50, 30, 10]).equities == (20, 50, 20)


def test_large_fields(book):
    assert sum(book.holdem.icm(range(1, 17), range(16, 0, -1)).equities) == pytest.approx(136)
    assert book.holdem.icm([7] * 100, [50, 30, 20]).equities == pytest.approx([1] * 100)
    stacks = [1, 10**12, *range(1000, 1198)]
    assert sum(book.holdem.icm(stacks, range(200, 0, -1)).equities) == pytest.approx(
        20100, rel=1e-11
    )
    alone = book.holdem.icm(stacks, [1]).equities
    assert alone == pytest.approx([chips / sum(stacks) for chips in stacks], rel=1e-11, abs=0)


def test_eighteen_players_who_are_all_paid(book):
    """The figures are from a separate numerical integration."""
    stacks = [1800, 1800, 6000, 4000, 3000, 2600, 2500, 2500, 2300, 2300, 2200, 1800, 1600]
    prizes = [16800, 9200, 4900, 2800, 1450, 1226, 1022, 920, 817, *[613] * 4, 587, *[562] * 4]
    equities = book.holdem.icm([*stacks, 1400, 1200, 1000, 800, 500], prizes).equities
    assert [equities[at] for at in (0, 2, 17)] == pytest.approx(
        [2197.467818, 5216.033951, 1042.753396], abs=1e-6
    )


@pytest.mark.parametrize("stacks", ["5000 3000", [5, -1], [5, float("nan")], None, [5, "3"]])
def test_python_refuses_what_is_no_list_of_stacks(book, stacks):
    with pytest.raises(InputError, match="stack"):
        book.holdem.icm(stacks, [70, 30])
