from collections import Counter
from itertools import combinations, combinations_with_replacement
from math import comb

import numpy as np
import pytest

from oddsbook.generator.holdem.showdowns import heads_up
from oddsbook.generator.holdem.strength import CATEGORY_SHIFT, flush_strengths, rank_strengths
from oddsbook.query.holdem.verify.brute_force import enumerate_boards
from oddsbook.schemas.holdem.model.hands import Hand, all_hands, hand_positions

from ...query.holdem.figures import BOARDS, MATCHUPS

pytestmark = pytest.mark.slow

# From high card to straight flush: the standard frequencies among 133,784,560 hands.
SEVEN_CARD_HANDS = [
    23_294_460,
    58_627_800,
    31_433_400,
    6_461_620,
    6_180_020,
    4_047_644,
    3_473_184,
    224_848,
    41_584,
]


def test_the_brute_force_enumerator_matches_the_reference():
    figure = MATCHUPS[0]
    assert enumerate_boards(figure.hero, figure.villain) == figure.counts


@pytest.mark.parametrize(
    ("hero", "villain"),
    [
        pytest.param("Ah2h", "5h4h", id="one suit, with the steel wheel"),
        pytest.param("9s8d", "9d7s", id="two shared suits and a shared rank"),
        pytest.param("3c3d", "4c2c", id="low flushes that the board outplays"),
        pytest.param("KsKh", "Kd6s", id="offsuit cards that block the board"),
    ],
)
def test_the_book_matches_dealing_every_board(book, hero, villain):
    player = book.holdem.equity(hero, villain).players[0]
    assert (player.wins, player.ties, player.losses) == enumerate_boards(hero, villain)


def test_the_evaluator_gives_the_known_category_counts_of_all_seven_card_hands():
    rank_sets = [Counter(ranks) for ranks in combinations_with_replacement(range(13), 7)]
    rank_sets = [held for held in rank_sets if max(held.values()) <= 4]
    counts = np.int8([[held[rank] for rank in range(13)] for held in rank_sets])
    by_ranks = rank_strengths(counts, np.zeros((1, 13), np.int8))[:, 0].tolist()
    flushes = flush_strengths().tolist()
    found = Counter()
    for held, strength in zip(rank_sets, by_ranks, strict=True):
        found[strength >> CATEGORY_SHIFT] += np.prod([comb(4, count) for count in held.values()])
        for suited in (ranks for size in (5, 6, 7) for ranks in combinations(held, size)):
            ways = 4
            for rank, count in held.items():
                ways *= comb(3, count - (rank in suited))
            flush = flushes[sum(1 << rank for rank in suited)]
            found[strength >> CATEGORY_SHIFT] -= ways
            found[max(strength, flush) >> CATEGORY_SHIFT] += ways
    assert [found[category] for category in range(9)] == SEVEN_CARD_HANDS


def test_every_matchup_can_be_won_lost_and_split():
    showdowns = heads_up()
    wins, ties = showdowns.wins[showdowns.dealable], showdowns.ties[showdowns.dealable]
    assert len(wins) == 1_624_350
    assert 0 < wins.min() < wins.max() < BOARDS
    assert ties.min() > 0


@pytest.mark.parametrize("suits", [(1, 0, 2, 3), (1, 2, 3, 0)], ids=["swap", "rotation"])
def test_renaming_the_suits_changes_no_count(suits):
    """Together these two generate all 24 renamings."""
    renamed = [
        hand_positions()[Hand.of(*(13 * suits[card // 13] + card % 13 for card in hand))]
        for hand in all_hands()
    ]
    wins = heads_up().wins
    assert np.array_equal(wins[renamed][:, renamed], wins)
