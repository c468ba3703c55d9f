"""Python, SQL and the site's JavaScript parse one corpus of spellings alike."""

from contextlib import suppress

import pytest
from hypothesis import given, strategies as st

from oddsbook.query import InputError
from oddsbook.query.parsing.cards import card_words, parse_cards
from oddsbook.query.site.assembly import cards_script
from oddsbook.schemas import card_macros
from oddsbook.schemas.card_grammar import LOOK_ALIKES
from oddsbook.schemas.cards import JOKER, RANK_WORDS, pretty, spell
from oddsbook.schemas.catalogue import statement
from oddsbook.schemas.manifest import Manifest
from oddsbook.schemas.sql import literal
from oddsbook.schemas.support.database import attach_new, connect

from ...plain_client import ask, in_both_clients

SPELLINGS = [
    "Ah Ts Jk",
    "AhTsJk",
    "AH, 10S, JOKER",
    "ah;ts;jk",
    "A♥ 10♠ Joker",
    "A♥\ufe0f10♠\ufe0fjk",
    "\ufeff a♡\u00a0t♤\tjk\r\n",
    "['Ah', 'Ts', 'Jk']",
    "Ace of hearts, ten of spades, joker",
    "A of Hearts 10 of spades JK",
    "ace\u00a0of\u00a0hearts (ts) jk",
    '\u201cAh\u201d \u2018Ts\u2019 "Jk"',
    "\uff21\uff48\u3000\uff11\uff10\uff53\uff0c\uff2a\uff4b",
    "\uff41\uff43\uff45 of hearts/ts|jk",
    "\u200eA\u200bh\u2009T\u00ads-jo\u2060ker\u202c",
    "Ah\vTs\u2028Jk",
]
NOT_CARDS = [
    *("Ah K", "Ah 1s", "AhXKs", "11h", "A h", "A ♥", "1 0h", "J K", "jo ker", "Ah. Kh", "Ah+Kh"),
    *("ace", "jack 6", "ace of heart", "aceof hearts", "ace of heartsKh", "éace of hearts"),
    *("of clubs", "ace of  hearts", "\u00b2h", "\u0410h", "🂡", "constructor", "A\u0301h"),
]
CORPUS = {
    **dict.fromkeys(SPELLINGS, "Ah Ts Jk"),
    **dict.fromkeys(NOT_CARDS),
    **dict.fromkeys(["", " ", " , "], ""),
    **{f"{word} of clubs": f"{rank.upper()}c" for word, rank in RANK_WORDS.items()},
    "2♣ 2♦ 2♥ 2♠ 3♧ 3♢ 3♡ 3♤": "2c 2d 2h 2s 3c 3d 3h 3s",
    "4 of diamonds jk joker": "4d Jk Jk",
    "".join(LOOK_ALIKES): None,
}
"""Each text with its cards, or with None if it must be refused."""
PARSED = {text: [cards, card_words(text)] for text, cards in CORPUS.items()}
"""Each text's cards and words. Blackjack parses the words, so they too must be the same."""

IN_JAVASCRIPT = """(text) => {
  let cards = null;
  try {
    cards = spellings(text, new RegExp(CARD_GRAMMAR.CARD, "g"), "").join(" ");
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  return [cards, cardWords(text)];
}"""


def test_python_parses_the_corpus():
    parsed = dict.fromkeys(CORPUS)
    for text in CORPUS:
        with suppress(InputError):
            parsed[text] = " ".join(map(spell, parse_cards(text)))
    assert parsed == CORPUS
    assert card_words("Jack 6") == ["j", "6"]


@in_both_clients
def test_sql_parses_the_corpus(tmp_path, oldest):
    with connect() as database:
        attach_new(database, file := tmp_path / "cards.duckdb")
        database.execute("USE book")
        for macro in card_macros.RELATIONS:
            database.execute(statement(macro, Manifest({}, {})))
    texts = ", ".join(f"({literal(text)})" for text in CORPUS)
    query = f"SELECT text, normalize_cards(text), _card_words(text) FROM (VALUES {texts}) _(text)"
    [rows] = ask(file, query, oldest=oldest)
    assert {text: [cards, words.split()] for text, cards, words in rows} == PARSED


@pytest.mark.browser
def test_javascript_parses_the_corpus(browser):
    page = browser.new_page()
    page.add_script_tag(content=f"class Refusal extends Error {{}}\n{cards_script()}")
    assert {text: page.evaluate(IN_JAVASCRIPT, text) for text in CORPUS} == PARSED


def test_cards_may_come_as_a_list():
    assert parse_cards(["Ah", "10s", "Jk"]) == parse_cards("Ah Ts Jk")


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
