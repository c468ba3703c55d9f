"""The SQL with which every game parses users' cards, generated from `card_grammar.py`."""

import re

from .card_grammar import CARD, IN_WORDS, INVISIBLE_MARKS, LOOK_ALIKES, SEPARATORS
from .cards import SUIT_SYMBOLS, SUITS
from .sql import Definition, literal, text_list


def for_re2(pattern: str) -> str:
    """Return one of the grammar's patterns as an SQL constant."""
    return literal(re.sub(r"\\u([0-9a-f]{4})", r"\\x{\1}", pattern))


def _replace_all(pattern: str, replacement: str) -> str:
    """Return a chained call that replaces every match of one of the grammar's patterns."""
    return f".regexp_replace({for_re2(pattern)}, {literal(replacement)}, 'g')"


def plain_letters(text: str) -> str:
    """Return SQL for a lower-case `text` with its look-alikes and its words made plain letters.

    Each pattern slows the planning of every lookup. So one marks the edges of all words, with an X,
    and `replace` does the rest. Most text can skip that, since every word but jack has e, i or o.
    """
    odd, plain = "".join(LOOK_ALIKES) + INVISIBLE_MARKS, "".join(LOOK_ALIKES.values())
    words = text_list(re.sub(r"\b", "X", word) for word in IN_WORDS)
    return f"""CASE WHEN regexp_matches({text}, '[^ -~{SUIT_SYMBOLS}]|[eio]|jack')
  THEN replace(list_reduce({words},
    lambda _so_far, _word, _at: replace(_so_far, _word, '{"".join(IN_WORDS.values())}'[_at]),
    regexp_replace(translate({text}, {literal(odd)}, {literal(plain)}), '\\b', 'X', 'g')), 'X', '')
  ELSE translate({text}, '{SUIT_SYMBOLS}', '{SUITS}') END"""


CARD_WORDS = Definition(
    "_card_words",
    "Typed cards in lower case, with ranks and suits as letters and single spaces between words.",
    f"({plain_letters('lower(_typed::VARCHAR)')})\n  {_replace_all(SEPARATORS, ' ')}",
    parameters=("_typed",),
)

_CLOSE_UP_CARDS = _replace_all(f"^ | ?({CARD}) ?", r"\1")
PLAIN_CARDS = Definition(
    "_plain_cards",
    "Typed cards run together, like ahtcjk. Words that are not cards keep the spaces between them. "
    "The usual spellings take a short cut.",
    f"""(CASE WHEN regexp_full_match(_typed::VARCHAR, '(?i)(?:{CARD}| )*')
  THEN lower(_typed::VARCHAR).replace(' ', '') ELSE _card_words(_typed){_CLOSE_UP_CARDS} END)
  .replace('joker', 'jk').replace('10', 't')""",
    (CARD_WORDS,),
    ("_typed",),
)

CARD_LIST = Definition(
    "_card_list",
    "Typed cards as a list like [Ah, Tc, Jk], or NULL if they are not cards.",
    f"""list_transform([_plain_cards(_typed)], lambda _plain:
  CASE WHEN regexp_full_match(_plain, '(?:{CARD})*') THEN list_transform(
    regexp_extract_all(_plain, '..'), lambda _card: upper(_card[1]) || _card[2]) END)[1]""",
    (PLAIN_CARDS,),
    ("_typed",),
)

_NORMALIZE = Definition(
    "normalize_cards",
    "Typed cards in the book's spelling and in their own order, like `Ah Tc`. NULL if they are "
    "not cards, or if one is there twice.",
    # DuckDB 1.4 joins an empty list into NULL.
    """list_transform([_card_list(text)], lambda _cards: CASE
  WHEN list_unique(list_append(_cards, 'Jk')) - 1
    = len(list_filter(_cards, lambda _card: _card <> 'Jk'))
  THEN coalesce(array_to_string(_cards, ' '), '') END)[1]""",
    (CARD_LIST,),
    ("text",),
    example="SELECT normalize_cards('A♥, 10C')",
)

RELATIONS = (CARD_WORDS, PLAIN_CARDS, CARD_LIST, _NORMALIZE)
