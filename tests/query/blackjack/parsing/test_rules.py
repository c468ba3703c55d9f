import pytest

from oddsbook.query import InputError
from oddsbook.query.blackjack.parsing.rules import parse_rules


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
def test_impossible_rules(rules, message):
    with pytest.raises(InputError, match=message):
        parse_rules(None, rules)
