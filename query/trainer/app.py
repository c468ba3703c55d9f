"""The Textual application behind every trainer: its themes, its help and how it is left."""

import sys
from pathlib import Path
from typing import ClassVar

from textual.app import App
from textual.theme import Theme
from textual.types import CSSPathType

from ...schemas.support.errors import InputError, OddsbookError
from ..output.text import printable
from .history import HistoryFile
from .screens import HelpScreen, QuitDialog

STYLESHEET = Path(__file__).parent / "templates" / "trainer.tcss"

_MACHINE = Theme(
    "machine",
    primary="#3a6fd8",
    accent="#ffd75f",
    foreground="#f2f2f2",
    background="#0a1458",
    surface="#16227a",
    panel="#060c3a",
    success="#87e787",
    warning="#ffd75f",
    error="#ff8787",
    variables={"red-suit": "#c00020"},
)
_MONOCHROME = Theme(
    "monochrome",
    primary="#808080",
    accent="#ffffff",
    foreground="#e0e0e0",
    background="#000000",
    surface="#262626",
    panel="#1c1c1c",
    success="#ffffff",
    warning="#ffffff",
    error="#ffffff",
    variables={"red-suit": "#000000"},
)


class TrainerFrame(App[None]):
    """Keeps a history, and starts with any `notices` for the player. A subclass adds its screen."""

    CSS_PATH: ClassVar[CSSPathType | None] = STYLESHEET
    ENABLE_COMMAND_PALETTE = False

    def __init__(self, history: HistoryFile, help_text: str, notices: list[str]) -> None:
        super().__init__()
        self._history, self._help_text, self._notices = history, help_text, notices
        self.register_theme(_MACHINE)
        self.register_theme(_MONOCHROME)

    def play(self) -> None:
        """Run the trainer until the player leaves it."""
        self.run()
        if self.return_code:
            raise SystemExit(self.return_code)

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return _MACHINE.variables

    def on_mount(self) -> None:
        for notice in self._notices:
            self.notify(notice, severity="warning", timeout=20, markup=False)

    def choose_theme(self, *, monochrome: bool = False) -> None:
        self.theme = (_MONOCHROME if monochrome or self.no_color else _MACHINE).name

    def action_help(self) -> None:
        self.push_screen(HelpScreen(self._help_text))

    def action_leave(self) -> None:
        self.push_screen(QuitDialog(), self._leave)

    def _leave(self, keep: bool | None) -> None:
        try:
            if keep is False:
                self._history.forget_this_run()
        except OddsbookError as error:
            self.notify(printable(str(error)), severity="error", markup=False)
        else:
            self.exit()


def check_terminal(instead: str) -> None:
    """Refuse to start without a terminal, and name the command to try `instead`."""
    if not (sys.stdin.isatty() and sys.stderr.isatty()):
        raise InputError(f"The trainer needs a terminal. Without one, try `oddsbook {instead}`.")
