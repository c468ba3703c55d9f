"""The screens that open over the table: reports, help and questions."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import ClassVar

from rich.console import Group
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.screen import ModalScreen, Screen
from textual.widgets import Button, Footer, Input, Static

from ....schemas.support.arguments import as_path
from ....schemas.support.errors import OddsbookError
from ...output.answer import Answer
from ...output.terminal import renderables
from ...output.text import printable
from ..game import advise, at_bet
from ..output.answers import hand_answer
from .reports import export_log, play_so_far, save_report
from .session import TrainerSession

_BACK = Binding("escape", "app.pop_screen", "Back")
_EXAMPLE_HAND = "4s 4d 7c 8c 9c"
_HELP = """\
Playing
  space, enter   Deal, then draw          1 to 5, click   Hold or release a card
  b, up, down    Bet 1 to 5 coins         m               Next mode

Modes
  warn           After a wrong hold, shows the right one and the card's line.
  coach          Shows the right hold first.
  no-draw        Only decisions count; no credits move.
  drill          Close decisions and your own past mistakes, without a draw.
  autoplay       Plays perfectly, slow or fast. Space starts and stops it.

Screens
  h   All 32 holds of the last deal, or of any hand that you type
  g   The game's frequencies and return
  s   Your play so far, and the log of hands for `oddsbook vp review`
  o   The game, its pays, your credits, sound and colour
  q   Quit, with or without this run's statistics

An error is minor if it gives up at most 5% of the best EV, moderate up to
20%, and serious beyond. A hold that ties the best is right."""


class HelpScreen(Screen[None]):
    """Lists the keys and the modes."""

    BINDINGS: ClassVar[list[BindingType]] = [_BACK, Binding("f1,q", "app.pop_screen", show=False)]

    def compose(self) -> ComposeResult:
        yield VerticalScroll(Static(Text(_HELP)))
        yield Footer()


class ReportScreen(Screen[None]):
    """Shows an answer as the command line would print it, and can save it to a file."""

    BINDINGS: ClassVar[list[BindingType]] = [_BACK, Binding("f2", "save", "Save to a file")]
    AUTO_FOCUS = "VerticalScroll"

    def __init__(self, stem: str, answer: Callable[[], Answer]) -> None:
        super().__init__()
        self._stem = stem
        self._answer = answer

    def compose(self) -> ComposeResult:
        yield VerticalScroll(Static(id="report"))
        yield Footer()

    def on_resize(self) -> None:
        self._show()

    def action_save(self) -> None:
        question, save = "Save as .txt, .md, .csv or .json:", partial(save_report, self._answer)
        self.app.push_screen(FileDialog(question, f"{self._stem}.txt", save))

    def _show(self) -> None:
        report = self.query_one("#report", Static)
        try:
            report.update(Group(*renderables(self._answer(), self.size.width - 2)))
        except OddsbookError as error:
            report.update(Text(printable(str(error))))


class HandScreen(ReportScreen):
    """Shows all 32 holds of the last deal, or of a hand that the player types."""

    AUTO_FOCUS = "Input"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("up,pageup", "scroll(-1)", show=False),
        Binding("down,pagedown", "scroll(1)", "Scroll"),
    ]

    def __init__(self, session: TrainerSession) -> None:
        game, self._cards = session.game, session.last_deal or _EXAMPLE_HAND
        super().__init__(
            "hand",
            lambda: hand_answer(at_bet(game), advise(game, self._cards, needs_card=True), True),
        )

    def compose(self) -> ComposeResult:
        yield Input(self._cards, placeholder="Type any five cards, then enter", compact=True)
        yield from super().compose()

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self._cards = event.value
        event.input.select_all()
        self._show()

    def action_scroll(self, direction: int) -> None:
        self.query_one(VerticalScroll).scroll_relative(y=direction * self.size.height // 2)


class StatisticsScreen(ReportScreen):
    """Shows the play so far, and can export the log of hands."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("f3", "export", "Export the log of hands")]

    def __init__(self, session: TrainerSession) -> None:
        super().__init__("statistics", partial(play_so_far, session))
        self._export = partial(export_log, session)

    def action_export(self) -> None:
        self.app.push_screen(FileDialog("Export your hands as .csv:", "hands.csv", self._export))


class FileDialog(ModalScreen[None]):
    """Asks for a file's name and writes the file. It stays open if that fails."""

    BINDINGS: ClassVar[list[BindingType]] = [_BACK]

    def __init__(self, question: str, suggestion: str, write: Callable[[Path], None]) -> None:
        super().__init__()
        self._parts = Static(question), Input(suggestion), Static(id="error")
        self._write = write

    def compose(self) -> ComposeResult:
        yield Vertical(*self._parts, classes="dialog")

    def on_input_submitted(self, event: Input.Submitted) -> None:
        event.stop()
        path = Path(event.value.strip())
        try:
            self._write(path)
        except OddsbookError as error:
            self.query_one("#error", Static).update(Text(printable(str(error))))
        else:
            self.notify(printable(f"Wrote {as_path(path, 'A file').absolute()}"), markup=False)
            self.dismiss()


class QuitDialog(ModalScreen[bool]):
    """Asks whether to keep this run's statistics, and returns the answer."""

    BINDINGS: ClassVar[list[BindingType]] = [
        _BACK,
        Binding("y,q", "dismiss(True)"),
        Binding("n", "dismiss(False)"),
    ]

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog"):
            yield Static("Keep this run's statistics and credits? Escape plays on.")
            yield Horizontal(Button("Yes (y)", id="keep"), Button("No (n)"))

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.dismiss(event.button.id == "keep")
