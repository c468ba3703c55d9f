"""The screen on which the game, its pays and the other settings are changed."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Grid, Horizontal, VerticalScroll
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Checkbox, Footer, Input, Label, Select, Static

from ....schemas.support.errors import InputError, OddsbookError, quoted
from ....schemas.support.exact_numbers import read_number, write_number
from ....schemas.video_poker.model.lines import Kind
from ...output.text import printable
from .session import TrainerSession
from .settings import Settings


class OptionsScreen(Screen[None]):
    """Edits a draft of the settings, which the session takes only when they are applied."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "app.pop_screen", "Cancel"),
        Binding("f2", "apply", "Apply"),
        Binding("f4", "defaults", "Restore defaults"),
    ]
    AUTO_FOCUS = "#game"

    def __init__(self, session: TrainerSession) -> None:
        super().__init__()
        self._session = session
        self._draft = session.settings
        self._paytable = session.paytable

    def compose(self) -> ComposeResult:
        draft, paytable = self._draft, self._paytable
        names = {game.id: game.name for game in self._session.finder.paytables() if not game.plays}
        names = {draft.game: paytable.name} | names
        games = [(Text(printable(name)), game) for game, name in names.items()]
        menu = Select(games, value=draft.game, allow_blank=False, compact=True, id="game")
        with VerticalScroll(can_focus=False):
            yield _row("Game", menu)
            yield _row("Credits", _input(write_number(draft.credits), "credits"))
            if Kind.HIGH_PAIR in paytable.line_names:
                yield _row("Lowest high pair", _input(paytable.min_pair, "min-pair"))
            yield _switch_row("sound", "the bell, on an error", draft.sound)
            yield _switch_row("monochrome", "no colours", draft.monochrome)
            yield Label("Pays per coin. A changed pay holds at every bet.", classes="heading")
            with Grid(id="pays"):
                for at, line in enumerate(paytable.lines):
                    yield Label(Text(paytable.line_labels[at]))
                    yield _input(write_number(line.pays[-1]), f"pay-{at}")
        yield Static(id="error")
        yield Footer()

    async def on_select_changed(self, event: Select.Changed) -> None:
        if event.value == self._draft.game:
            return
        try:
            typed = self._edited()
        except InputError:
            typed = self._draft
        await self._start_from(typed.but(game=event.value, pay_list=None, pays={}, min_pair=None))

    def on_input_submitted(self) -> None:
        self.action_apply()

    async def action_defaults(self) -> None:
        """Restore the default settings and pays, but keep the game, the mode and the bet."""
        draft = self._draft
        await self._start_from(Settings(game=draft.game, mode=draft.mode, coins=draft.coins))

    def action_apply(self) -> None:
        self.query_one("#error", Static).update("Working…")
        self.call_after_refresh(self._apply)

    def _apply(self) -> None:
        try:
            self._session.change(self._edited())
        except OddsbookError as error:
            self._complain(error)
        else:
            self.dismiss()

    async def _start_from(self, draft: Settings) -> None:
        try:
            self._paytable = self._session.finder.paytable(draft.game)
        except OddsbookError as error:
            self._complain(error)
            return
        self._draft = draft
        await self.recompose()
        self.query_one("#game").focus()

    def _edited(self) -> Settings:
        """Return the settings as they stand on the screen."""
        typed = {field.id: field.value for field in self.query(Input)}
        credits = read_number(typed["credits"])
        if credits is None:
            raise InputError(f"Credits are a number, like 1000, not {quoted(typed['credits'])}.")
        lines = ((line, typed[f"pay-{at}"]) for at, line in enumerate(self._paytable.lines))
        pays = {line.name: text for line, text in lines if read_number(text) != line.pays[-1]}
        kept = {
            name: pay
            for name, pay in self._draft.pays.items()
            if self._paytable.line_called(name).name not in pays
        }
        return self._draft.but(
            credits=credits,
            pays=kept | pays,
            min_pair=typed.get("min-pair"),
            sound=self.query_one("#sound", Checkbox).value,
            monochrome=self.query_one("#monochrome", Checkbox).value,
        )

    def _complain(self, error: OddsbookError) -> None:
        self.query_one("#error", Static).update(Text(printable(str(error))))


def _row(label: str, field: Widget) -> Horizontal:
    return Horizontal(Label(label), field, classes="row")


def _switch_row(setting: str, meaning: str, is_on: bool) -> Horizontal:
    return _row(setting.title(), Checkbox(meaning, is_on, compact=True, id=setting))


def _input(value: str, name: str) -> Input:
    return Input(value, id=name, compact=True)
