"""What the cards that have left a shoe do to insurance, and how well a count follows them."""

from collections.abc import Iterator, Sequence
from statistics import correlation

from ....schemas.blackjack.model.cards import ACE, BLACKJACK, TEN, VALUES, Shoe
from ....schemas.blackjack.model.counts import Count
from .results import CountRating, InsuredHand


def rating(count: Count, shoe: Shoe, effects: Sequence[float]) -> CountRating:
    """Return a count's correlations, given the `effects` of removing each card from a full shoe."""
    insurance = [_insurance_ev(shoe, [card]) - _insurance_ev(shoe, []) for card in VALUES]

    def by_card(values: Sequence[float]) -> list[float]:
        return [each for each, cards in zip(values, shoe, strict=True) for _ in range(int(cards))]

    betting, insuring = (correlation(by_card(count.tags), by_card(e)) for e in (effects, insurance))
    return CountRating(count.key, tuple(count.tags), betting, insuring, not count.imbalance)


def insured_hands(shoe: Shoe) -> Iterator[InsuredHand]:
    """Yield each hand that is not bust and beside which insurance gains, the shortest first."""
    hands: list[tuple[int, ...]] = [()] if shoe[ACE - 1] else []
    for hand in hands:  # The list grows as it is read.
        for card in range(max(hand, default=ACE), min(TEN, BLACKJACK - sum(hand)) + 1):
            if hand.count(card) + (card == ACE) < shoe[card - 1]:
                hands.append((*hand, card))
        if len(hand) >= 2 and (ev := _insurance_ev(shoe, hand)) > 0:
            yield InsuredHand(hand, ev)


def _insurance_ev(shoe: Shoe, out: Sequence[int]) -> float:
    """Return the EV of insurance per unit staked, once the dealer's ace and `out` are dealt."""
    return 3 * (shoe[TEN - 1] - out.count(TEN)) / (sum(shoe) - 1 - len(out)) - 1
