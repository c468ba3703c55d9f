"""The answers to blackjack questions. Every EV is in initial bets."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from ....schemas.blackjack.model.actions import Action
from ....schemas.blackjack.model.counts import AT_OR_ABOVE, HI_LO, INSURANCE, signed
from ....schemas.support.notebooks import Result


@dataclass(frozen=True)
class Decision(Result):
    """The play for one hand and the EV of each action. At a count, the EVs are approximate.

    `Blackjack.best_action` returns it.
    """

    action: Action
    """The action to take. A natural or a bust hand stands."""
    ev: Mapping[Action, float]
    """The EV of each allowed action, best first. With a count, they are the EVs at that count."""
    after_peek: bool
    """Whether the EVs are given that the dealer has no blackjack.

    If not, they count the loss to one: the dealer does not peek, or has yet to peek because the
    hand may still surrender early.
    """
    cards: tuple[int, ...]
    """The player's cards, from 1 (ace) to 10."""
    dealer: int
    """The dealer's upcard, from 1 (ace) to 10."""
    level: str
    """The level of play that chose the action."""
    cost: float = 0.0
    """The EV that the action gives up beside the best one."""
    by_count: bool = False
    """Whether the count changed the action."""
    insurance_ev: float | None = None
    """Against an ace, the EV of insurance per unit of its own stake, at any count that is given."""
    even_money: bool | None = None
    """For a natural against an ace, while insurance is on offer: whether to take even money."""
    approximate: bool = False
    """Whether any EV is approximate: at a count, or of a resplit under `busted-plus-one`."""


@dataclass(frozen=True)
class CellCost(Result):
    """A cell in which a player's own chart loses beside the computed one."""

    hand: str
    """The chart row, such as `H16` or `PT`."""
    dealer: str
    """The upcard: `2` to `9`, `T` or `A`."""
    code: str
    """The own chart's code, as in `StrategyChart.rows`."""
    best_code: str
    """The computed chart's code."""
    cost: float
    """What a round would gain, exactly, if this cell alone were mended."""


@dataclass(frozen=True)
class Edge(Result):
    """The player's EV for a whole round, without insurance. The house edge is its negative."""

    ev: float
    """The EV with perfect play, which looks at the very cards in the hand."""
    chart_ev: float
    """The EV of playing the chart, or the player's own if one is given, split hands included."""
    costliest: tuple[CellCost, ...] = ()
    """The cells in which the player's own chart loses, the costliest first."""


@dataclass(frozen=True)
class Departure(Result):
    """A hand in which perfect play leaves a chart, as `Blackjack.exceptions` lists it."""

    cards: tuple[int, ...]
    """The player's cards, from 1 (ace) to 10."""
    dealer: int
    """The dealer's upcard, from 1 (ace) to 10."""
    chart_action: Action
    """The action that the chart gives for the hand."""
    best_action: Action
    """The action with the highest EV for these very cards."""
    worth: float
    """What the better action gains per round: its gain times how often the hand comes."""


@dataclass(frozen=True)
class RuleChange(Result):
    """The EV of a game with one rule changed, as `Blackjack.rule_changes` lists it."""

    rule: str
    """The name of the changed rule, which is a field of `Rules`."""
    value: int | bool | str | float
    """The value that the rule is changed to."""
    ev: float
    """The EV of a round of perfect play, with the change."""
    worth: float
    """The EV with the change, less the EV without."""


@dataclass(frozen=True)
class IndexPlay(Result):
    """The approximate count at which an action in one cell of the chart starts or stops gaining."""

    hand: str
    """The chart row, such as `H16` or `PT`."""
    dealer: str
    """The upcard: `2` to `9`, `T` or `A`."""
    action: str
    """The action: `stand` (rather than hit), `double`, `split` or `surrender`."""
    index: int
    """The approximate count, rounded down, at which the play changes.

    It is a true count for a balanced count, and a running count for an unbalanced one.
    """
    direction: str
    """Where the action gains: `at_or_above` the index, or `below` it."""
    worth: float
    """About what following the index gains per round, at a flat bet."""
    known_as: str | None
    """The list that has this play: `Illustrious 18`, `Fab 4` or None."""
    ramp_worth: float = 0.0
    """About what following the index gains per round with the ramp that ranks it, in units.

    If a cell has two indices, the first has what both gain.
    """

    @property
    def when(self) -> str:
        """The counts at which the action gains, in words such as "+3 or more"."""
        count = signed(self.index)
        return f"{count} or more" if self.direction == AT_OR_ABOVE else f"below {count}"


@dataclass(frozen=True)
class CountIndices(Result):
    """The approximate counts, rounded down, at which the best play changes.

    They are true counts for a balanced count, and running counts for an unbalanced one.
    """

    insurance: int | None
    """The index of insurance, or None if the count or the index set never calls for it."""
    insurance_worth: float
    """About what insuring by the index gains per round, at a flat bet."""
    plays: tuple[IndexPlay, ...]
    """The plays, by their `ramp_worth`. All of Hi-Lo's are every change between -10 and +10."""
    count: str = "hi-lo"
    """The count's name, or its tags if it has no name."""
    insurance_direction: str = AT_OR_ABOVE
    """Where insurance gains: `at_or_above` its index, or `below` it if tens count upwards."""
    insurance_ramp_worth: float = 0.0
    """About what insuring by the index gains per round with the ramp, in units."""
    index_set: str = "all the indices"
    """Which indices these are, in words."""
    ramp: str = ""
    """The ramp that ranks them, as the options that give it."""

    @property
    def insurance_play(self) -> IndexPlay | None:
        """Insurance as an `IndexPlay`, or None for a count that never calls for it."""
        if self.insurance is None:
            return None
        name = HI_LO.known_as(*INSURANCE) if self.count == HI_LO.key else None
        index = self.insurance, self.insurance_direction
        return IndexPlay(*INSURANCE, *index, self.insurance_worth, name, self.insurance_ramp_worth)

    @property
    def ranked(self) -> list[IndexPlay]:
        """The plays together with insurance, in the order of `plays`."""
        insurance = self.insurance_play
        if insurance is None:
            return list(self.plays)
        cells = [[insurance], *by_cell(self.plays).values()]
        return [play for cell in sorted(cells, key=lambda it: -it[0].ramp_worth) for play in cell]


@dataclass(frozen=True)
class Deviation(Result):
    """The approximate counts at which one cell of a chart takes another code."""

    hand: str
    """The chart row, such as `H16` or `PT`."""
    dealer: str
    """The upcard: `2` to `9`, `T` or `A`."""
    code: str
    """The code that then takes the place of the cell's."""
    lowest: int | None
    """The lowest such whole count, or None if there is no limit."""
    highest: int | None
    """The highest such whole count, or None if there is no limit."""


@dataclass(frozen=True)
class ChartCells:
    """What a total-dependent strategy chart says."""

    rows: Mapping[str, str]
    """The codes against 2 to 9, T and A, by row: `H5` to `H21`, `S13` to `S21`, `P2` to `PA`.

    `H` hit, `S` stand, `P` split, `D` double else hit, `d` double else stand, `R` surrender else
    hit, `r` surrender else stand, `p` surrender else split.
    """
    by_cards: Mapping[int, Mapping[str, str]] = field(default_factory=dict)
    """The rows that longer hands play differently, by number of cards and then as in `rows`.

    It is empty unless the rules have a Charlie or allow doubling on any number of cards. Without a
    Charlie, the key 3 stands for three cards or more.
    """
    deviations: tuple[Deviation, ...] = ()
    """Where the indices that were asked for leave `rows`."""
    indices: CountIndices | None = None
    """The indices that the cells show, with that of insurance."""


@dataclass(frozen=True)
class CountRating(Result):
    """How closely a count's tags follow the effects of removal. At best a correlation is 1."""

    count: str
    """The count's name, or its tags if it has no name."""
    tags: tuple[float, ...]
    """The count's tags, from ace to ten."""
    betting_correlation: float
    """The correlation of the tags with each card's effect of removal on a round's EV."""
    insurance_correlation: float
    """The correlation of the tags with each card's effect of removal on the EV of insurance."""
    balanced: bool
    """Whether the tags of a whole deck add up to 0."""


@dataclass(frozen=True)
class InsuredHand(Result):
    """A hand beside which insurance gains, as `Blackjack.insured_hands` lists it."""

    cards: tuple[int, ...]
    """The player's cards, from 1 (ace) to 10."""
    ev: float
    """The EV of insurance, per unit of its own stake."""


def by_cell(plays: Iterable[IndexPlay]) -> dict[tuple[str, str, str], list[IndexPlay]]:
    """Group plays by row, upcard and action. One such cell can have several indices."""
    cells = defaultdict(list)
    for play in plays:
        cells[play.hand, play.dealer, play.action].append(play)
    return cells
