"""Each hand's own equity against a range, before the flop or on a board."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from typing import TypeAlias

from ....schemas.cards import Card
from ....schemas.holdem.model.hands import Hand, hand_classes
from ....schemas.holdem.model.ranges import Range, Weight
from .matchups import Matchups

Outcomes: TypeAlias = Mapping[Hand, Sequence[Weight]]
"""Wins, ties and losses. A hand that the opponent always blocks is left out."""


def outcomes_by_hand(
    matchups: Matchups, hero: Range, villain: Range, board: Sequence[Card]
) -> Outcomes:
    if board:
        from ....generator.holdem import runouts

        found: Outcomes = runouts.outcomes_by_hand(villain, board)
    else:
        against, suits_matter = matchups.against(villain), bool(villain.by_class()[1])
        outcomes = cache(lambda hand: against(Range("", {hand: 1})))
        found = {
            hand: outcomes(hand if suits_matter else hand_classes()[hand.class_name][0])
            for hand in hero.weights
        }
    return {hand: found[hand] for hand in hero.weights if any(found.get(hand, ()))}


def equity_of(outcomes: Sequence[Weight]) -> float:
    wins, ties, losses = outcomes
    return float((2 * wins + ties) / (2 * (wins + ties + losses)))


def summed(outcomes: Outcomes, hero: Range, hands: Sequence[Hand]) -> list[Weight]:
    return [sum(hero.weights[hand] * outcomes[hand][at] for hand in hands) for at in range(3)]


def class_equities(outcomes: Outcomes, hero: Range) -> dict[str, float]:
    classes = defaultdict(list)
    for hand in outcomes:
        classes[hand.class_name].append(hand)
    return {name: equity_of(summed(outcomes, hero, hands)) for name, hands in classes.items()}
