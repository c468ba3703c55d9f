"""Decides what a build is to make: some parts of the book, some users' inputs, or everything."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple, Protocol, TypeAlias, cast

from ...schemas.contents import PARTS, recipes_for
from ...schemas.games import GAMES, Game
from ...schemas.manifest import Manifest, OwnInput
from ...schemas.support.errors import DamagedBookError
from ...schemas.tables import Recipe
from .store import PathText, Store

Inputs: TypeAlias = dict[str, Any]


class OwnInputHooks(Protocol):
    """The module `own_inputs`, in a game whose users store inputs of their own in the book."""

    def chosen(
        self, names: Sequence[PathText], store: Store, manifest: Manifest
    ) -> dict[str, Inputs | None]:
        """Return the keys that some names or files stand for, each with its inputs if a user's."""

    def recovered(self, root: Path, manifest: Manifest) -> dict[str, Inputs]:
        """Return the inputs that the manifest has lost, read from their copies in the book."""

    def stored(self, key: str, manifest: Manifest) -> OwnInput:
        """Return one input of the manifest, with its copy and its jobs."""


class Plan(NamedTuple):
    """The jobs that a build runs if they are stale, and the users' inputs that it keeps."""

    recipes: list[Recipe]
    own: list[OwnInput]
    is_whole: bool
    """Whether the plan leaves no game and no partition out."""


def plan_build(
    parts: Sequence[str], names: Mapping[Game, Sequence[PathText]], store: Store, everything: bool
) -> Plan:
    """Plan the build of some parts of the book. With no parts and no `names`, plan every game.

    `names` narrows a game to those ids or files. `everything` adds the jobs that otherwise wait for
    their first use.
    """
    given: set[str] = set()
    with store.mending():
        recorded = store.manifest
        manifest = Manifest(dict(recorded.entries), dict(recorded.own))
        for hooks in _hooks().values():
            _adopt(hooks.recovered(store.root, recorded), hooks, manifest)
        chosen = {game: _hooks()[game].chosen(names[game], store, manifest) for game in names}
    for game, found in chosen.items():
        own = {key: inputs for key, inputs in found.items() if inputs}
        _adopt(own, _hooks()[game], manifest)
        given.update(own)
    wanted = [name.strip().lower() for name in parts or (() if chosen else PARTS)]
    if everything:
        wanted += [relation.name for part in wanted for relation in PARTS.get(part, ())]
    recipes = recipes_for(wanted, manifest, chosen)
    for game in chosen.keys() - {recipe.game for recipe in recipes}:
        recipes += recipes_for([game.part], manifest, chosen)
    kept = [
        _with_earlier_version(hooks.stored(key, manifest), hooks, recorded)
        for hooks in _hooks().values()
        for key, inputs in manifest.own.items()
        if not chosen or key in given or inputs != recorded.own.get(key)
    ]
    return Plan(recipes, kept, not chosen and PARTS.keys() <= set(wanted))


def stored_input(key: str, manifest: Manifest) -> OwnInput:
    """Return the user's input that the manifest has under a key."""
    [hooks] = _hooks().values()
    return hooks.stored(key, manifest)


@cache
def _hooks() -> dict[Game, OwnInputHooks]:
    games = [game for game in GAMES if find_spec(game.module_name("query", "own_inputs"))]
    assert len(games) <= 1, "Book format 1 has one list of users' inputs, for one game."
    return {game: cast(OwnInputHooks, game.load("query", "own_inputs")) for game in games}


def _with_earlier_version(own: OwnInput, hooks: OwnInputHooks, recorded: Manifest) -> OwnInput:
    """Return an input with the version that it replaces as its `earlier`."""
    if recorded.own.get(own.key) == own.inputs:
        return replace(own, earlier=own)
    with suppress(DamagedBookError):
        if own.key in recorded.own:
            return replace(own, earlier=hooks.stored(own.key, recorded))
    return own


def _adopt(own: Mapping[str, Inputs], hooks: OwnInputHooks, manifest: Manifest) -> None:
    """Plan with these inputs, and without the jobs that were made from what they replace."""
    for key, inputs in own.items():
        manifest.own[key] = inputs
        for name in hooks.stored(key, Manifest(own={key: inputs})).jobs:
            manifest.entries.pop(name, None)
