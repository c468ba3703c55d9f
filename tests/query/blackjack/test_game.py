"""`Blackjack`, and the cache that makes it."""

import numpy as np
import pytest

from oddsbook.query import InputError, Rules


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
    ("repeat", "cards"),
    [("fivex4", "5555"), ("4 x Five", "5555"), ("2xK", "KK"), ("3x3", "333"), ("12x5", "5" * 12)],
)
def test_a_repeat_that_has_one_reading(book, repeat, cards):
    assert book.blackjack().after_seeing(repeat) is book.blackjack().after_seeing(cards)


@pytest.mark.parametrize("method", ["chart", "sheet", "indices", "counts", "rule_changes"])
def test_what_would_ignore_the_cards_seen_is_refused(book, method):
    with pytest.raises(InputError, match="for a whole shoe"):
        getattr(book.blackjack().after_seeing("5 5"), method)()
