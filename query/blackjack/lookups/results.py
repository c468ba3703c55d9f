"""The answers to blackjack questions. Every EV is in initial bets."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias

from ....schemas.blackjack.model.counts import AT_OR_ABOVE, HI_LO, INSURANCE

Action: TypeAlias = Literal[
    "stand", "hit", "double", "split", "surrender", "insurance", "noinsurance"
]
EXCEPTIONS_SHOWN = 20
"""How many of a chart's exceptions a screen or a sheet lists, unless it is told."""


@dataclass(frozen=True)
class Decision:
    """What to do with a hand."""

    action: Action
    """With perfect play, the action with the highest EV. A natural or a bust hand stands."""
    ev: Mapping[Action, float]
    """The EV of each allowed action, best first. With a count, they are the EVs at that count."""
    after_peek: bool
    """True if the EVs are given that the dealer has no blackjack.

    They count the loss to one if the dealer does not peek, or has yet to peek because the hand
    may still surrender early.
    """
    cards: tuple[int, ...]
    """The player's cards, from 1 (ace) to 10."""
    dealer: int
    """The dealer's upcard."""
    level: str
    cost: float = 0.0
    """What the choice gives up against the best one."""
    by_count: bool = False
    """Whether the count changed the choice."""
    insurance_ev: float | None = None
    """Against an ace, the EV of insurance per unit of its own stake, at any count that is given."""
    even_money: bool | None = None
    """For a natural against an ace, while insurance is on offer: whether to take even money."""
    approximate: bool = False
    """Whether any EV is approximate: at a count, or of a resplit under `busted-plus-one`."""


@dataclass(frozen=True)
class Edge:
    """The player's EV for a whole round, without insurance. The house edge is its negative."""

    ev: float
    """With perfect play, which looks at the very cards in the hand."""
    chart_ev: float
    """Playing the chart, split hands included."""


@dataclass(frozen=True)
class Departure:
    """A hand in which perfect play leaves a chart."""

    cards: tuple[int, ...]
    dealer: int
    chart_action: Action
    best_action: Action
    worth: float
    """What following it gains per round: its gain times how often the chart meets the hand."""


@dataclass(frozen=True)
class RuleChange:
    """The game with one rule changed."""

    rule: str
    """A field of `Rules`."""
    value: int | bool | str | float
    ev: float
    worth: float
    """The EV with the change, less the EV without."""


@dataclass(frozen=True)
class IndexPlay:
    """A chart cell's action that turns on the count."""

    hand: str
    """A chart row, such as `H16` or `PT`."""
    dealer: str
    """`2` to `9`, `T` or `A`."""
    action: str
    """`stand` (rather than hit), `double`, `split` or `surrender`."""
    index: int
    direction: str
    """The action gains `at_or_above` the index, or `below` it."""
    worth: float
    """About what following it gains per round, at a flat bet."""
    known_as: str | None
    """`Illustrious 18` or `Fab 4`."""

    @property
    def when(self) -> str:
        """Such as "+3 or more"."""
        count = f"{self.index:+}" if self.index else "0"
        return f"{count} or more" if self.direction == AT_OR_ABOVE else f"below {count}"


@dataclass(frozen=True)
class CountIndices:
    """The counts, rounded down, at which the best play changes.

    They are true counts for a balanced count, and running counts for an unbalanced one.
    """

    insurance: int | None
    """Take it at this count or above. None for a count that never calls for it."""
    insurance_worth: float
    plays: tuple[IndexPlay, ...]
    """The most worth first. For Hi-Lo, every change between -10 and +10."""
    count: str = "hi-lo"
    """Its name, or its tags if it has none."""
    insurance_direction: str = AT_OR_ABOVE
    """`below` for tags that count a ten upwards."""

    @property
    def insurance_play(self) -> IndexPlay | None:
        if self.insurance is None:
            return None
        name = HI_LO.known_as(*INSURANCE) if self.count == HI_LO.key else None
        return IndexPlay(
            *INSURANCE, self.insurance, self.insurance_direction, self.insurance_worth, name
        )


@dataclass(frozen=True)
class CountRating:
    """How closely a count's tags follow the effects of removal. At best a correlation is 1."""

    count: str
    """Its name, or its tags if it has none."""
    tags: tuple[float, ...]
    """From ace to ten."""
    betting_correlation: float
    insurance_correlation: float
    balanced: bool


@dataclass(frozen=True)
class InsuredHand:
    """Cards beside which insurance gains."""

    cards: tuple[int, ...]
    ev: float
    """Per unit of the insurance's own stake."""


def when(plays: list[IndexPlay]) -> str:
    """When one cell's action gains. It may do so between two indices, or outside them."""
    low, *others = sorted(plays, key=lambda play: play.index)
    if len(others) == 1 and low.direction == AT_OR_ABOVE:
        return f"{low.index:+} to {others[0].index - 1:+}".replace("+0", "0")
    return ", ".join(play.when for play in (low, *others))


def by_cell(plays: Iterable[IndexPlay]) -> dict[tuple[str, str, str], list[IndexPlay]]:
    """By row, upcard and action. A play can have several indices."""
    cells = defaultdict(list)
    for play in plays:
        cells[play.hand, play.dealer, play.action].append(play)
    return cells
