"""Draws a playing card, large enough to read at a glance."""

from textual.widgets import Static

from ...schemas.cards import JOKER, SUITS, Card, pretty, spell, suit_of

_PIPS = {
    "c": ("  ███  ", "██▄█▄██", "▀▀ █ ▀▀"),
    "d": ("  ▄█▄  ", " █████ ", "  ▀█▀  "),
    "h": ("▄██▄██▄", "▀█████▀", "  ▀█▀  "),
    "s": ("  ▄█▄  ", "▄█████▄", "▀▀ █ ▀▀"),
}
_JOKER_PIP = ("▚▖ █ ▗▞", " ▜███▛ ", " ▀▀▀▀▀ ")
_CARD_WIDTH, _CARD_HEIGHT = 11, 7


class CardFace(Static):
    """One card on a trainer's table."""

    def draw(self, card: Card | None, label: str = "") -> None:
        """Draw a card with a `label` above its suit, or for None its back."""
        suit = None if card is None or card == JOKER else SUITS[suit_of(card)]
        self.set_class(card is None, "back").set_class(suit in ("d", "h"), "red")
        if card is None:
            self.update("\n".join(["░" * _CARD_WIDTH] * _CARD_HEIGHT))
            return
        name, pips = pretty(spell(card)), _PIPS[suit] if suit else _JOKER_PIP
        middle = (line.center(_CARD_WIDTH) for line in (label, *pips, ""))
        self.update("\n".join([f" {name}", *middle, f"{name} ".rjust(_CARD_WIDTH)]))
