"""What video poker lookups return. EVs, returns and variances are per coin bet."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from ....schemas.video_poker.model.paytable import Paytable


class GameAtBet(NamedTuple):
    """The paytable and the bet that an answer is about."""

    paytable: Paytable
    coins: int


@dataclass(frozen=True)
class Hold:
    """One way to play a dealt hand."""

    hold: tuple[str, ...]
    """The cards to keep, in the order dealt. Empty to draw five."""
    ev: float
    best: bool
    """Whether no other hold has a higher EV. Several holds can tie."""
    draws: int
    """How many different draws there are. Where order matters, each order counts."""
    outcomes: Mapping[str, int]
    """How many of those draws end on each line, `nothing` included."""


class HandAdvice(NamedTuple):
    """How to play one hand, by perfect play and by the default five-coin strategy card."""

    holds: list[Hold]
    """All 32 holds, best first."""
    line_number: int
    """The number of the card's line that plays the hand, from 1."""
    line_text: str
    card_holds: list[tuple[str, ...]]
    """The holds that the card's line allows."""


@dataclass(frozen=True)
class LineReturn:
    """One line of the paytable, over all hands."""

    line: str
    """Its name: `flush`, `four_of_a_kind:A/234` (ranks/kickers) or `nothing`."""
    label: str
    """As the glass names it."""
    pays: float
    probability: float
    contribution: float
    """Its share of the return: `pays * probability`, less where extra coins are bet."""
    one_in: float | None
    """Hands per hit, on average. None for a line that never comes."""


@dataclass(frozen=True)
class GameReturn:
    """What a game gives back, line by line."""

    total_return: float
    variance: float
    top_line: str
    """The name of the line that pays the most."""
    without_top_line: float
    """The return of the same play while that line does not come."""
    lines: tuple[LineReturn, ...]
    total_return_range: tuple[float, float] | None = field(default=None, compare=False)
    """With another game's holds: the worst and the best return over the holds that tie there."""
    plays: int = 1
    """How many times each hold is drawn to."""
    deal_variance: float | None = None
    """If `plays` was asked: the variance of the best hold's EV over the deals."""
    variance_per_play: float | None = None
    """If `plays` was asked: the variance of a deal's total, divided by `plays`."""


@dataclass(frozen=True)
class GameSummary:
    """A game and what perfect play makes of it."""

    game: str
    """Its id."""
    name: str
    total_return: float
    variance: float
    jokers: int
    deuces_wild: bool
    pays: str = ""
    """The glass from the top, per coin, as in `800-50-25-9-6-4-3-2-1`."""
    generated: bool = False
    """Whether it is one of a family's schedules, and not stored in the book."""


def summary_of(game: Paytable, coins: int, total_return: float, variance: float) -> GameSummary:
    wilds = game.jokers, game.deuces_wild
    return GameSummary(game.id, game.name, total_return, variance, *wilds, game.glass(coins))
