"""Cards and split hands as people write them."""

import numpy as np
import pytest

from oddsbook.query import InputError, Rules
from oddsbook.query.blackjack.parsing.cards import parse_deal, parse_situation
from oddsbook.schemas.blackjack.model.cards import full_shoe

SPELLINGS = [
    ("10 6", (10, 6)),
    ("10,6", (10, 6)),
    ("106", (10, 6)),
    ("A7", (1, 7)),
    ("1-7", (1, 7)),
    ("jk", (10, 10)),
    ("Ah Ah", (1, 1)),
    ("10S 6♥️ q♣", (10, 6, 10)),
    ("king six", (10, 6)),
    ("Ace of spades, 10 of hearts", (1, 10)),
    ([1, 10], (1, 10)),
    (["T", "2d", "a"], (10, 2, 1)),
]

MISTAKES = [
    ("10", "5", "two cards or more"),
    ("", "5", "two cards or more"),
    ("16", "5", "total"),
    ("10 6", "11", "total"),
    ("10 x", "5", "not (a )?card"),
    ("10 joker", "5", "not (a )?card"),
    ([0, 5], "5", "not (a )?card"),
    ([-5, 6], "5", "not (a )?card"),
    ("10 6", "5 5", "one card"),
    ("10 6", "", "one card"),
    ("10 6", "-1", "not (a )?card"),
    ("10 -6", "5", "not (a )?card"),
    ("A A A A", "A", "1-deck shoe"),
    ("Ah 5", "Ah", "1-deck shoe"),
]


@pytest.mark.parametrize(("typed", "cards"), [*SPELLINGS, (np.array([9, 2]), (9, 2))])
def test_spellings(typed, cards):
    assert parse_deal(typed, "Kd", decks=6) == (cards, 10)


@pytest.mark.parametrize(
    ("cards", "dealer", "message"),
    [
        *MISTAKES,
        ([11, 5], 5, "not a card"),
        ([True, 5], 5, "not a card"),
        ([5.5, 5], 5, "not a card"),
        ([10, 6], None, "not a card"),
        (16, 5, "list or as text"),
    ],
)
def test_mistaken_cards(cards, dealer, message):
    with pytest.raises(InputError, match=message):
        parse_deal(cards, dealer, decks=1)


@pytest.mark.parametrize(
    ("cards", "rules", "is_in_doubt"),
    [
        ("A 5", {}, True),
        ("A K", {}, True),
        ("A 5", {"hit_split_aces": True}, True),
        ("A 5", {"hit_split_aces": True, "double_after_split": False}, False),
        ("A 5 2", {}, False),
        ("A 5 2", {"hit_split_aces": True}, False),
        ("A 5 2", {"hit_split_aces": True, "double_any_cards": True, "double_on": "11"}, True),
        ("A A", {}, False),
        ("8 3", {}, False),
    ],
)
def test_a_split_hand_must_say_which_pair_was_split_if_that_matters(cards, rules, is_in_doubt):
    def parse(split_aces):
        return parse_situation(cards, 6, 2, split_aces, Rules(**rules), full_shoe(6))

    assert not parse(False).split_aces
    if is_in_doubt:
        with pytest.raises(InputError, match="--split-aces or --not-split-aces"):
            parse(None)
    else:
        assert parse(None).split_aces == (cards == "A A")
