"""The application and the screen on which a drill's questions are asked."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.events import Key
from textual.screen import Screen
from textual.widgets import Footer, Static

from ...schemas.support.errors import listed
from ..output.text import printable
from .app import TrainerFrame
from .cards import CardFace
from .drill import DrillSession
from .screens import ReportScreen

_MOST_CARDS = 5


class DrillTrainer(TrainerFrame):
    """Shows a drill in the terminal."""

    def __init__(self, session: DrillSession) -> None:
        history = session.history
        super().__init__(history, session.drill.help_text, [history.notice] * bool(history.notice))
        self.session = session

    def on_mount(self) -> None:
        self.choose_theme()
        self.push_screen(DrillScreen(self.session))

    def action_statistics(self) -> None:
        self.push_screen(ReportScreen("statistics", self.session.statistics))


class DrillScreen(Screen[None]):
    """Shows a question, takes the first letter of an answer, and shows the verdict."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space,enter", "next", show=False),
        Binding("f1,question_mark", "app.help", "Help"),
        Binding("t", "app.statistics", "Totals"),
        Binding("q", "app.leave", "Quit"),
    ]

    def __init__(self, session: DrillSession) -> None:
        super().__init__(classes="table")
        self._session = session

    def compose(self) -> ComposeResult:
        yield Static(Text(self._session.drill.title), id="title")
        yield Static(id="situation")
        yield Horizontal(*(CardFace() for _ in range(_MOST_CARDS)), id="cards")
        yield Static(id="message")
        yield Static(id="meters")
        yield Footer()

    def on_screen_resume(self) -> None:
        self._show()

    def on_key(self, event: Key) -> None:
        answers = {answer[0]: answer for answer in self._session.question.costs}
        if self._session.given is None and (given := answers.get(event.key.lower())):
            self._session.answer(given)
            self._show()

    def action_next(self) -> None:
        if self._session.given is not None:
            self._session.ask_the_next()
            self._show()

    def _show(self) -> None:
        session, question = self._session, self._session.question
        for place, face in enumerate(self.query(CardFace)):
            face.display = place < len(question.cards)
            face.draw(question.cards[place] if face.display else None)
        self.query_one("#situation", Static).update(Text(question.situation))
        message = self.query_one("#message", Static)
        message.update(Text("\n".join([self._verdict(), printable(session.history.failure)])))
        is_wrong = question.costs.get(session.given or "")
        message.set_classes("serious" if is_wrong else "right" if session.given else "")
        answers, right, cost = session.history.totals(session.drill.name, of_this_run=True)
        meters = f"Right {right:,} of {answers:,}      Given up {cost:,.2f} {session.drill.unit}"
        self.query_one("#meters", Static).update(meters)

    def _verdict(self) -> str:
        given, question = self._session.given, self._session.question
        if given is None:
            return listed(f"{answer[0].upper()} to {answer}" for answer in question.costs) + "."
        best = listed(answer for answer, cost in question.costs.items() if not cost)
        verdict = f"Wrong: {best}." if question.costs[given] else "Right."
        return f"{verdict} {question.explanation}\nSpace deals."
