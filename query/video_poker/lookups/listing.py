"""Lists games with their returns: those of a book, and the families' generated schedules."""

from collections.abc import Sequence
from dataclasses import replace

from ....schemas.support.errors import InputError
from ....schemas.video_poker.model.lines import MAX_COINS
from ....schemas.video_poker.model.paytable import Paytable
from ....schemas.video_poker.tables.book_paytables import ultimate_x_ids
from ....schemas.video_poker.tables.layout import SUMMARIES, recipe_for
from ....schemas.video_poker.tables.schedules import SCHEDULES, schedules_recipe
from ...storage.store import PathText, Store
from ..parsing.changes import PaytableChanges, any_change
from ..parsing.hands import check_coins
from .finder import MachineFinder, names_a_file
from .results import GameSummary, summary_of


def summaries(
    finder: MachineFinder,
    store: Store,
    matching: PathText | None,
    coins: int,
    schedules: bool,
    changes: PaytableChanges,
) -> list[GameSummary]:
    coins = check_coins(coins)
    if schedules and (coins != MAX_COINS or any_change(changes)):
        raise InputError("The schedules are listed as they are, at five coins. Name one to change.")
    if matching is not None and names_a_file(matching):
        return [finder.game(matching, coins, changes).summary()]
    if isinstance(matching, str) and matching in ultimate_x_ids(store.manifest):
        return [finder.game(matching, coins, changes).summary()]  # That says why it is refused.
    plain = (game for game in finder.paytables() if not game.plays)
    stored = [game for game in plain if store.has_files_for(recipe_for(game))]
    games = stored
    if matching is not None or schedules:
        from ..parsing.names import games_to_list

        games = games_to_list(None if matching is None else str(matching), stored, schedules)
    by_id = {game.id: game for game in stored}
    generated = [game for game in games if by_id.get(game.id) != game]
    own = [game for game in games if by_id.get(game.id) == game]
    figures = {} if any_change(changes) else _figures(store, own, generated, coins)
    found = [
        summary_of(game, coins, *figures[key])
        if (key := (game.id, game.glass())) in figures
        else finder.game_of(game, coins, changes).summary()
        for game in (*generated, *own)
    ]
    return [replace(each, generated=at < len(generated)) for at, each in enumerate(found)]


def _figures(
    store: Store, own: Sequence[Paytable], generated: Sequence[Paytable], coins: int
) -> dict[tuple[str, str], tuple[float, float]]:
    """The returns and variances that need no solving, by id and glass."""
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
