"""The paytables that have an id: the stock ones, and those that a user stored in a book."""

import json
from contextlib import suppress
from functools import lru_cache
from urllib.parse import quote

from ...manifest import MANIFEST_FILE, Manifest, is_as_sealed
from ...support.errors import DamagedBookError, InputError
from ..model.paytable import Paytable
from ..model.stock_games import stock_ids, stock_paytable

OWN_FOLDER = "paytables"


def ultimate_x_ids(manifest: Manifest) -> list[str]:
    """Return the ids of the stored games that have multipliers, which only Ultimate X counts."""
    return [game_id for game_id, document in manifest.own.items() if document.get("plays")]


def own_path(game_id: str) -> str:
    """Return the path, within a book, of its copy of a user's paytable."""
    return f"{OWN_FOLDER}/{quote(game_id, safe='')}.toml"


def paytable_by_id(game_id: str, manifest: Manifest) -> Paytable:
    """Return the user's stored paytable with this id, or else the stock one."""
    if game_id not in manifest.own:
        return stock_paytable(game_id)
    if is_as_sealed(inputs := manifest.own[game_id]):
        with suppress(InputError, KeyError, TypeError, AttributeError):
            return _parsed(game_id, json.dumps(inputs))
    raise DamagedBookError(
        f"The book's {MANIFEST_FILE} is damaged at the paytable {game_id}. `oddsbook build` mends "
        "it from its copy. If that is lost or edited too, store it again with --paytable FILE."
    )


@lru_cache(maxsize=4096)  # A build asks for each of a user's hundreds of paytables several times.
def _parsed(game_id: str, document: str) -> Paytable:
    return Paytable.from_document(game_id, json.loads(document))


def all_ids(manifest: Manifest) -> list[str]:
    """Return the stock ids, then the user's. An id that is both means the user's game."""
    return list(dict.fromkeys([*stock_ids(), *manifest.own]))


def all_paytables(manifest: Manifest) -> list[Paytable]:
    return [paytable_by_id(game_id, manifest) for game_id in all_ids(manifest)]
