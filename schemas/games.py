"""The one list of games. Shared code knows a game only from here, and loads it at its first use."""

from importlib import import_module
from types import ModuleType
from typing import NamedTuple


class Game(NamedTuple):
    """One game of the book, and the names by which shared code finds its modules."""

    folder: str
    """The game's folder in each of `schemas`, `generator` and `query`."""
    part: str
    """The game's command, its name in `oddsbook build`, and the first word of its SQL names."""
    title: str

    def module_name(self, top: str, name: str) -> str:
        return f"oddsbook.{top}.{self.folder}.{name}"

    def load(self, top: str, name: str) -> ModuleType:
        """Import a module by which the game plugs in. docs/architecture.md lists them."""
        return import_module(self.module_name(top, name))


GAMES = (
    Game("video_poker", "vp", "Video poker"),
    Game("holdem", "holdem", "Hold'em"),
    Game("blackjack", "bj", "Blackjack"),
)


def game_in(folder: str) -> Game:
    """Return the entry of `GAMES` whose `folder` is the one given, such as `blackjack`."""
    return next(game for game in GAMES if game.folder == folder)
