"""The screen on which hands are played, with the widgets that draw its cards and its paytable."""

from math import ceil
from typing import ClassVar

from rich.table import Table
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.screen import Screen
from textual.timer import Timer
from textual.widgets import Footer, Static

from ....schemas.video_poker.model.final_hands import is_wild
from ....schemas.video_poker.model.hands import HAND_SIZE, WHOLE_HAND
from ...output.answer import show_cards
from ...output.text import printable
from ...trainer.cards import CardFace
from ..lookups.grading import Grade
from .session import TrainerSession
from .settings import Mode

_SECONDS_PER_STEP = {Mode.SLOW_AUTOPLAY: 1.2, Mode.FAST_AUTOPLAY: 0.04}
_PAYTABLE_ROWS = 8


class TableScreen(Screen[None]):
    """Shows the machine, and passes the player's keys and clicks to the session."""

    BINDINGS: ClassVar[list[BindingType]] = [
        *(Binding(str(at + 1), f"hold({at})", show=False) for at in range(HAND_SIZE)),
        Binding("space,enter", "play", show=False),
        Binding("up,plus", "bet(1)", show=False),
        Binding("down,minus", "bet(-1)", show=False),
        Binding("f1,question_mark", "app.help", "Help"),
        Binding("b", "bet(1)", "Bet"),
        Binding("m", "mode", "Mode"),
        Binding("h", "app.hand", "Hand"),
        Binding("g", "app.game", "Game"),
        Binding("s", "app.statistics", "Stats"),
        Binding("o", "app.options", "Options"),
        Binding("q", "app.leave", "Quit"),
    ]

    def __init__(self, session: TrainerSession) -> None:
        super().__init__(classes="table")
        self._session = session
        self._autoplay: Timer | None = None

    def compose(self) -> ComposeResult:
        yield Static(id="title")
        yield PaytableView()
        with Horizontal(id="cards"):
            yield from map(CardView, range(HAND_SIZE))
        yield Static(id="message")
        yield Static(id="meters")
        yield Footer()

    def on_screen_resume(self) -> None:
        self._show()

    def on_screen_suspend(self) -> None:
        self._stop_autoplay()

    def action_hold(self, place: int) -> None:
        self._session.toggle(place)
        self._show()

    def action_bet(self, step: int) -> None:
        self._stop_autoplay()
        if self._session.is_holding:
            self.notify("The bet changes between hands.")
        self._session.next_bet(step)
        self._show()

    def action_mode(self) -> None:
        self._stop_autoplay()
        if self._session.has_a_bet_down:
            self.notify("The mode changes between hands.")
        self._session.next_mode()
        self._show()

    def action_play(self) -> None:
        mode = self._session.settings.mode
        if self._autoplay:
            self._stop_autoplay()
            self._show()
            return
        if mode.plays_itself:
            self._autoplay = self.set_interval(_SECONDS_PER_STEP[mode], self._step)
        self._step()

    def _step(self) -> None:
        session = self._session
        if not session.is_holding:
            session.deal()
        else:
            session.draw()
            is_wrong = session.verdict and session.verdict.grade is not Grade.RIGHT
            if is_wrong and session.settings.sound:
                self.app.bell()
        self._show()

    def _stop_autoplay(self) -> None:
        if self._autoplay:
            self._autoplay.stop()
        self._autoplay = None

    def _show(self) -> None:
        session, settings = self._session, self._session.settings
        advised = session.advised_mask if session.is_holding and settings.mode is Mode.COACH else 0
        for view in self.query(CardView):
            view.show(session, advised)
        self.query_one(PaytableView).show(session)
        title = session.paytable.name + f" · by card: {session.card_name}" * bool(session.card_name)
        self.query_one("#title", Static).update(Text(printable(title)))
        message = self.query_one("#message", Static)
        lines = self._advice(), printable(session.history.failure) or self._prompt()
        message.update(Text("\n".join(filter(None, lines))))
        message.set_classes(session.verdict.grade.value if session.verdict else "")
        meters = (
            f"Credits {float(session.credits):,.12g}",
            f"Bet {float(session.stake):g}",
            f"Won {float(session.won):,.12g}",
            f"Mode {settings.mode}",
        )
        self.query_one("#meters", Static).update("      ".join(meters))

    def _advice(self) -> str:
        session, verdict = self._session, self._session.verdict
        if session.is_holding and session.settings.mode is Mode.COACH:
            return f"Coach: {_holding(session.spelled(session.advised_mask))}."
        if verdict is None or session.settings.mode.plays_itself:
            return ""
        if verdict.grade is Grade.RIGHT:
            praise = "Better than the card" if verdict.ev > verdict.best_ev else "Right"
            return f"{praise}. EV {verdict.ev:.4f} per coin."
        dealt = show_cards(session.spelled(WHOLE_HAND))
        missed = "" if session.history.failure else f"\n{verdict.missed}"
        return (
            f"{verdict.grade.title()} error. Of {dealt}, {_holding(verdict.best_hold)}.\n"
            f"Its EV is {verdict.best_ev:.4f} per coin, and yours was {verdict.ev:.4f}.{missed}"
        )

    def _prompt(self) -> str:
        mode = self._session.settings.mode
        if mode.plays_itself:
            return "Space stops." if self._autoplay else "Space starts the autoplay."
        if self._session.is_holding:
            return f"1-5 or a click holds. Space {'draws' if mode.draws else 'checks the hold'}."
        return "Space deals."


def _holding(cards: tuple[str, ...]) -> str:
    return f"hold {show_cards(cards)}" if cards else "discard all five"


class CardView(CardFace):
    """The card at one place of the hand. A click holds or releases it."""

    def __init__(self, place: int) -> None:
        super().__init__(id=f"card-{place + 1}")
        self._place = place

    def show(self, session: TrainerSession, advised_mask: int) -> None:
        """Draw this place's card, or its back. It is marked if it is in the advised hold."""
        card = session.cards[self._place] if session.cards else None
        held, advised = bool(session.held >> self._place & 1), advised_mask >> self._place & 1
        self.set_class(held, "held")
        self.border_title = "HELD" if held else ""
        self.border_subtitle = f"▲ {self._place + 1} ▲" if advised else str(self._place + 1)
        wild = card is not None and is_wild(card, session.paytable.deuces_wild)
        self.draw(card, "WILD" * wild)

    async def on_click(self) -> None:
        await self.run_action(f"screen.hold({self._place})")


class PaytableView(Static):
    """The paytable above the cards, with the line that they make lit."""

    def show(self, session: TrainerSession) -> None:
        """Show this bet's pays in two columns. A very long paytable shows the part that is lit."""
        paytable, coins, lit = session.paytable, session.settings.coins, session.lit_line
        count = min(len(paytable.lines), 2 * _PAYTABLE_ROWS)
        first = max((lit or 0) - count + 1, 0)
        cells: list[list[Text]] = []
        for at in range(first, first + count):
            style, mark = ("bold reverse", "▶") if at == lit else ("", " ")
            pay = f"{float(paytable.pays(coins)[at] * coins):,.10g}\N{NO-BREAK SPACE}"
            label = mark + printable(paytable.line_labels[at])
            cells.append([Text(label, style), Text(pay, style)])
        table = Table.grid(expand=True)
        for _ in range(2):
            table.add_column(no_wrap=True)
            table.add_column(justify="right")
        half = ceil(count / 2)
        for row in range(half):
            table.add_row(*cells[row], *(cells[row + half] if row + half < count else ()))
        self.update(table)
