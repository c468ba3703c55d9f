"""Plays one hand under one set of rules, at any level."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache, cached_property
from math import inf
from numbers import Real
from typing import Any

from ...schemas.arguments import as_switch, as_whole
from ...schemas.blackjack.cards import (
    ACE,
    BLACKJACK,
    Shoe,
    full_shoe,
    is_natural,
    is_pair,
    letter,
    total,
)
from ...schemas.blackjack.charts import ALL_ROWS, UPCARDS
from ...schemas.blackjack.counting import HI_LO, INSURANCE
from ...schemas.blackjack.levels import ADVANCED, PERFECT, level_column, level_terms
from ...schemas.blackjack.rules import RULES, Rules
from ...schemas.cards import DECK_SIZE
from ...schemas.errors import InputError, quoted
from .action_values import Spot, action_values
from .advice import CardCounter, ChartColumn, Wishes, chart_wishes, choose, perfect_wishes
from .reading import CardsText, check_enough_cards, parse_deal
from .results import Action, CountIndices, Decision, IndexPlay
from .rows import FamilyRows, HandRow, SplitRow

_AS_INSURANCE_PAYS = 1.5
"""An insured natural wins one bet, whatever the hole card, only at this payout."""


class Player:
    def __init__(
        self, rules: Rules, shoe: Shoe, rows: FamilyRows, rows_for: Callable[[Rules], FamilyRows]
    ) -> None:
        self._rules = rules
        self._shoe = shoe
        self._rows = rows
        self._rows_for = rows_for
        self.chart = cache(self._chart)
        self._splits = cache(self._read_splits)

    def spot(
        self, cards: CardsText, dealer: int | str, hands: int, split_aces: bool | None
    ) -> Spot:
        """Read and check a question."""
        hand, upcard = parse_deal(cards, dealer, self._rules.decks, self._shoe)
        hands = as_whole(hands, 1, inf, "A player has one hand or more")
        split_aces = None if split_aces is None else as_switch(split_aces, "split_aces")
        if (fewest := max(hands, 2 if split_aces else 1)) > self._rules.max_hands:
            limit = RULES["max_hands"].words(self._rules.max_hands)
            raise InputError(f"These rules ({limit}) do not allow {fewest} hands. See --max-hands.")
        if split_aces and ACE not in hand:
            raise InputError("A hand of split aces has an ace in it.")
        if split_aces and len(hand) > 2 and not self._rules.hit_split_aces:
            raise InputError("Split aces get one card here. Should --hit-split-aces be on?")
        check_enough_cards(self._shoe, self._rules.max_hands if is_pair(hand) else 1)
        if split_aces or (split_aces is None and hands > 1 and hand == (ACE, ACE)):
            return Spot(hand, upcard, max(hands, 2), split_aces=True)
        return Spot(hand, upcard, hands)

    def decide(
        self, spot: Spot, level: str, true_count: float | None, insurance_offered: bool
    ) -> Decision:
        """Early surrender comes first, then insurance, then the play."""
        self._check_count(true_count)
        rules, cards, upcard = self._rules, spot.cards, spot.upcard
        may_surrender_early = rules.surrender == "early" and len(cards) == 2 and spot.hands == 1
        after_peek = rules.peek and not may_surrender_early
        if total(cards) > BLACKJACK:
            return Decision("stand", {"stand": -1.0}, after_peek, cards, upcard, level)
        row = self._rows.hand(cards, upcard)
        if after_peek and row.dealer_blackjack == 1 and not insurance_offered:
            raise InputError("With these cards seen, the dealer is certain to have blackjack.")
        evs = self._evs(spot, row, 0.0 if after_peek else row.dealer_blackjack)
        wishes = self._wishes(spot, evs, level)
        action = uncounted = choose(wishes, evs)
        if true_count is not None:
            action = choose(wishes | self._deviations(spot, evs, level, true_count), evs)
        play = Decision(
            action=action,
            ev=dict(sorted(evs.items(), key=lambda item: -item[1])),
            after_peek=after_peek,
            cards=cards,
            dealer=upcard,
            level=level,
            cost=max(evs.values()) - evs[action],
            by_count=action != uncounted,
            insurance_ev=3 * row.dealer_blackjack - 1 if upcard == ACE else None,
        )
        if not insurance_offered or (may_surrender_early and action == "surrender"):
            return play
        play = self._insure(play, true_count)
        if upcard == ACE and spot.hands == 1 and is_natural(cards):
            return replace(play, even_money=self._takes_even_money(play, row, true_count))
        return play

    def overall_evs(self, spot: Spot) -> Mapping[Action, float]:
        """From before any peek."""
        row = self._rows.hand(spot.cards, spot.upcard)
        return self._evs(spot, row, row.dealer_blackjack)

    @cached_property
    def indices(self) -> CountIndices:
        plays = [IndexPlay(*row) for row in self._rows.indices(self._rules)]
        [insurance] = [play for play in plays if play.action == INSURANCE[-1]]
        plays.remove(insurance)
        return CountIndices(insurance.index, insurance.worth, tuple(plays))

    def _insure(self, play: Decision, true_count: float | None) -> Decision:
        if play.insurance_ev is None:
            return play
        takes = uncounted = play.level == PERFECT and play.insurance_ev > 0
        if true_count is not None:
            takes = true_count >= self.indices.insurance
        is_right = takes == (play.insurance_ev > 0)
        return replace(
            play,
            action="insurance" if takes else "noinsurance",
            cost=0.0 if is_right else abs(play.insurance_ev) / 2,  # Its stake is half a bet.
            by_count=takes != uncounted,
        )

    def _takes_even_money(self, play: Decision, row: HandRow, true_count: float | None) -> bool:
        """One bet for sure, against the payout unless the hole card is a ten."""
        if self._rules.blackjack_pays == _AS_INSURANCE_PAYS:
            return play.action == "insurance"
        ten = row.dealer_blackjack
        if true_count is not None:
            ten = HI_LO.share_of_tens(true_count)
        return self._rules.blackjack_pays * (1 - ten) < 1

    def _check_count(self, true_count: Any) -> None:
        if true_count is None:
            return
        is_number = isinstance(true_count, Real) and not isinstance(true_count, bool)
        if not is_number or not -DECK_SIZE <= true_count <= DECK_SIZE:
            raise InputError(f"A true count is a number from -52 to 52, not {quoted(true_count)}.")
        if self._shoe != full_shoe(self._rules.decks):
            raise InputError("The cards seen say more than any count. Give one or the other.")

    def _evs(self, spot: Spot, row: HandRow, dealer_blackjack: float) -> dict[Action, float]:
        allowed = action_values(spot, self._rules, row, self._split)
        return {action: value.overall(dealer_blackjack) for action, value in allowed.items()}

    def _wishes(self, spot: Spot, evs: Mapping[Action, float], level: str) -> Wishes:
        if level == PERFECT:
            return perfect_wishes(evs)
        return chart_wishes(self.chart(level)[letter(spot.upcard)], spot, "split" in evs)

    def _deviations(
        self, spot: Spot, evs: Mapping[Action, float], level: str, true_count: float
    ) -> Wishes:
        """At a neutral count, a level keeps its habits wherever index and computed chart agree."""
        counted = self._counter.wishes(spot, "split" in evs, true_count)
        if level == PERFECT or not 0 <= true_count < 1:
            return counted
        usual = self._wishes(spot, evs, ADVANCED)
        return {action: wish for action, wish in counted.items() if wish != usual[action]}

    @cached_property
    def _counter(self) -> CardCounter:
        return CardCounter(self.indices.plays)

    def _chart(self, level: str) -> dict[str, ChartColumn]:
        """By upcard."""
        codes, terms = self._rows.rule_set(self._rules).chart, level_terms(self._rules)
        columns = (
            level_column(level, upcard, codes[at :: len(UPCARDS)], *terms)
            for at, upcard in enumerate(UPCARDS)
        )
        by_row = (dict(zip(ALL_ROWS, column, strict=True)) for column in columns)
        return dict(zip(UPCARDS, by_row, strict=True))

    def _split(self, spot: Spot) -> SplitRow:
        return self._splits(self._rules.max_hands - spot.hands + 1)[spot.cards[0], spot.upcard]

    def _read_splits(self, hands_left: int) -> dict[tuple[int, int], SplitRow]:
        rules = replace(self._rules, max_hands=hands_left)
        return self._rows_for(rules).splits(rules)
