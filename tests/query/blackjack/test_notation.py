"""Cards and rules as people write them, and the actions that follow from them."""

import numpy as np
import pytest

from oddsbook.query import InputError, Rules
from oddsbook.schemas.blackjack.model.rules import RULES, RuleArguments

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
def test_spellings(book, typed, cards):
    decision = book.blackjack().best_action(typed, "Kd")
    assert (decision.cards, decision.dealer) == (cards, 10)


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
def test_mistaken_cards(book, cards, dealer, message):
    with pytest.raises(InputError, match=message):
        book.blackjack(decks=1).best_action(cards, dealer)


@pytest.mark.parametrize(
    ("rules", "cards", "actions"),
    [
        ({}, "J K", {"stand", "hit", "double", "split", "surrender"}),
        ({}, "2 4 5", {"stand", "hit"}),
        ({}, "A K", {"stand"}),
        ({}, "K Q 2", {"stand"}),
        ({"max_hands": 1, "surrender": "none"}, "A A", {"stand", "hit", "double"}),
        ({"double_on": "9or10or11", "surrender": "none"}, "A 8", {"stand", "hit"}),
        ({"double_on": "9or10or11", "surrender": "none"}, "2 7", {"stand", "hit", "double"}),
    ],
)
def test_allowed_actions(book, rules, cards, actions):
    assert set(book.blackjack(**rules).best_action(cards, 6).ev) == actions


def test_a_natural_is_paid_unless_the_dealer_may_have_one(book):
    assert book.blackjack(blackjack_pays="7:5").best_action("A K", "A").ev == {"stand": 1.4}
    unchecked = book.blackjack(decks=1, peek=False).best_action("A K", "A")
    assert unchecked.ev["stand"] == pytest.approx(1.5 * (1 - 15 / 49))


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ({"double_on": "9-11"}, {"double_on": "9or10or11"}),
        ({"double_on": "0-21"}, {}),
        ({"double_on": "10, 11"}, {"double_on": "10or11"}),
        ({"double_on": 11}, {"double_on": "11-11"}),
        ({"decks": np.int64(2), "peek": np.False_}, {"decks": 2, "peek": False}),
        ({"surrender": " Early"}, {"surrender": "early"}),
        ({"blackjack_pays": "6:5"}, {"blackjack_pays": 1.2}),
        ({"blackjack_pays": "3 to 2"}, {}),
    ],
)
def test_equal_rules_are_one_game(book, typed, plain):
    assert book.blackjack(**typed) is book.blackjack(**plain)
    assert book.blackjack(**typed).rules == Rules(**plain)


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"deck": 2}, "Did you mean decks"),
        ({"decks": 0}, "1 to 8 decks"),
        ({"decks": 2.5}, "1 to 8 decks"),
        ({"decks": True}, "1 to 8 decks"),
        ({"max_hands": 5}, "1 to 4"),
        ({"peek": "no"}, "True or False"),
        ({"double_on": "9, 11"}, "not a doubling rule"),
        ({"double_on": "11-9"}, "not a doubling rule"),
        ({"surrender": True}, "none, late, early or"),
        ({"blackjack_pays": "2:3"}, "1:1 or better"),
        ({"blackjack_pays": "3:0"}, "1:1 or better"),
        ({"blackjack_pays": float("nan")}, "1:1 or better"),
    ],
)
def test_impossible_rules(book, rules, message):
    with pytest.raises(InputError, match=message):
        book.blackjack(**rules)


@pytest.mark.parametrize(
    ("repeat", "cards"),
    [("fivex4", "5555"), ("4 x Five", "5555"), ("2xK", "KK"), ("3x3", "333"), ("12x5", "5" * 12)],
)
def test_a_repeat_that_has_one_reading(book, repeat, cards):
    assert book.blackjack().after_seeing(repeat) is book.blackjack().after_seeing(cards)


@pytest.mark.parametrize("method", ["chart", "sheet", "indices", "counts", "rule_changes"])
def test_what_would_ignore_the_cards_seen_is_refused(book, method):
    with pytest.raises(InputError, match="for a whole shoe"):
        getattr(book.blackjack().after_seeing("5 5"), method)()


def test_the_typed_keywords_are_the_rules():
    assert list(RuleArguments.__annotations__) == list(RULES)
