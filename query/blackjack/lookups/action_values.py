"""What each allowed action of a hand is worth."""

from collections.abc import Callable
from typing import NamedTuple

from ....schemas.blackjack.model.cards import (
    ACE,
    BLACKJACK,
    TEN,
    VALUES,
    Shoe,
    is_natural,
    is_pair,
    total,
)
from ....schemas.blackjack.model.rule_values import doubling_totals
from ....schemas.blackjack.model.rules import (
    ALL_BETS,
    BUSTED_PLUS_ONE,
    Rules,
    blackjack_takes,
    surrender_against,
)
from .results import Action
from .stored_rows import HandRow, SplitRow


class Situation(NamedTuple):
    """A hand that is not bust, and how it came about."""

    cards: tuple[int, ...]
    upcard: int
    hands: int = 1
    """How many the player has. Above one, this hand comes from a split."""
    split_aces: bool = False

    @property
    def from_aces(self) -> bool:
        return self.split_aces or self.cards == (ACE, ACE)

    def may_ever_double(self, rules: Rules) -> bool:
        return self.hands == 1 or (rules.double_after_split and not self.from_aces)


class ActionValue(NamedTuple):
    """An action's two futures. The macro `_bj_ranked` does the same sums in SQL."""

    ev: float
    """If the dealer has no blackjack."""
    stake: float
    """The bets that are lost if the dealer has one."""

    def overall(self, dealer_blackjack: float) -> float:
        return self.ev - dealer_blackjack * (self.ev + self.stake)


def action_values(
    situation: Situation,
    rules: Rules,
    shoe: Shoe,
    row: HandRow,
    split: Callable[[Situation], SplitRow],
) -> dict[Action, ActionValue]:
    """The allowed actions, in the order that settles a tie."""
    cards, unsplit = situation.cards, situation.hands == 1
    if unsplit and is_natural(cards):
        return {"stand": ActionValue(rules.blackjack_pays, stake=0)}
    allowed: dict[Action, ActionValue] = {"stand": ActionValue(row.stand_ev, stake=1)}
    if 0 < rules.charlie <= len(cards):
        return allowed
    if rules.hit_split_aces or not situation.split_aces:
        allowed["hit"] = ActionValue(row.hit_ev, stake=1)
    if len(cards) > 2 and not rules.double_any_cards:
        return allowed
    if situation.may_ever_double(rules) and total(cards) in doubling_totals(rules.double_on):
        allowed["double"] = ActionValue(row.double_ev, _doubled_stake(situation, rules, shoe))
    may_split = unsplit or not situation.from_aces or rules.resplit_aces
    if may_split and is_pair(cards) and situation.hands < rules.max_hands:
        allowed["split"] = ActionValue(*split(situation))
    if (
        unsplit
        and len(cards) == 2
        and (when := surrender_against(rules, situation.upcard)) != "none"
    ):
        allowed["surrender"] = ActionValue(-0.5, stake=0.5 if when == "early" else 1)
    return allowed


def _doubled_stake(situation: Situation, rules: Rules, shoe: Shoe) -> float:
    takes = blackjack_takes(rules, situation.upcard)
    if takes != BUSTED_PLUS_ONE:
        return 2 if takes == ALL_BETS else 1
    out = (*situation.cards, situation.upcard, TEN if situation.upcard == ACE else ACE)
    left = [count - out.count(card) for card, count in zip(VALUES, shoe, strict=True)]
    return 1 + sum(left[BLACKJACK - sum(situation.cards) :]) / sum(left)
