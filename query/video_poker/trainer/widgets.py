"""The widgets that draw a playing card and the paytable."""

from math import ceil

from rich.table import Table
from rich.text import Text
from textual.message import Message
from textual.widgets import Static

from ....schemas.cards import JOKER, SUITS, Card, pretty, spell, suit_of
from ...output.text import printable
from .session import TrainerSession

_PIPS = {
    "c": ("  ███  ", "██▄█▄██", "▀▀ █ ▀▀"),
    "d": ("  ▄█▄  ", " █████ ", "  ▀█▀  "),
    "h": ("▄██▄██▄", "▀█████▀", "  ▀█▀  "),
    "s": ("  ▄█▄  ", "▄█████▄", "▀▀ █ ▀▀"),
}
_JOKER_PIP = ("▚▖ █ ▗▞", " ▜███▛ ", " ▀▀▀▀▀ ")
_CARD_WIDTH, _CARD_HEIGHT = 11, 7
_PAYTABLE_ROWS = 8


class CardView(Static):
    class Clicked(Message):
        def __init__(self, place: int) -> None:
            super().__init__()
            self.place = place

    def __init__(self, place: int) -> None:
        super().__init__(id=f"card-{place + 1}")
        self._place = place

    def show(self, card: Card | None, *, held: bool, advised: bool, wild: bool) -> None:
        suit = None if card in (None, JOKER) else SUITS[suit_of(card or 0)]
        classes = {"back": card is None, "red": suit in ("d", "h"), "held": held}
        self.set_classes(name for name, applies in classes.items() if applies)
        self.border_title = "HELD" if held else ""
        self.border_subtitle = f"▲ {self._place + 1} ▲" if advised else str(self._place + 1)
        if card is None:
            self.update("\n".join(["░" * _CARD_WIDTH] * _CARD_HEIGHT))
            return
        name, pips = pretty(spell(card)), _PIPS[suit] if suit else _JOKER_PIP
        middle = (line.center(_CARD_WIDTH) for line in ("WILD" * wild, *pips, ""))
        self.update("\n".join([f" {name}", *middle, f"{name} ".rjust(_CARD_WIDTH)]))

    def on_click(self) -> None:
        self.post_message(self.Clicked(self._place))


class PaytableView(Static):
    def show(self, session: TrainerSession) -> None:
        """Show this bet's pays in two columns. A very long paytable shows the part that is lit."""
        paytable, coins, lit = session.paytable, session.settings.coins, session.lit_line
        count = min(len(paytable.lines), 2 * _PAYTABLE_ROWS)
        first = max((lit or 0) - count + 1, 0)
        cells: list[list[Text]] = []
        for at in range(first, first + count):
            style, mark = ("bold reverse", "▶") if at == lit else ("", " ")
            pay = f"{float(paytable.pays(coins)[at] * coins):,.10g}\N{NO-BREAK SPACE}"
            cells.append(
                [Text(mark + printable(paytable.line_labels[at]), style), Text(pay, style)]
            )
        table = Table.grid(expand=True)
        for _ in range(2):
            table.add_column(no_wrap=True)
            table.add_column(justify="right")
        half = ceil(count / 2)
        for row in range(half):
            table.add_row(*cells[row], *(cells[row + half] if row + half < count else ()))
        self.update(table)
