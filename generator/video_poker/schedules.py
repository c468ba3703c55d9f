"""Solves the return and the variance of every pay schedule of every family of games."""

from ...schemas.tables import Recipe
from ...schemas.video_poker.model.families import GameFamily
from ...schemas.video_poker.model.lines import MAX_COINS
from ...schemas.video_poker.tables.schedules import SCHEDULES
from ..solvers import Solution
from .sweep import returns_of


def solve(recipe: Recipe) -> Solution:
    """Return a row of `SCHEDULES` for each schedule of the families in a recipe."""
    rows = []
    for key, entry in recipe.inputs["families"].items():
        games = GameFamily(key, **entry).schedules
        for game, (mean, variance) in zip(games, returns_of(games, MAX_COINS), strict=True):
            names = {"game": game.id, "family": key, "name": game.name, "pays": game.glass()}
            rows.append({**names, "total_return": mean, "variance": variance})
    return {SCHEDULES: rows}
