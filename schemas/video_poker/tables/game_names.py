"""How SQL finds the game that a name means.

Python settles every name beforehand, so SQL only brings a name into a standard form, its key, and
looks that up. It needs none of the rules for choosing a game.
"""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from ...manifest import Manifest
from ...sql import Definition, literal, sql_file, text_list
from ...support.errors import DamagedBookError
from ..model.stock_games import stock_ids, stock_paytable
from . import book_paytables

_WHOLE = "="
"""The mark that opens the key of an id, or of any other name that is not to be parsed."""


def _ids_by_key(manifest: Manifest) -> Mapping[str, str]:
    """Return the id that each key means. It is empty for a stock game whose id a user has taken."""
    return _ids_by_key_with(json.dumps(manifest.own))


@lru_cache(maxsize=1)
def _ids_by_key_with(own_inputs: str) -> Mapping[str, str]:
    from ..model.name_grammar import GRAMMAR, parse_name
    from ..model.names import settled_names, subsets

    manifest = Manifest(own=json.loads(own_inputs))
    stock, own = list(map(stock_paytable, stock_ids())), []
    for game_id in manifest.own:
        with suppress(DamagedBookError):
            own.append(book_paytables.paytable_by_id(game_id, manifest))
    stock = [replace(game, id="") if game.id in manifest.own else game for game in stock]
    names = settled_names(stock)
    spellings = {_plain(game.name): game.id for game in own if parse_name(game.name) not in names}
    spellings |= {_plain(game.name): game.id for game in stock} | dict(GRAMMAR.nicknames)
    ids = {_plain(game.id): game.id for game in (*own, *stock) if game.id}
    names = settled_names([*stock, *own]) | names if own else names
    wholes = {text: it for text, it in spellings.items() if names.get(parse_name(text)) != it} | ids
    # Only its case may set an id of an older book apart from that of a newer stock game.
    wholes |= {game.id: game.id for game in own if game.id not in ids.values()}
    return {
        **{_WHOLE + text: game_id for text, game_id in wholes.items()},
        **{
            " ".join([*sorted(name.family + name.variant + again), *name.numbers]): names[name]
            for name in sorted(names, key=lambda name: len(name.numbers))
            for again in subsets(name.variant)  # As in `full pay FPDW`, a word may come twice.
        },
    }


def _plain(text: str) -> str:
    """Return a whole name as SQL compares it."""
    from ..model.name_grammar import GRAMMAR

    return text.strip(" ").lower().translate(str.maketrans(dict(GRAMMAR.look_alikes)))


def _key_sql(manifest: Manifest) -> str:
    from ..model.name_grammar import GRAMMAR

    wholes = [key[1:] for key in _ids_by_key(manifest) if key.startswith(_WHOLE)]
    exact_ids = (literal(text) for text in wholes if text != _plain(text))
    look_alikes, meant = map("".join, (GRAMMAR.look_alikes, GRAMMAR.look_alikes.values()))
    plain = f"translate(lower(trim(_typed::VARCHAR)), {literal(look_alikes)}, {literal(meant)})"
    worded = "_plain_name"
    for pattern, replacement in GRAMMAR.phrases.items():
        worded = f"regexp_replace({worded}, {literal(pattern)}, {literal(replacement)}, 'g')"
    # A filler becomes an empty word, which sorts first and is trimmed away.
    expansions = dict.fromkeys(GRAMMAR.fillers, "") | {
        short: " ".join(word for word in words.split() if word not in GRAMMAR.fillers)
        for short, words in GRAMMAR.abbreviations.items()
    }
    return sql_file(
        __package__,
        "_vp_name_key",
        exact_ids="".join(f"WHEN _typed = {it} THEN '{_WHOLE}' || {it} " for it in exact_ids),
        spellings=literal(f"|{'|'.join(wholes)}|"),
        plain=plain,
        worded=worded,
        word=literal(GRAMMAR.word),
        number=literal(GRAMMAR.number),
        abbreviations=text_list(expansions),
        expansions=text_list(expansions.values()),
    )


def keys_and_ids(manifest: Manifest) -> tuple[str, str]:
    """Return SQL for a list of all the keys, and for a list of the id that each means."""
    meanings = {key: game_id for key, game_id in _ids_by_key(manifest).items() if game_id}
    places = {game_id: at for at, game_id in enumerate(dict.fromkeys(meanings.values()), start=1)}
    chosen = text_list(map(places.get, meanings.values()))
    keys = f"list_transform({text_list(meanings)}, lambda _key: md5_number_lower(_key))"
    return keys, f"list_select({text_list(places)}, {chosen}::INT[])"


def _game_id_sql(manifest: Manifest) -> str:
    keys, ids = keys_and_ids(manifest)
    return f"{ids}[list_position({keys}, _vp_name_key(name))]"


NAME_KEY = Definition(
    "_vp_name_key",
    "A game's name in its standard form, as a hash, which is quicker to search for than text.",
    _key_sql,
    parameters=("_typed",),
)

GAME_ID = Definition(
    "vp_game_id",
    "The id of the game that a name means, as `--game` reads it. NULL if it fits none or several.",
    _game_id_sql,
    (NAME_KEY,),
    ("name",),
    example="SELECT vp_game_id('FPDW'), vp_game_id('9/6 Jacks')",
)
