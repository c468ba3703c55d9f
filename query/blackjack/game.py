"""Blackjack under one set of rules."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, TypeAlias

from ...schemas.arguments import as_plain, as_switch
from ...schemas.blackjack.cards import VALUES, Shoe, full_shoe, letter
from ...schemas.blackjack.charts import ROWS, UPCARDS
from ...schemas.blackjack.layout import STORED
from ...schemas.blackjack.levels import ADVANCED, PERFECT
from ...schemas.blackjack.rules import Rules
from .player import Player
from .reading import CardsText, check_enough_cards, parse_chart_level, parse_level, without_seen
from .results import CountIndices, Decision, Departure, Edge, RuleChange
from .rows import FamilyRows

if TYPE_CHECKING:
    from ..output.sheets.sheet import Sheet
    from .review import BlackjackLog, BlackjackReview

GameFinder: TypeAlias = Callable[[Rules, Shoe], "Blackjack"]


@dataclass(frozen=True)
class StrategyChart:
    """The total-dependent strategy for a set of rules."""

    rows: Mapping[str, str]
    """For `H5` to `H21`, `S13` to `S21` and `P2` to `PA`, a code against each of 2-9, T and A.

    `H` hit, `S` stand, `P` split, `D` double else hit, `d` double else stand, `R` surrender else
    hit, `r` surrender else stand, `p` surrender else split.
    """

    def _repr_html_(self) -> str:
        from ..output.sheets.sheet import notebook_html
        from .sheets import bare_chart_content

        return notebook_html(bare_chart_content(self.rows))


class Blackjack:
    """Blackjack under one set of rules. Get one from `Book.blackjack`."""

    def __init__(self, rules: Rules, shoe: Shoe, rows: FamilyRows, find: GameFinder) -> None:
        self._rules = rules
        self._shoe = shoe
        self._rows = rows
        self._find = find
        self._player = Player(rules, shoe, rows, lambda other: find(other, shoe)._rows)  # noqa: SLF001

    @property
    def rules(self) -> Rules:
        return self._rules

    def best_action(
        self,
        cards: CardsText,
        dealer: int | str,
        *,
        level: str = PERFECT,
        hands: int = 1,
        split_aces: bool | None = None,
        true_count: float | None = None,
        insurance_offered: bool = False,
    ) -> Decision:
        """What to do with a hand such as `[10, 6]` or `"A7"` against the dealer's upcard.

        That is perfect play, unless a lower `level` or a Hi-Lo `true_count` is given. Above one,
        `hands` says that the hand comes from a split, and `split_aces` that aces were split,
        which is assumed of A,A unless it is False.
        Where insurance is on offer, the answer against an ace is whether to take it.
        """
        spot = self._player.spot(cards, dealer, hands, split_aces)
        is_offered = as_switch(insurance_offered, "insurance_offered")
        return self._player.decide(spot, parse_level(level), as_plain(true_count), is_offered)

    def review(self, log: "BlackjackLog", *, top: int = 10) -> "BlackjackReview":
        """Grade decisions: a CSV file with columns `cards`, `dealer` and `action`, or such rows.

        A column `hands`, or a fourth item, says how many hands a split has made. One with the name
        of a rule gives that rule for its row.
        """
        from .review import review

        def under(changes: dict[str, Any]) -> Callable[..., Decision]:
            rules = replace(self._rules, **changes)
            shoe = self._shoe if rules.decks == self._rules.decks else full_shoe(rules.decks)
            return self._find(rules, shoe).best_action

        return review(log, under, top)

    def edge(self) -> Edge:
        """The EV of a round, with perfect play and with the chart."""
        evs = self.level_evs()
        return Edge(evs[PERFECT], evs[ADVANCED])

    def level_evs(self) -> Mapping[str, float]:
        """The EV of a round at each of the seven levels, from the easiest to the best."""
        check_enough_cards(self._shoe, self._most_hands)
        return self._rows.rule_set(self._rules).level_evs(self._rules.blackjack_pays)

    def chart(self, level: str = ADVANCED) -> StrategyChart:
        """The total-dependent strategy, or that of a lower level."""
        columns = self._player.chart(parse_chart_level(level))
        return StrategyChart({row: "".join(columns[up][row] for up in UPCARDS) for row in ROWS})

    def sheet(
        self, level: str = ADVANCED, *, indices: bool = False, title: str | None = None
    ) -> "Sheet":
        """A level's chart to print, with the Hi-Lo indices that are worth most if asked."""
        from ..output.sheets.sheet import titled
        from .sheets import chart_content

        level = parse_chart_level(level)
        counts = self.indices() if as_switch(indices, "indices") else None
        ev = self._find(self._rules, full_shoe(self._rules.decks)).level_evs()[level]
        return titled(chart_content(self.chart(level).rows, self._rules, level, ev, counts), title)

    def exceptions(self, level: str = ADVANCED) -> list[Departure]:
        """The unsplit hands in which perfect play leaves a level's chart, the most worth first."""
        from .departures import departures

        columns, evs_of = self._player.chart(parse_chart_level(level)), self._player.overall_evs
        found = (
            each
            for upcard in VALUES
            if self._shoe[upcard - 1]
            for each in departures(self._shoe, upcard, columns[letter(upcard)], evs_of)
        )
        return sorted(found, key=lambda each: -each.worth)

    def indices(self) -> CountIndices:
        """Hi-Lo indices for these rules. They are approximate, as every count is."""
        return self._player.indices

    def rule_changes(self) -> list[RuleChange]:
        """What changing one rule at a time does to the EV of perfect play from a full shoe."""
        ev, changes = self._full_ev(self._rules), []
        for rule, values in STORED.items():
            for value in values:
                if (other := replace(self._rules, **{rule: value})) != self._rules:
                    other_ev = self._full_ev(other)
                    changes.append(RuleChange(rule, value, other_ev, other_ev - ev))
        return changes

    def effects_of_removal(self) -> Mapping[str, float]:
        """What taking one card out of the shoe does to the EV of perfect play, by card."""
        largest = max(value for value in VALUES if self._shoe[value - 1])
        check_enough_cards(self._shoe, self._most_hands, spare=largest)
        ev, present = self.edge().ev, (value for value in VALUES if self._shoe[value - 1])
        return {letter(card): self.after_seeing([card]).edge().ev - ev for card in present}

    def after_seeing(self, cards: CardsText) -> "Blackjack":
        """The game once these cards have left the shoe. Its charts stay those of the full shoe."""
        return self._find(self._rules, without_seen(self._shoe, cards, self._rules.decks))

    @cached_property
    def cards_left(self) -> int:
        return int(sum(self._shoe))

    def __reduce__(self) -> tuple[Any, ...]:
        return self._find, (self._rules, self._shoe)

    def __repr__(self) -> str:
        return f"<Blackjack: {self._rules}>"

    @property
    def _most_hands(self) -> int:
        return min(self._rules.max_hands, int(max(self._shoe)))

    def _full_ev(self, rules: Rules) -> float:
        return self._find(rules, full_shoe(rules.decks)).edge().ev
