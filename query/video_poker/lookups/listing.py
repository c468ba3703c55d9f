"""Lists games with their returns: those of a book, and the families' generated schedules."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from enum import StrEnum
from typing import Any

from ....schemas.support.errors import InputError
from ....schemas.video_poker.model.lines import MAX_COINS
from ....schemas.video_poker.model.paytable import Paytable
from ....schemas.video_poker.tables.book_paytables import ultimate_x_ids
from ....schemas.video_poker.tables.layout import SUMMARIES, recipe_for
from ....schemas.video_poker.tables.schedules import SCHEDULES, schedules_recipe
from ...storage.store import PathText, Store
from ..parsing.changes import PaytableChanges, has_changes, with_changes
from ..parsing.hands import check_coins
from .finder import MachineFinder, names_a_file
from .machine import Machine, without_multipliers
from .results import GameSummary, summary_of
from .returns import game_return


class GameOrder(StrEnum):
    """What a list of games is sorted by."""

    GAME = "game"
    NAME = "name"
    RETURN = "return"
    VARIANCE = "variance"


class Wilds(StrEnum):
    """The wild cards that a listed game must have."""

    NONE = "none"
    DEUCES = "deuces"
    JOKERS = "jokers"


_SORT_KEYS: dict[GameOrder, Callable[[GameSummary], Any]] = {
    GameOrder.GAME: lambda game: game.game,
    GameOrder.NAME: lambda game: game.name.casefold(),
    GameOrder.RETURN: lambda game: -game.total_return,
    GameOrder.VARIANCE: lambda game: game.variance,
}
_HAS_WILDS: dict[Wilds, Callable[[GameSummary], bool]] = {
    Wilds.NONE: lambda game: not game.deuces_wild and not game.jokers,
    Wilds.DEUCES: lambda game: game.deuces_wild,
    Wilds.JOKERS: lambda game: game.jokers > 0,
}


def select_games(
    games: Iterable[GameSummary],
    min_return: float,
    max_variance: float | None,
    wilds: Wilds | None,
    order: GameOrder,
    reverse: bool,
) -> list[GameSummary]:
    """Return the games that pass every limit, sorted. A limit of None passes all."""
    passing = (
        game
        for game in games
        if game.total_return >= min_return
        and (max_variance is None or game.variance <= max_variance)
        and (wilds is None or _HAS_WILDS[wilds](game))
    )
    return sorted(passing, key=_SORT_KEYS[order], reverse=reverse)


def summarise(machine: Machine, coins: int) -> GameSummary:
    """Return one game's summary at a bet, solving the game if it is not stored."""
    paytable = without_multipliers(machine.paytable)
    returns = game_return(paytable, coins, machine.combinations(coins))
    return summary_of(paytable, coins, returns.total_return, returns.variance)


def summaries(
    finder: MachineFinder,
    store: Store,
    matching: PathText | None,
    coins: int,
    schedules: bool,
    changes: PaytableChanges,
) -> list[GameSummary]:
    """Return the summaries of the book's games, or of those that fit a name, a glass or a file.

    `schedules` adds the families' generated schedules. `changes` are made to every game listed.
    """
    coins = check_coins(coins)
    if schedules and (coins != MAX_COINS or has_changes(changes)):
        raise InputError("The schedules are listed as they are, at five coins. Name one to change.")
    if matching is not None and (
        names_a_file(matching) or matching in ultimate_x_ids(store.manifest)
    ):
        return [summarise(finder.machine(matching, changes), coins)]  # This refuses Ultimate X.
    plain = (game for game in finder.paytables() if not game.plays)
    stored = [game for game in plain if store.has_files_for(recipe_for(game))]
    games = stored
    if matching is not None or schedules:
        from ..parsing.names import games_to_list

        games = games_to_list(None if matching is None else str(matching), stored, schedules)
    by_id = {game.id: game for game in stored}
    generated = [game for game in games if by_id.get(game.id) != game]
    own = [game for game in games if by_id.get(game.id) == game]
    figures = {} if has_changes(changes) else _figures(store, own, generated, coins)
    found = [
        summary_of(game, coins, *figures[key])
        if (key := (game.id, game.glass())) in figures
        else summarise(finder.machine_for(with_changes(game, changes)), coins)
        for game in (*generated, *own)
    ]
    return [replace(each, generated=at < len(generated)) for at, each in enumerate(found)]


def _figures(
    store: Store, own: Sequence[Paytable], generated: Sequence[Paytable], coins: int
) -> dict[tuple[str, str], tuple[float, float]]:
    """Return the stored returns and variances of some games, by each game's id and glass."""
    rows = []
    if generated and coins == MAX_COINS:
        columns = "game, pays, total_return, variance"
        rows += store.stored(schedules_recipe()).select(SCHEDULES, columns)
    own = [game for game in own if not store.does_without(recipe_for(game))]
    if glasses := {game.id: game.glass() for game in own}:
        source = store.source(list(map(recipe_for, own)), SUMMARIES)
        query = f"SELECT id, total_return, variance FROM {source} WHERE coins = ?"
        rows += ((key, glasses[key], *figures) for key, *figures in store.fetch(query, [coins]))
    return {(key, glass): (mean, variance) for key, glass, mean, variance in rows}
