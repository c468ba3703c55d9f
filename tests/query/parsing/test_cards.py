import pytest
from hypothesis import given, strategies as st

from oddsbook.query import InputError
from oddsbook.query.parsing.cards import parse_cards
from oddsbook.schemas.cards import JOKER, pretty, spell

SPELLINGS = [
    "Ah Ts Jk",
    "AhTsJk",
    "AH, 10S, JOKER",
    "ah;ts;jk",
    "A♥ 10♠ Joker",
    "A♥\ufe0f10♠\ufe0fjk",
    "\ufeff a♡\u00a0t♤\tjk\r\n",
    "['Ah', 'Ts', 'Jk']",
    ["Ah", "10s", "Jk"],
    "Ace of hearts, ten of spades, joker",
]


@pytest.mark.parametrize("text", SPELLINGS)
def test_ordinary_spellings(text):
    assert [spell(card) for card in parse_cards(text)] == ["Ah", "Ts", "Jk"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Ah A♥", "A♥ appears twice"),
        ("Ah K", '"k" in "Ah K" is not a card'),
        ("Ah 1s", "not a card"),
        ("AhXKs", "not a card"),
        ([1, 2], "as text"),
    ],
)
def test_mistakes_are_named(text, message):
    with pytest.raises(InputError, match=message):
        parse_cards(text)


@given(st.lists(st.integers(0, JOKER), unique=True, max_size=7), st.sampled_from(["", " ", ", "]))
def test_whatever_is_shown_can_be_typed_back(cards, separator):
    assert parse_cards(separator.join(map(spell, cards))) == tuple(cards)
    assert parse_cards(separator.join(pretty(spell(card)) for card in cards)) == tuple(cards)
