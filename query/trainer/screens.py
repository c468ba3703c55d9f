"""The screens that open over any trainer: help, reports and questions."""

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

from ...schemas.support.arguments import as_path
from ...schemas.support.errors import OddsbookError
from ..output.answer import Answer
from ..output.terminal import renderables
from ..output.text import printable
from .reports import save_report

_BACK = Binding("escape", "app.pop_screen", "Back")


class HelpScreen(Screen[None]):
    """Shows a text that lists the keys."""

    BINDINGS: ClassVar[list[BindingType]] = [_BACK, Binding("f1,q", "app.pop_screen", show=False)]

    def __init__(self, text: str) -> None:
        super().__init__()
        self._text = text

    def compose(self) -> ComposeResult:
        yield VerticalScroll(Static(Text(self._text)))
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
            yield Static("Keep this run's results? Escape plays on.")
            yield Horizontal(Button("Yes (y)", id="keep"), Button("No (n)"))

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.dismiss(event.button.id == "keep")
