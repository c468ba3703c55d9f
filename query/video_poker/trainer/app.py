"""The video poker trainer's application, with the keys that open its screens."""

from pathlib import Path
from typing import ClassVar

from textual.types import CSSPathType

from ...trainer.app import STYLESHEET, TrainerFrame
from ...trainer.screens import ReportScreen
from ..game import at_bet
from ..output.answers import return_answer
from .dialogs import HELP, HandScreen, StatisticsScreen
from .options import OptionsScreen
from .session import TrainerSession
from .table import TableScreen


class Trainer(TrainerFrame):
    """Shows a session in the terminal, starting with any `notices` for the player."""

    CSS_PATH: ClassVar[CSSPathType | None] = [STYLESHEET, Path("templates/machine.tcss")]

    def __init__(self, session: TrainerSession, notices: list[str]) -> None:
        super().__init__(session.history, HELP, notices)
        self.session = session

    def on_mount(self) -> None:
        self._choose_theme()
        self.push_screen(TableScreen(self.session))

    def action_hand(self) -> None:
        self.push_screen(HandScreen(self.session))

    def action_game(self) -> None:
        game = self.session.game
        self.push_screen(ReportScreen("game", lambda: return_answer(at_bet(game), game.returns())))

    def action_statistics(self) -> None:
        self.push_screen(StatisticsScreen(self.session))

    def action_options(self) -> None:
        self.push_screen(OptionsScreen(self.session), lambda _: self._choose_theme())

    def _choose_theme(self) -> None:
        self.choose_theme(monochrome=self.session.settings.monochrome)
