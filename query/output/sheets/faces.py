"""What all the formats share about example hands: each card's look, and the words on them."""

from typing import NamedTuple

from ....schemas.cards import pretty
from .model import Content, Face, Ranking

_RED_SUITS = "♥♦"
_SUITS = _RED_SUITS + "♠♣"


class FaceDrawing(NamedTuple):
    rank: str
    suit: str
    red: bool
    held: bool


def drawing(face: Face) -> FaceDrawing:
    name = pretty(face.card)
    rank, suit = (name[:-1], name[-1]) if name[-1] in _SUITS else ("Jk", "★")
    return FaceDrawing(rank, suit, suit in _RED_SUITS, face.held)


def instruction(content: Content, held: str = "framed") -> str:
    """Return a sheet's instruction, with a sentence on how its examples mark the held cards."""
    if any(isinstance(block, Ranking) for block in content.blocks):
        return f"{content.instruction} In the examples, hold the {held} cards."
    return content.instruction
