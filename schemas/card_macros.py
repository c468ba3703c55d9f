"""The SQL with which every game parses users' cards, generated from `card_grammar.py`."""

import re

from .card_grammar import CARD, INVISIBLE, LOOK_ALIKES, SEPARATORS, SUIT_WORDS
from .cards import RANK_WORDS, SUIT_SYMBOLS, SUITS
from .sql import Definition, literal


def _replace_all(pattern: str, replacement: str) -> str:
    """Return a chained call that replaces every match of one of the grammar's patterns."""
    for_re2 = re.sub(r"\\u([0-9a-f]{4})", r"\\x{\1}", pattern)
    return f".regexp_replace({literal(for_re2)}, {literal(replacement)}, 'g')"


def _words_to_letters() -> str:
    """Return the calls that turn ranks and suits in words into letters.

    Each call adds to the time that DuckDB takes to plan a lookup. So the words that stand for
    their own initial share one call, which keeps that initial.
    """
    digits = {word: rank for word, rank in RANK_WORDS.items() if rank.isdigit()}
    initials = {word: rank for word, rank in RANK_WORDS.items() if word not in digits} | SUIT_WORDS
    captured = (word.replace(letter, f"({letter})", 1) for word, letter in initials.items())
    every_capture = "".join(rf"\{group + 1}" for group in range(len(initials)))
    calls = [_replace_all(rf"\b{word}\b", digit) for word, digit in digits.items()]
    calls.append(_replace_all(rf"\b(?:{'|'.join(captured)})\b", every_capture))
    return "\n    ".join(calls)


_NEEDS_EVERY_STEP = f"(?i)[^ -~{SUIT_SYMBOLS}]| of |{'|'.join(RANK_WORDS)}"
CARD_WORDS = Definition(
    "_card_words",
    "Typed cards in lower case, with ranks and suits as letters and single spaces between words.",
    f"""(CASE WHEN regexp_matches(_typed::VARCHAR, '{_NEEDS_EVERY_STEP}')
  THEN lower(_typed::VARCHAR)
    {_replace_all(INVISIBLE, "")}
    .translate({literal("".join(LOOK_ALIKES))}, {literal("".join(LOOK_ALIKES.values()))})
    {_words_to_letters()}
  ELSE lower(_typed::VARCHAR).translate('{SUIT_SYMBOLS}', '{SUITS}') END)
  {_replace_all(SEPARATORS, " ")}""",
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
