"""The SQL with which every game reads users' cards."""

from .cards import RANK_WORDS
from .sql import Definition

_RANKS_IN_LETTERS = "\n    ".join(
    rf".regexp_replace('\b{word}\b', '{rank}', 'g')" for word, rank in RANK_WORDS.items()
)
CARD_WORDS = Definition(
    "_card_words",
    "Typed cards in lower case, with ranks and suits as letters and single spaces between words.",
    rf"""(CASE WHEN regexp_matches(_typed::VARCHAR, '(?i)[eino]') THEN lower(_typed::VARCHAR)
    {_RANKS_IN_LETTERS}
    .regexp_replace(' of (?:(c)lub|(d)iamond|(h)eart|(s)pade)s', '\1\2\3\4', 'g')
  ELSE lower(_typed::VARCHAR) END)
  .regexp_replace('[\p{{Cf}}\x{{FE0E}}\x{{FE0F}}]', '', 'g')
  .translate('♣♦♥♠♧♢♡♤', 'cdhscdhs')
  .regexp_replace('[\s\pZ,;|/\-\[\]()''"\x{{2018}}-\x{{201D}}]+', ' ', 'g')""",
    parameters=("_typed",),
)

PLAIN_CARDS = Definition(
    "_plain_cards",
    "Typed cards run together, like ahtcjk. The usual spellings take a short cut.",
    """(CASE WHEN regexp_full_match(_typed::VARCHAR, '(?i)[0-9acdhjkqst ]*')
  THEN lower(_typed::VARCHAR) ELSE _card_words(_typed).replace('joker', 'jk') END)
  .replace(' ', '').replace('10', 't')""",
    (CARD_WORDS,),
    ("_typed",),
)

CARD_LIST = Definition(
    "_card_list",
    "Typed cards as a list like [Ah, Tc, Jk], or NULL if they are not cards.",
    """list_transform([_plain_cards(_typed)], lambda _plain:
  CASE WHEN regexp_full_match(_plain, '(jk|[2-9tjqka][cdhs])*') THEN list_transform(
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
