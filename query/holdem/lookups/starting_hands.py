"""What the table of starting hands tells: the opponent's likely hand, and the classes' order."""

from collections.abc import Mapping
from dataclasses import dataclass

from ....schemas.holdem.model.hands import OPPONENT_HANDS
from ....schemas.holdem.tables.matchups import STARTING_HANDS
from ....schemas.support.notebooks import Result
from ...storage.store import Tables


@dataclass(frozen=True, kw_only=True, slots=True)
class Opponent(Result):
    """The chances of what one other player holds before the flop."""

    hand: str
    """Your own hand or class."""
    pair: float
    """The chance that the opponent holds a pocket pair."""
    ace_high: float
    """The chance that the opponent holds an ace and a non-ace."""
    suited: float
    """The chance that the opponent holds two cards of one suit."""
    better: float
    """The chance that the opponent is ahead before the flop.

    A pair beats any non-pair, pairs go by rank, and non-pairs by their top card alone.
    """
    counts: Mapping[str, int]
    """How many of the opponent's hands are `pair`, `ace_high`, `suited` and `better`."""
    total: int
    """The number of hands that the opponent can hold, which is 1,225."""
    equity: float
    """Your share of the pot at a showdown against a random hand."""


def opponent(tables: Tables, hand: str, class_name: str) -> Opponent:
    """Return the chances of what the other player holds, given one hand of a class."""
    kinds = ("pair", "ace_high", "suited", "better")
    columns = f"equity, {', '.join(kinds)}"
    [(equity, *chances)] = tables.select(STARTING_HANDS, columns, "WHERE hand = ?", [class_name])
    shares = dict(zip(kinds, chances, strict=True))
    counts = {kind: round(share * OPPONENT_HANDS) for kind, share in shares.items()}
    return Opponent(hand=hand, total=OPPONENT_HANDS, counts=counts, equity=equity, **shares)


def classes_by_equity(tables: Tables) -> list[str]:
    """Return the 169 classes from best to worst against a random hand."""
    return [name for (name,) in tables.select(STARTING_HANDS, "hand", "ORDER BY equity DESC")]
