"""The help and the reports that open over video poker's table."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widgets import Input

from ...trainer.screens import FileDialog, ReportScreen
from ..game import advise, at_bet
from ..output.answers import hand_answer
from .reports import export_log, play_so_far
from .session import TrainerSession

_EXAMPLE_HAND = "4s 4d 7c 8c 9c"
HELP = """\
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
