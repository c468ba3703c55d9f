"""What a hand makes on a board."""

import random
from itertools import combinations

import pytest

from oddsbook.query.holdem.verify import brute_force
from oddsbook.query.parsing.cards import parse_cards
from oddsbook.schemas.cards import spell
from oddsbook.schemas.holdem.model.hands import Hand
from oddsbook.schemas.holdem.model.made_hands import MADE_HANDS, made_hand_and_draws


def test_a_made_hand_is_the_best_five_cards():
    shuffler, seen = random.Random(0), set()
    decks = [range(52), range(8, 26), [c for c in range(52) if c % 13 in (0, 1, 2, 3, 12)]]
    for _ in range(3000):
        cards = shuffler.sample(shuffler.choice(decks), shuffler.randint(5, 7))
        category, top, *_ = max(
            brute_force.five_card_value([c % 13 for c in five], len({c // 13 for c in five}) == 1)
            for five in combinations(cards, 5)
        )
        seen.add(made := next(made_hand_and_draws(Hand.of(*cards[:2]), cards[2:])))
        assert made == MADE_HANDS[0 if (category, top) == (8, 12) else 9 - category], [
            *map(spell, cards)
        ]
    assert seen == set(MADE_HANDS)


@pytest.mark.parametrize(
    ("hand", "board", "kinds"),
    [
        ("AsAh", "Kh7c2d", "pair overpair"),
        ("AsKs", "Kh7s2d", "pair top_pair backdoor_flush_draw"),
        ("8c7d", "Kh7s2h", "pair middle_pair"),
        ("Ah2c", "Kh7h2h", "pair bottom_pair flush_draw"),
        ("9s9c", "Kh7s2d", "pair middle_pocket_pair"),
        ("3s3c", "Kh7s4d", "pair underpair"),
        ("AsQc", "7h7c2d", "pair board_pair"),
        ("9h8h", "7h6h2c", "high_card combo_draw flush_draw open_ended overcards"),
        ("As2c", "3h4dKc", "high_card gutshot"),
        ("Js7c", "9hTd5c3d", "high_card gutshot"),
        ("9s5c", "7h8dJc", "high_card open_ended"),  # Two gutshots.
        ("2s2c", "6h7h8h9h", "pair underpair"),  # The board's draws are not the hand's.
        ("9h8h", "7h6h2cKdKs", "pair board_pair"),
    ],
)
def test_pairs_and_draws(hand, board, kinds):
    assert (
        list(made_hand_and_draws(Hand.of(*parse_cards(hand)), parse_cards(board))) == kinds.split()
    )
