"""The paytables that have an id: the stock ones, and those that a user stored in a book."""

import tomllib
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from urllib.parse import quote

from ...manifest import MANIFEST_FILE, Manifest
from ...support.errors import DamagedBookError, InputError
from ...tables import Recipe
from ..tables.layout import MENDED_GAMES, recipe_for
from ..tables.strategy import stored_card_recipe
from .paytable import Paytable

OWN_FOLDER = "paytables"

_STOCK_FOLDER = Path(__file__).parent / "stock"


@cache
def stock_ids() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in _STOCK_FOLDER.glob("*.toml")))


@cache
def stock_paytable(game_id: str) -> Paytable:
    # The tests check these files as they would a user's, so a lookup need not.
    text = (_STOCK_FOLDER / f"{game_id}.toml").read_text(encoding="utf-8")
    return Paytable.from_document(game_id, tomllib.loads(text, parse_float=str))


def card_recipe_for(paytable: Paytable) -> Recipe:
    """Return the job of a game's stored card, which an older release may have from other pays."""
    return replace(stored_card_recipe(paytable), inputs_mended=paytable.id in MENDED_GAMES)


def ultimate_x_ids(manifest: Manifest) -> list[str]:
    """Return the ids of the stored games that have multipliers, which only Ultimate X counts."""
    return [game_id for game_id, document in manifest.own.items() if document.get("plays")]


def own_path(game_id: str) -> str:
    """Where a book keeps its copy of a user's paytable."""
    return f"{OWN_FOLDER}/{quote(game_id, safe='')}.toml"


def paytable_by_id(game_id: str, manifest: Manifest) -> Paytable:
    if game_id not in manifest.own:
        return stock_paytable(game_id)
    with suppress(InputError, KeyError, TypeError, AttributeError):
        paytable = Paytable.from_document(game_id, manifest.own[game_id])
        # A paytable and its jobs enter the manifest together, so one of them must vouch for it.
        recipes = recipe_for(paytable), stored_card_recipe(paytable)
        jobs = [(manifest.entries[r.name], r) for r in recipes if r.name in manifest.entries]
        if not jobs or any(entry.has_the_inputs_of(recipe) for entry, recipe in jobs):
            return paytable
    raise DamagedBookError(
        f"The book's {MANIFEST_FILE} is damaged at the paytable {game_id}. `oddsbook build` mends "
        "it from its copy. If that is lost or edited too, store it again with --paytable FILE."
    )


def all_ids(manifest: Manifest) -> list[str]:
    """A game that a user stored keeps its id, should a later release stock one of that name."""
    return list(dict.fromkeys([*stock_ids(), *manifest.own]))


def all_paytables(manifest: Manifest) -> list[Paytable]:
    return [paytable_by_id(game_id, manifest) for game_id in all_ids(manifest)]
