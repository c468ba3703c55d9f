"""What each allowed action of a hand is worth."""

from collections.abc import Callable
from typing import NamedTuple

from ....schemas.blackjack.model.actions import Action, Situation
from ....schemas.blackjack.model.cards import ACE, BLACKJACK, TEN, VALUES, Shoe, is_natural
from ....schemas.blackjack.model.rules import (
    ALL_BETS,
    BUSTED_PLUS_ONE,
    Rules,
    blackjack_takes,
    surrender_against,
)
from .stored_rows import HandRow, SplitRow


class ActionValue(NamedTuple):
    """An action's value without and with a dealer blackjack. `_bj_ranked` mirrors it in SQL."""

    ev: float
    """The action's EV if the dealer has no blackjack."""
    stake: float
    """The bets that the action loses if the dealer has a blackjack."""

    def overall(self, dealer_blackjack: float) -> float:
        """Return the action's EV, given the chance of a dealer blackjack."""
        return self.ev - dealer_blackjack * (self.ev + self.stake)


def action_values(
    situation: Situation,
    rules: Rules,
    shoe: Shoe,
    row: HandRow,
    split: Callable[[Situation], SplitRow],
) -> dict[Action, ActionValue]:
    """Return the value of each allowed action, in the order that settles a tie."""
    if situation.hands == 1 and is_natural(situation.cards):
        return {"stand": ActionValue(rules.blackjack_pays, stake=0)}
    values: dict[Action, ActionValue] = {}
    for action in situation.allowed_actions(rules):
        match action:
            case "stand":
                values[action] = ActionValue(row.stand_ev, stake=1)
            case "hit":
                values[action] = ActionValue(row.hit_ev, stake=1)
            case "double":
                values[action] = ActionValue(row.double_ev, _doubled_stake(situation, rules, shoe))
            case "split":
                values[action] = ActionValue(*split(situation))
            case "surrender":
                is_early = surrender_against(rules, situation.upcard) == "early"
                values[action] = ActionValue(-0.5, stake=0.5 if is_early else 1)
    return values


def _doubled_stake(situation: Situation, rules: Rules, shoe: Shoe) -> float:
    """Return the bets that a doubled hand loses to a dealer blackjack, on average."""
    takes = blackjack_takes(rules, situation.upcard)
    if takes != BUSTED_PLUS_ONE:
        return 2 if takes == ALL_BETS else 1
    out = (*situation.cards, situation.upcard, TEN if situation.upcard == ACE else ACE)
    left = [count - out.count(card) for card, count in zip(VALUES, shoe, strict=True)]
    return 1 + sum(left[BLACKJACK - sum(situation.cards) :]) / sum(left)
