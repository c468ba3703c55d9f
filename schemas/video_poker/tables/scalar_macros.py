"""The scalar macros of video poker: cards, holds and games' names.

As in `cards` and `hands`, a card is 13 * suit + rank, 52 is the joker, and 8191 masks one suit.
"""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from math import comb, perm

from ...card_macros import PLAIN_CARDS
from ...cards import DECK_SIZE, SUIT_COUNT, spell
from ...manifest import Manifest
from ...sql import Definition, Relation, constant, literal, sql_file
from ...support.errors import DamagedBookError
from ..model.hands import HAND_SIZE
from ..model.log_columns import ALL_HELD, HOLD_MASK, KEPT_MARKS, NOTHING_HELD
from ..model.stock_games import stock_ids, stock_paytable
from . import book_paytables
from .layout import PLAYS

_SPELLINGS = list(map(spell, range(DECK_SIZE + 1)))
CARDS_TEXT = "".join(_SPELLINGS).lower()
_MASKS = [f"_suit_{suit}" for suit in range(SUIT_COUNT)]
_JOKERS_BY_SUIT_CLASSES = {134_459: 0, 150_891: 1, 152_646: 2}
_LEFT_IN_THE_DECK = [DECK_SIZE + jokers - HAND_SIZE for jokers in range(3)]
_WEIGHTS = [
    perm(left, HAND_SIZE) // comb(left, HAND_SIZE - held)
    for left in _LEFT_IN_THE_DECK
    for held in range(HAND_SIZE + 1)
]


def _helper(name: str, parameters: str, doc: str, sql: str = "", *needs: Relation) -> Definition:
    """Return an internal macro. Without `sql`, its body is the file of its name in `sql/`."""
    body = sql or sql_file(__package__, name)
    return Definition(name, doc, body, needs, tuple(parameters.split(", ")))


def _game_id_sql(manifest: Manifest) -> str:
    """Return the body of `vp_game_id`, which parses a name and looks it up in a list.

    Python settles every name beforehand, so SQL needs none of the rules for choosing a game.
    """
    from ..model.name_grammar import GRAMMAR, parse_name
    from ..model.names import settled_names

    stock, own = list(map(stock_paytable, stock_ids())), []
    for game_id in manifest.own:
        with suppress(DamagedBookError):
            own.append(book_paytables.paytable_by_id(game_id, manifest))
    # A stock game whose id a user has taken is not in the book, and so its names find nothing.
    stock = [replace(game, id="") if game.id in manifest.own else game for game in stock]
    names = settled_names(stock)
    spellings = {game.name.lower(): game.id for game in own if parse_name(game.name) not in names}
    spellings |= {game.name.lower(): game.id for game in stock} | dict(GRAMMAR.nicknames)
    spellings |= {game.id.lower(): game.id for game in (*own, *stock)}
    names = settled_names([*stock, *own]) | names if own else names
    usual_first = sorted(names, key=lambda name: len(name.numbers))
    ids = {
        game_id: place for place, game_id in enumerate(book_paytables.all_ids(manifest), start=1)
    }
    places = defaultdict(int, ids)
    lists: dict[str, Iterable[object]] = {
        "ids": ids,
        "spellings": spellings,
        "names": usual_first,
        "abbreviations": GRAMMAR.abbreviations,
        "expansions": GRAMMAR.abbreviations.values(),
        "fillers": GRAMMAR.fillers,
        "variants": GRAMMAR.variants,
    }
    look_alikes, meant = map("".join, (GRAMMAR.look_alikes, GRAMMAR.look_alikes.values()))
    plain = f"translate(lower(name::VARCHAR), {literal(look_alikes)}, {literal(meant)})"
    for pattern, replacement in GRAMMAR.phrases.items():
        plain = f"regexp_replace({plain}, {literal(pattern)}, {literal(replacement)}, 'g')"
    return sql_file(
        __package__,
        "vp_game_id",
        plain_name=plain,
        token=literal(GRAMMAR.token),
        **{name: _split_list(items) for name, items in lists.items()},
        spelled_games=f"({_split_list(places[game] for game in spellings.values())}::INT[])",
        named_games=f"({_split_list(places[names[name]] for name in usual_first)}::INT[])",
    )


def _jokers_sql(manifest: Manifest) -> str:
    """Return the body of `_vp_jokers`, which tells a game's deck by its number of stored plays.

    A game of Ultimate X counts as not built, since the lookups would ignore its multipliers.
    """
    rows = {file.path: file.rows for file in manifest.files_of(PLAYS)}
    ultimate_x = book_paytables.ultimate_x_ids(manifest)
    games = [game for game in book_paytables.all_ids(manifest) if game not in ultimate_x]
    jokers = (_JOKERS_BY_SUIT_CLASSES.get(rows.get(PLAYS.path(game), 0), "") for game in games)
    return f"try_cast({_split_list(jokers)}[list_position({_split_list(games)}, _game)] AS INT)"


def _split_list(items: Iterable[object]) -> str:
    """Return SQL for a list of texts. DuckDB splits one text far faster than it parses many."""
    texts, separator = list(map(str, items)), "|"
    while any(separator in text for text in texts):
        separator = f"<{separator}>"
    return f"string_split({literal(separator.join(texts))}, {literal(separator)})"


def _for_each_card(between: str, template: str) -> str:
    """Return SQL written out for each of five cards, which DuckDB runs faster than a lambda."""
    return between.join(template.format(at=at + 1) for at in range(HAND_SIZE))


def _key_sql() -> str:
    """Return SQL for a class key. Its sorting network is several times as fast as a list sort."""
    a, b, c, d = _MASKS
    middle = (
        f"greatest(least({a}, {b}), least({c}, {d})), least(greatest({a}, {b}), greatest({c}, {d}))"
    )
    return (
        f"least({a}, {b}, {c}, {d})\n  + (least({middle}) << 13)\n  + (greatest({middle}) << 26)\n"
        f"  + (greatest({a}, {b}, {c}, {d}) << 39) + ((_bits >> 52) << 52)"
    )


def _suits_sql() -> str:
    """Return SQL for each suit's first bit in the key. Of equal suits, the earlier is lower."""
    below = (
        " + ".join(
            f"({other} {'<=' if at < suit else '<'} {mask})::INT"
            for at, other in enumerate(_MASKS)
            if at != suit
        )
        for suit, mask in enumerate(_MASKS)
    )
    return "[" + ",\n  ".join(f"13 * ({each})" for each in below) + "]"


KEY_PARTS = {
    "masks": ", ".join(f"(_bits >> {13 * at}) & 8191 AS {name}" for at, name in enumerate(_MASKS)),
    "key": _key_sql(),
    "suits": _suits_sql(),
}
"""Three pieces of SQL that work out a suit class from a column `_bits`.

`masks` selects the four suit masks. From those columns, `key` is the class's key and `suits` is
where each suit lies in it. Selecting the masks only once saves milliseconds of planning.
"""

GAME_ID = Definition(
    "vp_game_id",
    "The id of the game that a name means, as `--game` reads it. NULL if it fits none or several.",
    _game_id_sql,
    parameters=("name",),
    when_keyed="name::VARCHAR",
    example="SELECT vp_game_id('FPDW'), vp_game_id('9/6 Jacks')",
)
GAME_OR_NONE = _helper(
    "_vp_game_or_none",
    "_name",
    "The id that vp_game_id finds, or an empty text, which unlike NULL equals itself.",
    "coalesce(vp_game_id(_name), '')",
    GAME_ID,
)
JOKERS = Definition(
    "_vp_jokers",
    "How many jokers a game has, or NULL if it is not built. A join would not tell: after a LIMIT "
    "is reached, DuckDB leaves rows unmatched.",
    _jokers_sql,
    parameters=("_game",),
)
COINS = _helper(
    "_vp_coins",
    "_typed",
    "A bet's text as 1 to 5 coins, or NULL if it is no bet.",
    "list_position([1, 2, 3, 4, 5], try_cast(replace(_typed, ',', '.') AS DOUBLE))::TINYINT",
)
SPELL = _helper("_vp_spell", "_card", "A card as text.", f"{_split_list(_SPELLINGS)}[_card + 1]")
HELD = _helper(
    "_vp_held",
    "_cards, _positions, _hold",
    "The text of those cards whose positions in the canonical hand are in a hold mask.",
    "CASE WHEN _hold IS NOT NULL THEN concat_ws(' ',\n  "
    + _for_each_card(
        ",\n  ", "CASE WHEN (_hold >> _positions[{at}]) & 1 = 1 THEN _vp_spell(_cards[{at}]) END"
    )
    + ") END",
    SPELL,
)
HELD_MASK = _helper(
    "_vp_held_mask",
    "_typed, _kept, _plain, _cards, _positions",
    "The mask of a typed hold, or NULL. _kept and _plain are the hold and hand as _plain_cards.",
    sql_file(
        __package__,
        "_vp_held_mask",
        each_kept=_for_each_card(
            "\n      + ",
            "((CASE WHEN _cards[{at}] = 52 AND list_position(_cards, 52) < {at}\n"
            "        THEN _kept LIKE '%jk%jk%'\n"
            "        ELSE contains(_kept, lower(_vp_spell(_cards[{at}])))\n"
            "      END)::INT << _positions[{at}])",
        ),
        nothing=constant(NOTHING_HELD),
        all=constant(ALL_HELD),
        mask=literal(HOLD_MASK),
        kept_marks=literal(KEPT_MARKS),
    ),
    PLAIN_CARDS,
    SPELL,
)
BITS = _helper(
    "_vp_bits",
    "_cards",
    "The sum of 1 << card over five cards: four 13-bit suit masks, then the number of jokers.",
    _for_each_card(" + ", "(1::BIGINT << _cards[{at}])"),
)
CANONICAL = _helper("_vp_canonical", "_key", "The cards of a key's canonical hand, in order.")
CARD_BITS = _helper(
    "_vp_card_bits",
    "_key",
    "1 << card for each card of a key's canonical hand.",
    "list_transform(_vp_canonical(_key), lambda _card: 1::BIGINT << _card)",
    CANONICAL,
)
IN_PLACE = _helper(
    "_vp_in_place",
    "_cards, _positions, _direction",
    "The hold mask of the cards that lie as in a royal from ten to ace (1) or ace to ten (-1).",
    "list_sum(list_transform(_cards, lambda _card, _at:\n"
    "  (_card % 13 = 10 + _direction * (_at - 3))::INT << _positions[_at]))::INT",
)
ROYAL_HOLDS = _helper(
    "_vp_royal_holds",
    "_key",
    "For each suit, the one hold that can draw its royal: just its cards from ten up.",
    "list_transform([8, 21, 34, 47], lambda _ten:\n"
    "  ((1 << bit_count((_key >> _ten) & 31)) - 1) << bit_count(_key % (1::BIGINT << _ten)))",
)
SEQUENCE_HOLDS = _helper(
    "_vp_sequence_holds",
    "_key, _cards, _positions, _ways",
    "The holds that can draw a royal in sequence, each once for every draw that does.",
    "flatten(list_transform([1, -1][:_ways], lambda _direction: list_filter(\n"
    "  _vp_royal_holds(_key),\n"
    "  lambda _hold: _hold & ~_vp_in_place(_cards, _positions, _direction) = 0)))",
    ROYAL_HOLDS,
    IN_PLACE,
)
SIGN = _helper(
    "_vp_sign",
    "_subset, _hold",
    "How the hands that contain a subset count for a hold, by inclusion-exclusion: 1, -1 or 0.",
    "(_subset & _hold = _hold)::INT * (1 - 2 * (bit_count(xor(_subset, _hold)) & 1))",
)
LESS_DISCARDS = _helper(
    "_vp_less_discards",
    "_by_subset",
    "The sums over each hold's draws, from those over the hands that contain each subset.",
    "CASE WHEN _by_subset IS NOT NULL THEN\n"
    "  list_reduce([_by_subset, [1], [2], [4], [8], [16]], lambda _so_far, _bit:\n"
    "    list_transform(_so_far, lambda _sum, _place: CASE WHEN (_place - 1) & _bit[1] = 0\n"
    "      THEN _sum - _so_far[_place + _bit[1]::INT] ELSE _sum END)) END",
)
WEIGHT = _helper(
    "_vp_weight",
    "_hold, _jokers",
    "The weight of one draw to a hold, which gives all 32 holds the same denominator.",
    f"({constant(_WEIGHTS)}::BIGINT[])[{HAND_SIZE + 1} * _jokers + bit_count(_hold) + 1]",
)
VALUE = _helper(
    "_vp_value",
    "_paid, _hold, _jokers, _extra, _sequence_holds",
    "A hold's EV as an integer, from what its draws pay and what a sequence pays on top.",
    "CASE WHEN _hold >= 0 THEN _paid::HUGEINT * _vp_weight(_hold, _jokers)\n"
    "  + CASE WHEN list_contains(_sequence_holds, _hold) THEN\n"
    "    _extra::HUGEINT * len(list_filter(_sequence_holds, lambda _try: _try = _hold))\n"
    "    * _vp_weight(_hold, _jokers) // factorial(5 - bit_count(_hold)) ELSE 0 END END",
    WEIGHT,
)

DEFINITIONS = (
    *(GAME_ID, GAME_OR_NONE, JOKERS, COINS, SPELL, HELD, HELD_MASK),
    *(BITS, CANONICAL, CARD_BITS, IN_PLACE),
    *(ROYAL_HOLDS, SEQUENCE_HOLDS, SIGN, LESS_DISCARDS, WEIGHT, VALUE),
)
