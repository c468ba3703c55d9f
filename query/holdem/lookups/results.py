"""What the Hold'em lookups return."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ...output.sheets.sheet import Sheet

OPPONENT_KINDS = {
    "pair": "A pair",
    "ace_high": "Ace-high",
    "suited": "Two suited cards",
    "better": "A better hand",
}


@dataclass(frozen=True, kw_only=True, slots=True)
class PlayerEquity:
    """How one player fares at a showdown. The three counts add up to the showdown's total."""

    hand: str
    """What the player holds, in its standard spelling: `AhKh`, `QQ+,AKs:0.5`."""
    equity: float
    """The player's average share of the pot, from 0 to 1."""
    wins: int | float
    """Deals in which the player takes the whole pot."""
    ties: int | float
    """Deals in which the player splits the pot."""
    losses: int | float
    """Deals in which the player gets nothing."""
    standard_error: float | None
    """Of the equity, if deals were sampled."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Showdown:
    """The odds of players who are all in."""

    total: int | float
    """All deals, or those sampled. A deal is a hand for each player and a board.

    In an exact count it stands for the product of its hands' weights, which may be a fraction.
    """
    players: tuple[PlayerEquity, ...]
    """In the order given."""
    board: tuple[str, ...]
    dead: tuple[str, ...]
    exact: bool
    seed: int | None
    """If deals were sampled."""
    notes: tuple[str, ...]
    """How the ranges were read, where tools differ."""


@dataclass(frozen=True, kw_only=True, slots=True)
class Opponent:
    """The chances of what one other player holds before the flop."""

    hand: str
    """Your own."""
    pair: float
    ace_high: float
    """An ace and a non-ace."""
    suited: float
    better: float
    """A pair beats any non-pair, pairs go by rank, and non-pairs by their top card alone."""
    counts: Mapping[str, int]
    """The same four as numbers of hands."""
    total: int
    equity: float
    """Your share of the pot at a showdown, which `better` is not."""


@dataclass(frozen=True, kw_only=True, slots=True)
class EquityChart:
    """Every starting hand against one range."""

    against: str
    equities: Mapping[str, float]
    """By class, such as `AKs`. One that the board or the range rules out is left out."""
    notes: tuple[str, ...]
    board: tuple[str, ...] = ()

    def sheet(self, *, title: str | None = None) -> "Sheet":
        """The grid, to print."""
        from ...output.sheets.sheet import titled
        from ..output.sheets import equity_content

        return titled(equity_content(self.against, self.board, self.equities, self.notes), title)

    def _repr_html_(self) -> str:
        return self.sheet()._repr_html_()
