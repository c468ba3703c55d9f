"""What each allowed action of a hand is worth."""

from collections.abc import Callable
from typing import NamedTuple

from ...schemas.blackjack.cards import ACE, is_natural, is_pair, total
from ...schemas.blackjack.rules import Rules, doubling_totals
from .results import Action
from .rows import HandRow, SplitRow


class Spot(NamedTuple):
    """A hand that is not bust, and how it came about."""

    cards: tuple[int, ...]
    upcard: int
    hands: int = 1
    """How many the player has. Above one, this hand comes from a split."""
    split_aces: bool = False


class ActionValue(NamedTuple):
    """An action's two futures. The macro `_bj_ranked` does the same sums in SQL."""

    ev: float
    """If the dealer has no blackjack."""
    stake: float
    """The bets that are lost if the dealer has one."""

    def overall(self, dealer_blackjack: float) -> float:
        return self.ev - dealer_blackjack * (self.ev + self.stake)


def action_values(
    spot: Spot, rules: Rules, row: HandRow, split: Callable[[Spot], SplitRow]
) -> dict[Action, ActionValue]:
    """The allowed actions, in the order that settles a tie."""
    cards, unsplit = spot.cards, spot.hands == 1
    if unsplit and is_natural(cards):
        return {"stand": ActionValue(rules.blackjack_pays, stake=0)}
    allowed: dict[Action, ActionValue] = {"stand": ActionValue(row.stand_ev, stake=1)}
    if rules.hit_split_aces or not spot.split_aces:
        allowed["hit"] = ActionValue(row.hit_ev, stake=1)
    if len(cards) > 2:
        return allowed
    from_aces = spot.split_aces or cards == (ACE, ACE)
    may_double = unsplit or (rules.double_after_split and not from_aces)
    if may_double and total(cards) in doubling_totals(rules.double_on):
        allowed["double"] = ActionValue(row.double_ev, stake=1 if rules.peek else 2)
    may_split = unsplit or not from_aces or rules.resplit_aces
    if may_split and is_pair(cards) and spot.hands < rules.max_hands:
        allowed["split"] = ActionValue(*split(spot))
    if unsplit and rules.surrender != "none":
        allowed["surrender"] = ActionValue(-0.5, stake=0.5 if rules.surrender == "early" else 1)
    return allowed
