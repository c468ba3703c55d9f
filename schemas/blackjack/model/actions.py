"""The actions that a blackjack hand may take, declared once for Python, SQL and the site."""

from functools import cache
from typing import Literal, NamedTuple, TypeAlias

from .cards import ACE, is_natural, is_pair, total
from .rule_values import doubling_totals
from .rules import Rules, surrender_against

Action: TypeAlias = Literal[
    "stand", "hit", "double", "split", "surrender", "insurance", "noinsurance"
]

RULED_OUT: dict[Action, tuple[dict[str, bool], ...]] = {
    "stand": (),
    "hit": (
        {"natural": True},
        {"charlie": True},
        {"split_aces": True, "hit_split_aces": False},
    ),
    "double": (
        {"natural": True},
        {"charlie": True},
        {"doubling_total": False},
        {"two_cards": False, "double_any_cards": False},
        {"split": True, "double_after_split": False},
        {"from_aces": True},
    ),
    "split": (
        {"pair": False},
        {"at_hand_limit": True},
        {"from_aces": True, "resplit_aces": False},
    ),
    "surrender": (
        {"natural": True},
        {"two_cards": False},
        {"split": True},
        {"surrender_offered": False},
    ),
}
"""For each action, the cases that rule it out. A case holds if all its facts are as given.

`Situation.allowed_actions` works the facts out. The actions are listed in the order that settles
a tie between their EVs.
"""

ONLY_ACES_MAKE_ACES = "A split hand of two aces comes from split aces, but split_aces says no."


class Situation(NamedTuple):
    """A player's hand, the dealer's upcard, and any split that the hand comes from."""

    cards: tuple[int, ...]
    upcard: int
    hands: int = 1
    """How many hands the player has. With more than one, this hand comes from a split."""
    split_aces: bool = False

    @property
    def from_aces(self) -> bool:
        """Whether the hand comes from split aces, as a split hand of two aces always does."""
        return self.split_aces or (self.hands > 1 and self.cards == (ACE, ACE))

    def may_ever_double(self, rules: Rules) -> bool:
        """Return whether the hand's split, if it had one, leaves it free to double."""
        return self.hands == 1 or (rules.double_after_split and not self.from_aces)

    def allowed_actions(self, rules: Rules) -> tuple[Action, ...]:
        """Return the actions that are open to a hand that is not bust."""
        cards = self.cards
        return _allowed(
            natural=self.hands == 1 and is_natural(cards),
            charlie=0 < rules.charlie <= len(cards),
            two_cards=len(cards) == 2,
            pair=is_pair(cards),
            split=self.hands > 1,
            split_aces=self.split_aces,
            from_aces=self.from_aces,  # Only `recommended_action` has this without `split_aces`.
            at_hand_limit=self.hands >= rules.max_hands,
            doubling_total=total(cards) in doubling_totals(rules.double_on),
            surrender_offered=surrender_against(rules, self.upcard) != "none",
            hit_split_aces=rules.hit_split_aces,
            resplit_aces=rules.resplit_aces,
            double_after_split=rules.double_after_split,
            double_any_cards=rules.double_any_cards,
        )


@cache
def _allowed(**facts: bool) -> tuple[Action, ...]:
    return tuple(
        action
        for action, cases in RULED_OUT.items()
        if not any(case.items() <= facts.items() for case in cases)
    )
