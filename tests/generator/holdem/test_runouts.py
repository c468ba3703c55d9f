import random
from fractions import Fraction
from functools import cache
from itertools import combinations, product
from math import comb, prod, sqrt

import pytest

from oddsbook.generator.holdem.runouts import sampling, seatings, sweep
from oddsbook.generator.holdem.runouts.all_in import AllIn
from oddsbook.generator.holdem.runouts.boards import Runouts
from oddsbook.generator.holdem.runouts.showdown import WORK_LIMIT, count_or_sample
from oddsbook.query.holdem.parsing.ranges import parse_range
from oddsbook.query.holdem.verify.brute_force import five_card_value
from oddsbook.query.parsing.cards import parse_cards
from oddsbook.schemas.cards import rank_of, suit_of
from oddsbook.schemas.holdem.model.hands import all_hands
from oddsbook.schemas.holdem.model.ranges import Range
from oddsbook.schemas.holdem.model.showdown import ShowdownCounts
from oddsbook.schemas.support.errors import InputError

from ...query.holdem.figures import CLASSES, MATCHUPS

NINE_HANDS = "AhKh QsQd 7c6c 2s2d 9h8h JcTd 5s4s AdQc 3c3h"
MODEST = "77+,ATs+,KTs+,QJs,AJo+,KQo"

# Players, board, dead cards, each player's wins, and the deals in which all share the pot.
REFERENCE = [
    ("AhKh QsQd", "7h4h2c", "", (545, 445), 0),
    ("AhKh QsQd", "7h4h2c", "9h3hAs", (417, 444), 0),
    ("As2d 7c6h", "3c4d5hKs", "", (0, 44), 0),
    ("AhKh QsQd 7c6c", "", "", (517_365, 541_734, 309_549), 2_106),
    ("AA KK QQ", "", "", (197_872_740, 52_100_496, 44_784_900), 1_324_728),
    ("AKs JTs 22", "", "", (51_242_904, 42_800_364, 36_887_844), 661_272),
]


def question(players, board="", dead=""):
    ranges = [parse_range(text, list) for text in players.split()]
    return ranges, parse_cards(board), parse_cards(dead)


def solve(players, board="", dead="", samples=20_000, seed=0):
    return count_or_sample(*question(players, board, dead), samples=samples, seed=seed)


def equities(counts):
    return [Fraction(pot) / counts.total for pot in counts.pots]


@cache
def best_of_seven(cards):
    return max(
        five_card_value(map(rank_of, five), len(set(map(suit_of, five))) == 1)
        for five in combinations(cards, 5)
    )


def deal_by_deal(ranges, board, dead):
    total, (wins, ties, pots) = 0, ([0] * len(ranges) for _ in range(3))
    for hands in product(*(each.weights for each in ranges)):
        seen = [*board, *dead, *(card for hand in hands for card in hand)]
        if len(set(seen)) < len(seen):
            continue
        weight = prod(each.weights[hand] for each, hand in zip(ranges, hands, strict=True))
        for rest in combinations(sorted(set(range(52)) - set(seen)), 5 - len(board)):
            values = [best_of_seven((*hand, *board, *rest)) for hand in hands]
            winners = [player for player, value in enumerate(values) if value == max(values)]
            total += weight
            for player in winners:
                (wins if len(winners) == 1 else ties)[player] += weight
                pots[player] += Fraction(weight, len(winners))
    return ShowdownCounts(total, tuple(wins), tuple(ties), tuple(pots))


@pytest.mark.slow
@pytest.mark.parametrize(("players", "board", "dead", "wins", "split"), REFERENCE)
def test_reference_figures(players, board, dead, wins, split):
    pots = tuple(won + Fraction(split, len(wins)) for won in wins)
    expected = ShowdownCounts(sum(wins) + split, wins, (split,) * len(wins), pots)
    assert solve(players, board, dead) == expected


@pytest.mark.slow
@pytest.mark.parametrize("figure", [MATCHUPS[2], MATCHUPS[6], CLASSES[0], CLASSES[3]], ids=str)
def test_heads_up_figures(figure):
    counts = solve(f"{figure.hero} {figure.villain}")
    assert (counts.wins[0], counts.ties[0], counts.wins[1]) == figure.counts


@pytest.mark.slow
@pytest.mark.parametrize(
    ("players", "board", "wins", "tied"),
    [
        ("AhKh random", "7h4h2c", (756_886, 304_625), 8_679),
        ("2c2d random", "8c8d8h", (634_456, 357_248), 78_486),
    ],
)
def test_both_methods_match_the_figures_against_a_random_hand(players, board, wins, tied):
    boards = Runouts(AllIn.of(*question(players, board)))
    for counts in sweep.count(boards), seatings.count(boards, WORK_LIMIT):
        assert (counts.wins, counts.ties) == (wins, (tied, tied))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(24))
def test_weighted_ranges_match_dealing_one_by_one(seed):
    """A short deck makes hands collide with each other, the board and the dead cards."""
    chance = random.Random(seed)
    players, board_size = 2 + seed % 3, (0, 3, 4, 5)[seed % 4]
    cards = chance.sample(range(52), 52)
    live = 2 * players + 7 + board_size
    board, dead = cards[:board_size], cards[live:]
    hands = [hand for hand in all_hands() if set(hand) <= set(cards[board_size // 2 : live + 1])]
    weights = [1, Fraction(1, 2), Fraction(999_999, 10**6), Fraction(1, 10**6)]
    ranges = [
        Range("", {hand: chance.choice(weights) for hand in chance.sample(hands, 6)})
        for _ in range(players)
    ]
    expected = deal_by_deal(ranges, board, dead)
    assert expected.total
    assert count_or_sample(ranges, board, dead, samples=1000, seed=0) == expected
    if players == 2:
        assert sweep.count(Runouts(AllIn.of(ranges, board, dead))) == expected


@pytest.mark.slow
@pytest.mark.parametrize(
    ("players", "board", "dead"),
    [
        ("AKs QQ:0.5 JTs", "9h8h2h2c", ""),
        ("AKs,AsKs:0.3 QQ", "9h8h2h2c", ""),
        ("AKs JTs", "9s8s9h8h", ""),
        ("AKs JTs", "9s8s9h7c", "8h7d"),
    ],
)
def test_suits_are_swapped_only_when_they_are_alike(players, board, dead):
    assert solve(players, board, dead) == deal_by_deal(*question(players, board, dead))


@pytest.mark.slow
def test_the_widest_and_finest_ranges_do_not_overflow():
    """Counts are linear in a range's weights, so they follow from unweighted ones."""
    step = Fraction(1, 10**6)
    fine, whole, part = "random,AA:0.999999", "random", "AA"
    for board, others in ("7h4d2c", fine), ("7h4d2c9s", f"KK,QQ:0.000001 {fine}"):
        mixed, plain, aces = (solve(f"{hero} {others}", board) for hero in (fine, whole, part))
        assert mixed.standard_errors is None
        assert mixed.total == plain.total - step * aces.total
        assert mixed.pots[0] == plain.pots[0] - step * aces.pots[0]


@pytest.mark.parametrize(
    ("players", "board", "shares"),
    [
        ("As2d KcKd", "3c4d5hKs9c", "1 0"),
        ("As2d 6c2h", "3c4d5hKs9c", "0 1"),
        ("As2d JcJd", "QcKd3h8s9c", "0 1"),
        ("AsKd AhKc", "2c7d9hJs3c", "1/2 1/2"),
        ("AsKd QsQd AhKc", "Ac7d9hJs3c", "1/2 0 1/2"),
        ("AsKd AhKc 4s4d AdKh", "Ac7d9hJs3c", "1/3 1/3 0 1/3"),
        (NINE_HANDS.replace("Qs", "Qh"), "AsKsQsJsTs", "1/9 " * 9),
    ],
    ids=["wheel", "wheel loses", "no wrap", "tie", "two of three", "three tie", "board plays"],
)
def test_who_gets_the_pot(players, board, shares):
    pots = tuple(map(Fraction, shares.split()))
    wins, ties = tuple(int(pot == 1) for pot in pots), tuple(int(0 < pot < 1) for pot in pots)
    assert solve(players, board) == ShowdownCounts(1, wins, ties, pots)


def test_nine_hands_before_the_flop_are_exact():
    counts = solve(NINE_HANDS)
    assert (counts.total, counts.standard_errors) == (comb(34, 5), None)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("players", "board", "dead"),
    [
        ("AhKh QQ+ JJ-99", "", ""),
        (f"AhKh {MODEST}", "", "2c3d"),
        (f"{MODEST} {MODEST} {MODEST}", "7h4d2c", ""),
    ],
)
def test_modest_ranges_are_exact(players, board, dead):
    assert solve(players, board, dead).standard_errors is None


@pytest.mark.slow
@pytest.mark.parametrize("most_seatings", [0, 1 << 16], ids=["alone", "in groups"])
@pytest.mark.parametrize(
    "asked",
    [
        ("AA,72s:0.25 AA,KK:0.1 AK,33:0.5",),
        (f"{MODEST} AA,AK,65s:0.3 AhQh", "Kh7h2c", "9h"),
    ],
)
def test_a_sample_is_within_its_error_bar(asked, most_seatings, monkeypatch):
    """These ranges block each other, so dealing them one after another would be far off."""
    monkeypatch.setattr(sampling, "_MOST_SEATINGS", most_seatings)
    exact, sampled = solve(*asked), sampling.sample(AllIn.of(*question(*asked)), 200_000, seed=1)
    assert exact.standard_errors is None
    assert sampled.total == sum(sampled.pots) == 200_000
    pairs = zip(equities(exact), equities(sampled), sampled.standard_errors, strict=True)
    for truth, estimate, error in pairs:
        assert abs(estimate - truth) < 3.5 * error < 0.004


def test_the_standard_error_counts_a_split_as_a_part():
    counts = sampling.sample(AllIn.of(*question("AsAh AdAc")), 100_000, seed=0)
    decided = 2 * 37_210 / comb(48, 5)
    assert counts.standard_errors[0] == pytest.approx(sqrt(decided / 4 / 100_000), rel=0.03)


def test_the_seed_decides_a_sample():
    first, other, again = (solve("random " * 4, seed=seed) for seed in (7, 2**70, 7))
    assert first == again != other
    assert first.total == 20_000


@pytest.mark.slow
@pytest.mark.parametrize(
    ("players", "board"),
    [
        ("AA KK", "AsAhAd"),
        ("AA AA AA", ""),
        ("AhKh AhQh", ""),
        ("AhKh,AsKs AhKs,AsKh random random", ""),
        ("JJ+ " * 9, ""),
        ("AA,A2+ " * 5 + "random", ""),
    ],
)
def test_no_deal_is_a_total_of_zero(players, board):
    assert solve(players, board).total == 0


def test_ranges_that_nearly_always_collide_give_a_smaller_sample(monkeypatch):
    monkeypatch.setattr(sampling, "FEWEST_TRIES", 2_000_000)
    counts = solve("TT+ " * 9)
    assert sampling.FEWEST_DEALS <= counts.total < 20_000
    for equity, error in zip(equities(counts), counts.standard_errors, strict=True):
        assert abs(equity - 1 / 9) < 4 * error


def test_deals_too_rare_to_sample_are_not_called_impossible(monkeypatch):
    monkeypatch.setattr(sampling, "FEWEST_TRIES", 1)
    with pytest.raises(InputError, match="seldom or never"):
        solve("random:0.000001,AA " * 6)
