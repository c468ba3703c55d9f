"""Plays one hand under one set of rules, at any level."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache
from math import inf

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
from ...schemas.blackjack.charts import PAIR_ROWS, UPCARDS, chart_rows, row_and_length
from ...schemas.blackjack.counting import INSURANCE, Count
from ...schemas.blackjack.levels import ADVANCED, PERFECT, level_column, level_terms
from ...schemas.blackjack.rules import RULES, Rules, is_checked, surrender_against
from ...schemas.errors import InputError
from .action_values import Situation, action_values
from .advice import (
    CardCounter,
    ChartColumn,
    Wishes,
    by_total,
    chart_code,
    chart_wishes,
    choose,
    perfect_wishes,
    row_played,
)
from .counts import CountNow, has_indices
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
        self._counters: dict[tuple[float, ...], CardCounter] = {}

    def situation(
        self, cards: CardsText, dealer: int | str, hands: int, split_aces: bool | None
    ) -> Situation:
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
            return Situation(hand, upcard, max(hands, 2), split_aces=True)
        return Situation(hand, upcard, hands)

    def decide(
        self, situation: Situation, level: str, now: CountNow | None, insurance_offered: bool
    ) -> Decision:
        """Early surrender comes first, then insurance, then the play."""
        self._check_count(now)
        rules, cards, upcard = self._rules, situation.cards, situation.upcard
        may_surrender_early = (
            surrender_against(rules, upcard) == "early" and len(cards) == 2 and situation.hands == 1
        )
        after_peek = is_checked(rules, upcard) and not may_surrender_early
        if total(cards) > BLACKJACK:
            return Decision("stand", {"stand": -1.0}, after_peek, cards, upcard, level)
        row = self._hand(situation)
        if after_peek and row.dealer_blackjack == 1 and not insurance_offered:
            raise InputError("With these cards seen, the dealer is certain to have blackjack.")
        evs = self._evs(situation, row, 0.0 if after_peek else row.dealer_blackjack)
        wishes = self._wishes(situation, evs, level)
        action = uncounted = choose(wishes, evs)
        if now is not None:
            cell = self._row_played(situation, evs), letter(upcard)
            action = choose(wishes | self._deviations(*cell, level, now), evs)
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
        play = self._insure(play, now)
        if upcard == ACE and situation.hands == 1 and is_natural(cards):
            return replace(play, even_money=self._takes_even_money(play, row, now))
        return play

    def overall_evs(self, situation: Situation) -> Mapping[Action, float]:
        """From before any peek."""
        row = self._hand(situation)
        return self._evs(situation, row, row.dealer_blackjack)

    def chart_at(self, level: str, now: CountNow | None) -> dict[str, ChartColumn]:
        """By upcard, with every index applied."""
        self._check_count(now)
        if now is None:
            return self.chart(level)

        def code(column: ChartColumn, row: str, upcard: str) -> str:
            if row in PAIR_ROWS and self._rules.max_hands == 1:
                row = by_total(row)
            return chart_code(chart_wishes(column, row) | self._deviations(row, upcard, level, now))

        return {
            upcard: {row: code(column, row, upcard) for row in column}
            for upcard, column in self.chart(level).items()
        }

    def counter(self, count: Count) -> CardCounter:
        if (tags := tuple(count.tags)) not in self._counters:
            plays = [IndexPlay(*row) for row in self._rows.indices(self._rules, count)]
            others = tuple(play for play in plays if play.action != INSURANCE[-1])
            indices = CountIndices(None, 0.0, others, count.key)
            for play in set(plays).difference(others):
                indices = CountIndices(play.index, play.worth, others, count.key, play.direction)
            self._counters[tags] = CardCounter(indices)
        return self._counters[tags]

    def _hand(self, situation: Situation) -> HandRow:
        """The EV of a hit must not count on a later double that this hand may not make."""
        rows = self._rows
        if self._rules.double_any_cards and not situation.may_ever_double(self._rules):
            rows = self._rows_for(replace(self._rules, double_any_cards=False))
        return rows.hand(situation.cards, situation.upcard)

    def _insure(self, play: Decision, now: CountNow | None) -> Decision:
        if play.insurance_ev is None:
            return play
        takes = uncounted = play.level == PERFECT and play.insurance_ev > 0
        if now is not None:
            takes = self.counter(now.count).insures(now.value)
        is_right = takes == (play.insurance_ev > 0)
        return replace(
            play,
            action="insurance" if takes else "noinsurance",
            cost=0.0 if is_right else abs(play.insurance_ev) / 2,  # Its stake is half a bet.
            by_count=takes != uncounted,
        )

    def _takes_even_money(self, play: Decision, row: HandRow, now: CountNow | None) -> bool:
        """One bet for sure, against the payout unless the hole card is a ten."""
        if self._rules.blackjack_pays == _AS_INSURANCE_PAYS:
            return play.action == "insurance"
        ten = row.dealer_blackjack
        if now is not None:
            ten = now.count.share_of_tens(now.value, self._rules.decks)
        return self._rules.blackjack_pays * (1 - ten) < 1

    def _check_count(self, now: CountNow | None) -> None:
        if now is not None and self._shoe != full_shoe(self._rules.decks):
            raise InputError("The cards seen say more than any count. Give one or the other.")

    def _evs(
        self, situation: Situation, row: HandRow, dealer_blackjack: float
    ) -> dict[Action, float]:
        allowed = action_values(situation, self._rules, self._shoe, row, self._split)
        return {action: value.overall(dealer_blackjack) for action, value in allowed.items()}

    def _wishes(self, situation: Situation, evs: Mapping[Action, float], level: str) -> Wishes:
        if level == PERFECT:
            return perfect_wishes(evs)
        column = self.chart(level)[letter(situation.upcard)]
        return chart_wishes(column, self._row_played(situation, evs))

    def _row_played(self, situation: Situation, evs: Mapping[Action, float]) -> str:
        column = self.chart(ADVANCED)[letter(situation.upcard)]
        return row_played(column, situation.cards, "split" in evs)

    def _deviations(self, row: str, upcard: str, level: str, now: CountNow) -> Wishes:
        """At a neutral count, a level keeps its habits wherever index and computed chart agree."""
        if not has_indices(self._rules, row_and_length(row)[1]):
            return {}
        counted = self.counter(now.count).wishes(row, upcard, now.value)
        if level == PERFECT or not now.is_neutral:
            return counted
        usual = chart_wishes(self.chart(ADVANCED)[upcard], row)
        return {action: wish for action, wish in counted.items() if wish != usual[action]}

    def _chart(self, level: str) -> dict[str, ChartColumn]:
        """By upcard."""
        codes, terms = self._rows.rule_set(self._rules).chart, level_terms(self._rules)
        columns = (
            level_column(level, upcard, codes[at :: len(UPCARDS)], *terms)
            for at, upcard in enumerate(UPCARDS)
        )
        by_row = (dict(zip(chart_rows(self._rules), column, strict=True)) for column in columns)
        return dict(zip(UPCARDS, by_row, strict=True))

    def _split(self, situation: Situation) -> SplitRow:
        splits = self._splits(self._rules.max_hands - situation.hands + 1)
        return splits[situation.cards[0], situation.upcard]

    def _read_splits(self, hands_left: int) -> dict[tuple[int, int], SplitRow]:
        rules = replace(self._rules, max_hands=hands_left)
        return self._rows_for(rules).splits(rules)
