"""The trainer's Textual application: its themes, and the keys that open its screens."""

from textual.app import App
from textual.theme import Theme

from ....schemas.support.errors import OddsbookError
from ...output.text import printable
from ..game import at_bet
from ..output.answers import return_answer
from .dialogs import HandScreen, HelpScreen, QuitDialog, ReportScreen, StatisticsScreen
from .options import OptionsScreen
from .session import TrainerSession
from .table import TableScreen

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


class Trainer(App[None]):
    """Shows a session in the terminal, starting with any `notices` for the player."""

    CSS_PATH = "templates/trainer.tcss"
    ENABLE_COMMAND_PALETTE = False

    def __init__(self, session: TrainerSession, notices: list[str]) -> None:
        super().__init__()
        self.session = session
        self._notices = notices

    def get_theme_variable_defaults(self) -> dict[str, str]:
        return _MACHINE.variables

    def on_mount(self) -> None:
        self.register_theme(_MACHINE)
        self.register_theme(_MONOCHROME)
        self._choose_theme()
        self.push_screen(TableScreen(self.session))
        for notice in self._notices:
            self.notify(notice, severity="warning", timeout=20, markup=False)

    def action_help(self) -> None:
        self.push_screen(HelpScreen())

    def action_hand(self) -> None:
        self.push_screen(HandScreen(self.session))

    def action_game(self) -> None:
        game = self.session.game
        self.push_screen(ReportScreen("game", lambda: return_answer(at_bet(game), game.returns())))

    def action_statistics(self) -> None:
        self.push_screen(StatisticsScreen(self.session))

    def action_options(self) -> None:
        self.push_screen(OptionsScreen(self.session), lambda _: self._choose_theme())

    def action_leave(self) -> None:
        self.push_screen(QuitDialog(), self._leave)

    def _leave(self, keep: bool | None) -> None:
        try:
            if keep is False:
                self.session.history.forget_this_run()
        except OddsbookError as error:
            self.notify(printable(str(error)), severity="error", markup=False)
        else:
            self.exit()

    def _choose_theme(self) -> None:
        is_plain = self.session.settings.monochrome or self.no_color
        self.theme = (_MONOCHROME if is_plain else _MACHINE).name
